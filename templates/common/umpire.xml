<?xml version="1.0" encoding="UTF-8"?>
<!-- For the teacher or umpire. Printed with one side, it leaves out the truth about the other. -->
<aid format="1" needs="players">
  <import file="common/scenario-parts.xml"/>

  <part name="force">{if($in-units, concat(plural($many, 'unit'), ' of'), grouped($many))} {$arm}</part>

  <part name="told-wrongly">
    <table style="ruled" size="8.5" widths="20 4* 5* 7*" cell-pad="1.8 3">
      <row head="yes" style="label">
        <text>No.</text><text>Player and part</text><text>Told of the enemy</text>
        <text>{if($oob/scenario/map, 'Wrong on the map')}</text>
      </row>
      <for-each select="player">
        <row>
          <text font="bold">{$seat}</text>
          <text>
            <if test="$player-name"><b>{$player-name}</b><br/></if>
            <if test="$post">{$post.duty} to {$serves.leader.name}</if>
            <for-each select="$commands[position() &lt;= 30]" separator=", ">{$leader.name} ({$id})</for-each>
            <if test="$commands[31]">and {count($commands) - 30} more</if>
          </text>
          <text span="{if(map, 1, 2)}"><for-each select="enemy" separator=", "><use part="force" many="{$told}"/></for-each></text>
          <text if="map">
            <for-each select="error" separator=" ">{capital($feature.called)} is <if
              test="$off-by">{distance($off-by * $feature.to-distance)} too far</if> {$how}.</for-each>
          </text>
        </row>
      </for-each>
      <row if="enemy and not($one-side)" fill="tint" font="bold">
        <text/><text>The truth, in {$size-words}</text>
        <text span="2"><for-each select="enemy" separator=", "><use part="force" many="{$truth}"/></for-each></text>
      </row>
    </table>
  </part>

  <sheet bookmark="The scenario" size="9.5" zoom="1.15">
    <use part="sheet-header" heading="{either($title, $game)}">Umpire only · seed {$seed}</use>
    <use part="note"/>
    <use part="paragraphs" texts="{scenario/background}"/>
    <use part="section" heading="The true map" if="scenario/map"><map select="scenario/map" height="290"/></use>
    <for-each select="side">
      <let name="ours" is="$name"/>
      <let name="story" is="$oob/scenario"/>
      <stack keep="yes">
        <use part="section" heading="Orders: {$name}" if="$story/briefing | $story/goal">
          <use part="paragraphs" texts="{$story/briefing[$owner.name = $ours]}"/>
          <use part="bullets" texts="{$story/goal[$owner.name = $ours]}" numbered="yes"/>
        </use>
      </stack>
    </for-each>
    <use part="section" heading="Special rules and victory" if="scenario/special-rule | scenario/victory">
      <for-each select="scenario/special-rule | scenario/victory">
        <text><if test="$owner"><b>{$owner.name} only.</b></if> {$text}</text>
      </for-each>
    </use>
    <for-each select="side">
      <use part="section" heading="Forces: {$name}">
        <use part="forces" listed="{$formations}" reader="{0}"/>
      </use>
    </for-each>
    <for-each select="side[player]">
      <use part="section" heading="Who plays whom, and what each was told: {$name}">
        <use part="told-wrongly"/>
      </use>
    </for-each>
  </sheet>

  <sheet bookmark="Setting up and the lesson" size="9.5" zoom="1.15">
    <use part="sheet-header" heading="Setting up and the lesson">Umpire only</use>
    <use part="section" heading="Before they arrive">
      <use part="to-do">Hand out the rules at the meeting before.</use>
      <use part="to-do">Print the {count(side/player)} packets at 100%, with the same players, names and
        seed ({$seed}) as this pack.</use>
      <use part="to-do">Cut out the command cards, and check one against a ruler: 5 by 7 inches.</use>
      <use part="to-do">Lay out the table{if(scenario/map, ' from the true map')}, and put out dice,
        tapes, pencils and markers.</use>
      <use part="to-do">Take the troops from the shelf, label them, and group them by commander.</use>
    </use>
    <for-each select="side">
      <stack keep="yes">
        <use part="section" heading="From the shelf: {$name}"><use part="pull-list"/></use>
      </stack>
    </for-each>
    <stack keep="yes">
      <use part="section" heading="A lesson of {total(rows('lesson'), 'lasts')} minutes">
        <table style="ruled" widths="48 *">
          <for-each select="rows('lesson')">
            <let name="done" is="total(preceding-sibling::*, 'lasts')"/>
            <row><text font="bold">{$done}–{$done + $lasts}</text><text>{$activity}</text></row>
          </for-each>
        </table>
      </use>
    </stack>
    <use part="section" heading="Questions for afterwards">
      <use part="bullets" texts="{either(scenario/question, rows('usual-questions'))}" numbered="yes"/>
    </use>
  </sheet>

  <print aid="primer"/>
</aid>
