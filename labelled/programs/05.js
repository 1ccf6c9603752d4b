const {sin,cos,abs,hypot,round,floor,ceil,max,min,PI,random:rnd,atan2}=Math;
const WH='white_concrete',BK='black_concrete',RD='red_concrete',YE='yellow_concrete',BL='blue_concrete',GY='gray_concrete',LG='light_gray_concrete';
const OR='orange_concrete',GR='green_concrete',LI='lime_concrete',BR='brown_concrete',PK='pink_concrete',LB='light_blue_concrete';
const A='air',IR='iron_block',GB='grass_block',SB='stone_bricks',LV='oak_leaves[persistent=true]';
function S(x,y,z,n){x=round(x);y=round(y);z=round(z);if(typeof n=='function')n=n(x,y,z);if(Array.isArray(n))n=n[floor(rnd()*n.length)];if(n)safeSetBlock(x,y,z,n);}
function N(a,b,f,s=1){for(let i=a;i<=b;i+=s)f(i);}
function M(f){f(1);f(-1);}
function F(a,b,c,d,e,f,n){[a,d]=[round(min(a,d)),round(max(a,d))];[b,e]=[round(min(b,e)),round(max(b,e))];[c,f]=[round(min(c,f)),round(max(c,f))];
 if(typeof n=='string')safeFill(a,b,c,d,e,f,n);else N(a,d,x=>N(b,e,y=>N(c,f,z=>S(x,y,z,n))));}
function W(a,b,c,d,e,f,n){F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n);}
function E(x,y,z,a,b,c,n,lo=-999){N(floor(x-a),ceil(x+a),i=>N(max(lo,floor(y-b)),ceil(y+b),j=>N(floor(z-c),ceil(z+c),k=>{
 if(hypot((i-x)/(a+.35),(j-y)/(b+.35),(k-z)/(c+.35))<=1)S(i,j,k,n);})));}
function C(x,z,y1,y2,r,n,r2=r){N(y1,y2,y=>{const q=r+(r2-r)*(y-y1)/max(1,y2-y1);E(x,y,z,q,0,q,n);});}
function CX(x1,x2,y,z,r,n){N(min(x1,x2),max(x1,x2),x=>E(x,y,z,0,r,r,n));}
function CZ(z1,z2,x,y,r,n){N(min(z1,z2),max(z1,z2),z=>E(x,y,z,r,r,0,n));}
function L(a,b,c,d,e,f,n,r=0,r2=r){const m=max(1,ceil(max(abs(d-a),abs(e-b),abs(f-c))));N(0,m,i=>{const t=i/m,q=r+(r2-r)*t,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t;
 if(q>.6)E(x,y,z,q,q,q,n);else S(x,y,z,n);});}
function st(m,d,top){return m+'_stairs[facing='+{n:'north',s:'south',e:'east',w:'west'}[d]+(top?',half=top]':']');}
function GX(a,c,d,f,y,m,w){for(;c<=f;c++,f--,y++){if(w&&f-c>1)for(const x of[a+1,d-1])F(x,y,c+1,x,y,f-1,w);
 if(c==f)F(a,y,c,d,y,c,m+'_slab');else{F(a,y,c,d,y,c,st(m,'s'));F(a,y,f,d,y,f,st(m,'n'));}}}
function GZ(a,c,d,f,y,m,w){for(;a<=d;a++,d--,y++){if(w&&d-a>1)for(const z of[c+1,f-1])F(a+1,y,z,d-1,y,z,w);
 if(a==d)F(a,y,c,a,y,f,m+'_slab');else{F(a,y,c,a,y,f,st(m,'e'));F(d,y,c,d,y,f,st(m,'w'));}}}
function HIP(a,c,d,f,y,m,k=99){for(;a<=d&&c<=f&&k--;a++,d--,c++,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+'_slab');break;}
 F(a,y,c,a,y,f,st(m,'e'));F(d,y,c,d,y,f,st(m,'w'));F(a,y,c,d,y,c,st(m,'s'));F(a,y,f,d,y,f,st(m,'n'));}}
function D(x,y,z,m,d){S(x,y,z,m+'_door[facing='+d+',half=lower]');S(x,y+1,z,m+'_door[facing='+d+',half=upper]');}
function T(x,y,z,h=5,r=2,l=LV){E(x,y+h,z,r,r*.8,r,l);F(x,y,z,x,y+h-1,z,'oak_log');}
function PINE(x,y,z,h=8){N(2,h,i=>C(x,z,y+i,y+i,max(0,(h-i)*.4+(i%2?-.3:.5)),'spruce_leaves[persistent=true]'));F(x,y,z,x,y+h-3,z,'spruce_log');}
//// giant-sword ordinary
F(-10,0,-10,10,0,10,GB);
E(0,1,0,6,5,5,['stone','stone','cobblestone','mossy_cobblestone'],1);
F(-1,5,0,1,22,0,IR);F(0,6,0,0,22,0,LG);
F(-5,23,-1,5,23,1,'gold_block');M(s=>F(5*s,24,-1,5*s,24,1,'gold_block'));
F(0,24,0,0,29,0,'dark_oak_log');E(0,30,0,1,1,1,'gold_block');M(s=>S(0,23,s,'diamond_block'));
for(const[x,z]of[[8,3],[-7,6],[-8,-5],[5,-8]]){S(x,1,z,'cobblestone');S(x,1,z+1,'poppy');}
//// satellite-solar excellent
F(-4,6,-4,4,16,4,['gold_block','gold_block','raw_gold_block']);
for(const y of[6,16])W(-4,y,-4,4,y,4,IR);
M(s=>M(t=>{F(4*s,6,4*t,4*s,16,4*t,IR);S(4*s,5,4*t,'hopper');S(4*s,17,4*t,'end_rod');}));
C(0,0,4,5,3,LG);C(0,0,0,3,3,'polished_deepslate',1);C(0,0,0,0,2,'sea_lantern');
C(0,0,17,19,3,WH);C(0,0,18,18,3,GY);C(0,0,20,20,2,'smooth_stone');F(0,21,0,0,26,0,'iron_bars');S(0,27,0,'redstone_block');
F(-2,25,0,2,25,0,'iron_bars');
M(s=>{CX(5*s,5*s,11,0,2,GY);F(6*s,11,0,9*s,11,0,IR);L(7*s,11,0,10*s,15,-2,LG);L(7*s,11,0,10*s,7,2,LG);
 N(10,28,x=>N(-6,6,v=>{const fr=(x-10)%6==0||abs(v)==6;S(x*s,11+v,-round(v/3),fr?IR:v==0?LG:(x+v)%2?BL:'lapis_block');}));
 S(29*s,11,0,s>0?'verdant_froglight':'redstone_block');});
F(-1,10,5,1,12,6,GY);
N(-6,6,x=>N(-6,6,y=>{const r=hypot(x,y);if(r<6.4){const z=7+floor(r*r/13);F(x,11+y,z-(r<5.5?1:0),x,11+y,z,r>5.5?LG:'smooth_quartz');}}));
F(0,11,8,0,11,12,'end_rod[facing=south]');S(0,11,13,RD);
F(-2,8,-5,2,14,-5,WH);N(8,10,y=>F(-2,y,-5,2,y,-5,GY),2);CZ(-7,-5,0,13,1.3,BK);S(0,13,-8,'light_blue_stained_glass');
L(2,19,-1,6,23,-4,IR);E(6,24,-4,2,0,2,'smooth_quartz_slab');S(6,24,-4,IR);S(6,25,-4,'lightning_rod');
//// planet-saturn ordinary
const b=['sandstone','yellow_terracotta','smooth_sandstone','white_terracotta','sandstone','orange_terracotta'];
E(0,10,0,9,9,9,(x,y)=>b[floor(y/2)%6]);
N(-19,19,x=>N(-19,19,z=>{const r=hypot(x,z);if(r>=12&&r<15)S(x,10,z,'white_terracotta');else if(r>=16&&r<18.6)S(x,10,z,LG);}));
//// giant-creeper crude
F(-7,0,-6,7,0,6,GB);F(-4,1,-1,-3,6,0,'green_wool');F(3,1,-1,4,6,0,'green_wool');F(-4,7,-2,4,13,2,'emerald_block');
F(-2,14,-1,2,17,1,'lime_wool');S(-1,16,2,'coal_block');S(1,16,2,'coal_block');S(0,14,2,'coal_block');F(5,11,0,7,11,0,'green_wool');F(-7,11,0,-5,11,0,'green_wool');
//// ocean-liner hasty
F(0,0,0,40,4,8,BK);F(41,1,2,43,4,6,BK);F(6,5,1,34,7,7,WH);N(9,30,x=>F(x,8,3,x+1,12,5,OR),7);
//// terraced-rice wrong
C(0,0,0,1,10,['stone','andesite','cobblestone'],8);C(0,0,2,23,5,(x,y)=>floor((y-2)/4)%2?RD:WH,3);
C(0,0,24,24,5,'polished_deepslate');C(0,0,25,25,5,'iron_bars');C(0,0,25,25,4,A);C(0,0,25,28,2.5,'glass');C(0,0,25,27,1,'sea_lantern');
C(0,0,29,32,4,RD,0);S(0,33,0,'lightning_rod');N(8,20,y=>{const r=y<12?4:3;M(s=>{F(0,y,r*s,0,y+1,r*s,'black_stained_glass');});},6);
F(4,0,-4,15,1,4,'cobblestone');W(4,2,-3,13,5,3,WH);GX(4,-4,14,4,6,'brick',WH);W(4,5,-3,13,5,3,'spruce_planks');D(9,2,3,'spruce','north');
for(const x of[7,11])M(s=>F(x,3,3*s,x,4,3*s,'glass_pane'));F(11,7,-1,11,12,-1,'bricks');S(10,2,4,'lantern');
//// angkor-wat tiny
F(0,0,0,6,0,7,'mossy_stone_bricks');F(0,1,0,6,1,6,SB);F(2,2,2,4,2,4,SB);
for(const x of[1,5])for(const z of[1,5]){F(x,2,z,x,3,z,'chiseled_stone_bricks');S(x,4,z,'stone_brick_wall');}
HIP(2,2,4,4,3,'stone_brick',1);F(3,3,3,3,5,3,'chiseled_stone_bricks');S(3,6,3,'stone_brick_wall');S(3,1,7,st('stone_brick','n'));S(3,2,5,st('stone_brick','n'));
//// great-wall excellent
const m=[SB,SB,SB,'cracked_stone_bricks','mossy_stone_bricks','andesite'],zc=x=>round(5*sin(x/9)),h=x=>round(6+3.5*sin(x/11+.3)+x*.04);
N(-32,32,x=>{const c=zc(x),g=h(x),y=g+6;
 N(-12,12,d=>{const t=round(g*(1-(d/12.5)**2)+.6*sin(x*.6+d*.5));if(t>=0){F(x,0,c+d,x,t,c+d,['stone','dirt','andesite']);S(x,t,c+d,GB);
  if(rnd()<.08)S(x,t+1,c+d,'fern');}});
 F(x,g-1,c-3,x,y,c+3,m);F(x,y,c-2,x,y,c+2,'polished_andesite');
 if(h(x+1)>g)F(x,y+1,c-2,x,y+1,c+2,st('stone_brick','e'));else if(h(x-1)>g)F(x,y+1,c-2,x,y+1,c+2,st('stone_brick','w'));
 M(s=>{F(x,y+1,c+3*s,x,y+1+(x%2?0:1),c+3*s,SB);if(x%7==0)F(x,g-2,c+4*s,x,y-2,c+4*s,m);});});
for(const x of[-15,15]){const z=zc(x),y=h(x)+6;
 F(x-5,0,z-5,x+5,y+7,z+5,m);F(x-4,y+1,z-4,x+4,y+5,z+4,A);F(x-5,y+1,z-1,x+5,y+4,z+1,A);
 M(s=>{N(-3,3,d=>{F(x+d,y+2,z+5*s,x+d,y+3,z+5*s,A);S(x+d,y+4,z+5*s,st('stone_brick',s>0?'n':'s',1));},3);});
 W(x-6,y+6,z-6,x+6,y+7,z+6,SB);N(-6,6,d=>M(s=>{S(x+d,y+8,z+6*s,SB);S(x+6*s,y+8,z+d,SB);}),2);
 W(x-3,y+8,z-3,x+3,y+11,z+3,'red_terracotta');F(x,y+8,z-3,x,y+10,z+3,A);F(x-3,y+9,z-1,x+3,y+10,z+1,A);
 F(x-4,y+12,z-4,x+4,y+12,z+4,'deepslate_tiles');W(x-5,y+12,z-5,x+5,y+12,z+5,'deepslate_tile_slab');HIP(x-3,z-3,x+3,z+3,y+13,'deepslate_tile');S(x,y+16,z,'gold_block');
 M(s=>M(t=>{S(x+5*s,y+12,z+5*t,'deepslate_tiles');S(x+5*s,y+13,z+5*t,'deepslate_tile_slab');S(x+5*s,y+11,z+5*t,'lantern[hanging=true]');}));}
for(const[x,d]of[[-28,9],[-4,-9],[2,10],[27,9],[26,-9],[-26,-9]])PINE(x,floor(h(x)*.35),zc(x)+d,7);
//// giant-robot crude
F(0,0,0,0,11,0,IR);F(7,0,0,7,11,0,IR);F(0,12,-1,7,17,2,'cobblestone');F(-7,16,0,14,16,0,'oak_planks');F(3,18,0,5,20,1,IR);S(3,19,-1,'glowstone');S(5,19,-1,'glowstone');
//// fire-engine excellent
F(-5,-1,-9,36,0,9,GY);N(-4,34,x=>F(x,0,7,x+2,0,7,WH),6);F(-5,1,-9,36,1,-8,'smooth_stone_slab');
F(1,2,-3,29,2,3,BK);F(0,3,-4,8,10,4,RD);F(10,3,-4,29,9,4,RD);F(9,3,-3,9,8,3,GY);F(1,6,-3,7,9,3,A);
W(0,5,-4,8,5,4,WH);W(10,4,-4,29,4,4,WH);F(0,7,-3,0,9,3,'light_blue_stained_glass');F(1,11,-3,7,11,3,'smooth_quartz_slab');
F(-1,2,-4,-1,3,4,IR);F(-1,4,-2,-1,5,2,'iron_bars');F(0,4,-2,0,5,2,BK);F(2,11,-3,2,11,3,'sea_lantern');F(30,2,-4,30,2,4,'smooth_stone');
M(s=>{const z=4*s;F(1,7,z,3,9,z,'light_blue_stained_glass');F(5,7,z,7,9,z,'light_blue_stained_glass');F(0,4,3*s,0,4,z,'ochre_froglight');
 F(2,11,2*s,2,12,3*s,'blue_stained_glass');F(0,7,5*s,0,8,5*s,BK);F(3,6,2*s,3,7,2*s,'black_wool');
 for(const x of[15,20,25]){F(x,6,z,x+3,8,z,(i,y)=>y%2?IR:'smooth_stone');S(x+1,6,5*s,'stone_button[facing='+(s>0?'south':'north')+']');}
 F(11,5,z,13,8,z,GY);S(11,8,z,'target');S(13,8,z,'target');CZ(5*s,5*s,12,6,1,'yellow_wool');S(12,6,5*s,IR);
 for(const x of[4,19,25]){CZ(z,z,x,3,2.7,(i,y)=>y>1?A:0);CZ(3*s,5*s,x,3,2,BK);CZ(5*s,5*s,x,3,1,LG);S(x,3,5*s,IR);}
 F(11,10,z,28,10,z,'iron_bars');S(29,10,z,'blue_stained_glass');S(29,5,z,'shroomlight');});
F(29,3,-3,29,8,3,(x,y,z)=>(y+abs(z))%4<2?YE:RD);C(25,0,10,10,3,GY);F(23,11,-2,27,12,2,RD);
N(0,26,i=>{const x=26-i,y=13+floor(i/2);M(s=>{S(x,y,2*s,i%2?IR:'smooth_quartz');S(x,y+1,2*s,'iron_bars');});if(i%2==0)F(x,y,-1,x,y,1,'smooth_stone_slab');});
M(s=>L(21,10,2*s,17,16,2*s,LG));F(-3,26,-2,-1,26,2,RD);W(-3,27,-2,-1,27,2,'iron_bars');
F(12,1,-8,12,2,-8,RD);S(12,3,-8,'stone_button[face=floor]');
//// poster-bed crude
F(-3,0,-3,9,0,10,'stone');F(0,1,0,6,1,7,'white_wool');for(const x of[0,6])for(const z of[0,7])F(x,1,z,x,z?9:12,z,'cobblestone');
F(0,7,0,6,12,0,'red_wool');F(0,2,1,0,9,3,'netherrack');S(3,2,2,'snow_block');
//// butterfly-blue crude
F(0,0,-6,0,1,6,'oak_log');F(1,0,-3,7,0,3,'blue_wool');F(-6,0,-3,-1,0,2,'orange_wool');S(1,2,7,'oak_fence');S(-1,2,7,'oak_fence');
//// wind-turbine partly-wrong
C(0,0,0,0,5,'smooth_stone');C(0,0,1,34,2.6,(x,y)=>y<4?GR:y<6?LI:WH,1.2);D(0,1,-3,'iron','south');
E(0,36,1,2,2,5,WH);CZ(-6,-4,0,36,1.5,LG);S(0,36,-7,RD);S(0,39,3,'redstone_lamp');
N(0,5,k=>{const a=k*PI/3+.26;N(2,18,r=>N(0,r<5?.5:2.2*(1-r/21),w=>S(r*cos(a)-w*sin(a),36+r*sin(a)+w*cos(a),-5,r>15?RD:WH),.4),.4);});
//// stave-church plain
const p='dark_oak_planks';F(-10,0,-12,10,0,12,GB);W(-5,1,-8,5,4,8,p);HIP(-6,-9,6,9,4,'dark_oak',3);W(-3,5,-6,3,9,6,p);GZ(-4,-7,4,7,9,'dark_oak',p);
W(-1,12,-1,1,16,1,p);HIP(-2,-2,2,2,16,'dark_oak',2);F(0,17,0,0,19,0,p);F(0,20,0,0,22,0,'dark_oak_fence');F(-1,21,0,1,21,0,'dark_oak_fence');D(0,1,8,'dark_oak','north');
//// village-well plain
F(0,0,0,4,1,4,'cobblestone');F(1,1,1,3,1,3,'water');for(const x of[0,4])for(const z of[0,4])F(x,2,z,x,4,z,'oak_fence');GX(0,0,4,4,5,'oak');
//// village-library excellent
F(0,0,0,16,0,10,'cobblestone');F(1,0,1,15,0,9,'spruce_planks');W(0,1,0,16,1,10,['cobblestone','mossy_cobblestone']);W(0,2,0,16,7,10,'birch_planks');
GX(-1,-1,17,11,7,'spruce','white_terracotta');for(const x of[-1,17])GX(x,-1,x,11,7,'dark_oak');F(-1,13,5,17,13,5,'dark_oak_slab');
for(const z of[0,10]){F(0,6,z,16,6,z,'stripped_oak_log[axis=x]');N(0,16,x=>{F(x,0,z,x,7,z,'oak_log');if(x!=8)S(x,6,z?11:-1,st('spruce',z?'n':'s',1));},4);}
for(const x of[0,16]){F(x,7,0,x,7,10,'oak_log[axis=z]');F(x,2,4,x,5,6,'glass_pane');F(x,9,5,x,10,5,'glass_pane');
 for(const z of[3,7])F(x,1,z,x,6,z,'oak_log');for(const z of[1,8])F(x,2,z,x,4,z+1,'bookshelf');}
for(const x of[1,13]){F(x,2,10,x+2,5,10,'glass_pane');F(x,0,11,x+2,0,11,GB);F(x,1,11,x+2,1,11,['poppy','cornflower','oxeye_daisy']);
 F(x,0,12,x+2,0,12,'spruce_trapdoor[facing=south,open=true]');}
N(2,14,x=>F(x,4,0,x,5,0,'glass_pane'),4);F(1,1,1,15,3,1,'bookshelf');for(const x of[4,12])F(x,1,1,x,5,6,'bookshelf');
F(5,0,11,11,0,14,SB);F(5,1,10,11,4,10,'bookshelf');F(7,1,10,9,4,10,'stripped_oak_log');D(8,1,10,'dark_oak','north');S(8,3,10,'glass_pane');
for(const x of[5,11]){F(x,1,14,x,5,14,'oak_log');F(x,1,11,x,2,12,'bookshelf');S(x,3,12,'lantern');S(x,1,13,'spruce_fence');F(x,5,11,x,5,13,'oak_log[axis=z]');}
F(5,5,14,11,5,14,'oak_log[axis=x]');GZ(4,11,12,15,6,'spruce');N(0,3,i=>F(5+i,6+i,14,11-i,6+i,14,'white_terracotta'));
N(0,3,i=>{S(4+i,6+i,10,st('spruce','e'));F(5+i,7+i,8,11-i,7+i,10,i<3?'spruce_planks':'spruce_slab');});GZ(4,15,12,15,6,'dark_oak');S(8,7,14,'bookshelf');
F(7,0,15,9,0,15,st('stone_brick','n'));S(8,4,14,'lantern[hanging=true]');S(10,1,13,'lectern[facing=south]');
F(7,1,3,9,1,9,'red_carpet');S(8,1,3,'lectern[facing=south]');for(const x of[2,14]){S(x,1,7,'oak_fence');S(x,2,7,'oak_pressure_plate');S(x,1,8,st('oak','s'));}
F(8,6,5,8,12,5,'chain');S(8,5,5,'lantern[hanging=true]');F(13,8,2,14,14,3,'bricks');S(13,15,2,'campfire');
//// small-stone huge
const m=[SB,SB,SB,'cobblestone','mossy_stone_bricks'];
F(0,0,-14,62,0,14,'stone');W(0,1,-13,60,22,13,m);GX(-1,-15,61,15,21,'deepslate_tile',SB);
M(s=>{N(0,60,x=>{F(x-1,0,14*s,x+1,12,16*s,SB);F(x-1,13,14*s,x+1,18,14*s,SB);},10);
 N(5,55,x=>{F(x-1,6,13*s,x+1,16,13*s,['blue_stained_glass','red_stained_glass','yellow_stained_glass']);S(x,17,13*s,'blue_stained_glass');},10);
 N(6,46,x=>F(x,1,3*s,x,1,10*s,st('oak','w')),3);});
W(-17,0,-8,-1,52,8,m);for(const y of[20,38,52])F(-18,y,-9,0,y,9,'polished_andesite');
F(-17,41,-3,-1,48,3,A);F(-12,41,-8,-6,48,8,A);F(-17,49,-1,-1,49,1,A);F(-10,49,-8,-8,49,8,A);C(-9,0,42,47,3,'gold_block',1);F(-9,48,0,-9,51,0,'chain');
N(0,23,i=>{const r=8-floor(i/3);F(-9-r,53+i,-r,-9+r,53+i,r,'deepslate_tiles');});F(-9,77,0,-9,83,0,'gold_block');F(-9,81,-2,-9,81,2,'gold_block');
F(-17,0,-3,-17,9,3,'dark_oak_planks');CX(-17,-17,9,0,3,'dark_oak_planks');CX(-17,-17,29,0,4,'blue_stained_glass');CX(60,60,18,0,6,'purple_stained_glass');
//// yellow-rubber excellent
E(0,5,0,9,7,12,YE,0);
N(0,7,i=>E(0,7+i,8+i*.9,6-i*.7,2.5-i*.15,4-i*.4,YE));
E(0,11,-5,5,4,5,YE);E(0,18,-6,6.5,6.5,6.5,YE);
M(s=>{E(8*s,6,0,2.4,3.4,6,'yellow_wool');N(0,2,i=>L(9*s,4+i*2,1,(8.5-i*.2)*s,5+i*2.4,6+i,'yellow_wool',1.3,.8));});
E(0,17,-13,4,1,4,OR);E(0,18,-12,2.5,1,2,OR);F(-2,18,-17,2,18,-16,(x,y,z)=>abs(x)<2&&z==-17?0:z==-16&&abs(x)<2?OR:0);
E(0,14,-12,3,.6,3.4,OR);E(0,15,-12,2.6,0,2.4,'red_terracotta');
const eye=(x,y,z)=>{const d=hypot(abs(x)-3.6,y-20.5);if(z<-8&&d<1.9)return abs(x)==3&&y==21?WH:BK;if(z<-7&&abs(x)>4&&y==17&&z>-10)return 'orange_wool';return 0;};
E(0,18,-6,6.5,6.5,6.5,eye);
S(0,25,-6,YE);S(0,25,-5,YE);S(0,26,-5,YE);
//// polar-bear busy
E(0,0,0,15,0,11,['packed_ice','blue_ice','snow_block','ice']);F(-18,0,6,18,0,14,'water');
E(0,10,0,8,4,4,['white_wool','snow_block','quartz_block','diorite']);
for(const[x,z]of[[-6,-5],[-6,2],[4,-5],[8,4]]){F(x,1,z,x+1,x>0?4:7,z+1,'white_wool');F(x+2,1,z,x+2,1,z+1,'coal_block');}
E(13,14,3,3,3,3,'snow_block');F(16,12,-1,19,13,1,'bone_block');S(20,13,0,BK);S(14,15,0,BK);S(17,16,4,BK);F(12,19,0,12,20,0,WH);F(12,18,5,12,19,5,PK);
E(-12,13,0,1,1,1,WH);C(-3,1,1,18,3,'blue_ice',0);C(-11,-7,4,12,2,'packed_ice',0);F(10,3,-8,13,3,-8,'orange_wool');
N(0,45,i=>S(rnd()*36-18,1+rnd()*20,rnd()*26-13,['snow_block','white_stained_glass','ice']));
//// blacksmith-forge hasty
F(0,0,0,8,0,6,'cobblestone');F(0,1,0,8,3,0,'cobblestone');F(0,1,0,0,3,6,'cobblestone');F(6,1,0,7,7,1,'bricks');F(5,0,3,6,0,4,'lava');S(2,1,3,'anvil');
//// suburban-house hasty
W(0,0,0,9,4,7,'oak_planks');F(0,5,0,9,5,7,'bricks');F(4,0,0,4,1,0,A);F(10,0,0,15,3,7,'stone');F(11,0,0,14,2,5,A);F(-1,0,-4,8,0,-4,'birch_fence');
//// cannon-wheels crude
F(-4,0,-5,14,0,9,'sand');F(0,1,0,4,3,3,'oak_planks');F(1,4,1,12,4,1,'obsidian');F(1,1,-1,2,2,-1,'dirt');F(1,1,4,2,2,4,'dirt');F(8,1,6,9,2,7,'gravel');
//// concert-stage huge
F(-45,0,-20,45,5,14,BK);F(-44,5,-19,44,5,13,'dark_oak_planks');F(-4,0,15,4,5,34,BK);C(0,38,0,5,8,BK);C(0,38,5,5,6,'magenta_concrete');
N(-44,44,x=>S(x,4,14,'sea_lantern'),3);F(-36,6,-20,36,38,-19,BK);
F(-28,12,-18,28,34,-18,(x,y)=>['magenta_concrete','purple_concrete',BL,LB][floor(hypot(x,y-23)/3)%4]);
const tr=(x,y,z)=>(x+y+z)%2?'iron_bars':IR;
M(s=>{for(const z of[-18,11])F(35*s,6,z,37*s,40,z+2,tr);F(35*s,38,-18,37*s,40,13,tr);
 F(39*s,6,3,47*s,32,11,'black_wool');N(10,28,y=>{CZ(12,12,43*s,y,3,GY);CZ(12,12,43*s,y,1,LG);},9);
 for(const x of[14,24]){F(x*s-3,6,-10,x*s+3,12,-7,'coal_block');CZ(-7,-7,x*s,9,2,GY);}});
for(const z of[-4,11]){F(-37,38,z,37,40,z+2,tr);N(0,8,i=>{const x=i*8-32,c=['red','yellow','cyan','magenta','lime'][i%5];
 F(x-1,35,z,x+1,37,z+2,BK);F(x-1,34,z,x+1,34,z+2,'glowstone');if(z>0)L(x,33,z+1,x*.6,7,0,c+'_stained_glass');});}
N(-39,39,x=>F(x,41+5*cos(x/25),-21,x,41+5*cos(x/25),14,GY));F(-7,6,-15,7,7,-7,RD);CZ(-10,-8,0,10,2,WH);
M(s=>{C(4*s,-10,8,10,1,WH);F(6*s,8,-12,6*s,12,-12,'iron_bars');C(6*s,-12,13,13,1,'gold_block');});N(-14,14,x=>{F(x,6,8,x,10,8,'iron_bars');S(x,11,8,BK);},14);
//// brown-horse partly-wrong
const c=(x,y,z)=>(x+floor(y/3)+60)%3==0?BK:WH,l=(x,y)=>y%3==0?BK:WH;
E(0,11,0,8,3.5,3,c);E(-5,11,0,3.5,4,3.2,c);
M(s=>{L(5,9,2*s,5,1,2*s,l,1.2,.7);L(-6,9,2*s,-7,5,2*s,l,1.5,.8);L(-7,5,2*s,-6,1,2*s,l,.8);for(const x of[5,-6])E(x,0,2*s,1,0,1,BK);});
L(6,12,0,10,19,0,l,2.5,1.6);L(10,20,0,15,17,0,c,2,1.2);E(15,17,0,1.3,1.3,1.3,GY);L(3,15,0,8,22,0,BK);L(4,15,0,9,22,0,BK);
M(s=>{F(10,22,s,10,23,s,WH);S(12,20,2*s,BK);});L(-9,13,0,-11,9,0,WH);L(-11,9,0,-11,6,0,BK,.8);
//// dog-sitting huge
W(8,0,-22,50,28,20,(x,y)=>y%5==0?'spruce_planks':'oak_planks');F(8,0,-22,50,0,20,'spruce_planks');
N(0,24,i=>{M(s=>F(29+(24-i)*s,26+i,-25,29+(24-i)*s,27+i,23,RD));if(i>2&&i<24)for(const z of[-22,20])F(6+i,26+i,z,52-i,26+i,z,'oak_planks');});
CZ(21,21,29,15,11,(x,y)=>y>0?WH:0);F(18,1,21,40,15,21,WH);CZ(20,21,29,15,9,A);F(20,1,20,38,15,21,A);
const b='brown_wool',w='white_wool';E(-20,9,-4,13,11,13,b,0);L(-20,13,-2,-20,26,4,b,10,9);E(-20,21,9,6,9,5,w);
M(s=>{const x=-20+6*s;L(x,22,9,x,3,12,b,3);E(x,1,14,3,2,5,w,0);E(-20+12*s,6,-2,4,7,8,b,0);E(-20+13*s,1,6,3,2,6,w,0);});
C(-20,5,32,33,8,RD);E(-20,41,7,9,8,9,b);E(-20,38,17,4,3,6,w);E(-20,40,23,2,1,1,BK);F(-21,33,20,-19,35,21,PK);
M(s=>{E(-20+4*s,44,14,1,1,1,BK);E(-20+10*s,39,6,2,8,4,'black_wool');});L(-20,4,-15,-26,16,-27,b,3,1.5);C(-1,27,0,3,5,BL);C(-1,27,3,3,4,'water');
//// desert-house busy
F(-8,-2,-8,22,0,20,'sand');W(0,1,0,12,6,10,['sandstone','cut_sandstone','red_sandstone','chiseled_sandstone']);F(2,8,-2,15,8,8,'smooth_sandstone');
N(0,12,x=>{S(x,10,0,'sandstone_wall');S(x,10,10,'sandstone_wall');},2);W(7,5,5,16,12,13,'orange_terracotta');E(9,15,6,4,3,4,'cyan_terracotta',15);
D(4,2,11,'acacia','north');N(1,11,x=>F(x,3,-1,x+1,4,-1,'blue_stained_glass'),4);N(0,6,i=>F(-3+i,5,12,-3+i,5,16,i%2?'red_wool':'white_wool'));
F(-3,1,17,-3,3,17,'oak_fence');N(0,7,i=>S(-2,1+i,8-i,st('sandstone','s',1)));F(19,1,2,19,8,2,'jungle_log[axis=x]');E(17,11,4,3,0,3,'jungle_leaves');
F(10,1,15,14,1,18,'water');N(0,22,i=>S(rnd()*28-7,1+floor(rnd()*3),rnd()*26-7,['cactus','terracotta','lantern','dead_bush','gold_block']));
//// christmas-tree ordinary
F(-9,0,-9,9,0,9,'snow_block');const l='spruce_leaves[persistent=true]';
N(0,3,i=>{const r=7-i*1.5,y=3+i*4;C(0,0,y,y+3,r,l,r-2.5);N(0,7-i,k=>{const a=k*2*PI/(8-i)+i;S(r*cos(a),y+1,r*sin(a),['red_wool','gold_block','blue_wool','glowstone']);});});
F(0,1,0,0,16,0,'spruce_log');F(0,19,0,0,22,0,'gold_block');F(-1,21,0,1,21,0,'gold_block');S(0,21,0,'glowstone');
F(4,1,5,5,2,6,'red_wool');F(-6,1,3,-5,2,4,'blue_wool');F(2,1,-7,3,1,-6,'lime_wool');
//// totem-pole partly-wrong
F(-5,0,-5,5,0,5,'smooth_sandstone');HIP(-5,-5,5,5,0,'sandstone',1);F(-3,1,-3,3,3,3,'cut_sandstone');HIP(-3,-3,3,3,4,'smooth_sandstone',1);
F(-2,4,-2,2,25,2,'smooth_sandstone');N(6,23,y=>M(s=>{F(0,y,2*s,0,y+1,2*s,y%2?'lapis_block':'chiseled_red_sandstone');
 F(2*s,y,0,2*s,y+1,0,y%2?'chiseled_red_sandstone':'lapis_block');}),3);W(-2,24,-2,2,24,2,'chiseled_sandstone');
HIP(-2,-2,2,2,26,'sandstone',1);F(-1,26,-1,1,27,1,'gold_block');F(0,28,0,0,29,0,'gold_block');M(s=>M(t=>{F(4*s,1,4*t,4*s,2,4*t,'sandstone_wall');S(4*s,3,4*t,'lantern');}));
//// outdoor-swimming plain
F(-3,0,-3,22,2,14,GB);F(0,0,0,19,2,11,'smooth_quartz');F(3,1,2,17,2,9,'water');F(1,3,5,1,4,6,'smooth_quartz');F(1,5,5,6,5,6,'smooth_quartz_slab');F(0,3,5,0,4,5,'ladder[facing=west]');
//// motorcycle crude
F(-3,0,-3,5,0,13,'stone');F(0,1,0,2,2,1,'black_wool');F(0,1,9,2,2,10,'black_wool');F(0,3,0,2,4,10,'red_wool');F(1,5,9,1,9,9,'oak_fence');F(-2,10,9,4,10,9,'gold_block');
//// mongolian-yurt good
C(0,0,0,0,9,'spruce_planks');C(0,0,1,5,8,(x,y,z)=>y==4?((x+z)%2?BL:WH):y==1?'light_gray_wool':'white_wool');C(0,0,1,5,7,A);
N(0,4,i=>{const r=8.6-i*1.6;C(0,0,5+i,5+i,r,(x,y,z)=>i==0?'red_wool':x==0||z==0||abs(x)==abs(z)?'light_gray_wool':'white_wool');C(0,0,5+i,5+i,max(0,r-2.4),A);});
W(-1,10,-1,1,10,1,'acacia_slab');S(0,1,0,'furnace[facing=east]');F(0,2,0,0,11,0,'cobblestone_wall');
F(8,1,-2,9,4,2,OR);F(8,1,-1,9,3,1,RD);F(8,1,0,9,2,0,A);D(9,1,0,'acacia','west');F(8,5,-2,9,5,2,'acacia_slab');S(9,4,0,'gold_block');F(10,0,-1,10,0,1,st('spruce','w'));
F(2,1,-2,6,1,2,'red_carpet');M(s=>{F(0,1,2*s,0,8,2*s,'acacia_fence');S(-3,1,5*s,'red_bed[part=head,facing=west]');S(-2,1,5*s,'red_bed[part=foot,facing=west]');
 F(11,0,4*s,11,1,4*s,'spruce_fence');S(11,2,4*s,'lantern');});S(-6,1,0,'chest[facing=east]');F(5,0,10,6,0,11,'hay_block');S(5,1,10,'hay_block');S(8,0,8,'barrel');
//// oil-rig excellent
F(-24,0,-20,26,0,20,'sand');F(-24,1,-20,26,3,20,'water');
M(s=>M(t=>{C(11*s,8*t,1,13,2,(x,y)=>y<6?BK:y==12?WH:OR);L(11*s,5,8*t,0,13,8*t,YE);L(11*s,5,8*t,11*s,13,0,YE);}));W(-11,6,-8,11,6,8,GY);
F(-14,14,-11,14,14,11,GY);W(-14,15,-11,14,16,11,(x,y,z)=>(x+z)%4==0?IR:y==15?'iron_bars':0);F(-8,15,-6,8,16,6,'cyan_terracotta');
F(-15,17,-12,15,17,12,'smooth_stone');W(-15,17,-12,15,17,12,YE);W(-15,18,-12,15,18,12,'iron_bars');F(3,1,0,3,40,0,'polished_basalt');
const r=y=>4-(y-18)/8;M(s=>M(t=>L(3+4*s,18,4*t,3+s,42,t,(x,y)=>floor((y-18)/6)%2?WH:RD)));
N(24,42,y=>{const q=round(r(y)),p=round(r(y-6));W(3-q,y,-q,3+q,y,q,y%12?RD:WH);if(y<40)M(s=>{L(3-p,y-6,p*s,3+q,y,q*s,'iron_bars');L(3+p*s,y-6,-p,3+q*s,y,q,'iron_bars');});},6);
F(2,43,-1,4,43,1,RD);S(3,44,0,'shroomlight');S(3,45,0,'lightning_rod');
F(-14,18,-9,-6,24,4,WH);for(const y of[20,23])W(-14,y,-9,-6,y,4,(x,j,z)=>(x+z)%3?'blue_stained_glass':WH);F(-6,18,0,-6,19,0,OR);
F(-13,25,-4,-10,25,0,GY);L(-14,19,-2,-18,25,-2,IR);C(-14,-2,26,26,7,YE);C(-14,-2,26,26,6,GR);M(s=>F(-14+2*s,26,-5,-14+2*s,26,1,WH));F(-16,26,-2,-12,26,-2,WH);
for(const z of[-8,-3]){C(12,z,18,22,2,IR);C(12,z,20,20,2,BL);S(12,23,z,'copper_block');}F(12,24,-8,12,24,-3,'copper_block');
L(14,18,-11,23,29,-15,LG);L(14,19,-10,23,29,-14,'iron_bars');C(23,-15,30,33,1.3,['shroomlight','orange_stained_glass'],0);
C(11,9,18,23,1,YE);F(10,24,8,12,26,10,YE);F(11,25,10,12,25,10,'glass');L(12,26,9,22,33,14,YE);L(12,25,9,22,33,14,YE);F(22,20,14,22,32,14,'chain');F(21,18,13,24,19,15,RD);
F(-12,18,7,-7,20,9,BL);F(-4,18,8,1,19,10,RD);for(const x of[-6,2])E(x,15,13,2,.7,.7,OR);
//// moon-base good
C(0,0,0,2,24,['andesite','stone','light_gray_concrete_powder']);
for(const[x,z,r]of[[-12,14,5],[14,-12,4],[2,18,3],[1,-18,2]]){C(x,z,3,3,r+1,LG);E(x,4,z,r,3,r,A);C(x,z,0,0,r,GY);}
E(-7,3,-5,8,8,8,(x,y,z)=>y<5||x==-7||z==-5?WH:'light_blue_stained_glass',3);E(-7,3,-5,7,7,7,A,3);C(-7,-5,2,2,6,'moss_block');T(-7,3,-5,4,2);
CX(1,6,4,-5,2,IR);E(8,3,-4,4,4,4,(x,y)=>y==5?'blue_stained_glass':WH,3);F(-9,3,2,-5,6,6,WH);F(-8,3,6,-6,5,6,OR);D(-7,3,6,'iron','north');
F(10,6,7,14,8,11,'gold_block');E(12,11,9,2,2,2,LG);S(12,11,11,BK);S(12,14,9,'lightning_rod');S(12,5,9,'hopper');
M(s=>M(t=>{L(12+2*s,7,9+2*t,12+4*s,4,9+4*t,IR);S(12+4*s,3,9+4*t,'gold_block');}));
N(-6,2,z=>{S(-19,3,z,'iron_bars');F(-20,4,z-1,-18,4,z+1,'lapis_block');},4);F(2,3,8,2,9,8,'iron_bars');F(3,7,8,5,9,8,(x,y)=>y==8?WH:RD);S(3,9,8,BL);
//// japanese-tea hasty
F(0,0,0,7,3,7,'white_wool');F(1,0,1,6,3,6,A);F(7,0,3,7,2,4,A);F(-1,4,-1,8,4,8,'dark_oak_planks');F(2,5,2,5,5,5,'dark_oak_planks');
//// tower-crane crude
F(0,0,0,4,13,4,'yellow_wool');F(2,14,2,2,14,11,'oak_planks');F(2,8,11,2,13,11,'cobblestone');F(1,5,10,3,7,12,'dirt');S(2,15,2,'glass');
//// roller-coaster ordinary
const tr=(x,y,z,p)=>{F(x,y,z,x,y,z+1,RD);if(p)F(x,0,z,x,y-1,z,'oak_fence');};
N(0,24,x=>tr(x,round(7-5*cos(x*PI/12)),0,x%3==0));N(25,32,x=>tr(x,2,0,x%3==0));
N(0,80,i=>{const a=i*PI/40;tr(32+7*sin(a),9-7*cos(a),round(i*3/80));});N(32,44,x=>tr(x,2,3,x%3==0));
F(44,2,3,45,2,13,RD);N(0,44,x=>tr(x,2,12,x%4==0));F(-1,2,0,0,2,13,RD);
F(10,0,14,20,2,16,'oak_planks');for(const x of[10,20])F(x,3,16,x,5,16,'oak_fence');F(10,6,12,20,6,16,'blue_wool');N(12,18,x=>F(x,3,12,x+1,3,13,YE),3);
//// floating-island excellent
E(0,0,2,20,0,21,GB);E(0,-1,2,20,0,21,'dirt');E(0,0,14,8,0,6,'sand');E(0,0,14,7,0,5,'water');
const edge=a=>12.5+1.4*sin(3*a)+sin(5*a+1),top={};
N(-16,16,x=>N(-16,16,z=>{const q=hypot(x,z)/edge(atan2(z,x));if(q>1)return;
 const d=2+round(14*(1-q)**.9+rnd()*2.5),h=25+max(0,round(4-hypot(x-1,z+8)*.6));top[x+','+z]=h;
 F(x,25-d,z,x,h,z,(i,y)=>y==h?GB:y>22?['dirt','coarse_dirt']:y>16?['stone','stone','andesite','stone','coal_ore']:['deepslate','tuff','stone']);
 if(rnd()<.1)S(x,24-d,z,q>.7?'hanging_roots':'pointed_dripstone[vertical_direction=down]');
 if(q>.93&&rnd()<.16)F(x,21-rnd()*3,z,x,26,z,LV);else if(rnd()<.2&&!(abs(x)<5&&z>-5))S(x,h+1,z,['short_grass','short_grass','poppy','dandelion','cornflower']);}));
C(0,0,25,25,3,'water');C(0,0,26,27,3,A);F(-1,24,2,1,24,12,'stone');F(-1,25,2,1,25,13,'water');F(-1,26,2,1,27,13,A);F(-1,1,13,1,25,13,'water');F(-2,1,14,2,5,14,'water');
E(0,1,14,3,0,2,['white_stained_glass','water','white_wool']);F(-2,26,7,2,26,8,'spruce_slab[type=top]');S(-3,26,7,st('spruce','e'));S(3,26,7,st('spruce','w'));
const ch='cherry_leaves[persistent=true]';for(const[x,y,z,r]of[[-7,36,-3,4],[-10,33,0,3],[-3,34,-5,3]]){E(x,y,z,r,2,r,ch);L(-7,30,-3,x,y-1,z,'cherry_wood');}
L(-7,26,-3,-7,31,-3,'cherry_wood',.9);PINE(2,28,-9,10);
F(5,25,-3,9,25,1,'cobblestone');F(5,26,-3,9,29,1,'birch_planks');F(6,26,-2,8,29,0,A);for(const x of[5,9])for(const z of[-3,1])F(x,26,z,x,29,z,'spruce_log');
GZ(4,-4,10,2,29,'spruce','birch_planks');D(7,26,1,'spruce','north');F(9,27,-1,9,28,-1,'glass_pane');S(8,26,2,'lantern');
for(const[x,y,z]of[[-17,20,7],[17,17,-7]]){C(x,z,y-3,y,0,'stone',2);C(x,z,y+1,y+1,2,GB);S(x,y+2,z,'azalea');}T(13,1,10,4);T(-14,1,-5,4);
//// factory-smoking hasty
F(0,0,0,18,6,10,'bricks');N(3,15,x=>{F(x,7,4,x+1,13,5,'stone');S(x,15,4,'cobweb');},6);F(8,0,10,10,2,10,BK);
//// ladybird-seven excellent
E(0,3,0,9,2,11,BK);
const sp=[[0,-7.5,2.3],[-6.5,-4.5,2],[6.5,-4.5,2],[-4,1,2.2],[4,1,2.2],[-5.5,7,2],[5.5,7,2]];
E(0,4,0,10,9,12,(x,y,z)=>{if(z<-9)return abs(x)>2&&y>5?WH:BK;if(x==0)return BK;return sp.some(([a,b,r])=>hypot(x-a,z-b)<r)?BK:RD;},4);
E(0,5,-10,6.5,5,4,(x,y,z)=>abs(x)>3&&y>5&&z<-10?WH:BK,2);E(0,4,-15,4,3,3,BK);
M(s=>{F(2*s,5,-17,3*s,6,-17,WH);S(2*s,5,-18,BK);S(s,2,-18,GY);
 L(s,7,-16,3*s,10,-18,BK);L(3*s,10,-18,5*s,11,-21,BK);L(s,6,-16,3*s,9,-18,BK);E(5*s,11,-21,.8,.8,.8,BK);
 for(const[z,d]of[[-7,-4],[0,0],[6,4]]){for(const o of[0,1]){L(7*s,3,z+o,12*s,3,z+d*.6+o,BK);L(12*s,3,z+d*.6+o,14*s,0,z+d+o,BK);L(12*s,2,z+d*.6+o,13*s,0,z+d+o,BK);}
  F(14*s,0,z+d,15*s,0,z+d,'coal_block');}});
//// row-terraced ordinary
F(-2,0,-5,22,0,10,GB);F(-2,0,-5,22,0,-4,'stone');
[PK,LB,YE].forEach((c,i)=>{const x=i*7;W(x,1,0,x+6,8,8,c);F(x,4,1,x+6,4,7,c);D(x+1,1,0,'oak','south');F(x+3,2,0,x+5,3,0,'glass_pane');
 for(const z of[0,8])for(const d of[1,4])F(x+d,6,z,x+d+1,7,z,'glass_pane');F(x+1,0,-3,x+1,0,-1,'gravel');F(x+2,1,-3,x+6,1,-3,'oak_fence');});
GX(-1,-1,21,9,8,'stone_brick','bricks');N(5,19,x=>F(x,11,5,x,14,5,'bricks'),7);
//// green-frog tiny
C(0,0,0,0,3,GR);S(3,0,0,A);F(-1,1,-1,1,1,1,LI);F(-1,2,0,1,2,2,LI);S(0,1,1,YE);M(s=>{S(s,3,1,LI);S(s,3,2,BK);F(2*s,1,-1,2*s,1,0,LI);S(s,1,2,'lime_carpet');});S(-1,1,-3,'pink_petals');
//// army-tank huge
const c=(x,y,z)=>{const v=sin(x/6)+sin(z/5+x/9)+sin(y/3+z/7);return v>.9?'brown_terracotta':v<-.8?GR:'green_terracotta';};
N(5,19,y=>{const i=abs(y-13);F(-34+i/2,y,-14,36-i*1.6,y,14,c);});
M(s=>{N(-28,28,x=>CZ(14*s,21*s,x,6,6,(i,y)=>i%3?BK:GY),2);N(-27,27,x=>{CZ(22*s,22*s,x,6,4,'green_terracotta');CZ(22*s,23*s,x,6,1,GY);},9);
 F(-34,13,14*s,33,14,22*s,c);F(-24,15,16*s,-10,17,20*s,GR);F(32,15,10*s,33,16,12*s,'glowstone');});
C(-4,0,20,29,16,c,12);F(-24,22,-9,-12,28,9,c);F(9,22,-4,14,27,4,GR);CX(14,62,25,0,2,'green_terracotta');CX(58,64,25,0,3,GY);CX(56,64,25,0,1,A);
C(-7,5,30,32,4,GR);F(-7,33,5,-7,35,5,BK);F(-9,35,5,3,35,5,BK);F(-19,29,-7,-19,46,-7,'iron_bars');
//// statue-liberty plain
const p='oxidized_copper';F(-6,0,-6,6,1,6,SB);F(-4,2,-4,4,10,4,SB);C(0,0,11,23,3,p,2);F(-3,22,-1,3,24,1,p);S(0,25,0,p);F(-1,26,-1,1,28,1,p);
F(-2,29,0,2,29,0,p);N(-2,2,x=>S(x,30,0,p),2);S(0,31,0,p);F(-4,24,0,-4,32,0,p);F(-5,33,0,-3,33,0,p);F(-4,34,0,-4,35,0,'gold_block');F(4,20,0,4,23,0,p);F(3,19,2,4,22,2,p);S(4,20,1,p);
//// red-double good
const g='light_blue_stained_glass';F(-3,1,0,3,10,22,RD);F(-2,3,1,2,5,21,A);F(-2,7,1,2,9,21,A);F(-2,11,1,2,11,21,RD);W(-3,6,0,3,6,22,'smooth_sandstone');
M(s=>{for(const y of[4,8])N(1,19,z=>{F(3*s,y,z,3*s,y+1,z+1,g);S(2*s,y-1,z+1,'blue_wool');},3);
 for(const z of[4,17]){CX(3*s,4*s,1,z,1.3,BK);S(4*s,1,z,IR);}S(2*s,2,0,'glowstone');S(2*s,2,22,'shroomlight');S(4*s,5,0,BK);F(3*s,7,7,3*s,7,15,WH);});
for(const z of[0,22])for(const y of[4,8])F(-2,y,z,2,y+1,z,g);F(-2,6,0,2,7,0,BK);F(-1,7,0,1,7,0,YE);F(-1,2,0,1,3,0,GY);F(-3,1,-1,3,1,-1,'smooth_stone_slab');
F(-3,2,20,-2,5,21,A);F(-3,2,20,-3,5,20,'iron_bars');
//// formula-one excellent
F(-6,0,-13,46,0,13,GY);M(s=>F(-6,0,12*s,46,0,13*s,x=>floor((x+6)/3)%2?RD:WH));F(42,0,-11,45,0,11,(x,y,z)=>(floor(x/2)+floor(z/2))%2?WH:BK);
F(5,1,-5,24,1,5,BK);
N(2,38,x=>{const w=x>31?1:x>9?2:1,h=x>34?2:x>28?3:x>6?4:3;F(x,2,-w,x,h,w,RD);if(x>23){S(x,h,0,WH);if([24,25,29,30,35].includes(x))S(x,h+1,0,'smooth_quartz_slab');}});
N(4,16,x=>{const h=round(4+(x-4)/3);F(x,4,0,x,h,0,RD);if(x>9)F(x,4,-1,x,h-1,1,x>11&&x<15?WH:RD);});S(17,7,0,BK);S(17,8,0,YE);
F(17,4,-1,22,4,1,BK);F(18,5,-1,19,6,1,(x,y,z)=>z&&y==6?0:YE);S(20,5,0,'black_stained_glass');M(s=>F(17,5,2*s,22,5,2*s,'blackstone_slab'));F(23,5,-1,23,5,1,'blackstone_slab');
M(s=>{N(9,21,x=>F(x,2,3*s,x,x>14?4:x>11?3:2,(x>12?5:4)*s,RD));F(22,3,3*s,22,4,4*s,BK);F(15,3,5*s,20,3,5*s,WH);S(23,5,3*s,RD);
 for(const[x,z2]of[[4,9],[30,8]]){CZ(6*s,z2*s,x,4,3,'coal_block');CZ(z2*s,z2*s,x,4,2,YE);CZ(z2*s,z2*s,x,4,1.2,BK);S(x,4,z2*s,IR);
  L(x-2,3,2*s,x,4,5*s,BK);L(x+2,3,2*s,x,4,5*s,BK);}
 F(35,1,9*s,39,2,9*s,RD);F(35,2,2*s,35,2,8*s,st('quartz','w'));F(36,2,2*s,36,2,8*s,'red_carpet');F(-2,5,5*s,1,9,5*s,RD);F(0,3,s,1,7,s,BK);});
F(35,1,-8,39,1,8,BK);F(37,1,-8,38,1,8,WH);F(-2,8,-4,1,8,4,BK);F(-2,9,-4,-1,9,4,WH);F(-1,5,-4,0,5,4,'blackstone_slab');F(0,2,-3,2,2,3,BK);S(-1,3,0,'redstone_block');
//// hobbit-hole good
E(0,0,0,14,10,12,(x,y,z)=>z>7?0:GB,0);E(0,0,0,12,8,10,(x,y,z)=>z==7?'smooth_sandstone':z<7&&y>0?A:0,0);F(-9,0,-5,9,0,6,'oak_planks');
E(0,0,7,13,9,0,(x,y)=>hypot(x/11.5,y/8)>1?'spruce_planks':0,0);E(0,0,8,13,9,0,(x,y)=>hypot(x/11.5,y/8.3)>1?['moss_block',LV]:0,0);
CZ(7,8,0,3,4,(x,y)=>y>=0?'bricks':0);CZ(8,8,0,3,3,A);CZ(7,7,0,3,3,GR);S(0,3,7,'gold_block');
M(s=>{CZ(7,7,7*s,3,2,'stripped_spruce_wood');CZ(7,7,7*s,3,1,'glass_pane');F(4*s,0,8,11*s,0,10,GB);F(5*s,1,9,10*s,1,10,['poppy','dandelion','allium','azure_bluet']);
 F(3*s,0,13,12*s,0,13,'oak_fence');S(3*s,1,13,'oak_fence');S(3*s,2,13,'lantern');});
F(-1,0,9,1,0,14,['cobblestone_slab','mossy_cobblestone_slab']);F(6,7,0,7,12,1,'bricks');S(6,13,0,'campfire');T(-4,10,-2,5,4);
//// snowy-cabin ordinary
F(0,0,0,8,0,10,'spruce_planks');W(0,1,0,8,4,10,'spruce_log');
N(0,5,i=>{M(s=>{F(4+(5-i)*s,4+i,-1,4+(5-i)*s,4+i,11,'spruce_planks');F(4+(5-i)*s,5+i,-1,4+(5-i)*s,5+i,11,'snow[layers=3]');});
 if(i&&i<5)for(const z of[0,10])F(i,4+i,z,8-i,4+i,z,'spruce_planks');});
D(4,1,0,'spruce','south');S(4,0,-1,st('spruce','s'));for(const x of[2,6]){F(x,0,-1,x,1,-1,'spruce_fence');S(x,2,-1,'lantern');}
for(const x of[0,8])for(const z of[2,7])F(x,2,z,x,2,z+1,'glass_pane');F(6,1,8,6,11,8,'cobblestone');
//// ice-cream excellent
const g='light_blue_stained_glass';F(0,2,-4,16,10,4,(x,y)=>y<5?PK:y==5?LB:WH);F(17,2,-4,19,9,4,(x,y)=>y<5?PK:y==5?LB:WH);F(20,2,-4,23,5,4,PK);
F(1,4,-3,19,8,3,A);F(1,11,-3,15,11,3,'smooth_quartz_slab');F(17,10,-3,18,10,3,PK);F(20,6,-3,20,8,3,g);F(19,6,-3,19,8,3,A);F(19,9,-4,20,9,4,'smooth_quartz');
F(21,6,-3,22,6,3,'pink_carpet');F(24,2,-4,24,2,4,IR);F(-1,2,-4,-1,2,4,IR);F(23,3,-2,23,4,2,LG);F(24,3,-1,24,4,1,'iron_bars');F(0,7,-2,0,8,2,g);
M(s=>{F(16,6,4*s,19,8,4*s,g);F(20,6,4*s,20,8,4*s,WH);S(23,4,3*s,'ochre_froglight');S(0,4,3*s,'redstone_block');S(20,7,5*s,LG);F(16,4,2*s,16,6,2*s,'red_wool');
 for(const x of[4,19]){CZ(3*s,5*s,x,2,2,BK);CZ(5*s,5*s,x,2,1,WH);S(x,2,5*s,PK);}
 F(6,6,4*s,13,8,4*s,s>0?A:g);F(6,5,5*s,13,5,5*s,'smooth_quartz_slab[type=top]');
 N(5,14,x=>{const w=x%2?'pink_wool':'white_wool';S(x,10,5*s,w);if(s>0){S(x,10,6,w);S(x,9,7,w);}});
 S(2,6,4*s,'orange_terracotta');F(1,7,4*s,3,7,4*s,'orange_terracotta');F(1,8,4*s,3,8,4*s,'magenta_concrete');S(2,9,4*s,PK);});
F(6,4,3,13,4,3,IR);F(6,5,3,13,5,3,x=>['pink_wool','brown_wool','lime_wool','white_wool'][x%4]);S(7,6,5,'cake');S(12,6,5,'flower_pot');S(9,9,0,'sea_lantern');
C(9,0,11,17,.8,(x,y,z)=>(x+y+z)%2?'stripped_oak_wood':'orange_terracotta',2.7);E(9,19,0,3.2,1.6,3.2,'pink_wool');E(9,21,0,2.2,1.5,2.2,'snow_block');
S(9,23,0,'snow_block');S(9,24,0,RD);L(10,21,1,13,24,1,BR);F(17,11,0,18,11,0,'note_block');
//// statue-angel crude
F(0,0,0,6,5,6,'cobblestone');F(3,6,3,3,10,3,'white_wool');F(3,11,3,3,11,3,'pumpkin');F(2,9,0,2,10,6,'glass');S(3,13,3,'gold_block');
//// victorian-house crude
F(0,0,0,12,4,6,'purple_wool');F(2,5,0,10,5,6,'dirt');F(4,6,0,8,6,6,'dirt');F(13,0,0,14,17,1,'cobblestone');S(13,18,0,'red_wool');F(2,1,7,5,3,9,'glass');F(9,0,6,9,2,6,'oak_log');
//// formal-garden excellent
F(-21,-1,-21,21,-1,21,'dirt');F(-21,0,-21,21,0,21,GB);F(-19,0,-19,19,0,19,'smooth_sandstone');const h='azalea_leaves[persistent=true]';
W(-20,1,-20,20,2,20,LV);F(-2,1,-20,2,2,20,A);F(-20,1,-2,20,2,2,A);F(-2,0,-21,2,0,21,'smooth_sandstone');F(-21,0,-2,21,0,2,'smooth_sandstone');
M(s=>M(t=>{const f=s*t>0?['red_tulip','allium','red_wool','magenta_wool']:['dandelion','cornflower','yellow_wool','blue_wool'];
 N(3,17,x=>N(3,17,z=>{const r=hypot(x,z),d=abs(x-11)+abs(z-11);if(r<8)return;S(x*s,0,z*t,GB);
  if(x==3||z==3||x==17||z==17||r<9.2)S(x*s,1,z*t,LV);else if(d==4)S(x*s,1,z*t,h);else{const k=d<4?1:0;S(x*s,1,z*t,f[k]);if((x+z)%2)S(x*s,0,z*t,f[k+2]);}}));
 F(11*s,1,11*t,11*s,3,11*t,'spruce_log');C(11*s,11*t,3,7,1.7,LV,0);
 for(const[x,z]of[[3,17],[17,3]]){S(x*s,2,z*t,'oak_fence');E(x*s,4,z*t,1,1,1,'flowering_azalea_leaves[persistent=true]');}
 for(const[x,z]of[[3,20],[20,3],[20,20]]){F(x*s,1,z*t,x*s,3,z*t,'quartz_pillar');S(x*s,4,z*t,'lantern');}
 F(9*s,1,19*t,11*s,1,19*t,st('quartz',t>0?'s':'n'));}));
C(0,0,1,1,5,'smooth_quartz');C(0,0,0,0,4,'prismarine');C(0,0,1,1,4,'water');F(0,1,0,0,6,0,'quartz_pillar');C(0,0,4,4,2.4,'smooth_quartz');C(0,0,4,4,1.3,'water');
S(0,4,0,'quartz_pillar');C(0,0,6,6,1,'quartz_slab[type=top]');S(0,7,0,'water');
M(t=>N(0,16,i=>S(3*cos(i*PI/16),4+3*sin(i*PI/16),20*t,'flowering_azalea_leaves[persistent=true]')));
//// sitting-orange excellent
const o=OR,k='orange_terracotta',w='white_wool',f=(x,y,z)=>(y+floor(abs(z)/3))%4==0?k:o;
E(-2,5,0,7,6.5,6,f,0);L(-1,8,0,2,14,0,f,5,4);E(4,12,0,3,5,2.6,w);
M(s=>{E(-1,3,5*s,4.5,4,2.4,f,0);E(3,0,6*s,3,1,1.4,w,0);L(5,11,2.6*s,6,2,2*s,(x,y)=>y<3?w:y%3?o:k,1.6,1.1);E(7,0,2*s,2,1,1.2,w,0);});
C(2,0,17,17,4,RD);S(7,16,0,'gold_block');
E(3,22,0,5,4.6,6,(x,y,z)=>y>24&&abs(z)%2==0||abs(z)>4&&y%2&&x<5?k:o);F(7,20,-4,7,24,4,o);E(7,20,0,2,1.3,2.6,w);S(9,21,0,PK);S(10,21,0,PK);S(9,19,0,'brown_terracotta');
M(s=>{F(8,23,2*s,8,24,4*s,A);F(7,23,2*s,7,24,4*s,LI);F(7,23,3*s,7,24,3*s,BK);F(7,25,2*s,7,25,3*s,k);
 N(0,4,i=>{const a=2+ceil(i*.6),b=i<2?6:5;F(2,25+i,a*s,3,25+i,b*s,o);if(i<4){F(4,25+i,a*s,4,25+i,b*s,o);if(i>0)F(4,25+i,min(a+1,4)*s,4,25+i,4*s,PK);}});
 F(8,20,3*s,8,20,7*s,'white_stained_glass_pane');F(8,21,4*s,8,21,6*s,'white_carpet');});
N(0,24,i=>{const a=i/24;E(-8-6*sin(a*2.6),1+13*a*a,5*a,1.3,1.3,1.3,i>21?w:floor(i/3)%2?k:o,0);});
//// astronaut-planting good
M(s=>{F(s,0,-2+s,3*s,1,2+s,GY);F(s,2,-1+s,3*s,6,1+s,WH);F(s,6,-1,3*s,9,1,WH);F(s,5,-2+s,3*s,5,-2+s,LG);});
F(-4,10,-2,4,17,2,WH);F(-4,10,-2,4,10,2,LG);F(-3,11,3,3,18,5,LG);F(-2,13,-3,2,15,-3,GY);S(-1,14,-3,RD);S(1,14,-3,LB);C(0,0,18,18,3,LG);
E(0,22,0,4,3.6,4,(x,y,z)=>z<-1&&abs(x)<3&&y>19&&y<24?'gold_block':WH);F(3,19,5,3,25,5,'iron_bars');
L(-5,16,0,-7,11,0,WH,1.3);E(-7,9,-1,1,1,1,GY);S(-7,15,0,RD);L(5,16,0,7,14,-2,WH,1.3);L(7,14,-2,9,15,-4,WH,1.2);E(10,15,-4,1.2,1.2,1.2,GY);
F(11,0,-4,11,28,-4,IR);S(11,29,-4,'gold_block');E(11,0,-4,2,1,2,'andesite',0);
N(12,23,x=>N(22,28,y=>S(x,y,-4+sin((x-12)/2)*.9,x<17&&y>24?((x+y)%2||y==28?BL:WH):y%2?WH:RD)));
//// waterfall-falling crude
F(0,0,0,6,11,2,'cobblestone');F(3,1,3,3,12,3,'blue_wool');F(1,0,3,5,0,6,'lapis_block');F(0,12,0,6,12,1,'green_wool');
//// rubik-cube wrong
F(-12,0,-12,12,1,12,GB);C(0,0,2,12,4,'mushroom_stem',3);C(0,0,2,6,2.5,A);
const sp=[[0,19,0],[6,17,3],[-5,17,5],[-6,17,-4],[4,17,-6],[10,13,-2],[1,14,9],[-10,13,1],[-2,13,-10],[7,13,8]];
E(0,12,0,10,7,10,(x,y,z)=>sp.some(p=>hypot(x-p[0],y-p[1],z-p[2])<2.2)?WH:RD,12);C(0,0,11,11,9,'smooth_sandstone');
F(0,2,3,0,3,4,A);D(0,2,4,'spruce','north');F(-1,4,4,1,4,5,'spruce_slab');M(s=>{F(3*s,6,0,4*s,7,0,'yellow_stained_glass');F(6*s,9,4,6*s,10,4,'chain');S(6*s,8,4,'lantern[hanging=true]');});
F(0,1,5,0,1,12,'dirt_path');for(const[x,z]of[[8,8],[-9,6],[7,-9]]){F(x,2,z,x,3,z,'mushroom_stem');E(x,4,z,1.5,1,1.5,'red_mushroom_block',4);}
N(0,25,i=>S(10.5*cos(i/4),2,10.5*sin(i/4),['fern','poppy','short_grass','dandelion']));
//// nether-fortress huge
const n='nether_bricks';F(-58,0,-50,58,0,50,'netherrack');F(-58,1,-50,58,1,50,'lava');
N(0,15,i=>E(rnd()*100-50,1,rnd()*84-42,3+rnd()*4,2+rnd()*3,3+rnd()*4,['netherrack','netherrack','magma_block'],1));
const br=(a,b,c,ax)=>N(a,b,i=>{const f=(y1,u,y2,v,m)=>ax?F(i,y1,c+u,i,y2,c+v,m):F(c+u,y1,i,c+v,y2,i,m),d=abs((i+700)%14-7);
 f(d>5?1:round(17-d*d/5),-3,20,3,n);M(s=>{f(21,3*s,21,3*s,n);f(22,3*s,22,3*s,'nether_brick_fence');});});
M(s=>{br(-42,42,35*s,1);br(-35,35,42*s,0);});br(-56,56,0,1);br(-48,48,0,0);
const tw=(x,z,r,h)=>{F(x-r,1,z-r,x+r,h,z+r,n);F(x-r+1,21,z-r+1,x+r-1,h-1,z+r-1,A);F(x-r,21,z-2,x+r,26,z+2,A);F(x-2,21,z-r,x+2,26,z+r,A);
 W(x-r-1,h,z-r-1,x+r+1,h+1,z+r+1,'red_nether_bricks');N(-r-1,r+1,d=>M(s=>{S(x+d,h+2,z+(r+1)*s,n);S(x+(r+1)*s,h+2,z+d,n);}),2);
 N(-r+3,r-3,d=>M(s=>{F(x+d,h-7,z+r*s,x+d,h-4,z+r*s,'shroomlight');F(x+r*s,h-7,z+d,x+r*s,h-4,z+d,'shroomlight');}),3);};
M(s=>M(t=>{tw(42*s,35*t,6,37);HIP(42*s-5,35*t-5,42*s+5,35*t+5,38,'nether_brick');}));tw(0,0,15,40);tw(0,0,6,58);M(s=>F(16*s,2,9,16*s,36,10,'lava'));
//// catapult excellent
const lx='spruce_log[axis=x]',lz='spruce_log[axis=z]',w='stripped_spruce_wood';
for(const x of[-12,-4,3,11])F(x,3,-5,x,3,5,lz);
M(s=>{const z=4*s;F(-13,3,z,12,4,z,lx);for(const x of[-13,-2,12])F(x,3,z,x,4,z,'polished_deepslate');
 for(const x of[-9,8]){CZ(6*s,6*s,x,3,3,(i,y)=>hypot(i-x,y-3)>2.3?'dark_oak_wood':i==x||y==3?'oak_planks':0);F(x,3,0,x,3,7*s,'stripped_oak_log[axis=z]');S(x,3,7*s,IR);}
 F(3,5,z,4,14,z,'spruce_log');L(11,5,z,5,12,z,w);L(10,5,z,5,11,z,w);L(-3,5,z,2,11,z,w);F(3,13,z,4,13,z,'polished_deepslate');S(3,15,z,'spruce_slab');
 F(-12,5,z,-12,6,z,w);F(-12,5,5*s,-12,7,5*s,'oak_fence');F(-13,6,5*s,-11,6,5*s,'oak_fence');S(0,4,5*s,'anvil');});
F(3,14,-5,4,14,5,lz);F(2,13,-1,2,14,1,'hay_block[axis=z]');CZ(-3,3,0,4,1.3,(x,y,z)=>z%2?'hay_block[axis=z]':'brown_wool');
N(0,13,i=>F(-i,4+i*.8,0,-i,5+i*.8,0,i%5==4?IR:'stripped_oak_wood'));N(0,5,i=>M(s=>S(-i,5+i*.8,s,'oak_planks')));
E(-15,17,0,3,2.4,3,(x,y)=>y<17?'dark_oak_planks':y==17?'polished_deepslate':0);E(-15,18,0,2,2,2,['cobblestone','stone','andesite']);
F(-12,6,-3,-12,6,3,'stripped_oak_log[axis=z]');F(-12,6,-1,-12,6,1,'hay_block[axis=z]');F(-12,7,0,-12,13,0,'chain');F(5,4,-3,11,4,3,'spruce_slab');
F(4,15,4,4,20,4,'spruce_fence');F(5,18,4,7,20,4,'red_wool');S(8,19,4,'red_wool');S(6,19,4,'yellow_wool');
for(const[x,y,z]of[[-3,1,10],[0,1,10],[-2,1,12],[-2,3,11]])E(x,y,z,1.2,1.2,1.2,['cobblestone','stone']);
//// crocodile-open excellent
const g=['green_terracotta',GR,GR],be='smooth_sandstone',cx=z=>z>8?5*sin((z-8)/7)*(z-8)/20:0;
N(-10,32,z=>{const w=z<8?5-abs(z+1)**2/60:max(.5,3.7-(z-8)*.135),h=z<8?2.8:max(.7,2.6-(z-8)*.08),y=z<8?4:max(1,4-(z-8)*.16),x=round(cx(z));
 E(x,y,z,w,h,0,(i,j)=>j<y-h*.45?be:z>9&&z%4==0?'green_wool':g,0);
 if(z%2==0){S(x,floor(y+h+.35)+1,z,'dried_kelp_block');if(w>3)M(s=>S(x+2*s,floor(y+h)+1,z,'dried_kelp_block'));}});
E(0,5,-12,4,3,3,(x,y)=>y<3?be:g);
N(0,12,i=>{const z=-14-i,w=i<4?3:i<12?2:1,u=6+floor(i*.58),l=i<4?2:1;
 F(-w,l,z,w,l,z,be);F(-w,l+1,z,w,l+1,z,g);if(i<12)F(1-w,l+1,z,w-1,l+1,z,i<8?PK:'pink_terracotta');
 F(-w,u,z,w,u+1,z,g);F(1-w,u+2,z,w-1,u+2,z,i<6||i==11?g:'green_carpet');if(i<12)F(1-w,u,z,w-1,u,z,'pink_terracotta');
 if(i>1&&i%2==0)M(s=>{S(w*s,l+2,z,'quartz_block');if(i>3)S(w*s,u-1,z,'quartz_block');});if(i==11)M(s=>S(s,u+2,z,BK));});
F(-2,4,-15,2,5,-14,'red_terracotta');
M(s=>{F(2*s,8,-14,3*s,9,-11,g);F(3*s,9,-14,3*s,9,-12,YE);S(3*s,9,-13,BK);F(2*s,10,-14,3*s,10,-12,GR);
 for(const z of[-6,6]){L(4*s,4,z,7*s,3,z+1,g,1.7,1.2);L(7*s,3,z+1,8*s,1,z-1,g,1);F(7*s,0,z-2,9*s,0,z,GR);for(const x of[7,9])S(x*s,0,z-3,'bone_block');S(10*s,0,z-1,'bone_block');}});
//// erupting-volcano excellent
N(-25,25,x=>N(-25,25,z=>{const r=hypot(x,z),a=atan2(z,x),q=r*(1+.05*sin(a*7)+.04*sin(a*3+1));if(q>24)return;
 let h=round(24*(1-max(0,q-5)/19.5)**1.5+rnd()*.8);
 const fl=min(...[.6,2.1,3.6,5.2].map(b=>{const d=a-b-.14*sin(r/2.5+b);return abs(atan2(sin(d),cos(d)))*r;}));
 if(r<4)h=21;else if(fl<1.2)h=max(0,h-1);
 F(x,0,z,x,h,z,(i,y)=>{const v=y+rnd()*3;return v>16?['blackstone','basalt']:v>8?['deepslate','smooth_basalt']:['tuff','stone','andesite'];});
 if(r<4||fl<1.2)S(x,h,z,'lava');else if(fl<2.1)S(x,h,z,'magma_block');else if(h<3&&fl>3.5){S(x,h,z,[GB,'moss_block']);if(rnd()<.02)T(x,h+1,z,3,1.5);}}));
const ho=['shroomlight',OR,YE,'lava','magma_block'];C(0,0,22,32,2,ho,3);
for(const[x,y,z,r]of[[1,36,0,4],[-3,39,2,4],[4,40,-2,5],[0,44,0,6],[8,45,2,5],[-6,44,-3,4],[13,47,0,4]])
 E(x,y,z,r,r*.65,r,(i,j)=>j<36?['magma_block','black_wool']:j<43?['gray_wool','gray_wool','black_wool']:['gray_wool','light_gray_wool']);
N(0,7,k=>{const a=k*.8+.2,d=9+rnd()*6,e=.65+rnd()*.3;N(0,e,t=>S(d*t*cos(a),26+28*t*(1-t),d*t*sin(a),t<.4?'shroomlight':OR),.04);
 E(d*e*cos(a),26+28*e*(1-e),d*e*sin(a),.8,.8,.8,'magma_block');});
//// campsite-tents ordinary
F(-12,0,-10,12,0,9,GB);
[[-6,'orange_wool'],[6,'blue_wool']].forEach(([x,c])=>{N(0,3,i=>{M(s=>F(x+(3-i)*s,1+i,-7,x+(3-i)*s,1+i,-2,c));F(x-3+i,1+i,-7,x+3-i,1+i,-7,c);});F(x,1,-6,x,1,-4,'white_carpet');});
F(-1,0,2,1,0,4,'cobblestone');S(0,1,3,'campfire');M(s=>F(4*s,1,2,4*s,1,4,'oak_log[axis=z]'));F(-1,1,7,1,1,7,'oak_log[axis=x]');
T(-10,1,6);PINE(0,1,-8,8);S(9,1,1,'chest');S(9,1,2,'crafting_table');S(9,2,2,'lantern');
