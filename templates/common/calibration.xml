<?xml version="1.0" encoding="UTF-8"?>
<!-- Two cards that go through the printer just as command cards do. -->
<aid format="1" two-sided="yes">
  <import file="common/parts.xml"/>

  <part name="title">
    <text font="heading" size="19" height="26">{$heading}</text>
    <rule line="1.5" colour="accent"/>
  </part>

  <!-- The picture fills the card between its margins, so its middle is the card's. -->
  <part name="back">
    <back margin="20">
      <picture width="320" height="464">
        <line points="160 142 160 322" line="0.9"/>
        <line points="70 232 250 232" line="0.9"/>
        <label x="160" y="20" size="11" font="bold" label="This is the back"/>
        <label x="160" y="34" label="These words should be upright when the cut card is turned like a page."/>
        <label x="160" y="46" label="If they are not, swap long and short in --duplex."/>
      </picture>
    </back>
  </part>

  <card bookmark="Size" size="9.5" gap="5">
    <use part="title" heading="1  Is the size true?"/>
    <text>Measure this line with a real ruler. It should be <b>100 mm</b>.</text>
    <picture width="300" height="26" align="centre">
      <let name="mm" is="72 div 25.4"/>
      <line points="8 12 {8 + 100 * $mm} 12" line="1"/>
      <repeat name="tick" from="0" to="100" step="10">
        <line points="{8 + $tick * $mm} {if($tick mod 100, 8, 2)} {8 + $tick * $mm} {if($tick mod 100, 16, 22)}"/>
      </repeat>
    </picture>
    <text>If it is not, print again with the printer set to <b>100%</b> or <b>actual size</b>, and
      not to fit the page. If that cannot be done, add this to every print:</text>
    <table style="chart" size="9.5" widths="*" aligns="centre" cell-pad="1.8 3">
      <row head="yes" style="label"><text>The line measures</text><text>Add</text></row>
      <repeat name="measured" from="93" to="103">
        <row>
          <text>{$measured} mm</text>
          <text font="bold">{if($measured = 100, 'nothing', concat('--enlarge ', round(100000 div $measured) div 10))}</text>
        </row>
      </repeat>
    </table>
    <text>Print this sheet with the same paper and options as your cards, on both sides. Settle the
      size before you go on to the other card.</text>
    <use part="back"/>
  </card>

  <card bookmark="Drift" margin="20">
    <picture width="320" height="464" size="9.5">
      <let name="mm" is="72 div 25.4"/>
      <label x="4" y="20" align="left" font="heading" size="19" label="2  Do the backs line up?"/>
      <line points="4 28.7 316 28.7" line="1.5" colour="accent"/>
      <label x="4" y="46" align="left" label="Hold the sheet up to a light, with this side towards you."/>
      <label x="4" y="58" align="left" label="The cross on the back shows through. Read where its upright"/>
      <label x="4" y="70" align="left" label="line cuts scale X, and where its level line cuts scale Y."/>
      <repeat name="tick" from="-10" to="10">
        <let name="reach" is="if($tick mod 5, 5, 10)"/>
        <line points="{160 + $tick * $mm} {172 - $reach} {160 + $tick * $mm} {172 + $reach}" line="0.35"/>
        <line points="{220 - $reach} {232 + $tick * $mm} {220 + $reach} {232 + $tick * $mm}" line="0.35"/>
        <if test="$tick mod 5 = 0">
          <label x="{160 + $tick * $mm}" y="158" size="7" label="{$tick}"/>
          <label x="233" y="{234.5 + $tick * $mm}" size="7" align="left" label="{- $tick}"/>
        </if>
      </repeat>
      <label x="118" y="176" size="13" font="bold" label="X"/>
      <label x="220" y="278" size="13" font="bold" label="Y"/>
      <circle x="160" y="232" radius="5" line="0.35"/>
      <label x="4" y="360" align="left" label="Each mark is a millimetre. If both are 0, all is well. If not, add"/>
      <label x="160" y="392" size="15" font="bold" label="--back-offset  ______ , ______"/>
      <label x="178" y="404" size="8" colour="grey" label="X"/>
      <label x="228" y="404" size="8" colour="grey" label="Y"/>
      <label x="4" y="430" align="left" label="with no spaces, such as 2,-1.5. Print this sheet again with it:"/>
      <label x="4" y="442" align="left" label="the cross should then pass through the ring."/>
    </picture>
    <use part="back"/>
  </card>
</aid>
