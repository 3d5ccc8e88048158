<?xml version="1.0" encoding="UTF-8"?>
<!-- For someone who has never seen a miniatures game. -->
<aid format="1">
  <import file="common/parts.xml"/>

  <!-- A stand of four figures seen from above; its heavy edge is its front. -->
  <part name="stand">
    <box x="{$left}" y="{$top}" width="24" height="16" fill="tint" border="accent"/>
    <line points="{$left} {$top} {$left + 24} {$top}" line="2" colour="accent"/>
    <repeat name="man" from="0" to="3">
      <circle x="{$left + 4.5 + 5 * $man}" y="{$top + 9}" radius="1.8" fill="ink" border="none"/>
    </repeat>
  </part>

  <part name="facing">
    <line points="{$left} {$top + 14} {$left} {$top}" arrow="yes" line="1"/>
  </part>

  <part name="square-side">
    <box x="{$left}" y="{$top}" width="{$wide}" height="{$deep}" fill="tint" border="accent"/>
    <repeat name="man" from="0" to="3">
      <circle x="{$left + if($wide > $deep, 4.5 + 5 * $man, 8)}"
              y="{$top + if($wide > $deep, 8, 4.5 + 5 * $man)}" radius="1.8" fill="ink" border="none"/>
    </repeat>
  </part>

  <part name="explained">
    <text font="heading" size="15" align="centre">{$heading}</text>
    <text align="centre"><slot/> A hit costs
      <b>{plural(lookup('losses', $heading, 'per-hit'), 'figure')}</b>.</text>
  </part>

  <sheet bookmark="For beginners" size="10.5" zoom="1.12">
    <use part="sheet-header" heading="Your first battle">For beginners</use>
    <text above="4">You are a general. Each group of figures is a unit of several hundred men, and
      your command card lists the ones that are yours. You give them orders, move them with a
      ruler, and throw dice to see what happens. When a unit loses a figure, cross off one of its
      boxes.</text>

    <use part="section" heading="Three ways to stand">
      <row gap="14" valign="top">
        <stack gap="2">
          <picture width="150" height="104" align="centre">
            <repeat name="file" from="0" to="3"><use part="stand" left="{27 + 24 * $file}" top="{50}"/></repeat>
            <use part="facing" left="{75}" top="{30}"/>
          </picture>
          <use part="explained" heading="Line">Side by side. Slow, at
            <b>{shown('moves', 'Infantry in line', 'move')}</b> a turn, but the safest under fire.</use>
        </stack>
        <stack gap="2">
          <picture width="150" height="104" align="centre">
            <repeat name="rank" from="0" to="3"><use part="stand" left="{63}" top="{28 + 18 * $rank}"/></repeat>
            <use part="facing" left="{75}" top="{8}"/>
          </picture>
          <use part="explained" heading="Column">One behind another. Quick, at
            <b>{shown('moves', 'Infantry', 'move')}</b> a turn, and a little braver.</use>
        </stack>
        <stack gap="2">
          <picture width="150" height="104" align="centre">
            <use part="square-side" left="{63}" top="{28}" wide="{24}" deep="{16}"/>
            <use part="square-side" left="{63}" top="{68}" wide="{24}" deep="{16}"/>
            <use part="square-side" left="{47}" top="{44}" wide="{16}" deep="{24}"/>
            <use part="square-side" left="{87}" top="{44}" wide="{16}" deep="{24}"/>
            <line points="75 24 75 11" arrow="yes" line="1"/>
            <line points="75 88 75 101" arrow="yes" line="1"/>
            <line points="43 56 30 56" arrow="yes" line="1"/>
            <line points="107 56 120 56" arrow="yes" line="1"/>
          </picture>
          <use part="explained" heading="Square">Facing every way. It beats cavalry, and is a gift
            to guns.</use>
        </stack>
      </row>
    </use>

    <use part="section" heading="Your card is your ruler">
      <row gap="16" widths="270 *" valign="middle">
        <picture width="270" height="186">
          <box x="70" y="32" width="90" height="126" fill="white" line="1"/>
          <repeat name="tick" to="6"><line points="70 {32 + 18 * $tick} 77 {32 + 18 * $tick}"/></repeat>
          <repeat name="tick" to="4"><line points="{70 + 18 * $tick} 158 {70 + 18 * $tick} 152"/></repeat>
          <line points="115 158 115 147" line="1.5"/>
          <label x="117" y="60" font="heading" size="13" label="Your card"/>
          <line points="84 66 150 66" colour="accent" line="1.2"/>
          <repeat name="ruled" to="5"><line points="84 {68 + 13 * $ruled} 150 {68 + 13 * $ruled}" colour="faint"/></repeat>
          <use part="stand" left="{38}" top="{158}"/>
          <box x="38" y="32" width="24" height="16" dash="dashed" border="accent"/>
          <line points="50 153 50 53" arrow="yes" line="1"/>
          <label x="33" y="170" size="9" align="right" label="from"/>
          <label x="33" y="43" size="9" align="right" label="to"/>
          <line points="168 95 168 32" arrow="yes"/>
          <line points="168 95 168 158" arrow="yes"/>
          <label x="174" y="93" size="9" align="left" font="bold" label="The long side"/>
          <label x="174" y="104" size="9" align="left" label="is {if($metric, '17.8 cm', '7 inches')}"/>
          <line points="115 24 70 24" arrow="yes"/>
          <line points="115 24 160 24" arrow="yes"/>
          <label x="115" y="18" size="9" font="bold" label="The short side is {if($metric, '12.7 cm', '5 inches')}"/>
        </picture>
        <stack gap="4">
          <text>Lay the card beside the unit with a corner at its front edge, and slide the unit
            along until its front reaches the {if($scale = 1, 'far corner', 'heavy mark')}.</text>
          <chart name="moves" style="chart" size="10" widths="* 48 48"/>
          <text>Muskets reach {$short-side}, and do most harm within {$half-side}.</text>
        </stack>
      </row>
    </use>

    <use part="section" heading="Four things to remember">
      <use part="item" sign="1">Keep your general near his units. Beyond his <b>span of control</b>
        they take no orders.</use>
      <use part="item" sign="2">Cavalry ride down infantry who are not in square. Guns tear squares
        apart.</use>
      <use part="item" sign="3">Every figure lost makes a unit likelier to run. Fresh troops decide
        battles.</use>
      <use part="item" sign="4">Your map may be wrong, and so may what you were told about the
        enemy. Talk to your side.</use>
    </use>
    <text style="small" above="5">† A reading where the article is unclear; see the rules sheet.</text>
  </sheet>
</aid>
