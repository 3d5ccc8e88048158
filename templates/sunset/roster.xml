<?xml version="1.0" encoding="UTF-8"?>
<aid format="1">
  <import file="common/roster.xml"/>
  <import file="parts.xml"/>

  <style name="roster-columns" widths="36 * 92 222"/>

  <part name="roster-losses">
    <if test="$arm = 'artillery'"><ticks count="1" box="8.6" round="yes"/></if>
    <else><use part="figure-boxes" when-blank="20" side-of-box="8.6"/></else>
  </part>

  <part name="roster-subtotal">
    <let name="brigades" is=".//unit[$arm != 'artillery']"/>
    <let name="batteries" is=".//unit[$arm = 'artillery']"/>
    {join(', ', if($brigades, plural(count($brigades), 'brigade')),
          if($brigades, plural(total($brigades, 'stands'), 'stand')),
          if($batteries, plural(count($batteries), 'battery', 'batteries')))}
  </part>

  <part name="roster-formation-cells">
    <text size="8.5" font="bold" blank="200">{$leader.summary}</text>
    <text style="quiet">
      <if test="$level = 'wing'">Wing<if test=".//unit"> · </if></if><if test="has($sp)"><use
        part="strength-line"/> · </if><use part="roster-subtotal"/>
    </text>
  </part>

  <part name="roster-key">
    <text style="quiet" above="4"><use part="rating-key"/> † The article does not explain them; this
      is the usage of Napoleon's Battles.</text>
  </part>

  <use part="roster"/>
</aid>
