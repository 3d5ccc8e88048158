<?xml version="1.0" encoding="UTF-8"?>
<aid format="1" two-sided="yes">
  <import file="parts.xml"/>
  <packet each="side" bookmark="{$name}">
    <sheet landscape="yes">
      <text style="title">Orders for the {$name}</text>
      <text><for-each select=".//leader" separator="; ">{$nth}. {$name}</for-each></text>
      <map select="/oob/scenario/map" height="300" above="8"/>
    </sheet>
    <print aid="cards" for=".//formation"/>
  </packet>
</aid>
