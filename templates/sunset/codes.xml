<?xml version="1.0" encoding="UTF-8"?>
<!-- The codes of the 1814 list, which the article does not explain. A code is spelt out only where
     its meaning is safe. `like` is the neutral grade that Adjutant takes it for in another game. -->
<rules format="1">
  <chart name="codes">
    <column name="code" type="text" label="Code"/>
    <column name="called" label="Troops"/>
    <column name="branch"/>
    <column name="like"/>
    <entry code="AsGRZ" called="Austrian grenzers" branch="infantry"/>
    <entry code="AsHC" called="Austrian heavy cavalry" branch="cavalry" like="veteran"/>
    <entry code="AsJG" called="Austrian jägers" branch="infantry"/>
    <entry code="AsLC" called="Austrian light cavalry" branch="cavalry"/>
    <entry code="AsLN" called="Austrian line infantry" branch="infantry"/>
    <entry code="BdGD" called="Baden Guard infantry" branch="infantry" like="elite"/>
    <entry code="BvLC" called="Bavarian light cavalry" branch="cavalry"/>
    <entry code="BvLN" called="Bavarian line infantry" branch="infantry"/>
    <entry code="BvLT" called="Bavarian light infantry" branch="infantry"/>
    <entry code="BvMI" called="Bavarian militia" branch="infantry" like="militia"/>
    <entry code="FrGHC" called="French Guard heavy cavalry" branch="cavalry" like="elite"/>
    <entry code="FrGLC" called="French Guard light cavalry" branch="cavalry" like="elite"/>
    <entry code="FrHC" called="French heavy cavalry" branch="cavalry" like="veteran"/>
    <entry code="FrLC" called="French light cavalry" branch="cavalry"/>
    <entry code="FrLN" called="French line infantry" branch="infantry"/>
    <entry code="FrLT" called="French light infantry" branch="infantry"/>
    <entry code="FrMLN" called="French MLN infantry" branch="infantry"/>
    <entry code="FrNGI" called="French National Guard" branch="infantry" like="militia"/>
    <entry code="FrOGD" called="French Old Guard" branch="infantry" like="elite"/>
    <entry code="FrPLC" called="French PLC cavalry" branch="cavalry"/>
    <entry code="FrPLN" called="French PLN infantry" branch="infantry"/>
    <entry code="FrVLN" called="French VLN infantry" branch="infantry"/>
    <entry code="FrVYGD" called="French VYGD infantry" branch="infantry"/>
    <entry code="FrYGC" called="French Young Guard cavalry" branch="cavalry" like="veteran"/>
    <entry code="FrYGD" called="French Young Guard" branch="infantry" like="veteran"/>
    <entry code="PrGD" called="Prussian Guard infantry" branch="infantry" like="elite"/>
    <entry code="PrGN" called="Prussian grenadiers" branch="infantry" like="veteran"/>
    <entry code="PrHC" called="Prussian heavy cavalry" branch="cavalry" like="veteran"/>
    <entry code="PrLC" called="Prussian light cavalry" branch="cavalry"/>
    <entry code="PrLN" called="Prussian line infantry" branch="infantry"/>
    <entry code="PrLW" called="Prussian Landwehr" branch="infantry" like="militia"/>
    <entry code="PrLWC" called="Prussian Landwehr cavalry" branch="cavalry" like="militia"/>
    <entry code="PrSLW" called="Prussian SLW infantry" branch="infantry"/>
    <entry code="RsCLC" called="Russian Cossacks" branch="cavalry" like="militia"/>
    <entry code="RsGD" called="Russian Guard infantry" branch="infantry" like="elite"/>
    <entry code="RsGHC" called="Russian Guard heavy cavalry" branch="cavalry" like="elite"/>
    <entry code="RsGJG" called="Russian Guard jägers" branch="infantry" like="elite"/>
    <entry code="RsGLC" called="Russian Guard light cavalry" branch="cavalry" like="elite"/>
    <entry code="RsGN" called="Russian grenadiers" branch="infantry" like="veteran"/>
    <entry code="RsHC" called="Russian heavy cavalry" branch="cavalry" like="veteran"/>
    <entry code="RsJG" called="Russian jägers" branch="infantry"/>
    <entry code="RsLC" called="Russian light cavalry" branch="cavalry"/>
    <entry code="RsLN" called="Russian line infantry" branch="infantry"/>
    <entry code="WtLC" called="Württemberg light cavalry" branch="cavalry"/>
    <entry code="WtLN" called="Württemberg line infantry" branch="infantry"/>
    <entry code="WtLT" called="Württemberg light infantry" branch="infantry"/>
    <entry code="WtLW" called="Württemberg Landwehr" branch="infantry" like="militia"/>
    <entry code="As 12#" called="Austrian 12-pounder battery" branch="artillery"/>
    <entry code="As 6#" called="Austrian 6-pounder battery" branch="artillery"/>
    <entry code="Bv 12#" called="Bavarian 12-pounder battery" branch="artillery"/>
    <entry code="Bv 6#" called="Bavarian 6-pounder battery" branch="artillery"/>
    <entry code="Fr 12#" called="French 12-pounder battery" branch="artillery"/>
    <entry code="Fr 6#" called="French 6-pounder battery" branch="artillery"/>
    <entry code="FrG 12#" called="French Guard 12-pounder battery" branch="artillery" like="elite"/>
    <entry code="FrG 6#" called="French Guard 6-pounder battery" branch="artillery" like="elite"/>
    <entry code="Pr 12#" called="Prussian 12-pounder battery" branch="artillery"/>
    <entry code="Pr 6#" called="Prussian 6-pounder battery" branch="artillery"/>
    <entry code="Pr HFA" called="Prussian HFA battery" branch="artillery"/>
    <entry code="Rs 12#" called="Russian 12-pounder battery" branch="artillery"/>
    <entry code="Rs 6#" called="Russian 6-pounder battery" branch="artillery"/>
    <entry code="RsG 12#" called="Russian Guard 12-pounder battery" branch="artillery" like="elite"/>
    <entry code="RsG 6#" called="Russian Guard 6-pounder battery" branch="artillery" like="elite"/>
    <entry code="Wt 6#" called="Württemberg 6-pounder battery" branch="artillery"/>
  </chart>
</rules>
