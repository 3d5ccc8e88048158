<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented game, frozen as format 1 was first released. Every later release must open this
     folder as it is, so do not edit it. -->
<ruleset format="1" title="Outpost Skirmish" credit="Made up for the tests." distances="in">
  <include file="charts.xml"/>

  <rating on="leader" name="dash" min="1" max="6" required="yes" example="3" also="elan"
          suggest="lookup('abilities', $ability-or-average, 'dash')" help="Orders in a turn."/>
  <rating on="leader" name="voice" shape='{reach}" {manner}' example='6" calm' help="How he leads.">
    <part name="reach" type="distance" min="2" max="12"/>
    <part name="manner" choices="calm, rash"/>
  </rating>
  <rating on="leader" name="ability" infer="value(rows('abilities')[$dash = $leader.dash], 'ability')"/>
  <value on="leader" name="summary" export="no" when="$dash" is="concat('dash ', $dash)"/>

  <rating on="formation unit" name="weapon" chart="weapons" inherited="yes" shorthand="type"
          help="Passed down."/>
  <rating on="unit" name="figures" min="1" max="24" usual-min="4" usual-max="16" required="yes"
          example="8" shorthand="size" remedy='add figures="8"' suggest="$men div 10"/>
  <rating on="unit" name="aim" type="signed" min="-1" max="2" default="0" label="Marksmanship"/>
  <rating on="unit" name="mount" open="yes" when="$arm = 'cavalry'" only="cavalry">
    <choice name="horse" also="charger"/>
    <choice name="pony"/>
  </rating>
  <rating on="unit" name="nerve" type="percent" min="10" max="90" default="50"/>
  <rating on="unit" name="scouts" type="flag"/>
  <rating on="unit" name="arrives" type="time"/>
  <rating on="unit" name="steps" type="numbers" min="1"/>

  <constant name="walk" type="distance" is="4" help="One move on foot."/>
  <constant name="figures-per-die" is="3"/>
  <value on="unit" name="range" type="distance" is="lookup('weapons', $weapon, 'range')"/>
  <value on="unit" name="dice" is="ceiling($figures div $figures-per-die)" help="Thrown to fire."/>
  <value on="unit" name="hits-on" is="lookup('weapons', $weapon, 'to-hit') - $aim"/>
  <value on="unit" name="size" is="$figures"/>
  <value on="unit" name="boxes" is="$figures"/>
  <value on="unit" name="summary" export="no" is="join(' · ', $weapon, concat('aim ', signed($aim)))"/>

  <check on="unit" when="$steps" about="steps" test="falling($steps)">
    steps is {$steps}; write the largest first
  </check>
  <check on="formation" severity="warning" when="$leader.dash" test="count(unit) &lt;= 2 * $leader.dash">
    {count(unit)} units are too many for a dash of {$leader.dash}; add a formation
  </check>
  <unique on="unit" rating="name" within="side"/>
  <total label="figures" is="total(.//unit, 'all-size')"/>

  <aid name="cards" title="Picket cards" file="cards.xml" usual="yes"/>
  <aid name="qrs" title="The rules" file="qrs.xml" usual="yes"/>
  <aid name="roster" title="Rosters" file="common/roster.xml"/>
  <aid name="orders" title="Sealed orders" file="orders.xml" needs-army="yes"/>
</ruleset>
