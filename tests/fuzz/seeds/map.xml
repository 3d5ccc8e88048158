<background>Dawn.

Mist.</background>
<briefing side="French">Hold the bridge.</briefing>
<map width="72" depth="48" grid="12" error="6" measure="in">
  <hill name="Windmill" x="20" y="30" width="12" depth="8"/>
  <wood x="50" y="10" certain="yes"/>
  <marsh x="60" y="40" width="5"/>
  <village name="Hassenhausen" x="36" y="24"/>
  <road name="To Kösen" points="0,10 30,12 72,20"/>
  <river name="Saale" points="40,0 42,20 38,48"/>
  <bridge x="41" y="14"/>
  <ford x="40" y="35"/>
  <objective name="Crossroads" side="French" x="30" y="12"/>
  <deployment side="French" x="10" y="24" width="16" depth="40"/>
</map>
