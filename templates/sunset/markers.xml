<?xml version="1.0" encoding="UTF-8"?>
<!-- A counter for each brigade, to fold so that its type lies underneath until it is seen. -->
<aid format="1">
  <import file="common/parts.xml"/>

  <sheet each="side" where=".//unit[$blank or $arm != 'artillery']" accent="{$colour}"
         bookmark="{either($name, 'Counters')}">
    <use part="sheet-header" heading="{either($name, 'Hidden brigades')}">
      Hidden-brigade counters · fold on the dashes, and keep the right half underneath
    </use>
    <grid width="60mm" height="22mm" above="4">
      <repeat name="round" to="{if($blank, 3, 1)}">
        <for-each select=".//unit[$blank or $arm != 'artillery']">
          <row border="faint" valign="middle">
            <stack align="centre" pad="2">
              <picture width="76" height="26">
                <shape points="38 3 47 13 29 13" fill="accent" border="none"/>
                <box x="14" y="15" width="48" height="8" fill="tint" border="accent"/>
                <line points="80.5 -8 80.5 44" dash="dashed" colour="faint"/>
              </picture>
              <text size="8" font="bold" caps="yes" colour="accent" lines="1" blank="50">{$side.name}</text>
            </stack>
            <stack align="centre" pad="2 3" gap="1">
              <text size="9" font="bold" blank="60" lines="1">{join(' ', $id, either($type, $arm))}</text>
              <text size="7" blank="60">{join(' · ', $formation.leader.name, plural($stands, 'stand'))}</text>
              <ticks count="4" box="11" size="7" label="{substring('CLSM', $n, 1)}"/>
            </stack>
          </row>
        </for-each>
      </repeat>
    </grid>
    <text style="quiet" above="4">Ring the formation: column, line, square or march column. The
      arrow is the brigade's front.</text>
  </sheet>
</aid>
