<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="starhoard" tilewidth="16" tileheight="16" tilecount="11" columns="11">
 <image source="starhoard.png" width="176" height="16"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="mud"/>
 <tile id="3" type="player"/>
 <tile id="4" type="agent"/>
 <tile id="5" type="treasure"/>
 <tile id="6" type="soft"/>
 <tile id="7" type="ore"/>
 <tile id="8" type="ammo"/>
 <tile id="9" type="sand">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="10" type="gem">
  <properties>
   <property name="treasure" type="int" value="5"/>
  </properties>
 </tile>
</tileset>
