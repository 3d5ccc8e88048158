<?xml version="1.0" encoding="UTF-8"?>
<aid format="1">
  <import file="parts.xml"/>
  <sheet zoom="1.2" gap="6">
    <text style="title" keep-with-next="yes">{$game}</text>
    <columns count="2" gap="18">
      <chart name="weapons" stripe="pale" keep="yes"/>
      <chart name="wounds" show="throw result odds" rules="grid" keep="yes"/>
    </columns>
    <let name="run" is="2 * $walk"/>
    <text>Walk {$walk}.<br/>Run {distance($run)}.</text>
    <ruler length="6in" label="Paces below" second="10"/>
    <picture width="120" height="50">
      <box x="2" y="20" width="40" height="12" fill="pale"/>
      <line points="44 26 70 12 92 26" smooth="yes" arrow="yes" dash="dashed"/>
      <circle x="104" y="26" radius="8"/>
      <shape points="18 18 22 10 26 18" fill="ink"/>
      <label x="22" y="44" label="Picket" size="8"/>
    </picture>
    <text optional="yes" size="8">{$credit}</text>
    <break/>
    <grid width="25mm" height="15mm" gap="3">
      <repeat name="turn-counter" from="2" to="8" step="2">
        <text border="faint" align="centre" valign="middle">Turn {$turn-counter}</text>
      </repeat>
    </grid>
  </sheet>
</aid>
