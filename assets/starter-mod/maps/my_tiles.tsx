<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="my_tiles" tilewidth="64" tileheight="64" tilecount="4" columns="4">
 <image source="my_tiles.svg" width="256" height="64"/>
 <tile id="0"><properties><property name="terrain" value="plain"/></properties></tile>
 <tile id="1"><properties><property name="terrain" value="forest"/></properties></tile>
 <tile id="2"><properties><property name="terrain" value="water"/></properties></tile>
 <tile id="3"><properties><property name="terrain" value="road"/></properties></tile>
</tileset>
