<?xml version="1.0" encoding="UTF-8"?>
<!-- A packet for each player. Nothing here may show the other side's names, ratings or briefing. -->
<aid format="1" needs="players">
  <import file="common/scenario-parts.xml"/>

  <part name="role">
    <if test="$post">
      <text>You are <b>{$post.duty}</b> to <b>{$serves.leader.name}</b> ({$serves.id}), played by
        {either($serves.played-by.player-name, concat('player ', $serves.played-by.seat))}. {$post.job}</text>
    </if>
    <for-each select="$commands[position() &lt;= 8]">
      <text>
        {if($nth = 1, 'You are', 'You are also')} <b>{$leader.name}</b> ({$id})<if test="$led">, commanding
        {$name}</if>.
        <if test="$superior and not($superior.played-by.seat = $seat)">You answer to {$superior.leader.name}.</if>
        <if test="not($superior)">You answer to no one on the field.</if>
        <if test="formation[1]">Under you: {formation/leader[1]}.</if>
      </text>
    </for-each>
    <text if="$commands[9]">Your other {count($commands) - 8} commands are shaded under Your side.</text>
  </part>

  <part name="estimate">
    <text>Your scouts put the enemy at about <for-each select="enemy" separator=", "><b>{if($in-units,
      plural($told, 'unit'), plural($told, $size-word, $size-words))}</b> of {$arm}</for-each>.
      Others on your side have heard differently.</text>
  </part>

  <packet each="player" bookmark="{join(': ', concat('Player ', $seat), $player-name)}">
    <let name="story" is="$oob/scenario"/>
    <let name="ours" is="$side.name"/>
    <sheet accent="{$side.colour}" size="9.5" zoom="1.2">
      <use part="sheet-header" heading="{$part-played}">
        {$ours} · player {$seat} · {either($player-name, 'name ______________________')}
      </use>
      <use part="section" heading="Your part"><use part="role"/></use>
      <use part="section" heading="The situation" if="$story/background">
        <use part="paragraphs" texts="{$story/background}"/>
      </use>
      <use part="section" heading="Your side's orders" if="$story/briefing | $story/goal">
        <use part="paragraphs" texts="{$story/briefing[$owner.name = $ours]}"/>
        <use part="bullets" texts="{$story/goal[$owner.name = $ours]}" numbered="yes"/>
      </use>
      <use part="section" heading="Your map" if="map">
        <map select="map" height="290"/>
      </use>
      <use part="section" heading="Intelligence" if="enemy"><use part="estimate"/></use>
      <let name="rules" is="$story/special-rule[not($owner) or $owner.name = $ours]"/>
      <use part="section" heading="Special rules" if="$rules">
        <use part="bullets" texts="{$rules}" numbered=""/>
      </use>
      <let name="endings" is="$story/victory[not($owner) or $owner.name = $ours]"/>
      <use part="section" heading="How the battle is won" if="$endings">
        <use part="bullets" texts="{$endings}" numbered=""/>
      </use>
      <use part="section" heading="Your side">
        <!-- A large army is cut down to the player's own part of it. -->
        <use part="forces" reader="{$seat}"
             listed="{if($side.large, $commands | $serves | $commands/formation | $commands/parent::formation, $side.formations)}"/>
        <text style="quiet">Numbers in brackets are {$size-words}.</text>
      </use>
      <text style="label" size="9.5" above="11" optional="yes">Your plan</text>
      <lines gap="20"/>
    </sheet>
    <print aid="cards" for="$commands"/>
    <print aid="qrs"/>
  </packet>
</aid>
