<?xml version="1.0" encoding="UTF-8"?>
<!-- Two corps of the 1812 campaign in the north. A unit is a brigade or a battery. The arrangement
     and the ratings are illustrative. -->
<oob format="1" ruleset="generalship" title="On the road to Riga, 1812">
  <side name="Franco-Prussian" nation="France">
    <formation name="X Corps" level="corps">
      <leader name="Macdonald" initiative="60"/>
      <unit name="Corps Reserve Battery" arm="artillery" weight="heavy"/>
      <unit name="Siege Park Escort Battery" arm="artillery" weight="medium"/>
      <formation name="7th Division" level="division">
        <leader name="Grandjean" initiative="55"/>
        <unit name="Polish Brigade" arm="infantry" class="veteran" morale="80" figures="32" skirmishers="2" battalions="4" nation="Poland"/>
        <unit name="Bavarian Brigade" arm="infantry" class="regular" morale="70" figures="24" skirmishers="2" battalions="3" nation="Bavaria"/>
        <unit name="Westphalian Brigade" arm="infantry" class="regular" morale="70" figures="24" battalions="3" nation="Westphalia"/>
        <unit name="Polish Horse Battery" arm="artillery" weight="light" horse="yes" nation="Poland"/>
      </formation>
      <formation name="27th Division" level="division" nation="Prussia">
        <leader name="Yorck" initiative="50"/>
        <unit name="East Prussian Brigade" arm="infantry" class="regular" morale="75" figures="30" skirmishers="2" battalions="3"/>
        <unit name="Pomeranian Brigade" arm="infantry" class="veteran" morale="80" figures="28" skirmishers="2" battalions="3"/>
        <unit name="Silesian Brigade" arm="infantry" class="regular" morale="75" figures="24" battalions="3"/>
        <unit name="Jägers and Fusiliers" arm="infantry" class="elite" morale="85" figures="16" skirmishers="4" rifles="yes" battalions="2"/>
        <unit name="Prussian Foot Battery" arm="artillery" weight="medium"/>
      </formation>
      <formation name="Cavalry Division" level="division" nation="Prussia">
        <leader name="Massenbach" initiative="45"/>
        <unit name="Hussar Brigade" arm="cavalry" class="veteran" morale="80" figures="16"/>
        <unit name="Dragoon Brigade" arm="cavalry" class="regular" morale="75" figures="16" heavy="yes"/>
        <unit name="Uhlan Brigade" arm="cavalry" class="regular" morale="75" figures="12" lancers="yes"/>
        <unit name="Prussian Horse Battery" arm="artillery" weight="light" horse="yes"/>
      </formation>
    </formation>
  </side>
  <side name="Russian" nation="Russia">
    <formation name="Riga Corps" level="corps">
      <leader name="Essen" initiative="40"/>
      <unit name="Position Battery No. 6" arm="artillery" weight="heavy"/>
      <unit name="Position Battery No. 21" arm="artillery" weight="heavy"/>
      <formation name="Field Division" level="division">
        <leader name="Löwis" initiative="55"/>
        <unit name="Bryansk Brigade" arm="infantry" class="regular" morale="75" figures="32" battalions="4"/>
        <unit name="Nizov Brigade" arm="infantry" class="regular" morale="75" figures="32" battalions="4"/>
        <unit name="Combined Grenadiers" arm="infantry" class="elite" morale="90" figures="16" battalions="2"/>
        <unit name="Jäger Brigade" arm="infantry" class="veteran" morale="75" figures="20" skirmishers="3" battalions="2"/>
        <unit name="Light Battery No. 11" arm="artillery" weight="light"/>
      </formation>
      <formation name="Garrison Division" level="division">
        <leader name="Velyaminov" initiative="35"/>
        <unit name="1st Depot Brigade" arm="infantry" class="militia" morale="60" figures="32" battalions="4"/>
        <unit name="2nd Depot Brigade" arm="infantry" class="militia" morale="55" figures="32" battalions="4"/>
        <unit name="Livonian Volunteers" arm="infantry" class="militia" morale="60" figures="16" skirmishers="2" rifles="yes"/>
        <unit name="Fortress Battery" arm="artillery" weight="medium"/>
      </formation>
      <formation name="Mounted Division" level="division">
        <leader name="Alexeyev" initiative="50"/>
        <unit name="Finland Dragoons" arm="cavalry" class="regular" morale="75" figures="16"/>
        <unit name="Grodno Hussars" arm="cavalry" class="veteran" morale="80" figures="12"/>
        <unit name="Don Cossacks" arm="cavalry" class="militia" morale="60" figures="16" cossacks="yes" lancers="yes"/>
        <unit name="Horse Battery No. 3" arm="artillery" weight="light" horse="yes"/>
      </formation>
    </formation>
  </side>
</oob>
