<?xml version="1.0" encoding="UTF-8"?>
<aid format="1">
  <import file="common/roster.xml"/>

  <style name="roster-columns" widths="36 * 40 40 38 244" aligns="left left centre centre centre left"/>

  <part name="roster-head">
    <text>Id</text><text>Name</text><text>Quality</text><text>Morale</text><text>Inertia</text>
    <text>Figures</text>
  </part>

  <part name="roster-formation-cells">
    <text span="3" size="8.5" font="bold" blank="200">{$leader.summary}</text>
    <text style="quiet"><use part="roster-subtotal"/></text>
  </part>

  <part name="roster-other-leader-cells">
    <text span="3" size="8.5">{$summary}</text>
  </part>

  <part name="roster-unit-cells">
    <text blank="20">{$quality}</text>
    <text blank="20">{$morale}</text>
    <text blank="20">{$inertia}</text>
    <use part="roster-losses"/>
  </part>

  <use part="roster"/>
</aid>
