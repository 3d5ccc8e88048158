<?xml version="1.0" encoding="UTF-8"?>
<oob format="1" ruleset="./" title="The mill picket">
  <side name="French" nation="France">
    <formation name="Forage party" weapon="fusil">
      <leader name="Lefèvre" dash="4" voice='6" rash'/>
      <unit name="Voltigeurs" arm="infantry" figures="10" aim="+1" nerve="70%" steps="10 6 3"/>
      <unit name="Chasseurs" arm="cavalry" weapon="carbine" mount="charger" figures="6"
            scouts="yes" arrives="6:30"/>
    </formation>
  </side>
  <side name="British" nation="Britain">
    <formation name="Picket" weapon="rifle">
      <leader name="Harcourt" dash="2"/>
      <unit name="Riflemen" arm="infantry" figures="4" aim="+2" count="2"/>
    </formation>
  </side>
  <scenario>
    <background>A forage party finds the mill already taken.</background>
    <map width="36" depth="24">
      <village name="The mill" x="18" y="12"/>
      <road points="0,4 18,8 36,6"/>
    </map>
  </scenario>
</oob>
