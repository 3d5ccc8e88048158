<?xml version="1.0" encoding="UTF-8"?>
<!-- One battle of the campaign in 1814-campaign.xml, which supplies the strengths. The strengths,
     the arrangement, the marches and the losses are illustrative, not those of the real battle.

     A corps brings its divisions with it; name one inside it only to say something about it.
     mp: movement points spent to reach the field. lost: figures lost, entered afterwards. -->
<oob format="1" ruleset="sunset" title="Montmirail" from="1814-campaign.xml" weather="mud">
  <side name="French">
    <formation use="Napoleon" mp="2"/>
    <formation use="Ricard" mp="0" lost="9"/>
    <formation use="Ney" mp="3">
      <formation use="Meunier" lost="6"/>
      <formation use="Curial" lost="3"/>
    </formation>
    <formation use="Mortier" mp="4">
      <formation use="Friant" lost="8"/>
      <formation use="Christiani" mp="5.5" lost="2"/>
    </formation>
    <formation use="Defrance" mp="5" lost="4"/>
  </side>

  <side name="Allied">
    <formation use="Osten - Sacken" mp="3">
      <formation use="Tallisin" lost="17"/>
      <formation use="Bernodsw" lost="12"/>
      <formation use="Waslchow" lost="5"/>
    </formation>
    <formation use="Yorck" mp="6.5">
      <formation use="Losthin" lost="10"/>
      <formation use="Roedlich" lost="4"/>
    </formation>
  </side>
</oob>
