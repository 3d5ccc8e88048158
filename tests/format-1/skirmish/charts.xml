<?xml version="1.0" encoding="UTF-8"?>
<rules format="1">
  <chart name="weapons">
    <column name="weapon" label="Weapon"/>
    <column name="range" type="distance" label="Range"/>
    <column name="to-hit" type="integer" label="Hits on"/>
    <entry weapon="musket" also="fusil" range="8" to-hit="5"/>
    <entry weapon="rifle" range="14" to-hit="4"/>
    <entry weapon="carbine" range="{1.5 * $walk}" to-hit="6" when="$any-cavalry"/>
  </chart>
  <chart name="wounds">
    <column name="throw" type="text" label="D6"/>
    <column name="result" label="Result"/>
    <column name="odds" type="text" label="Odds"/>
    <entry throw="1-3" result="Ducks" odds="{percent(faces(., 6) div 6)}" fallback="yes"/>
    <entry throw="4-5" result="Wounded" odds="{percent(faces(., 6) div 6)}"/>
    <entry throw="6+" result="Killed" odds="{percent(faces(., 6) div 6)}"/>
    <shade text="Killed" fill="#F1CFC8"/>
  </chart>
  <chart name="abilities">
    <column name="ability"/>
    <column name="dash" type="integer"/>
    <entry ability="poor" dash="1"/>
    <entry ability="average" dash="3"/>
    <entry ability="good" dash="4"/>
    <entry ability="excellent" dash="6"/>
  </chart>
</rules>
