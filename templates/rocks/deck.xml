<?xml version="1.0" encoding="UTF-8"?>
<!-- A small card for each commander, to shuffle. The command cards are busy as rulers. -->
<aid format="1">
  <import file="common/parts.xml"/>

  <part name="deck">
    <grid width="44mm" height="56mm" above="4">
      <repeat name="round" to="{if($blank, 4, 1)}">
        <for-each select="//formation">
          <stack style="tile" pad="8" gap="3">
            <text size="8.5" font="bold" caps="yes" colour="{$colour}" blank="60">{$side.name}</text>
            <rule line="1.2" colour="{$colour}"/>
            <text font="heading" size="17" lines="2" smallest="9" short="{$leader.short}" above="6"
                  blank="100">{$leader.name}</text>
            <text style="quiet" if="$led" lines="2" short="{$short}">{$name}</text>
            <text size="22" font="bold" above="4" blank="30">{$id}</text>
            <text size="8.5">Initiative <b>{$leader.initiative}</b></text>
          </stack>
        </for-each>
      </repeat>
    </grid>
  </part>

  <sheet bookmark="Activation deck">
    <use part="sheet-header" heading="Activation deck">Cut out, shuffle, and turn up one at a time</use>
    <use part="deck"/>
  </sheet>
</aid>
