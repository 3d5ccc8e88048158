<?xml version="1.0" encoding="UTF-8"?>
<!-- The data sheet: each brigade's points, and each unit's bands of efficiency boxes. -->
<aid format="1">
  <import file="parts.xml"/>

  <sheet each="side" accent="{$colour}" bookmark="{either($name, 'Data sheet')}" zoom="1.2">
    <use part="sheet-header" heading="{$name}">Data sheet</use>
    <text style="quiet">Cross boxes off from the left, and read Strength and Losses under the first
      open one. A unit with none left is destroyed.</text>
    <use part="house-note" units="{.//unit}"/>
    <for-each select=".//formation">
      <stack above="9" keep="yes">
        <rule line="1" colour="accent" keep-with-next="yes"/>
        <row above="3" widths="* 290" gap="10" valign="top" keep-with-next="yes">
          <stack>
            <text font="heading" size="15" lines="2" smallest="10" blank="200">{$name}</text>
            <text style="quiet">{join(' · ', $id, if($led, $leader.name))}</text>
            <use part="card-notes"/>
          </stack>
          <stack><use part="points"/></stack>
        </row>
        <grid count="2" gap="8">
          <for-each select="unit">
            <use part="unit">
              <row above="3" widths="auto" gap="4" style="small" valign="middle">
                <text>Casualty figures</text><ticks count="6" round="yes" box="9"/>
                <text>Actions</text><ticks count="3" box="9"/>
                <text>Square</text><ticks count="1" box="9"/>
              </row>
            </use>
          </for-each>
        </grid>
      </stack>
    </for-each>
  </sheet>
</aid>
