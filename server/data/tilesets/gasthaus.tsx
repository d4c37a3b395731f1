<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="gasthaus" tilewidth="32" tileheight="32" tilecount="3840" columns="128">
 <image source="gervais.png" width="4096" height="960"/>
 <tile id="3">
  <properties>
   <property name="name" value="cloak"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="fur_coat"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="helmet"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="crown"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="boots"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="gloves"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="knight_shield"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="robe"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="leather_armour"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="chain_mail"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="plate_armour"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="shield"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="name" value="beer"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="name" value="wine"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="name" value="bread"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="ham"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="cheese"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="name" value="mushroom"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="name" value="warrior"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="name" value="monk"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="name" value="priestess"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="name" value="mage"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="name" value="bard"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="name" value="rogue"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="name" value="dwarf"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="name" value="knight"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="name" value="ranger"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="name" value="sorceress"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="name" value="bandit"/>
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="name" value="witch"/>
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="name" value="smuggler"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="name" value="ring"/>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="name" value="jewellery"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="name" value="amulet"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="name" value="book"/>
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="name" value="coins"/>
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="name" value="ruby"/>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="name" value="emerald"/>
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="name" value="scroll"/>
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="name" value="flask"/>
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="glow" type="int" value="3"/>
   <property name="name" value="lantern"/>
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="glow" type="int" value="3"/>
   <property name="name" value="torch"/>
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="name" value="pickaxe"/>
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="name" value="shovel"/>
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="name" value="skull"/>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="name" value="bones"/>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="name" value="goblet"/>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="name" value="rubble"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="name" value="storm_lamp"/>
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="name" value="map"/>
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="name" value="blue_potion"/>
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="name" value="potion"/>
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="name" value="yellow_potion"/>
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="name" value="green_potion"/>
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="name" value="wand"/>
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="name" value="staff"/>
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="name" value="dagger"/>
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="name" value="sword"/>
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="name" value="sabre"/>
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="name" value="greatsword"/>
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="name" value="hammer"/>
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="name" value="club"/>
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="name" value="mace"/>
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="name" value="spear"/>
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="name" value="axe"/>
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="name" value="bow"/>
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="name" value="crossbow"/>
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="name" value="arrows"/>
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="name" value="child"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="name" value="farmer"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="name" value="peasant"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="name" value="beggar"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="name" value="jester"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="name" value="pedlar"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="name" value="innkeeper"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="name" value="nobleman"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="name" value="smith"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="name" value="merchant"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="name" value="guard"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="name" value="captain"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="name" value="old_man"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1549">
  <properties>
   <property name="name" value="dragon"/>
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="name" value="pirate"/>
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="name" value="snow_queen"/>
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="name" value="orc"/>
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="name" value="ogre"/>
  </properties>
 </tile>
 <tile id="1689">
  <properties>
   <property name="name" value="giant_rat"/>
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="name" value="rat"/>
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="name" value="hermit"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="name" value="lady"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="name" value="maid"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="name" value="healer"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="name" value="ghost"/>
  </properties>
 </tile>
 <tile id="1925">
  <properties>
   <property name="name" value="slime"/>
  </properties>
 </tile>
 <tile id="1993">
  <properties>
   <property name="name" value="cat"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1999">
  <properties>
   <property name="name" value="dog"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2004">
  <properties>
   <property name="name" value="white_wolf"/>
  </properties>
 </tile>
 <tile id="2005">
  <properties>
   <property name="name" value="wolf"/>
  </properties>
 </tile>
 <tile id="2050">
  <properties>
   <property name="name" value="bat"/>
  </properties>
 </tile>
 <tile id="2062">
  <properties>
   <property name="name" value="snake"/>
  </properties>
 </tile>
 <tile id="2322">
  <properties>
   <property name="name" value="goblin"/>
  </properties>
 </tile>
 <tile id="2323">
  <properties>
   <property name="name" value="goblin_archer"/>
  </properties>
 </tile>
 <tile id="2326">
  <properties>
   <property name="name" value="goblin_chief"/>
  </properties>
 </tile>
 <tile id="2327">
  <properties>
   <property name="name" value="goblin_shaman"/>
  </properties>
 </tile>
 <tile id="2342">
  <properties>
   <property name="name" value="wisp"/>
  </properties>
 </tile>
 <tile id="2350">
  <properties>
   <property name="name" value="troll"/>
  </properties>
 </tile>
 <tile id="2380">
  <properties>
   <property name="name" value="scorpion"/>
  </properties>
 </tile>
 <tile id="2384">
  <properties>
   <property name="name" value="mummy"/>
  </properties>
 </tile>
 <tile id="2386">
  <properties>
   <property name="name" value="ice_golem"/>
  </properties>
 </tile>
 <tile id="2440">
  <properties>
   <property name="name" value="toad"/>
  </properties>
 </tile>
 <tile id="2464">
  <properties>
   <property name="name" value="boar"/>
  </properties>
 </tile>
 <tile id="2472">
  <properties>
   <property name="name" value="crow"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2478">
  <properties>
   <property name="name" value="bear"/>
  </properties>
 </tile>
 <tile id="2575">
  <properties>
   <property name="name" value="zombie"/>
  </properties>
 </tile>
 <tile id="2582">
  <properties>
   <property name="name" value="spectre"/>
  </properties>
 </tile>
 <tile id="2600">
  <properties>
   <property name="name" value="skeleton"/>
  </properties>
 </tile>
 <tile id="2608">
  <properties>
   <property name="name" value="skeleton_monk"/>
  </properties>
 </tile>
 <tile id="2610">
  <properties>
   <property name="name" value="vampire"/>
  </properties>
 </tile>
 <tile id="2616">
  <properties>
   <property name="name" value="skeleton_guard"/>
  </properties>
 </tile>
 <tile id="2627">
  <properties>
   <property name="name" value="wraith"/>
  </properties>
 </tile>
 <tile id="2715">
  <properties>
   <property name="name" value="spider"/>
  </properties>
 </tile>
 <tile id="2726">
  <properties>
   <property name="name" value="demon"/>
  </properties>
 </tile>
 <tile id="2735">
  <properties>
   <property name="name" value="frost_spirit"/>
  </properties>
 </tile>
 <tile id="2819">
  <properties>
   <property name="name" value="door_shut"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2822">
  <properties>
   <property name="name" value="doorway"/>
  </properties>
 </tile>
 <tile id="2825">
  <properties>
   <property name="name" value="broken_door"/>
  </properties>
 </tile>
 <tile id="2828">
  <properties>
   <property name="name" value="stairs_up"/>
  </properties>
 </tile>
 <tile id="2831">
  <properties>
   <property name="name" value="stairs_down"/>
  </properties>
 </tile>
 <tile id="2834">
  <properties>
   <property name="name" value="mossy_wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2837">
  <properties>
   <property name="name" value="rock_wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2945">
  <properties>
   <property name="name" value="stone_floor"/>
  </properties>
 </tile>
 <tile id="2955">
  <properties>
   <property name="name" value="iron_door"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2963">
  <properties>
   <property name="name" value="pit"/>
  </properties>
 </tile>
 <tile id="2965">
  <properties>
   <property name="name" value="wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2974">
  <properties>
   <property name="name" value="statue"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2992">
  <properties>
   <property name="name" value="brick_wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3124">
  <properties>
   <property name="glow" type="int" value="3"/>
   <property name="name" value="lava"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3475">
  <properties>
   <property name="name" value="cobweb"/>
  </properties>
 </tile>
</tileset>
