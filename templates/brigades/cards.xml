<?xml version="1.0" encoding="UTF-8"?>
<!-- A playing piece for each leader and unit. Its top edge is its front. A rating that you add to the
     game appears by itself. All the backs of one side are alike. -->
<aid format="1">
  <import file="common/plain/parts.xml"/>

  <part name="front-edge">
    <text fill="accent" colour="white" size="7" font="bold" caps="yes" align="centre" pad="1">Front</text>
  </part>

  <!-- Takes `called`, the name, and `under`, the line below it. The symbol goes inside the use. -->
  <part name="piece">
    <let name="crowded" is="count(stats()[$stat-track]) > 1"/>
    <use part="front-edge"/>
    <row widths="auto * auto" gap="6" valign="middle" above="3" height="{if($crowded, 26, 43)}">
      <use part="flag" size="22"/>
      <stack>
        <text font="heading" size="13" lines="2" smallest="8" cut="yes" short="{$short}" blank="140">{$called}</text>
        <text size="7.5" colour="grey" lines="1" cut="yes">{join(' · ', $id, $under)}</text>
      </stack>
      <use part="mark" size="14"/>
    </row>
    <let name="shown" is="stats()[$stat-has-words or $blank and $stat-is-cell]"/>
    <let name="figures" is="$shown[$stat-is-cell and $stat-longest &lt;= 5]"/>
    <let name="words" is="$shown[not($stat-is-cell) or $stat-longest > 5]"/>
    <row widths="auto *" gap="8" valign="middle" height="{if($crowded, 36, 44)}">
      <stack><slot/></stack>
      <stack><use part="stat-tiles" shown="{$figures}" across="5" figure-size="{if(count($figures) > 3, 11, 17)}"/></stack>
    </row>
    <text size="7.5" if="$words"><use part="stat-line" shown="{$words}"/></text>
    <for-each select="stats()[$stat-track and ($stat-value or $blank)]">
      <row widths="auto *" gap="5" valign="middle" above="4">
        <text style="label">{$stat-label}</text>
        <ticks count="{$stat-value}" blank="10" label="{$n}" shade="white"
               box="{if($crowded, 11, $stat-value > 11, 13.5, $words or $note or $blank or $stat-value > 7, 15, 20)}"/>
      </row>
    </for-each>
    <text size="7" colour="grey" if="$note" above="3" lines="{if($words, 1, 2)}" cut="yes" optional="yes">{$note}</text>
  </part>

  <part name="concealed">
    <back own="yes">
      <use part="front-edge"/>
      <stack height="{$usable-height - 14}" fill="tint" align="centre" valign="middle" gap="6" pad="6">
        <for-each select="$side"><use part="flag" size="48"/></for-each>
        <text font="heading" size="14" lines="2" smallest="8" cut="yes" colour="accent">{$side.name}</text>
      </stack>
    </back>
  </part>

  <card each="leader" width="3in" height="2.25in" piece="yes" accent="{$side.colour}">
    <use part="piece" called="{$name}" under="{if($name != $formation.name, $formation.name)}">
      <symbol name="general" height="34"/>
    </use>
    <text size="8" if="$formation/unit and not($blank or $role or $note)" lines="4" cut="yes" above="3" optional="yes">
      He commands {distinct($formation/unit, 'name')}.</text>
    <use part="concealed"/>
  </card>

  <card each="unit" width="3in" height="2.25in" piece="yes" accent="{$side.colour}">
    <use part="piece" called="{$full-name}" under="{$leader.name}"><use part="arm-symbol" size="34"/></use>
    <use part="concealed"/>
  </card>
</aid>
