<?xml version="1.0" encoding="UTF-8"?>
<aid format="1">
  <import file="parts.xml"/>
  <card each="formation" accent="{$colour}" margin="24 34 32 34" bookmark="{$leader.name}">
    <header>
      <text style="title" lines="1" smallest="12" short="{$leader.short}" blank="200">{$leader.name}</text>
      <rule line="1.5" colour="accent"/>
    </header>
    <footer><text size="7" colour="grey" align="centre">{$game}, card {$page} of {$pages}</text></footer>
    <edge side="left" numbered="yes"/>
    <edge side="bottom" ticks="no"><mark at="{$walk}" label="walk {$walk}"/></edge>

    <use part="panel" heading="Leader">
      <text>Dash <b>{$leader.dash}</b><if test="$leader.voice">, {$leader.manner}, heard at
        {$leader.reach}</if><else>, silent</else></text>
      <ticks count="{$leader.dash}" blank="6" round="yes" box="13" label="{$n}"/>
    </use>
    <table if="unit" style="ruled" widths="* auto" aligns="left right">
      <row head="yes" font="bold"><text>Unit</text><text>Fire</text></row>
      <for-each select="unit">
        <stack keep="yes">
          <row>
            <text blank="120">{$full-name} <span size="8" colour="grey">{$weapon}</span></text>
            <text if="$weapon">{plural($dice, 'die', 'dice')} at {$range}, {$hits-on}+</text>
          </row>
          <ticks count="{$figures}" blank="12" group="{$figures-per-die}"/>
          <stack height="3"/>
        </stack>
      </for-each>
    </table>
    <lines above="4"/>
    <back><text style="title">Wounds</text><chart name="wounds" style="ruled"/></back>
  </card>
</aid>
