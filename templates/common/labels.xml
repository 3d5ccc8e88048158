<?xml version="1.0" encoding="UTF-8"?>
<!-- Strips for the bases of leaders and units, with the ids of the cards and the roster. -->
<aid format="1">
  <import file="common/parts.xml"/>

  <part name="base-label">
    <stack border="faint" pad="2 2.5" valign="middle" fill="{$ground}">
      <text size="8" lines="1" blank="400" short="{if($short, join(' ', $id, $short))}">
        <b colour="{$colour}">{$id}</b> <b>{$called}</b>
      </text>
      <text size="7" blank="400">{$summary}</text>
    </stack>
  </part>

  <sheet bookmark="Base labels">
    <use part="sheet-header" heading="Base labels">{$label-width} mm wide · leaders are shaded</use>
    <for-each select="side">
      <text if="$name" style="label" size="9.5" colour="{$colour}" above="10" keep-with-next="yes">{$name}</text>
      <grid width="{$label-width}mm" height="8.5mm" above="4">
        <repeat name="round" to="{if($blank, 8, 1)}">
          <for-each select=".//formation">
            <for-each select="leader"><use part="base-label" called="{$name}" ground="pale"/></for-each>
            <for-each select="unit"><use part="base-label" called="{$full-name}" ground="none"/></for-each>
          </for-each>
        </repeat>
      </grid>
    </for-each>
  </sheet>
</aid>
