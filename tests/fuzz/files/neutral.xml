<!-- Any ruleset can rate this army. -->
<oob title="Neutral">
  <side name="French" nation="France">
    <formation name="III Corps" level="corps">
      <leader name="Davout" ability="excellent"/>
      <formation name="1st Division" level="division">
        <leader name="Morand" ability="good"/>
        <unit name="13e Légère" arm="infantry" men="640" grade="veteran" count="2"/>
        <unit name="1er Chasseurs" arm="cavalry" men="320" grade="regular"/>
        <unit name="Foot battery" arm="artillery" men="110" grade="regular"/>
      </formation>
    </formation>
  </side>
</oob>
