const {abs,sin,cos,PI,hypot,round,floor,ceil,min,max,sqrt,atan2,random}=Math;
const S=(x,y,z,b)=>{x=round(x);y=round(y);z=round(z);if(typeof b=='function')b=b(x,y,z);if(b)safeSetBlock(x,y,z,b)};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const F=(a,b,c,d,e,f,m)=>{[a,b,c,d,e,f]=[a,b,c,d,e,f].map(round);if(typeof m!='function')return safeFill(min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f),m);
N(min(a,d),max(a,d),x=>N(min(b,e),max(b,e),y=>N(min(c,f),max(c,f),z=>S(x,y,z,m))))};
const get=(m,x,y,z)=>typeof m=='function'?m(x,y,z):m;
const R=(...a)=>()=>a[floor(random()*a.length)];
const M=f=>{f(1);f(-1)};
const K=c=>c+'_concrete';
const A='air',WH=K('white'),BK=K('black'),RD=K('red'),GY=K('gray'),LG=K('light_gray'),YE=K('yellow'),OR=K('orange'),AU='gold_block',FE='iron_block';
const HL='lantern[hanging=true]',LV='oak_leaves[persistent=true]',BG='light_blue_stained_glass';
const T=(m,d,t)=>`${m}_stairs[facing=${{n:'north',s:'south',e:'east',w:'west'}[d]},half=${t?'top':'bottom'}]`;
const E=(a,b,c,p,q,r,m)=>F(a-p-1,b-q-1,c-r-1,a+p+1,b+q+1,c+r+1,(x,y,z)=>hypot((x-a)/(p+.3),(y-b)/(q+.3),(z-c)/(r+.3))<=1&&get(m,x,y,z));
const C=(a,b,c,r,e,m,i=-1)=>F(a-r-1,b,c-r-1,a+r+1,e,c+r+1,(x,y,z)=>{const d=hypot(x-a,z-c);return d<=r+.4&&d>i+.4&&get(m,x,y,z)});
const CZ=(a,b,c,r,e,m,i=-1)=>F(a-r-1,b-r-1,c,a+r+1,b+r+1,e,(x,y,z)=>{const d=hypot(x-a,y-b);return d<=r+.4&&d>i+.4&&get(m,x,y,z)});
const CX=(a,b,c,r,e,m,i=-1)=>F(a,b-r-1,c-r-1,e,b+r+1,c+r+1,(x,y,z)=>{const d=hypot(z-c,y-b);return d<=r+.4&&d>i+.4&&get(m,x,y,z)});
const cone=(x,y,z,r,h,m,t=0)=>N(0,h,i=>C(x,y+i,z,r+(t-r)*i/h,y+i,m));
const L=(a,b,c,d,e,f,m,r=0,t=r)=>{const n=ceil(max(abs(d-a),abs(e-b),abs(f-c),1)*2);N(0,n,i=>{const u=i/n,w=r+(t-r)*u,x=a+(d-a)*u,y=b+(e-b)*u,z=c+(f-c)*u;
S(x,y,z,m);if(w>.3)E(x,y,z,w,w,w,m)})};
const W=(a,b,c,d,e,f,m)=>{F(a,b,c,d,e,c,m);F(a,b,f,d,e,f,m);F(a,b,c,a,e,f,m);F(d,b,c,d,e,f,m)};
const GX=(a,c,d,f,y,m,w,o=1)=>{for(;c<=f;c++,f--,y++){if(c==f){F(a,y,c,d,y,c,m+'_slab');break}F(a,y,c,d,y,c,T(m,'s'));F(a,y,f,d,y,f,T(m,'n'));
if(w&&f-c>1)for(const x of[a+o,d-o])F(x,y,c+1,x,y,f-1,w)}};
const GZ=(a,c,d,f,y,m,w,o=1)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,c,a,y,f,m+'_slab');break}F(a,y,c,a,y,f,T(m,'e'));F(d,y,c,d,y,f,T(m,'w'));
if(w&&d-a>1)for(const z of[c+o,f-o])F(a+1,y,z,d-1,y,z,w)}};
const HIP=(a,c,d,f,y,m,n=99)=>{for(;a<=d&&c<=f&&n-->0;a++,d--,c++,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+'_slab');break}
F(a,y,c,a,y,f,T(m,'e'));F(d,y,c,d,y,f,T(m,'w'));F(a,y,c,d,y,c,T(m,'s'));F(a,y,f,d,y,f,T(m,'n'))}};
const D=(x,y,z,m,d)=>{S(x,y,z,`${m}_door[facing=${d},half=lower]`);S(x,y+1,z,`${m}_door[facing=${d},half=upper]`)};
const bed=(x,y,z,c)=>{S(x,y,z,c+'_bed[part=head,facing=north]');S(x,y,z+1,c+'_bed[part=foot,facing=north]')};
const tree=(x,y,z,h,r=3,l=LV)=>{E(x,y+h,z,r,r*.75,r,l);F(x,y,z,x,y+h,z,'oak_log')};
const palm=(x,y,z,h)=>{L(x,y,z,x+2,y+h,z,'jungle_wood');N(0,7,k=>N(0,5,i=>S(x+2+cos(k*PI/4)*i,y+h+1+i*.5-i*i*.2,z+sin(k*PI/4)*i,'jungle_leaves[persistent=true]')))};
//// beach-bungalow good
for(const x of[0,5,10])for(const z of[0,8,12])F(x,0,z,x,7,z,'stripped_jungle_log');
F(0,2,0,10,2,12,'jungle_planks');W(0,3,0,10,7,8,'bamboo_planks');
for(const x of[0,10]){for(const z of[0,8])F(x,2,z,x,7,z,'jungle_log');F(x,4,3,x,5,5,'glass_pane');F(x,3,9,x,3,11,'bamboo_fence')}
for(const x of[2,7])for(const z of[0,8])F(x,4,z,x+1,5,z,'glass_pane');
F(1,3,12,9,3,12,'bamboo_fence');F(5,3,12,5,7,12,A);F(4,3,12,6,3,12,A);D(5,3,8,'jungle','north');
N(0,2,i=>F(4,2-i,13+i,6,2-i,13+i,T('jungle','n')));
N(0,6,i=>{W(i-2,7+i,i-2,12-i,7+i,14-i,'hay_block');W(i-1,7+i,i-1,11-i,7+i,13-i,'hay_block')});
S(3,6,13,HL);S(7,6,13,HL);bed(2,3,1,'cyan');S(8,3,1,'barrel');S(8,3,10,T('birch','n'));S(2,3,10,T('birch','n'));
palm(15,0,9,10);F(-1,0,13,-1,3,13,K('cyan'));S(-1,2,13,WH);
F(-5,0,15,-5,3,15,'birch_fence');C(-5,4,15,2,4,(x,y,z)=>(x+z)&1?'red_wool':'white_wool');
//// aircraft-carrier excellent
N(0,7,y=>N(-32,34,x=>{const w=(4+y*.45)*min(1,(30+y*.6-x)/15)*(x<-26?.85:1);if(w>0)F(x,y,-w,x,y,w,y<2?'red_terracotta':y==2?BK:LG)}));
N(-33,35,x=>{const a=x>18?8-(x-18)*.22:x<-26?8:min(13,8+(x+26)*.4,8+(18-x)),b=x>18?a:x>-24&&x<14?11:8;
F(x,8,-a,x,8,b,GY);S(x,8,-a,'smooth_stone');S(x,8,b,'smooth_stone');if(x>-24&&x<14){F(x,7,1-a,x,7,b-1,LG)}
if(x<13){const c=-(x+33)*.17+1;S(x,8,c+3,WH);S(x,8,c-3,WH);if((x+40)%4<2)S(x,8,c,YE)}else if(x<34&&x>16)M(s=>S(x,8,s*2,WH))});
F(-10,9,7,2,13,10,LG);F(-7,14,7,2,17,10,LG);W(-4,15,6,3,15,11,'cyan_stained_glass');F(-5,14,6,3,14,11,'smooth_stone');F(-5,16,6,3,16,11,'smooth_stone');
W(-11,12,6,3,12,11,'smooth_stone_slab');N(-9,1,x=>{S(x,11,7,BK);S(x,11,10,BK)},2);F(-10,14,8,-8,18,9,GY);F(-10,19,8,-8,19,9,BK);
F(-3,18,8,-3,26,8,'andesite_wall');F(-3,22,5,-3,22,11,'iron_bars');F(-5,24,8,-1,24,8,'iron_bars');E(1,19,9,1,1,1,WH);S(-6,18,9,WH);
S(-3,27,8,'lightning_rod');F(-5,26,8,-4,26,8,'red_wool');
const jet=(x,z)=>{S(x,9,z,BK);S(x+3,9,z,'iron_bars');F(x-2,10,z,x+3,10,z,FE);S(x+4,10,z,'polished_blackstone_slab');S(x+2,11,z,BG);
N(1,3,i=>M(s=>F(x-1,10,z+s*i,x+2-i,10,z+s*i,'smooth_quartz_slab')));S(x-2,11,z,T('quartz','w'))};
jet(25,0);jet(10,5);jet(-17,7);jet(-27,4);jet(-4,-5);jet(9,-8);
for(const x of[-18,-4,10])M(s=>F(x,4,s*6,x+5,5,s*6,BK));
M(s=>{F(-31,6,s*7,-28,6,s*10,LG);F(-30,7,s*9,-30,9,s*9,WH);S(-31,9,s*9,'chain[axis=x]');F(-33,0,s*2,-33,2,s*2,AU);N(-14,6,x=>S(x,6,s*8,OR),5)});
//// camel-humps ordinary
const b='sandstone';E(0,10,0,7,3,3,b);M(s=>E(s*3.5,14,0,2,3,2,b));
for(const x of[-5,4])for(const z of[-2,2]){F(x,1,z,x+1,8,z,b);F(x,0,z,x+1,0,z,'brown_terracotta')}
L(6,10,0,10,11,0,b,1.3);F(10,11,-1,11,17,1,b);F(10,17,-1,14,19,1,b);F(15,17,-1,16,18,1,'smooth_sandstone');
M(s=>{S(13,19,s,BK);S(10,20,s,b)});F(-8,7,0,-8,11,0,b);S(-8,6,0,'brown_wool');F(-1,13,-2,1,13,2,'red_wool');M(s=>F(-1,10,s*3,1,12,s*3,'red_wool'));
//// red-crab excellent
M(s=>{N(0,3,i=>{const z=-1+i*2.4,k=-2+i*4,e=-3+i*5.4;L(s*7,5,z,s*(14-i*.6),8,k,RD,.9);L(s*(14-i*.6),8,k,s*(18-i),3,e,RD,.8,.6);
L(s*(18-i),3,e,s*(18-i),0,e+1,'orange_terracotta');S(s*(14-i*.6),9,k,'red_terracotta')});
L(s*7,6,-3,s*13,8,-7,RD,1.3);E(s*13,8,-7,1.7,1.7,1.7,'red_terracotta');L(s*13,8,-7,s*12,12,-10,RD,1.4);E(s*12,13,-11,3.4,3.4,2.4,RD);
L(s*14,15,-11,s*14,19,-12,RD,1.7,1.2);L(s*14,19,-12,s*12,22,-12,RD,1.2,.3);L(s*10,14,-11,s*8,18,-12,RD,1.4,.9);L(s*8,18,-12,s*9,21,-12,RD,.9,.3);
S(s*11,22,-12,WH);S(s*9,21,-12,WH);S(s*12,18,-12,WH);S(s*12,20,-12,WH)});
E(0,6,1,9,3.5,6.5,(x,y,z)=>y<5?'white_terracotta':y==5?'orange_terracotta':y>7&&random()<.12?'red_terracotta':RD);
M(s=>{N(0,2,i=>S(s*(10-i*.5),7,1+i*2,RD));F(s*3,8,-4,s*3,11,-4,RD);F(s*2,12,-5,s*4,14,-3,WH);F(s*2,12,-5,s*3,13,-5,BK);F(s*2,15,-4,s*4,15,-3,RD);S(s*2,6,-5,BK)});
F(-1,5,-5,1,5,-5,BK);
//// red-barn good
F(-12,0,-5,20,0,23,'grass_block');F(-2,0,17,2,0,23,'dirt_path');const H=[14,14,13,13,12,11,9,7];
N(-7,7,x=>{const h=H[abs(x)];for(const z of[0,16])F(x,1,z,x,h,z,RD);if(abs(x)==7)F(x,1,0,x,h,16,RD);const t=abs(x)>5?h+2:h+1;
F(x,h+1,0,x,t,16,'deepslate_tiles');for(const z of[-1,17])F(x,h+1,z,x,t,z,WH)});
M(s=>{F(s*8,7,-1,s*8,7,17,T('deepslate_tile',s>0?'w':'e'));for(const z of[0,16])F(s*7,1,z,s*7,7,z,WH);
N(3,13,z=>{F(s*7,3,z-1,s*7,5,z+1,WH);S(s*7,4,z,'glass_pane')},5);F(s*4,1,17,s*4,7,17,WH);L(s*3,1,17,-s*3,7,17,WH)});
F(-4,7,17,4,7,17,WH);F(-2,9,16,2,12,16,WH);F(-1,10,16,1,11,16,A);F(-1,9,14,1,10,15,'hay_block');
C(13,1,6,4,18,(x,y)=>y%4?LG:FE,3);E(13,18,6,4,4,4,(x,y)=>y>18&&FE);F(13,1,11,13,17,11,'ladder[facing=south]');
F(8,1,17,10,1,18,'hay_block');S(9,2,17,'hay_block');W(12,1,14,19,1,22,'oak_fence');
//// lighthouse-red excellent
cone(0,0,0,9,2,R('stone_bricks','cobblestone','andesite'),8);
N(3,32,y=>{const r=5.6-(y-3)*.075;C(0,y,0,r,y,floor((y-3)/4.3)%2?WH:RD,r-1.6)});C(0,3,0,6,3,'stone_bricks',4);
for(const[y,r]of[[13,5],[21,4],[28,4]])M(s=>{F(0,y,s*r,0,y+1,s*r,'glass_pane');F(s*r,y-3,0,s*r,y-2,0,'glass_pane');S(0,y+2,s*(r+1),'quartz_slab')});
C(0,32,0,4.5,32,WH);C(0,33,0,6,33,'polished_deepslate');C(0,34,0,6,34,'iron_bars',4.8);C(0,34,0,3,34,RD);C(0,35,0,3,38,'glass',2);
M(s=>M(t=>{F(s*2,35,t*2,s*2,38,t*2,BK);S(s*4,32,t*4,HL)}));F(-1,36,-1,1,37,1,'glowstone');S(0,35,0,AU);cone(0,39,0,4.5,4,RD);F(0,44,0,0,45,0,'lightning_rod');
F(-1,3,5,1,6,6,'quartz_bricks');F(0,3,4,0,4,6,A);D(0,3,6,'dark_oak','north');GZ(-2,5,2,7,6,'deepslate_tile');
N(0,2,i=>{F(-1,0,8+i,1,2-i,8+i,'stone_bricks');F(-1,2-i,9+i,1,2-i,9+i,T('stone_brick','n'))});M(s=>{S(s*3,3,7,'stone_brick_wall');S(s*3,4,7,'lantern')});
F(5,0,-4,16,2,4,'stone_bricks');W(5,3,-3,15,6,3,WH);GX(5,-4,16,4,7,'red_nether_brick',WH);
M(s=>{for(const x of[8,12]){F(x,4,s*3,x+1,5,s*3,'glass_pane');F(x,3,s*4,x+1,3,s*4,LV)}});F(15,4,-1,15,5,1,'glass_pane');F(13,7,-1,13,13,-1,'bricks');bed(13,3,-2,'red');
//// petronas-towers ordinary
M(s=>{const m=(x,y)=>y%3?BG:FE;C(s*10,0,0,5,36,m);C(s*10,37,0,4,45,m);C(s*10,46,0,3,51,m);C(s*10,52,0,2,55,FE);C(s*10,56,0,1,58,FE);
F(s*10,59,0,s*10,66,0,'iron_bars');L(0,25,0,s*5,17,0,FE)});
F(-5,26,-1,5,28,1,FE);F(-4,27,-1,4,27,1,'glass');F(-17,0,-6,17,3,6,LG);F(-3,0,6,3,2,6,'glass');
//// jack-o busy
N(0,7,i=>E(cos(i*.8)*5,8+i%3,sin(i*.8)*5,5,7,5,i%3?OR:R('pumpkin','orange_wool','terracotta')));E(2,9,0,6,6,7,A);
N(0,3,i=>{F(-7+i,11+i,8,-1-i,11+i,12,A);F(2+i,14-i,12,8-i,14-i,12,BK)});N(-7,4,x=>F(x,4+(x&1),11,x,6+(x&1),11,x%3?'glowstone':WH));
L(3,21,-2,5,25,-2,'oak_log',1);N(0,40,i=>S(cos(i/3)*(4+i/4),20-i/3,sin(i/3)*(4+i/4),K('lime')));
N(0,45,i=>S(random()*30-15,random()*22,random()*28-14,R('cobweb','shroomlight',LV,'purple_wool')));F(0,0,0,1,7,1,'honeycomb_block');
//// police-car plain
F(0,1,0,6,3,15,BK);F(0,2,5,6,3,10,WH);F(0,4,4,6,5,10,'glass');F(0,6,4,6,6,10,WH);
F(1,7,7,2,7,7,RD);S(3,7,7,WH);F(4,7,7,5,7,7,K('blue'));
for(const x of[0,6]){F(x,4,7,x,5,7,WH);for(const z of[2,12])F(x,0,z,x,1,z+1,GY);S(x,2,15,'sea_lantern');S(x,2,0,RD)}
//// tulip-field wrong
F(-8,4,-3,8,4,3,'dark_oak_planks');W(-8,5,-3,8,10,3,'green_terracotta');F(-12,4,-3,-9,4,3,'spruce_planks');
M(s=>{for(const x of[-5,5]){CZ(x,3,s*4,3,s*4,'yellow_terracotta',2);F(x-2,3,s*4,x+2,3,s*4,'oak_fence');F(x,1,s*4,x,5,s*4,'oak_fence');F(x,3,-4,x,3,4,'oak_log[axis=z]');
F(x-1,8,s*3,x+1,9,s*3,'glass_pane')}F(s*8,5,-3,s*8,10,-3,'stripped_oak_log');F(s*8,5,3,s*8,10,3,'stripped_oak_log');
F(-12,5,s*3,-12,10,s*3,'spruce_fence');L(-12,4,s*2,-19,0,s*2,'spruce_wood');S(-13,10,s*2,HL);F(-1,8,s*3,1,9,s*3,'yellow_stained_glass_pane')});
N(-4,4,z=>F(-13,abs(z)>3?10:abs(z)>2?11:12,z,9,abs(z)>3?10:abs(z)>2?11:12,z,'mangrove_planks'));
M(s=>F(s*8,11,-2,s*8,11,2,'yellow_terracotta'));F(-13,11,-2,-13,11,2,'yellow_terracotta');F(-7,13,-1,7,13,1,'mangrove_slab');F(5,13,2,5,16,2,'blackstone_wall');
D(-8,5,0,'spruce','east');S(-10,5,2,'barrel');F(9,5,-2,9,6,2,'barrel');
//// building-site crude
F(0,0,0,6,4,6,'dirt');F(1,1,1,5,4,5,A);F(-2,0,0,-2,6,0,'oak_planks');F(-2,0,6,-2,6,6,'oak_planks');F(-2,6,0,-2,6,6,'oak_planks');
F(10,0,3,12,7,5,'yellow_wool');F(6,8,4,12,8,4,'yellow_wool');S(6,7,4,FE);
//// owl-branch hasty
F(-7,0,-4,7,0,4,'grass_block');F(-5,1,0,-5,8,0,'oak_log');F(-4,5,0,4,5,0,'oak_log[axis=x]');F(-1,6,-1,3,11,1,'brown_wool');
S(0,10,1,YE);S(2,10,1,YE);S(1,9,2,OR);S(-1,12,0,'brown_wool');S(3,12,0,'brown_wool');
//// modern-villa huge
F(0,0,0,92,2,66,'smooth_quartz');F(10,1,42,68,2,60,'light_blue_concrete');F(11,2,43,67,2,59,'water');F(70,2,38,88,2,62,'oak_planks');
const blk=(a,y,c,d,f)=>{W(a,y,c,d,y+8,f,WH);for(const z of[c,f]){F(a+2,y+1,z,d-2,y+7,z,BG);N(a+8,d-3,x=>F(x,y+1,z,x,y+7,z,GY),8)}
for(const x of[a,d])F(x,y+3,c+4,x,y+6,f-4,BG);F(a-2,y+9,c-2,d+2,y+9,f+3,WH);F(a,y-1,c,d,y-1,f,WH)};
blk(6,3,6,62,28);blk(62,3,4,86,32);blk(14,13,8,58,35);blk(34,23,9,56,26);W(60,13,2,88,14,35,'glass_pane');
for(const x of[15,57])F(x,3,34,x+1,11,35,GY);F(24,3,26,29,25,36,'deepslate_tiles');N(40,56,x=>F(x,13,36,x,21,36,'stripped_oak_log'),2);
N(42,58,z=>{F(73,3,z,77,3,z+1,'white_carpet');F(78,3,z,78,3,z+1,T('quartz','e'))},5);
for(const x of[66,82])for(const z of[10,26])F(x,13,z,x,18,z,'dark_oak_log');N(66,82,x=>F(x,19,9,x,19,27,'dark_oak_slab'),2);
palm(3,3,44,13);palm(3,3,60,11);palm(86,3,60,14);F(0,3,66,92,3,66,'glass_pane');F(0,3,0,0,4,40,LV);
//// shepherd-house excellent
const st=R('cobblestone','stone_bricks','mossy_cobblestone');F(0,0,0,8,0,10,st);W(0,1,0,8,1,10,st);W(0,2,0,8,4,10,'white_terracotta');F(1,0,1,7,0,9,'spruce_planks');
for(const x of[0,8]){for(const z of[0,5,10])F(x,0,z,x,4,z,'oak_log');for(const z of[2,7])F(x,2,z,x,3,z+1,'glass_pane')}
GZ(-1,-1,9,11,5,'spruce','oak_planks');for(const z of[-1,11])GZ(-1,z,9,z,5,'dark_oak');
for(const z of[0,10]){F(0,5,z,8,5,z,'oak_log[axis=x]');F(4,7,z,4,8,z,'glass_pane');for(const x of[2,6])F(x,2,z,x,3,z,'glass_pane')}
D(4,1,0,'oak','south');S(4,0,-1,T('cobblestone','s'));F(3,4,-1,5,4,-1,'spruce_slab');S(3,3,-1,HL);
for(const x of[2,6]){S(x,0,-1,'moss_block');S(x,1,-1,'flowering_azalea')}F(-1,0,4,-1,5,6,st);F(-1,6,5,-1,11,5,'bricks');S(-1,12,5,'campfire');
bed(1,1,7,'white');S(7,1,9,'loom');S(6,1,9,'white_wool');S(1,1,5,'furnace[facing=east]');S(7,1,1,'chest');
W(8,0,-4,25,0,12,(x,y,z)=>x==8&&z>=0&&z<=10?0:'oak_fence');S(16,0,-4,'oak_fence_gate');
for(const[x,z]of[[25,-4],[25,12],[8,-4]]){S(x,0,z,'oak_log');S(x,1,z,'lantern')}
N(0,3,i=>F(9+i,4,6,9+i,4,11,i<2?'spruce_slab[type=top]':'spruce_slab'));for(const z of[6,11])F(12,0,z,12,3,z,'spruce_fence');F(9,0,9,10,0,10,'hay_block');S(9,1,10,'hay_block');
for(const[x,z,c]of[[12,-1,'white'],[19,1,'white'],[15,5,'light_gray'],[19,9,'white']]){F(x,1,z,x+2,2,z+1,c+'_wool');
for(const u of[0,2])F(x+u,0,z,x+u,0,z+1,'blackstone_wall');F(x+3,2,z,x+3,2,z+1,'gray_terracotta');F(x+3,3,z,x+3,3,z+1,'white_carpet')}
F(24,0,4,24,0,6,'water_cauldron[level=3]');
//// furnished-living partly-wrong
F(0,0,0,13,0,11,'birch_planks');F(0,1,0,13,6,0,'cyan_terracotta');F(13,1,0,13,6,11,'cyan_terracotta');F(0,7,0,13,7,0,'dark_oak_slab');F(13,7,0,13,7,11,'dark_oak_slab');
F(1,1,1,12,1,1,'smooth_quartz');S(4,1,1,'smoker[facing=south]');S(8,1,1,'water_cauldron[level=3]');F(1,1,1,2,4,1,FE);F(7,3,0,9,5,0,'glass_pane');
F(3,5,1,5,5,1,'barrel[facing=south]');F(11,4,1,12,5,1,'barrel[facing=south]');S(6,2,1,'cake');F(13,3,5,13,5,8,'glass_pane');
for(const x of[4,8])F(x,1,6,x,1,7,'dark_oak_fence');F(4,2,6,8,2,7,'dark_oak_slab');
N(4,8,x=>{S(x,1,4,T('spruce','n'));S(x,1,9,T('spruce','s'))},2);F(12,1,3,12,4,4,'bookshelf');
F(12,1,10,12,3,10,'oak_fence');S(12,4,10,'shroomlight');S(1,1,10,'composter');S(1,2,10,'flowering_azalea');
//// sea-turtle excellent
E(0,0,0,23,0,22,R('sand','sand','sandstone'));const sk=R('lime_terracotta','lime_terracotta','lime_terracotta','moss_block');
const P=[[-6,0],[0,0],[6,0],[-3,5],[3,5],[-3,-5],[3,-5],[9,5],[9,-5],[-9,5],[-9,-5],[0,10],[0,-10]];
E(0,3,0,10,2,7.5,'smooth_sandstone');E(0,4,0,11,6,8.5,(x,y,z)=>{if(y<4)return;const d=P.map(p=>hypot(x-p[0],z-p[1])).sort((a,b)=>a-b);
return d[1]-d[0]<.8?'brown_terracotta':d[0]<1.5?'moss_block':K('green')});
E(0,4,0,12,.4,9.5,(x,y,z)=>floor(atan2(z,x)*5+20)%2?'terracotta':'brown_terracotta');
L(-10,3,0,-15,5,0,sk,2);E(-17,6,0,3.7,2.5,2.7,(x,y)=>y<5?'smooth_sandstone':sk());F(-20,5,-1,-20,5,1,'green_terracotta');
M(s=>{S(-18,7,s*2,BK);S(-17,7,s*2,WH);N(0,14,i=>E(-7-i*.9+i*i*.085,3-i*.13,s*(7+i*.85),2.8*sin(.8+i*.15),.7,1.3,sk));
N(0,6,i=>E(8+i,2,s*(5+i*.6),2,.6,2-i*.15,sk))});L(11,3,0,15,2,0,sk,1,0);
for(const[x,z]of[[-14,-12],[12,14],[14,-13]]){S(x,1,z,'turtle_egg[eggs=3]');S(x+2,1,z+1,'sea_pickle[pickles=3,waterlogged=false]')}
//// golden-crown ordinary
C(0,0,0,8,4,AU,7);C(0,0,0,9,0,AU,7);
N(0,7,i=>{const a=i*PI/4,x=cos(a)*8,z=sin(a)*8;F(x,5,z,x,8,z,AU);M(s=>F(cos(a+s*.13)*8,5,sin(a+s*.13)*8,cos(a+s*.13)*8,6,sin(a+s*.13)*8,AU));
S(x,9,z,i%2?'redstone_block':'lapis_block');F(x*1.1,2,z*1.1,x*1.1,3,z*1.1,i%2?'lapis_block':'redstone_block')});
//// anchor plain
F(-6,0,-12,6,1,12,'sand');F(0,2,-1,1,20,1,GY);F(0,17,-6,1,18,6,GY);CX(0,23,0,3,1,GY,1.5);
CX(0,11,0,9,1,(x,y)=>y<9&&GY,7);M(s=>N(0,2,i=>F(0,8+i,s*(6+i),1,8+i,s*(10-i),GY)));
//// chinese-courtyard hasty
W(0,0,0,18,3,18,WH);F(0,0,0,18,3,5,RD);F(-1,4,-1,19,4,6,GY);F(0,5,2,18,5,3,GY);F(0,4,7,4,4,18,GY);F(14,4,7,18,4,18,GY);F(8,0,18,10,2,18,A);
//// helicopter plain
const b=K('blue');E(0,5,0,3,3,6,(x,y,z)=>z<-2&&y>4?'glass':b);F(0,5,6,0,6,16,b);F(0,7,15,0,9,16,b);
F(0,9,0,0,10,0,GY);F(-11,11,0,11,11,0,GY);F(0,11,-11,0,11,11,GY);F(1,6,16,1,10,16,GY);F(1,8,14,1,8,18,GY);
M(s=>{F(s*2,0,-5,s*2,0,5,GY);F(s*2,1,-2,s*2,3,-2,GY);F(s*2,1,2,s*2,3,2,GY)});
//// coral-reef hasty
F(0,0,0,13,0,10,'sand');F(2,1,2,3,4,3,'brain_coral_block');F(8,1,1,8,5,1,'tube_coral_block');F(9,1,6,11,2,8,'fire_coral_block');F(4,1,8,4,3,8,'horn_coral_block');
//// stone-bridge good
F(-25,0,-10,25,0,10,'dirt');F(-25,1,-10,25,1,10,(x,y,z)=>abs(x+sin(z/3))<15?'water':'grass_block');
const st=R('stone_bricks','stone_bricks','stone_bricks','mossy_stone_bricks','cracked_stone_bricks');
N(-24,24,x=>{const h=min(9,floor(2+(24-abs(x))*.7));F(x,1,-3,x,h,3,(x,y)=>{const d=min(...[-11,0,11].map(c=>hypot(x-c,y-2)));
return d<4.4?0:d<5.5?'polished_andesite':st()});F(x,h,-2,x,h,2,'cobblestone');M(s=>{S(x,h+1,s*3,'stone_brick_wall');if(h==9)S(x,h,s*4,T('stone_brick',s>0?'n':'s',1))})});
M(s=>{for(const x of[-6,5]){F(x,1,s*4,x+1,5,s*4,st);F(x,1,s*5,x+1,2,s*5,st);F(x,6,s*4,x+1,6,s*4,T('stone_brick',s>0?'n':'s'))}
for(const x of[-13,-5,5,13]){S(x,10,s*3,'chiseled_stone_bricks');S(x,11,s*3,'spruce_fence');S(x,12,s*3,'lantern')}S(s*8,2,s*8,'lily_pad');E(s*20,2,s*7,2,1,1,LV)});
//// steam-locomotive crude
F(0,1,0,8,5,4,'cobblestone');F(6,6,0,8,6,4,'oak_planks');F(1,6,2,1,13,2,'obsidian');F(11,1,1,12,2,3,'oak_planks');
for(const x of[1,7,11]){S(x,0,0,'coal_block');S(x,0,4,'coal_block')}
//// elephant-tusks plain
E(0,9,0,4,4,7,LG);M(s=>M(t=>C(s*2.5,0,t*4,1.3,7,LG)));E(0,11,9,3,3,3,LG);F(-1,7,12,1,11,13,LG);F(0,2,13,0,7,14,LG);
M(s=>{E(s*5,11,8,2.5,3,0,GY);S(s*2,12,11,BK);F(s*2,8,10,s*2,8,15,WH);S(s*2,9,16,WH)});F(0,5,-8,0,10,-8,GY);
//// penguin excellent
const rad=y=>y<11?7.6*sqrt(1-((y-10)/11.5)**2):y<23?7.6-((y-10)/13)**2*3.2:4.6*sqrt(max(0,1-((y-25)/5.6)**2));
F(-9,1,-9,9,30,9,(x,y,z)=>{const r=rad(y),u=x-(y>20?(y-20)*.12:0);if(hypot(u/.92,z)>r+.2)return;const a=abs(atan2(z,u));
if(y<22&&a<(y>17?.9:1.1))return y>19?YE:y==19?'smooth_sandstone':WH;if(y>=22&&y<=25&&abs(a-(1+(y-22)*.28))<.33)return y>23?OR:YE;return a>2.1&&y<21?GY:BK});
L(4,26,0,9,25,0,BK,1.1,.3);F(5,24,0,9,24,0,OR);F(5,25,-1,6,25,1,OR);S(10,24,0,BK);
M(s=>{F(3,27,s*3,3,28,s*3,WH);S(4,27,s*3,BK);S(2,27,s*4,WH);S(3,27,s*4,BK);
N(0,13,i=>{const w=2.4*sin(.6+i*.18),z=s*(5.7+i*.42);E(-1,20-i,z,w,1,.7,BK);if(i>5&&i<12)S(0,19-i,z-s,WH)});
F(0,0,s*2,5,0,s*4,OR);F(1,1,s*2,4,1,s*4,OR);N(0,2,i=>L(5,0,s*(2+i),8,0,s*(1+i*2),OR))});
N(0,5,i=>F(-4-i,max(0,2-i),-3+i*.5,-4-i,5-i,3-i*.5,BK));
//// chessboard-all hasty
F(0,0,0,15,0,15,(x,y,z)=>((x>>1)+(z>>1))%2?WH:BK);N(0,14,x=>{F(x,1,0,x,2,0,'quartz_block');S(x,1,2,'quartz_block');F(x,1,14,x,2,14,'blackstone');S(x,1,12,'blackstone')},2);
//// small-temple busy
F(0,0,0,14,0,18,'stone_bricks');F(3,1,1,15,1,15,'sandstone');W(4,2,2,11,7,10,R('quartz_block','mossy_cobblestone','bricks'));
N(1,16,z=>{F(1,2,z,1,6+z%3,z,'quartz_pillar');F(13,3,z+1,13,8,z+1,RD)},3);
N(0,7,i=>{F(i+2,10+i,-1,i+2,10+i,14,T('prismarine','w',1));if(i!=3)F(18-i,9+i,2,18-i,9+i,18,T('dark_oak','e'))});
cone(3,15,5,3,6,AU);S(3,24,5,'bell');F(6,4,10,8,6,10,A);D(7,2,13,'acacia','east');F(4,2,2,4,6,12,'purple_stained_glass');
N(0,3,i=>F(5,i,20+i,9,i,20+i,T('stone','n')));tree(11,2,4,9);N(0,18,i=>S(random()*20-2,3+random()*7,random()*22,R('lantern','glowstone','red_wool')));
//// brick-fire crude
F(0,0,0,17,3,3,'bricks');F(0,4,0,17,4,3,'red_wool');F(2,0,0,3,1,0,FE);F(12,1,0,13,2,0,FE);F(16,5,1,16,11,1,'netherrack');S(16,12,1,AU);
//// copper-blocks huge
const cu=R('cut_copper','cut_copper','copper_block','exposed_cut_copper'),ox='oxidized_copper';
F(0,0,0,72,0,40,'polished_deepslate');W(0,1,0,72,3,40,'deepslate_bricks');W(0,4,0,72,24,40,cu);
N(0,72,x=>{for(const z of[-1,41])F(x-1,0,z,x+1,24,z,'weathered_cut_copper');if(x<72)for(const z of[0,40]){F(x+4,6,z,x+8,18,z,'glass');CZ(x+6,18,z,2,z,'glass');F(x+4,12,z,x+8,12,z,ox)}},12);
CX(-1,24,20,21,73,(x,y,z)=>y>24&&((x+2)%12<4||y<31||y>44?'oxidized_cut_copper':'glass'),19.7);
for(const x of[0,72]){CX(x,24,20,20,x,(x,y)=>y>24&&cu());CX(x,28,20,9,x,AU);CX(x,28,20,8,x,(x,y,z)=>y==28||z==20?ox:'orange_stained_glass');F(x,1,15,x,12,25,A)}
const gear=(a,b,r,n,m)=>{CZ(a,b,43,r+3,45,(x,y)=>{const d=hypot(x-a,y-b),t=atan2(y-b,x-a);return(d>r?cos(t*n)>0:d>r-3||d<4||abs(sin(t*3))*d<4)&&m});CZ(a,b,38,1.5,47,FE)};
gear(26,23,16,14,AU);gear(52,14,8,9,'copper_block');
for(const x of[12,36,60]){C(x,0,-6,3,48+x/4,(x,y)=>y%8?'copper_block':ox,2);L(x,20,-6,x,20,0,ox,1.5)}L(12,9,-10,84,9,-10,ox,1.5);L(84,9,-10,84,9,6,ox,1.5);
C(84,0,8,7,20,cu);E(84,20,8,7,6,7,ox);L(84,26,8,84,33,8,'copper_block',1.5);L(84,33,8,72,33,8,'copper_block',1.5);
L(67,2,44,67,27,44,ox,1.5);L(67,27,44,67,27,38,ox,1.5);N(8,64,x=>{F(x,1,4,x+3,1,6,'crafting_table');S(x,2,5,'anvil')},8);
//// wizard-tower excellent
const st=R('stone_bricks','stone_bricks','stone_bricks','cracked_stone_bricks','mossy_stone_bricks','andesite'),pu=R(K('purple'),K('purple'),'purple_wool'),gl='magenta_stained_glass_pane';
cone(0,0,0,6,3,'deepslate_bricks',4);C(0,4,0,4,21,st,3);C(0,1,0,3,4,A);for(const y of[8,15])C(0,y,0,4.6,y,'polished_deepslate');
cone(0,19,0,4,2,'dark_oak_planks',6);C(0,22,0,6,27,'calcite',5);C(0,27,0,6,27,'dark_oak_planks');
M(s=>{M(t=>{F(s*4,21,t*5,s*4,27,t*5,'dark_oak_log');F(s*5,21,t*4,s*5,27,t*4,'dark_oak_log');S(s*6,27,t*5,'soul_lantern[hanging=true]')});
F(-1,23,s*6,1,25,s*6,gl);F(s*6,23,-1,s*6,25,1,gl);for(const y of[10,16]){F(0,y,s*4,0,y+2,s*4,gl);F(s*4,y,0,s*4,y+2,0,gl)}});
N(0,18,i=>C(i>10?(i-10)**2/26:0,28+i,0,8*(1-i/19)**1.5,28+i,i==2?AU:pu));S(2,47,0,'amethyst_block');S(2,48,0,'end_rod');
L(3,12,0,9,16,0,st,1);cone(10,14,0,.5,3,st,2.4);C(10,18,0,2.4,22,st,1.2);F(12,19,0,12,20,0,gl);M(s=>F(10,19,s*2,10,20,s*2,gl));cone(10,23,0,3.3,8,pu);S(10,32,0,'end_rod');
F(-1,1,-6,1,4,-4,'stone_bricks');F(0,1,-6,0,2,-3,A);D(0,1,-6,'dark_oak','south');GZ(-2,-7,2,-4,4,'purpur','stone_bricks');S(0,0,-7,T('stone_brick','s'));M(s=>S(s*2,3,-7,HL));
N(0,50,i=>S(cos(2+i/14)*4.9,3+i*.3,sin(2+i/14)*4.9,random()<.7&&LV));
S(0,22,0,'enchanting_table');M(s=>F(s*3,22,3,s*3,24,3,'bookshelf'));S(3,22,-3,'brewing_stand');S(0,26,0,HL);
//// atomium-brussels excellent
const P=[[0,11,0],[0,59,0],[0,35,0]];N(0,5,i=>P.push([cos(i*PI/3)*22.6,i%2?43:27,sin(i*PI/3)*22.6]));
const tube=(i,j)=>L(...P[i],...P[j],LG,1);N(0,8,i=>tube(2,i));N(0,5,i=>{tube(3+i,3+(i+1)%6);tube(3+i,i%2?1:0)});
N(0,4,i=>{const a=i*PI/3,p=P[3+i];M(s=>{const x=cos(a+s*.2)*26,z=sin(a+s*.2)*26;L(p[0],23,p[2],x,1,z,GY,.7);C(x,0,z,1.5,0,'smooth_stone')});
L(cos(a-.1)*24,11,sin(a-.1)*24,cos(a+.1)*24,11,sin(a+.1)*24,GY)},2);
P.forEach((p,i)=>E(round(p[0]),p[1],round(p[2]),5,5,5,(x,y,z)=>y==p[1]&&(i<3||i%2)&&(x+z)%3?'gray_stained_glass':FE));
C(0,0,0,8,0,'smooth_stone');C(0,1,0,7,2,BG,6);C(0,3,0,8,3,'smooth_quartz_slab');C(0,0,0,1.5,7,LG);F(7,1,-1,7,2,1,A);
F(0,65,0,0,70,0,'iron_bars');[BK,YE,RD].forEach((b,i)=>F(1+i,68,0,1+i,70,0,b));
//// stepped-pyramid crude
F(-2,0,-2,12,0,12,'sand');F(0,1,0,10,1,10,'green_wool');F(1,2,1,8,8,8,'mossy_cobblestone');F(1,9,1,5,10,5,'cobblestone');F(2,11,2,2,12,2,'diamond_block');
//// phoenix-rising excellent
C(0,0,0,9,0,R('magma_block','blackstone','magma_block'));
N(0,21,i=>{const a=i*2.4,r=2+i*.3,h=13-r+random()*3;N(1,h,y=>C(cos(a+y*.07)*r,y,sin(a+y*.07)*r,1.8*(1-y/h),y,y<h*.3?'shroomlight':y<h*.5?YE:y<h*.8?'orange_stained_glass':'red_stained_glass'))});
N(-2,2,k=>N(0,30,i=>{const u=i/30;E(k*u*3.5+sin(u*6)*.9,21-u*14,-1-sin(u*2)*6,.8,.8,.6,u<.4?RD:u<.8?OR:AU)}));
M(s=>{const p=u=>[s*(2+u*17),28+u*5+u*u*8,-u*2];
N(0,11,i=>{const u=i/11,[x,y,z]=p(u),a=-1.35+u*u*2.2,l=7+u*4;N(0,20,j=>{const v=j/20;
E(x+s*cos(a)*l*v,y+sin(a)*l*v,z-v,1.2-v*.7,1.2-v*.7,.6,v<.35?RD:v<.7?OR:YE)})});
N(0,24,i=>E(...p(i/24),1.2,1.2,1.2,RD));L(s*2,22,1,s*2,18,4,AU);N(-1,1,k=>L(s*2,18,4,s*2+k,17,6,AU))});
E(0,25,0,3.3,6,3,(x,y,z)=>z>1&&abs(x)<2?AU:z>0?OR:RD);L(0,30,0,0,35,1,RD,1.8,1.3);E(0,37,2,2,2,2.6,RD);
L(0,37,4,0,37,7,AU,.9,0);S(0,36,7,AU);M(s=>S(s*2,38,2,BK));N(0,2,i=>L(0,39,2-i,0,44-i*1.5,-i*2.5,i%2?OR:YE));
//// space-needle excellent
const q='smooth_quartz';C(0,0,0,10,0,'smooth_stone');C(0,1,0,8,3,BG,7);C(0,4,0,9,4,'smooth_quartz_slab');F(8,1,-1,8,2,1,A);C(0,1,0,1,52,(x,y)=>y%4?GY:LG);
const r=y=>y<36?2.4+6.2*((36-y)/36)**1.7:2.4+4.8*((y-36)/16)**1.7;
N(0,2,k=>{const a=k*2*PI/3+1;N(0,52,y=>{const w=y<36?1.3:1.3+(y-36)*.1;
M(s=>{const x=cos(a)*r(y)-s*sin(a)*w,z=sin(a)*r(y)+s*cos(a)*w;F(x,y,z,x,y+1,z,q);F(x-cos(a)*.8,y,z-sin(a)*.8,x,y,z,q)});
if(y%8==0&&y<42)L(0,y,0,cos(a)*r(y),y,sin(a)*r(y),q)})});
C(0,13,0,6,13,q);C(0,14,0,6,14,BG);C(0,15,0,7,15,'smooth_quartz_slab');C(0,36,0,3.5,36,q);
cone(0,51,0,5,2,q,9);C(0,54,0,9,55,'gray_stained_glass');C(0,56,0,12,56,'smooth_quartz_slab');C(0,56,0,10,56,q);C(0,57,0,10,57,'glass_pane',8.8);C(0,57,0,8,58,BG);
C(0,59,0,9,59,q);cone(0,60,0,7,2,'orange_terracotta',2.5);C(0,63,0,2,64,q);C(0,65,0,3,65,'smooth_quartz_slab');F(0,65,0,0,67,0,q);F(0,68,0,0,72,0,'diorite_wall');S(0,73,0,'end_rod');
F(2,24,0,2,25,0,AU);
//// open-air crude
F(0,0,0,12,2,2,'cobblestone');F(0,0,-3,12,6,-1,'stone');F(0,0,3,1,2,9,'cobblestone');F(11,0,3,12,2,7,'dirt');F(5,0,8,7,3,10,'oak_planks');
//// viking-longhouse excellent
const w=z=>abs(z)>11?5:6;
N(-15,15,z=>{const a=w(z);F(-a,0,z,a,0,z,'cobblestone');F(1-a,0,z,a-1,0,z,'spruce_planks');M(s=>F(s*a,1,z,s*a,4,z,'stripped_spruce_log'))});
N(-16,16,z=>{const a=w(z)+1,rib=z%4==0;N(0,a,i=>M(s=>{const x=s*(a-i);if(rib)F(x,4+i,z,x,5+i,z,i==a?'dark_oak_wood':'dark_oak_planks');
else S(x,4+i,z,i==a?'dark_oak_log[axis=z]':T('spruce',s>0?'w':'e'));if(rib&&i<a)S(x,5+i,z,T('dark_oak',s>0?'w':'e'))}))});
M(t=>{N(-5,5,x=>F(x,1,t*15,x,9-abs(x),t*15,abs(x)==2||abs(x)==5?'dark_oak_log':'spruce_planks'));F(-4,5,t*15,4,5,t*15,'dark_oak_log[axis=x]');S(0,7,t*15,'spruce_fence');
F(-1,1,t*15,1,3,t*15,'stripped_oak_wood');D(0,1,t*15,'dark_oak',t>0?'north':'south');F(-2,0,t*16,2,0,t*16,T('cobblestone',t>0?'n':'s'));
M(s=>{L(0,11,t*16,s*3,14,t*16,'dark_oak_wood');S(s*4,14,t*16,T('dark_oak',s>0?'w':'e'));S(s*3,15,t*16,'dark_oak_fence');
F(s*4,0,t*18,s*4,1,t*18,'cobblestone_wall');S(s*4,2,t*18,'campfire');S(s*2,4,t*16,'dark_oak_fence');S(s*2,3,t*16,HL)})});
M(s=>{N(-8,8,z=>{F(s*9,0,z,s*9,1,z,'dark_oak_log');L(s*9,2,z,s*7,4,z,'dark_oak_wood')},4);
N(-10,10,z=>{S(s*7,2,z,(z+10)%8?'target':'yellow_glazed_terracotta');S(s*6,3,z,'spruce_fence')},4);F(s*5,1,-9,s*5,1,9,T('oak',s>0?'e':'w'));F(s*3,1,-7,s*3,1,7,'oak_slab[type=top]')});
F(0,1,-2,0,1,2,'campfire');S(0,11,2,'campfire');F(-1,13,1,1,13,3,'spruce_slab');M(s=>F(s,11,2,s,12,2,'spruce_fence'));F(7,0,13,7,1,14,'barrel');
//// ice-cream-cone crude
F(0,0,0,0,5,0,'oak_planks');F(-1,6,-1,1,6,1,'oak_planks');F(-4,7,-1,-2,8,1,'pink_wool');F(-1,7,-1,1,8,1,'snow_block');F(2,7,-1,4,8,1,'dirt');
//// hourglass wrong
F(-13,0,-10,13,1,10,'grass_block');
const sh=(a,c,h,r)=>{N(2,h,y=>C(a+sin(y/4)*.7,y,c,r/4+(y<4?.7:0),y,'mushroom_stem'));E(a,h,c,r,r*.7,r,(x,y,z)=>y<h?0:y==h&&hypot(x-a,z-c)<r-1?'white_terracotta':RD);
N(0,13,i=>{const e=.25+i%3*.45,t=i*2.4;E(a+cos(t)*cos(e)*(r-.6),h+sin(e)*(r*.7-.6),c+sin(t)*cos(e)*(r-.6),r/8,r/8,r/8,WH)})};
sh(-3,0,14,9);sh(8,4,7,4);sh(7,-6,4,3);N(0,30,i=>S(random()*24-12,2,R(-9,-8,8,9)(),R('fern','short_grass','red_mushroom','cornflower')));
//// tennis-court hasty
F(-2,0,-2,24,0,12,'grass_block');F(0,0,0,22,0,10,K('green'));W(0,0,0,22,0,10,WH);F(11,1,0,11,2,10,'white_wool');
//// giant-skull excellent
const b=R('bone_block','bone_block','bone_block','bone_block','calcite');
E(0,22,-2,12,12,14,b);E(0,15,6,9,6,6,b);E(0,11,7,7,2.5,6,b);E(0,22,-2,9,9,10,BK);
M(s=>{L(s*2,24,10,s*8,24,8,b,1.7);E(s*9,15,7,2.5,2,3,b);L(s*10,15,6,s*11,16,-2,b,1.2);
E(s*5,19.5,7,3.8,3.8,4,(x,y,z)=>z<7?BK:0);E(s*5,19.5,10,3.3,3.3,4,A);F(s*5,19,7,s*5,19,15,A);E(s*13,21,2,1.5,3,3,A);L(s*9,13,-2,s*8,3,-1,b,1.6)});
N(0,4,i=>{const w=i<2?2:i<4?1:0;F(-w,12+i,9,w,12+i,15,A);F(-w,12+i,8,w,12+i,8,BK)});
N(-30,30,i=>{const a=i/30*PI/2;E(sin(a)*7.5,2,cos(a)*12-.5,1.4,2,1.4,b)});
for(const[x,z]of[[1,12],[3,11],[5,10],[6,8],[7,6],[7,4]])M(s=>{F(s*x,7,z,s*x,9,z,'smooth_quartz');F(s*x,4,z,s*x,5,z-1,'smooth_quartz')});
S(3,7,11,AU);S(3,8,11,AU);E(0,8,0,5,5,4,BK);
N(0,9,i=>{const x=3+(i>>1)%2+(i>5?1:0),y=33-i;S(x,y,-2+14.2*sqrt(max(0,1-(x/12.3)**2-((y-22)/12.3)**2))-.4,'gray_terracotta')});
//// rialto-bridge tiny
F(1,0,0,6,0,2,'water');M(s=>{const x=s>0?0:7,d=s>0?'e':'w';F(x,0,0,x,1,2,'quartz_bricks');F(x+s,1,0,x+s,1,2,T('quartz',s>0?'w':'e',1));F(x,2,0,x,2,2,T('quartz',d));
for(const z of[0,2])for(const i of[1,3])F(x+s*i,3,z,x+s*i,i>1?4:3,z,'diorite_wall');F(x+s,4,0,x+2*s,4,2,'brick_slab');F(x+3*s,5,0,x+3*s,5,2,T('quartz',d))});
F(1,2,0,6,2,2,'quartz_block');
//// football-stadium hasty
F(0,0,0,28,0,18,K('lime'));F(14,0,0,14,0,18,WH);W(-1,0,-1,29,1,19,LG);W(-2,0,-2,30,3,20,LG);
for(const x of[-2,30]){F(x,4,-2,x,10,-2,FE);S(x,11,-2,'glowstone')}
//// hospital-red excellent
const blk=(a,c,d,f,n)=>{W(a,0,c,d,n*4,f,WH);N(0,n,i=>F(a,i*4,c,d,i*4,f,i?'smooth_quartz':'smooth_stone'));F(a+1,n*4,c+1,d-1,n*4,f-1,LG);W(a,n*4+1,c,d,n*4+1,f,'smooth_quartz_slab');
N(0,n-1,i=>{N(a+2,d-2,x=>{for(const z of[c,f])F(x,i*4+2,z,x+1,i*4+3,z,BG+'_pane');bed(x,i*4+1,c+1,'white')},3);
N(c+2,f-2,z=>{for(const x of[a,d])F(x,i*4+2,z,x,i*4+3,z+1,BG+'_pane')},3);W(a-1,i*4+4,c-1,d+1,i*4+4,f+1,'smooth_stone_slab[type=top]')})};
blk(-22,0,-8,14,3);blk(8,0,22,14,4);blk(-7,-1,7,16,6);
F(-5,14,17,5,25,17,WH);F(-1,16,18,1,24,18,RD);F(-4,19,18,4,21,18,RD);F(-4,1,16,4,3,16,BG);D(0,1,16,'iron','north');F(-6,0,17,6,0,22,'smooth_stone');
F(-6,5,17,6,5,22,WH);W(-6,5,17,6,5,22,RD);M(s=>{F(s*5,1,21,s*5,4,21,'quartz_pillar');F(s*9,0,16,s*21,0,16,LV)});
C(0,25,7,4,26,GY);C(0,27,7,8,27,GY);C(0,27,7,7,27,YE,6);M(s=>{F(s*2,27,4,s*2,27,10,WH);S(s*8,27,7,'sea_lantern');S(0,27,7+s*8,'sea_lantern')});F(-2,27,7,2,27,7,WH);
for(const x of[-19,-14,12,17]){const y=x<0?13:17;F(x,y,4,x+2,y+1,7,FE);F(x+1,y+2,5,x+1,y+2,6,'iron_trapdoor')}
F(10,1,20,16,3,22,WH);F(10,2,20,16,2,22,RD);F(17,1,20,18,1,22,WH);F(17,2,20,17,3,22,BG);S(16,4,21,'blue_stained_glass');for(const x of[11,17])for(const z of[20,22])S(x,0,z,BK);
//// parthenon good
F(-16,0,-28,16,1,28,R('stone','andesite','smooth_sandstone'));N(0,2,i=>F(-14+i,2+i,-26+i,14-i,2+i,26-i,'smooth_quartz'));
const col=(x,z)=>{F(x,5,z,x,13,z,'quartz_pillar');S(x,14,z,'chiseled_quartz_block')};
for(const x of[-11,-8,-5,-2,2,5,8,11])M(s=>col(x,s*23));N(0,16,i=>M(s=>col(s*11,-23+i*46/16)));
W(-6,5,-16,6,14,16,'quartz_bricks');M(s=>F(-1,5,s*16,1,11,s*16,A));F(-11,15,-23,11,15,23,'smooth_quartz');
W(-11,16,-23,11,16,23,(x,y,z)=>(x+z)&1?'chiseled_sandstone':'quartz_pillar');F(-12,17,-24,12,17,24,'smooth_quartz');
N(-12,12,x=>{const h=(12-abs(x))/2.7,y=18+floor(h);F(x,17,-23,x,y-1,23,'calcite');F(x,y,-24,x,y,24,h%1<.5?'smooth_quartz_slab':'smooth_quartz');
if(abs(x)<7&&x%2==0)M(s=>F(x,18,s*24,x,y-1,s*24,'diorite_wall'))});F(0,5,-10,0,11,-10,AU);F(-1,9,-10,1,9,-10,AU);
//// yellow-school crude
F(-3,0,-3,11,0,8,'stone');F(0,1,0,7,7,4,'sponge');F(1,6,0,6,6,0,'blue_wool');F(8,1,1,8,2,3,AU);S(1,1,-1,'black_wool');S(6,2,-1,'black_wool');
//// open-treasure partly-wrong
const m=(x,y,z)=>abs(x)==9||abs(x)==4?FE:y%3?'spruce_planks':'dark_oak_planks';
F(-9,1,-5,9,7,5,m);CX(-9,8,0,5,9,(x,y,z)=>y>7&&(abs(x)==9&&hypot(y-8,z)<4.4?'spruce_planks':m(x,y,z)));
M(s=>{F(s*9,2,-4,s*9,6,4,'spruce_planks');M(t=>F(s*8,0,t*4,s*9,0,t*5,FE));F(s*10,4,-2,s*10,4,2,'chain[axis=z]');M(t=>S(s*10,5,t*2,'polished_blackstone'))});
W(-9,7,-5,9,7,5,'polished_blackstone');W(-9,1,-5,9,1,5,FE);F(-1,5,-6,1,9,-6,AU);F(0,6,-6,0,7,-6,BK);
//// electric-guitar busy
E(0,6,0,7,6,1,R(RD,RD,'red_wool','redstone_block'));E(2,14,0,5,1,4,RD);L(-5,12,0,-7,20,0,OR,1);L(7,15,2,9,19,4,RD,1);E(-2,7,3,3,4,0,WH);
F(1,17,0,3,34,0,'oak_planks');N(18,38,y=>F(0,y,1,4,y,1,FE),3);F(-4,36,-2,-1,41,-1,'dark_oak_planks');N(0,5,i=>S(-7+i%2*10,35+i*1.5,0,AU));
N(0,3,i=>L(-2+i,4,4,i*3-3,39,2,i%2?'iron_bars':'white_wool'));F(-3,9,2,5,9,2,BK);F(-3,5,2,5,5,5,BK);
F(5,0,-4,13,8,1,BK);CX(14,5,-1,3,14,'gray_wool');N(0,14,i=>S(random()*26-10,10+random()*24,random()*10-5,R('note_block','magenta_wool','sea_lantern')));
//// colosseum wrong
F(-17,0,-17,17,0,17,'grass_block');const st=R('stone_bricks','stone_bricks','cracked_stone_bricks','andesite');
W(-11,1,-11,11,8,11,st);W(-10,7,-10,10,7,10,'spruce_planks');W(-11,9,-11,11,9,11,(x,y,z)=>(x+z)&1&&'stone_bricks');
M(s=>M(t=>{C(s*11,1,t*11,3,13,st);C(s*11,13,t*11,4,13,'polished_andesite');cone(s*11,14,t*11,4,7,K('blue'));F(s*14,8,t*11,s*14,10,t*11,BK);F(s*11,8,t*14,s*11,10,t*14,BK)}));
W(-4,1,-6,4,16,2,st);HIP(-5,-7,5,3,17,'deepslate_tile');for(const y of[9,13])M(s=>{F(s*2,y,2,s*2,y+1,2,'glass_pane');F(s*4,y,-2,s*4,y+1,-2,'glass_pane')});
F(0,22,-2,0,26,-2,'oak_fence');F(1,25,-2,3,26,-2,'red_wool');F(-3,1,12,3,8,12,st);F(-1,1,11,1,5,12,A);F(-1,4,12,1,5,12,'iron_bars');F(-1,0,3,1,0,17,'gravel');D(0,1,2,'oak','north');
//// himeji-castle plain
N(0,5,y=>F(-13+(y>>1),y,-11+(y>>1),13-(y>>1),y,11-(y>>1),'stone_bricks'));
N(0,4,i=>{const a=10-i*1.5|0,c=8-i*1.3|0,y=6+i*5;F(-a,y,-c,a,y+4,c,WH);HIP(-a-2,-c-2,a+2,c+2,y+3,'deepslate_tile',i<4?3:9);
N(-a+2,a-2,x=>M(s=>S(x,y+1,s*c,BK)),2)});
//// spruce-log excellent
F(0,0,0,12,0,8,'cobblestone');F(1,0,1,11,0,7,'spruce_planks');
N(1,5,y=>{const o=y%2;for(const z of[0,8])F(-o,y,z,12+o,y,z,'spruce_log[axis=x]');for(const x of[0,12])F(x,y,o?1:-1,x,y,o?7:9,'spruce_log[axis=z]')});
GX(-2,-1,14,9,6,'dark_oak','stripped_spruce_log[axis=z]',2);for(const x of[-2,14])GX(x,-1,x,9,6,'spruce');
for(const x of[2,9])for(const z of[0,8]){F(x,2,z,x+1,3,z,'glass_pane');for(const u of[-1,2])F(x+u,2,z?9:-1,x+u,3,z?9:-1,`oak_trapdoor[open=true,facing=${z?'south':'north'}]`)}
F(0,2,3,0,3,5,'glass_pane');F(0,7,4,0,8,4,'glass_pane');D(6,1,8,'oak','north');
F(0,0,9,12,0,12,'spruce_planks');F(0,1,12,12,1,12,'spruce_fence');for(const x of[0,12])F(x,1,9,x,1,11,'spruce_fence');F(5,1,12,7,1,12,A);
for(const x of[0,4,8,12])F(x,0,12,x,4,12,'stripped_spruce_log');F(5,0,13,7,0,13,T('spruce','n'));
F(-1,5,9,13,5,11,'dark_oak_slab[type=top]');F(-1,5,12,13,5,13,'dark_oak_slab');F(0,5,12,12,5,12,'dark_oak_planks');for(const x of[2,10])S(x,4,12,HL);
F(9,1,10,10,1,10,T('oak','n'));S(1,1,10,'barrel');S(1,2,10,'potted_fern');
const st=R('cobblestone','stone_bricks','mossy_cobblestone');F(13,0,3,14,5,5,st);F(13,6,4,14,12,4,st);S(13,13,4,'campfire');
F(-3,0,2,-2,0,5,'oak_log[axis=x]');F(-3,1,3,-2,1,4,'oak_log[axis=x]');bed(1,1,1,'red');S(11,1,4,'furnace[facing=west]');S(11,1,1,'crafting_table');F(5,1,3,8,1,5,'red_carpet');
//// great-sphinx good
const b=R('sandstone','smooth_sandstone','smooth_sandstone');E(0,3,8,5.5,6,15,(x,y)=>y>=0&&b());E(0,6,-5,5.5,6,4,b);
M(s=>{F(s*3,0,-22,s*6,2,-4,b);F(s*3,3,-20,s*6,3,-4,'sandstone_slab');for(const x of[3,5])F(s*x,0,-23,s*x,1,-23,'cut_sandstone');
E(s*5,3,16,3,3,5,b);F(s*6,0,8,s*8,1,16,b)});
N(11,21,y=>{const w=y>18?23-y:min(7,4+(19-y)*.5),m=y%2?'cut_sandstone':'terracotta';F(-w,y,-6,w,y,y>19?-3:-2,m)});
F(-3,13,-9,3,19,-6,'smooth_sandstone');F(-2,12,-9,2,12,-6,b);F(-3,20,-9,3,20,-6,'cut_sandstone');F(0,20,-10,0,21,-10,'sandstone_wall');
M(s=>{F(s,17,-9,s*2,17,-9,'brown_terracotta');F(s,18,-10,s*3,18,-10,'sandstone_slab');F(s*4,7,-8,s*5,12,-7,(x,y)=>y%2?'cut_sandstone':'terracotta')});
F(0,15,-10,0,16,-10,'sandstone');F(-1,13,-9,1,13,-9,'terracotta');F(-1,0,-11,1,4,-11,'chiseled_sandstone');L(0,1,23,8,1,21,b,.8);
//// cement-mixer excellent
F(0,3,-3,31,4,3,GY);F(0,5,-4,7,13,4,OR);F(0,3,-4,7,4,4,OR);F(1,9,-3,6,12,3,A);F(0,9,-3,0,12,3,BG);F(1,14,-3,7,14,3,'smooth_quartz_slab');
F(-1,3,-5,-1,3,5,FE);F(-1,4,-2,-1,7,2,'iron_bars');F(0,4,-2,0,7,2,BK);F(-1,13,-4,-1,13,4,'blackstone_slab');
M(s=>{F(1,9,s*4,5,12,s*4,BG);F(0,7,s*4,7,7,s*4,WH);F(0,5,s*3,0,5,s*4,'sea_lantern');F(0,10,s*5,0,11,s*5,BK);S(2,14,s*3,'shroomlight');F(4,9,s*2,4,10,s*2,BK);
for(const x of[4,20,27]){CZ(x,2.5,s*4,2.5,s*5,BK);CZ(x,2.5,s*5,1,s*5,FE)}F(17,6,s*3,30,6,s*5,'polished_blackstone_slab');CX(10,3,s*4,1,15,FE);S(32,4,s*3,RD);F(31,1,s*4,31,4,s*5,GY)});
F(8,5,3,8,16,3,'andesite_wall');CZ(9,13,-2,1,2,K('blue'));F(10,5,-2,11,10,2,OR);F(27,5,-2,28,11,2,OR);
N(11,29,x=>{const r=x<16?2.6+(x-11)*.5:x<22?5:5-(x-21)*.37,c=10+(x-11)*.2;CX(x,c,0,r,x,(x,y,z)=>sin(atan2(y-c,z)*2+x*.55)>.35?OR:WH)});
N(0,2,i=>W(30-i/2,14+i,-1-i/2,32+i/2,14+i,1+i/2,GY));F(30,5,0,30,13,0,GY);
N(0,5,i=>{F(31+i,10-i*.7,-1,31+i,9-i*.7,1,LG);S(31+i,10-i*.7,0,A)});F(30,5,3,30,14,3,GY);F(31,5,3,31,14,3,'ladder[facing=east]');
//// laptop-computer tiny
F(0,0,0,6,0,4,LG);F(1,1,1,5,1,2,'black_carpet');S(3,0,4,WH);F(0,1,0,6,5,0,GY);F(1,2,0,5,4,0,K('light_blue'));
//// arc-de ordinary
F(0,0,-11,8,21,11,'smooth_sandstone');F(0,0,-4,8,11,4,A);CX(0,11,0,4,8,A);F(3,0,-11,5,6,11,A);F(4,7,-11,4,7,11,A);
F(-1,17,-12,9,17,12,'cut_sandstone');F(-1,22,-12,9,22,12,'cut_sandstone');
for(const x of[-1,9])M(s=>{F(x,0,s*6,x,1,s*10,'cut_sandstone');F(x,3,s*7,x,7,s*9,'chiseled_sandstone');F(x,12,s*7,x,13,s*9,'quartz_block')});
for(const x of[0,8])N(-10,10,z=>S(x,19,z,'chiseled_sandstone'),2);S(4,0,0,'campfire');
//// throne-gold excellent
const v='red_wool';N(0,2,i=>{F(-10+i,i,-6+i,10-i,i,11-i*2,'polished_blackstone');W(-10+i,i,-6+i,10-i,i,11-i*2,'smooth_quartz');F(-2,i,0,2,i,11-i*2,v)});
M(s=>{for(const z of[-3,4]){F(s*4,3,z,s*5,6,z+1,AU);S(s*5,3,z+2,'raw_gold_block')}
F(s*5,7,4,s*5,10,4,AU);F(s*5,7,1,s*5,10,1,AU);F(s*5,10,-3,s*6,10,5,AU);F(s*5,11,-2,s*6,11,3,v);E(s*5.5,11,5,1,1,1,AU);S(s*5,11,6,'redstone_block');
F(s*5,6,-3,s*6,21,-2,AU);F(s*6,22,-3,s*6,23,-3,AU);E(s*6,24,-3,1,1,1,AU);S(s*6,26,-3,'end_rod');N(13,20,y=>S(s*6,y,-1,y==16?'diamond_block':'raw_gold_block'),3);
L(s*7,13,-3,s*8,17,-3,AU);L(s*8,17,-3,s*7,20,-3,AU);F(s*9,1,9,s*9,6,9,'blackstone_wall');S(s*9,7,9,AU);S(s*9,8,9,'lantern')});
F(-5,6,-3,5,6,5,AU);F(-4,7,-2,4,7,5,v);F(-3,8,-1,3,8,4,v);F(-1,5,5,1,5,5,AU);S(0,6,5,'emerald_block');
N(-4,4,x=>{const h=round(25-x*x/5);F(x,7,-3,x,h,-3,AU);F(x,8,-2,x,h-2,-2,(x,y)=>x%2==0&&(y+x)%4==0?'nether_wart_block':v);F(x,h-1,-2,x,h,-2,AU);
if(abs(x)<4)F(x,10,-1,x,h-4,-1,(x,y)=>x%2==0&&(y+x)%4==0?0:v);if(x%2==0)F(x,h,-3,x,h+(x?2:4),-3,AU)});S(0,26,-2,'redstone_block');S(0,24,-1,'diamond_block');
//// double-helix good
const p=(y,s)=>[s*cos(y*.22)*7,y+1,s*sin(y*.22)*7],c=[[RD,K('lime')],[YE,K('purple')]];
N(1,43,y=>{const k=c[floor(random()*2)],f=random()<.5?1:0;L(0,y+1,0,...p(y,1),k[f],.5);L(0,y+1,0,...p(y,-1),k[1-f],.5)},3);
N(0,44,y=>M(s=>E(...p(y,s),1.2,1.2,1.2,s>0?K('blue'):K('cyan'))),.25);
//// stone-cottage partly-wrong
F(-5,0,-6,15,0,12,'grass_block');F(0,1,0,10,1,7,'dark_oak_planks');W(0,2,0,10,5,7,'birch_planks');
for(const x of[0,10]){for(const z of[0,7])F(x,1,z,x,5,z,'stripped_dark_oak_log');F(x,3,3,x,4,4,'glass_pane')}
GX(-1,-1,11,8,6,'dark_prismarine','birch_planks');for(const x of[0,10])F(x,7,3,x,8,4,'glass_pane');
for(const x of[2,7]){for(const z of[0,7])F(x,3,z,x+1,4,z,'glass_pane');F(x,1,-1,x+1,1,-1,'flowering_azalea_leaves[persistent=true]')}
D(5,2,0,'dark_oak','south');S(5,1,-1,T('dark_oak','s'));F(4,5,-1,6,5,-1,'dark_prismarine_slab');S(4,4,-1,HL);F(5,0,-6,5,0,-2,'dirt_path');
W(-4,1,-5,14,1,11,'birch_fence');S(5,1,-5,'birch_fence_gate');tree(13,1,9,6,2);N(-2,3,x=>S(x,1,-3,R('poppy','allium','oxeye_daisy')));bed(1,2,1,'cyan');
//// green-tractor excellent
const g=K('green');F(-2,4,-4,2,6,16,GY);F(-3,7,5,3,10,17,g);F(-2,11,5,2,11,16,g);F(-2,7,18,2,10,18,'iron_bars');F(-2,7,17,2,10,17,BK);F(-2,4,17,2,5,20,GY);
const wheel=(s,z,r,a,b)=>{CX(s*a,r,z,r,s*b,(x,y,u)=>hypot(y-r,u-z)<r-.6||sin(atan2(y-r,u-z)*r*2+abs(x))>-.2?BK:0);CX(s*b,r,z,r*.55,s*b,YE);
CX(s*b,r,z,r*.55-1,s*b,A);CX(s*(b-1),r,z,r*.55,s*(b-1),YE);F(0,r,z,s*b,r,z,GY)};
F(-4,6,-5,4,10,4,g);F(-3,9,-4,3,10,3,A);W(-4,11,-5,4,18,4,'glass_pane');F(-5,19,-6,5,19,5,g);F(-4,20,-5,4,20,4,'smooth_quartz_slab');
M(s=>{wheel(s,-2,7,5,8);wheel(s,14,4,4,6);CX(s*5,7,-2,9,s*8,(x,y)=>y>11&&g,7.7);for(const z of[-5,4])F(s*4,11,z,s*4,18,z,BK);
F(s*3,9,5,s*3,9,16,YE);N(6,10,z=>S(s*3,7,z,BK),2);S(s*3,10,18,'sea_lantern');S(s*3,19,6,'sea_lantern');S(s*6,12,-10,RD);S(s*5,16,4,'iron_bars');F(s*6,15,4,s*6,16,4,BK);
F(s*3,4,6,s*4,4,7,'blackstone_slab');L(s*2,5,-5,s,3,-10,GY)});
F(-1,9,-3,1,11,-1,YE);F(-1,12,-3,1,14,-3,YE);L(0,10,3,0,13,1,BK);F(-1,13,1,1,13,1,BK);F(2,12,8,2,16,8,BK);F(2,17,8,2,21,8,'blackstone_wall');S(-4,20,-5,'shroomlight');F(-1,3,-11,1,3,-10,GY);
//// half-timbered partly-wrong
F(-4,0,-4,14,1,22,(x,y)=>y?'grass_block':'dirt');F(0,1,0,8,1,18,'spruce_planks');W(0,2,0,8,6,18,'bricks');W(0,2,0,8,2,18,'stone_bricks');
GZ(-1,-1,9,19,7,'deepslate_tile','bricks');
for(const x of[0,8]){for(const z of[0,18])F(x,2,z,x,6,z,'stone_bricks');for(const z of[2,5,12,15])F(x,4,z,x,5,z+1,'glass_pane')}
for(const z of[0,18])F(3,4,z,5,5,z,'glass_pane');D(8,2,9,'spruce','west');F(9,1,8,14,1,10,'cobblestone');F(9,5,8,10,5,10,'spruce_slab');
F(9,6,14,12,6,14,'dark_oak_fence');F(11,4,14,12,5,14,'oak_planks');S(9,4,8,HL);F(3,7,3,4,13,3,'bricks');S(3,14,3,'campfire');F(9,2,0,10,2,1,'barrel');S(9,3,0,'barrel');
for(const z of[4,18]){S(12,2,z,'oak_fence');S(12,3,z,'oak_pressure_plate');S(12,2,z-1,T('oak','n'));S(12,2,z+1,T('oak','s'))}F(2,2,4,2,2,12,'barrel');
//// clownfish excellent
const h=x=>x<-3?8.5*sqrt(max(0,1-((x+3)/12.6)**2)):2.6+5.9*cos((x+3)/18*PI/2)**1.3;
const col=(x,y)=>{const d=min(abs(x+7-1.6*cos((y-12)/4))-.2,abs(x-3+1.6*cos((y-12)/3))-.4,abs(x-13)+.3);return d<1?WH:d<1.9?BK:OR};
const fin=(a,b,p,q,z,t)=>E(a,b,z,p,q,0,(x,y)=>t&&!t(x,y)?0:hypot((x-a)/p,(y-b)/q)>.82?BK:'orange_wool');
fin(-2,19,6,5,0);fin(8,17,5,5.5,0);fin(8,7,4,4.5,0);fin(19,12,5,6.5,0);M(s=>fin(-3,4,2.6,4,s*2));
N(-15,14,x=>E(x,12,0,0,h(x),h(x)*.52,col));E(15,12,0,1,2,.8,OR);
M(s=>{N(0,5,i=>{const w=[1,1,2,2,2,1][i];F(-3+i,10-w,s*(4+i*.6),-2+i,10+w,s*(4+i*.6),i>4?BK:'orange_wool')});
F(-12,13,s*3,-10,15,s*3,WH);F(-12,13,s*3,-11,14,s*3,BK);F(-12,13,s*2,-12,15,s*2,OR);S(-14,10,s,'brown_terracotta')});
F(-16,12,-1,-15,12,1,OR);F(-15,11,-1,-15,11,1,BK);F(-15,10,0,-16,10,0,OR);
