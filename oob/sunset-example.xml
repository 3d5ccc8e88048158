<?xml version="1.0" encoding="UTF-8"?>
<!-- Two forces borrowed from the 1814 list, at their listed strengths. The ratings are the list's;
     the arrangement under corps is illustrative. -->
<oob format="1" ruleset="sunset" title="The Guard on the Marne" from="1814">
  <side name="French">
    <formation use="Napoleon">
      <formation use="Mortier">
        <formation use="Friant"/>
        <formation use="Christiani"/>
        <formation use="Nansouty"/>
      </formation>
      <formation use="Ney">
        <formation use="Meunier"/>
        <formation use="Curial"/>
        <formation use="Ricard"/>
      </formation>
    </formation>
  </side>
  <side name="Allied">
    <formation use="Osten - Sacken">
      <formation use="Scherbatow">
        <formation use="Tallisin"/>
        <formation use="Bernodsw"/>
      </formation>
      <formation use="Lieven">
        <formation use="Saz"/>
        <formation use="Stawitzky"/>
      </formation>
      <formation use="Waslchow"/>
      <formation use="Karpow"/>
    </formation>
    <formation use="Yorck">
      <formation use="Losthin"/>
      <formation use="Roedlich"/>
      <formation use="Jurgass"/>
    </formation>
  </side>
</oob>
