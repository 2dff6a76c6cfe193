<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="belfry_tiles" tilewidth="64" tileheight="64" tilecount="8" columns="8">
 <image source="belfry_tiles.svg" width="512" height="64"/>
 <tile id="0"><properties><property name="terrain" value="plain"/></properties></tile>
 <tile id="1"><properties><property name="terrain" value="plain"/></properties></tile>
 <tile id="2"><properties><property name="terrain" value="plain"/></properties></tile>
 <tile id="3"><properties><property name="terrain" value="rubble"/></properties></tile>
 <tile id="4"><properties><property name="terrain" value="pit"/></properties></tile>
 <tile id="5"><properties><property name="terrain" value="wall"/></properties></tile>
 <tile id="6"><properties><property name="terrain" value="wall"/></properties></tile>
 <tile id="7"><properties><property name="terrain" value="wall"/></properties></tile>
</tileset>
