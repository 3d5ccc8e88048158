<?xml version="1.0" encoding="UTF-8"?>
<!-- What the cards and the data sheets share. -->
<parts format="1">
  <import file="common/parts.xml"/>

  <!-- Takes `holds`. The faint places leave room for points from the reserve. -->
  <part name="point-track">
    <ticks count="{max(12, either($holds, 0) + 2)}" active="{either($holds, 12)}" round="yes" box="20"
           size="10" font="bold" label="{$n}"/>
  </part>

  <part name="points">
    <stack if="$blank or has($leader.rp)" gap="2.5" keep="yes">
      <text style="label">Reaction points</text>
      <use part="point-track" holds="{$leader.rp}"/>
      <text style="quiet">A reaction costs {$cost-shown}. The order arrives on 01–{$order-arrives}.</text>
    </stack>
    <stack if="has($leader.reserve-rp) or (formation[1] and not($superior))" above="4" gap="2.5" keep="yes">
      <text style="label">Reserve pool</text>
      <use part="point-track" holds="{$leader.reserve-rp}"/>
      <text style="quiet">Hand points out to the brigades at the end of each half-bound.</text>
    </stack>
  </part>

  <part name="bands">
    <let name="bands" is="if($blank, 4, items($efficiency))"/>
    <table widths="44 *" aligns="left centre" rules="columns" cell-pad="0.6 2" above="2">
      <row>
        <text style="quiet">Efficiency{if($house-bands, '†')}</text>
        <repeat name="band" to="{$bands}">
          <ticks count="{item($efficiency, $band)}" blank="5" box="{if($total-boxes > 16 or $blank, 10, 12)}"/>
        </repeat>
      </row>
      <row size="9.5">
        <text style="quiet">Strength</text>
        <repeat name="band" to="{$bands}"><text font="bold" blank="16">{item($strength, $band)}</text></repeat>
      </row>
      <row size="9.5">
        <text style="quiet">Losses</text>
        <repeat name="band" to="{$bands}"><text blank="16">{item($losses, $band)}</text></repeat>
      </row>
    </table>
  </part>

  <part name="volleys">
    <if test="$blank">Hits on {$hit-total} less men × volleys: ____ / ____ / ____</if>
    <else>
      Hits with 1 volley on <b>{$throw-1}+</b> ({percent($chance-1)}), 2 on <b>{$throw-2}+</b>
      ({percent($chance-2)}), 3 on <b>{$throw-3}+</b> ({percent($chance-3)})
    </else>
  </part>

  <part name="unit">
    <stack keep="yes" above="3">
      <rule colour="faint"/>
      <row widths="* auto" gap="6" above="2.5">
        <use part="unit-name"/>
        <text style="quiet" blank="70">{join(' · ', $arm, $summary)}</text>
      </row>
      <text size="8.5"><use part="volleys"/></text>
      <use part="note"/>
      <use part="bands"/>
      <slot/>
    </stack>
  </part>

  <part name="house-note">
    <text if="$units[$house-bands]" style="small" above="3">
      † House defaults: the article gives bands only for a regiment of 2 stands.
    </text>
  </part>
</parts>
