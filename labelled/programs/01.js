const {sin,cos,abs,hypot,round,floor,min,max,PI,atan2,sqrt}=Math, R=()=>Math.random(), A="air", G="grass_block";
const c=n=>n+"_concrete", P=(...a)=>()=>a[floor(R()*a.length)], LV=n=>n+"_leaves[persistent=true]";
const st=(n,f,t)=>`${n}_stairs[facing=${f},half=${t?"top":"bottom"}]`;
function S(x,y,z,m){x=round(x);y=round(y);z=round(z);const n=typeof m=="function"?m(x,y,z):m;if(n)safeSetBlock(x,y,z,n);}
function F(a,b,d,e,f,g,m){[a,b,d,e,f,g]=[min(a,e),min(b,f),min(d,g),max(a,e),max(b,f),max(d,g)].map(round);
  if(typeof m=="string")return safeFill(a,b,d,e,f,g,m);for(let x=a;x<=e;x++)for(let y=b;y<=f;y++)for(let z=d;z<=g;z++)S(x,y,z,m);}
const val=(m,x,y,z)=>typeof m=="function"?m(x,y,z):m;
function M(a,b,d,e,f,g,m){F(a,b,d,e,f,g,m);F(-a,b,d,-e,f,g,m);}
function W(a,b,d,e,f,g,m){F(a,b,d,e,f,d,m);F(a,b,g,e,f,g,m);F(a,b,d,a,f,g,m);F(e,b,d,e,f,g,m);}
function E(X,Y,Z,a,b,d,m){F(X-a-1,Y-b-1,Z-d-1,X+a+1,Y+b+1,Z+d+1,(x,y,z)=>hypot((x-X)/(a+.3),(y-Y)/(b+.3),(z-Z)/(d+.3))<=1&&val(m,x,y,z));}
function C(X,y1,Z,r,y2,m,i=-1){F(X-r-1,y1,Z-r-1,X+r+1,y2,Z+r+1,(x,y,z)=>{const d=hypot(x-X,z-Z);return d<=r+.4&&d>i+.4&&val(m,x,y,z);});}
function K(x,y,z,r,q,h,m){for(let i=0;i<=h;i++)C(x,y+i,z,r+(q-r)*i/h,y+i,m);}
function L(a,b,d,e,f,g,m,r=0,q=r){const n=Math.ceil(max(abs(e-a),abs(f-b),abs(g-d),1)*1.5);
  for(let i=0;i<=n;i++){const t=i/n,x=a+(e-a)*t,y=b+(f-b)*t,z=d+(g-d)*t,s=r+(q-r)*t;if(s>.5)E(x,y,z,s,s,s,m);else S(x,y,z,m);}}
function GX(a,y,d,e,g,n,w){for(let i=0;d+i<=g-i;i++){if(w&&i)for(const x of[a+1,e-1])F(x,y+i,d+i,x,y+i,g-i,w);
  if(d+i==g-i){F(a,y+i,d+i,e,y+i,d+i,n+"_slab");break;}F(a,y+i,d+i,e,y+i,d+i,st(n,"south"));F(a,y+i,g-i,e,y+i,g-i,st(n,"north"));}}
function GZ(a,y,d,e,g,n,w){for(let i=0;a+i<=e-i;i++){if(w&&i)for(const z of[d+1,g-1])F(a+i,y+i,z,e-i,y+i,z,w);
  if(a+i==e-i){F(a+i,y+i,d,a+i,y+i,g,n+"_slab");break;}F(a+i,y+i,d,a+i,y+i,g,st(n,"east"));F(e-i,y+i,d,e-i,y+i,g,st(n,"west"));}}
function H(a,y,d,e,g,n){for(;a<=e&&d<=g;a++,d++,e--,g--,y++){if(a==e||d==g){F(a,y,d,e,y,g,n+"_slab");break;}
  F(a,y,d,a,y,g,st(n,"east"));F(e,y,d,e,y,g,st(n,"west"));F(a,y,d,e,y,d,st(n,"south"));F(a,y,g,e,y,g,st(n,"north"));}}
function D(x,y,z,f,n="oak"){S(x,y,z,`${n}_door[facing=${f},half=lower]`);S(x,y+1,z,`${n}_door[facing=${f},half=upper]`);}
function BED(x,y,z,n="red"){S(x,y,z,n+"_bed[part=head,facing=north]");S(x,y,z+1,n+"_bed[part=foot,facing=north]");}
function T(x,y,z,h=5,r=3,n="oak"){E(x,y+h,z,r,r*.7,r,LV(n));E(x+1,y+h+1,z-1,r*.6,r*.6,r*.6,LV(n));F(x,y,z,x,y+h,z,n+"_log");}
function SP(x,y,z,h,sn){for(let i=2;i<=h;i++){const r=(h-i)*.3+(i%2?0:.7);C(x,y+i,z,r,y+i,LV("spruce"));if(sn)C(x,y+i+1,z,r,y+i+1,P("snow","snow",0));}
  F(x,y,z,x,y+h-2,z,"spruce_log");}
function N(n,f){for(let i=0;i<n;i++)f(i,i*2*PI/n);}
function Q(xs,zs,f){for(const x of xs)for(const z of zs)f(x,z);}
const FL=P("poppy","dandelion","cornflower","oxeye_daisy","short_grass","short_grass"), HL="lantern[hanging=true]", GP="glass_pane";
//// grand-piano plain
const b=c("black"),w=z=>z<6?13:z<11?13-(z-5):z<16?7:7-(z-15);
for(let z=0;z<19;z++){F(0,5,z,w(z),7,z,b);if(z>0&&z<18)F(1,7,z,w(z)-1,7,z,"oak_planks");for(let x=0;x<=w(z);x++)S(x,8+x*.5,z,b);}
F(0,5,-3,13,5,-1,b);F(1,6,-3,12,6,-1,c("white"));for(const x of[2,4,7,9,11])F(x,6,-2,x,6,-1,b);
for(const[x,z]of[[0,0],[13,0],[3,16]])F(x,0,z,x,4,z,b);F(11,8,4,11,13,4,"dark_oak_fence");
F(4,3,-7,9,3,-6,b);Q([4,9],[-7],(x,z)=>F(x,0,z,x,2,z+1,b));
//// ferris-wheel plain
N(120,(i,a)=>S(0,19+13*sin(a),13*cos(a),c("white")));
N(8,(i,a)=>{const y=round(19+13*sin(a)),z=round(13*cos(a));L(0,19,0,0,y,z,c("white"));F(-1,y-4,z-1,1,y-1,z+1,c("red"));F(-1,y-2,z-1,1,y-2,z+1,"glass");});
Q([-3,3],[-8,8],(x,z)=>L(x,0,z,x,19,0,c("gray")));F(-3,19,0,3,19,0,c("gray"));
//// tropical-island crude
F(0,0,0,15,0,13,"blue_wool");F(3,1,3,10,2,10,"end_stone");F(6,3,6,6,14,6,"dirt");F(5,15,5,7,15,7,"lime_wool");
F(12,1,4,14,2,7,"crimson_planks");F(13,3,5,13,4,5,"cobblestone");
//// open-umbrella hasty
F(0,0,0,0,9,0,c("gray"));F(-4,8,-4,0,8,0,"red_wool");F(1,8,-4,4,8,0,"yellow_wool");F(-4,8,1,0,8,4,"blue_wool");F(1,8,1,4,8,4,"lime_wool");F(-2,9,-2,2,9,2,"red_wool");
//// simple-wooden excellent
F(-8,0,-7,8,0,9,G);F(-8,1,-7,8,1,9,()=>R()<.1&&FL());F(-5,1,-4,5,1,3,"cobblestone");F(-4,1,-3,4,1,2,"spruce_planks");
W(-5,2,-4,5,5,3,"oak_planks");Q([-5,5],[-4,3],(x,z)=>F(x,1,z,x,5,z,"spruce_log"));
for(const z of[-4,3])F(-4,5,z,4,5,z,"stripped_spruce_log[axis=x]");
GX(-6,5,-5,6,4,"spruce","oak_planks");GX(-7,5,-5,-7,4,"dark_oak");GX(7,5,-5,7,4,"dark_oak");M(5,5,-3,5,5,2,"stripped_spruce_log[axis=z]");
F(-7,10,-1,7,10,0,"dark_oak_slab");M(5,6,-1,5,8,0,"stripped_spruce_log");
D(0,2,3,"north","spruce");M(2,3,3,3,4,3,GP);M(4,3,4,4,4,4,"spruce_trapdoor[facing=south,open=true]");
M(2,1,4,4,1,4,LV("flowering_azalea"));F(-1,1,4,1,1,6,"spruce_planks");F(-1,1,7,1,1,7,st("spruce","north"));
M(1,2,6,1,4,6,"spruce_fence");GZ(-2,5,5,2,7,"dark_oak");F(-1,5,4,1,5,6,"spruce_planks");F(0,6,4,0,6,7,"dark_oak_planks");S(0,4,5,HL);
F(-1,0,7,1,0,9,P("dirt_path","gravel"));F(-1,1,8,1,1,9,A);
BED(-4,2,-3);S(-3,2,-3,"barrel");S(-3,3,-3,"lantern");S(4,2,-3,"furnace[facing=south]");S(3,2,-3,"crafting_table");S(2,2,-3,"chest[facing=south]");
F(-1,2,-1,1,2,1,"red_carpet");F(4,2,2,4,3,2,"bookshelf");F(4,3,-3,4,11,-3,"bricks");S(4,12,-3,"campfire");
F(6,1,-2,6,2,1,"oak_log[axis=z]");S(-6,1,1,"barrel");
//// moai-easter busy
N(3,i=>{const x=i*9,y=i==1?3:0,z=i*2,m=P("stone","andesite","tuff","mossy_cobblestone","diorite");F(x-4,0,-3,x+3,1,5,"blackstone");
F(x-3,2,z-2,x+3,7,z+2,m);F(x-2+i,8+y,z-2,x+2+i,17+y,z+2,m);F(x-3,15,z+3,x+2,15,z+4,"deepslate");F(x,10,z+4,x,14,z+5,"stone");
S(x-2,14,z+3,"sea_lantern");S(x+2,13,z+3,"sea_lantern");F(x-5,11,z,x-5,15,z,"cobblestone");F(x+3,10,z,x+3,15,z,"cobblestone");C(x+2,20,z-1,3,21,"red_terracotta");});
N(45,()=>S(R()*32-6,R()*7,R()*18-6,P("moss_block","gravel","glowstone","sand")));
//// united-states excellent
const q="smooth_quartz",p="quartz_pillar",g="gray_stained_glass",sl="smooth_quartz_slab";
function hall(a,b,d,e,h){F(a,0,d,b,3,e,"polished_diorite");F(a,4,d,b,h,e,q);F(a+1,h,d+1,b-1,h,e-1,"oxidized_copper");W(a-1,h-1,d-1,b+1,h-1,e+1,sl+"[type=top]");
W(a,h+1,d,b,h+1,e,sl);for(const[y,t]of[[2,2],[5,6],[8,8]]){for(let x=a+1;x<b;x+=2)for(const z of[d,e])F(x,y,z,x,t,z,g);
for(let z=d+1;z<e;z+=2)for(const x of[a,b])F(x,y,z,x,t,z,g);}}
function port(X,z,w){F(X-w,0,z,X+w,3,z+3,q);for(let x=-w;x<=w;x+=2)F(X+x,4,z+3,X+x,9,z+3,p);F(X-w,10,z,X+w,10,z+3,"chiseled_quartz_block");
N(4,i=>{if(w-i*2>=0){F(X-w+i*2,11+i,z-1,X+w-i*2,11+i,z+3,sl);if(w-i*2>0)F(X-w+i*2+1,11+i,z-1,X+w-i*2-1,11+i,z+3,q);}
F(X-w+1,0,z+4+i,X+w-1,3-i,z+4+i,q);F(X-w+1,3-i,z+4+i,X+w-1,3-i,z+4+i,st("quartz","north"));});D(X,4,z-1,"north","dark_oak");}
hall(-22,22,-4,4,10);hall(-11,11,-9,7,11);hall(-33,-21,-9,7,11);hall(21,33,-9,7,11);port(0,8,6);port(-27,8,4);port(27,8,4);
C(0,12,-1,9,14,q);C(0,15,-1,6,21,q);N(24,(i,a)=>{F(8.4*cos(a),15,-1+8.4*sin(a),8.4*cos(a),19,-1+8.4*sin(a),p);});
C(0,20,-1,9,20,q);C(0,21,-1,9,21,sl,8);C(0,21,-1,6.6,25,q);E(0,26,-1,6,8,6,(x,y,z)=>y>25&&(floor((atan2(z+1,x)+PI)*12/PI)%2?q:"calcite"));C(0,25,-1,7.4,25,q);
N(16,(i,a)=>{F(6*cos(a),16,-1+6*sin(a),6*cos(a),18,-1+6*sin(a),g);F(6.4*cos(a),22,-1+6.4*sin(a),6.4*cos(a),23,-1+6.4*sin(a),g);});
C(0,34,-1,2,34,q);F(0,35,-1,0,37,-1,"sea_lantern");Q([-1,1],[-2,0],(x,z)=>F(x,35,z,x,37,z,"diorite_wall"));C(0,38,-1,1.2,38,q);S(0,39,-1,q);F(0,40,-1,0,41,-1,"oxidized_copper");
for(const x of[-29,25]){F(x,12,-1,x,19,-1,"iron_bars");F(x+1,17,-1,x+4,19,-1,(a,y)=>a<x+3&&y>17?"blue_wool":y%2?"red_wool":"white_wool");}
//// catapult plain
F(-9,0,-6,10,0,6,G);for(const z of[-2,2]){F(-6,2,z,6,2,z,"oak_log[axis=x]");F(-2,3,z,-2,7,z,"oak_log");L(-6,3,z,-3,6,z,"oak_planks");}
for(const x of[-6,0,6])F(x,2,-1,x,2,1,"oak_planks");F(-2,7,-1,-2,7,1,"oak_log[axis=z]");
Q([-4,4],[-3,3],(x,z)=>E(x,2,z,1,1,0,"dark_oak_planks"));L(-1,3,0,6,8,0,"oak_planks");F(6,8,-1,8,8,1,"oak_planks");S(7,9,0,"cobblestone");
//// sitting-orange good
const o=c("orange"),w=c("white"),f=(x,y)=>y>=0&&(y%4==1?"orange_terracotta":o);
E(0,4,2,5,5,5,f);E(0,9,0,4,6,4,f);E(0,9,-3,2,4,1.5,w);
for(const s of[-1,1]){E(s*4,3,2,2,3,3,f);F(s,0,-4,s*2,6,-3,f);F(s,0,-5,s*2,1,-3,w);F(s*4,0,-2,s*5,1,0,w);}
E(0,17,-1,5,4,4,o);F(-3,15,-5,3,19,-4,o);N(4,i=>M(2+(i>1?i-1:0),20+i,-2,i?4:5,20+i,-1,o));M(3,21,-2,3,22,-2,c("pink"));
M(2,17,-5,3,18,-5,c("lime"));M(2,17,-5,2,18,-5,c("black"));F(-1,14,-6,1,15,-5,w);S(0,16,-6,c("pink"));M(2,15,-6,6,15,-6,"white_stained_glass_pane");
C(0,13,-1,4,13,c("red"));S(0,12,-5,"gold_block");L(0,1,7,6,1,9,o,1);L(6,1,9,9,7,8,f,1);E(9,8,8,1,1,1,w);
//// christmas-tree excellent
C(0,0,0,14,0,"snow_block");C(0,1,0,1.4,22,"spruce_log");
const tiers=[[4,10],[9,8.4],[14,6.6],[18,5],[22,3.3]];
tiers.forEach(([y,r])=>K(0,y,0,r,max(0,r-4.5),6,P(LV("spruce"),LV("spruce"),LV("spruce"),"green_wool")));
tiers.forEach(([y,r],k)=>{N(round(r*1.4),(i,a)=>{S(r*cos(a+k),y+1,r*sin(a+k),["redstone_block","gold_block","lapis_block","sea_lantern"][i%4]);
if(i%2&&k<3)S((r-.5)*cos(a+k),y-1,(r-.5)*sin(a+k),HL);});
N(60,(i,a)=>{const h=2.6+.8*sin(a*3+k),s=r-h*.72+.4;S(s*cos(a),y+h,s*sin(a),i%5?"yellow_stained_glass":"glowstone");});});
F(0,27,0,0,30,0,LV("spruce"));
["....#....","...###...","#########",".#######.","..#####..","..##.##..",".##...##."].forEach((r,j)=>[...r].forEach((h,i)=>{if(h=="#")S(i-4,35-j,0,"gold_block");}));
F(0,32,-1,0,33,1,"glowstone");
N(7,(i,a)=>{const x=round(11*cos(a)),z=round(11*sin(a)),h=1+i%2,r=i%2?"yellow_wool":"white_wool";
F(x-1,1,z-1,x+1,h+1,z+1,c(["red","blue","lime","purple","red","cyan","magenta"][i]));F(x,1,z-1,x,h+1,z+1,r);F(x-1,1,z,x+1,h+1,z,r);S(x,h+2,z,"red_carpet");});
C(0,1,0,6,1,"red_carpet",1.4);C(0,1,0,7,1,"white_carpet",6);
//// eiffel-tower crude
Q([0,7],[0,7],(x,z)=>F(x,0,z,x,4,z,"cobblestone"));F(0,5,0,7,6,7,"iron_block");F(2,7,2,5,11,5,"bricks");F(3,12,3,3,17,3,"cobblestone");S(3,18,3,"gold_block");
//// wind-turbine good
C(0,0,0,12,0,"dirt");C(0,1,0,12,1,G);C(0,2,0,11,2,()=>R()<.12&&FL());F(3,1,-1,11,1,1,"gravel");F(3,2,-1,11,2,1,A);
C(0,2,0,4,2,"smooth_stone");K(0,3,0,2.3,1,33,c("white"));C(0,6,0,2,6,c("lime"));D(2,3,0,"west","iron");
E(-1,37,0,4,1.6,1.6,"smooth_quartz");E(4,37,0,2,1.4,1.4,c("light_gray"));S(-3,39,0,"redstone_block");
N(3,(i,a)=>{a+=.25;for(let t=2;t<19;t+=.4){const w=t<5?t*.4:2.2-(t-5)*.15;
for(let u=-.4;u<=w;u+=.4)S(4,37+t*cos(a)-u*sin(a),t*sin(a)+u*cos(a),c(t>16?"red":"white"));}});
F(-3,2,6,0,4,8,c("light_gray"));F(-3,5,6,0,5,8,"smooth_stone_slab");
//// green-frog good
const g=c("lime"),d=c("green");C(0,0,0,12,0,(x,y,z)=>!(x>6&&abs(z-x)<(x-5)*.7)&&(x==0||z==0||abs(x)==abs(z)?"moss_block":d));
E(0,5,-1,5,4,6,()=>R()<.12?d:g);E(0,5,2,3.6,3,3.6,"yellow_terracotta");E(0,9,3,5,2.5,4,(x,y,z)=>y==8&&z>3?c("red"):y<8?"sandstone":g);
for(const s of[-1,1]){E(s*3,12,4,1.7,1.7,1.7,g);F(s*2,12,6,s*4,13,6,c("white"));S(s*3,12,6,c("black"));E(s*6,4,-3,2,3,4,g);
L(s*4,6,3,s*4,2,6,g,1);for(const k of[-2,0,2]){L(s*4,1,6,s*4+k,1,9,g);L(s*7,1,-2,s*8+k,1,3,g);}}
C(-7,1,-8,1,1,"pink_wool");C(-7,2,-8,2,2,"pink_wool",1);S(-7,2,-8,"yellow_wool");
//// medieval-market plain
F(-11,0,-10,11,0,10,"cobblestone");let k=0;
Q([-8,4],[-7,4],(x,z)=>{Q([x,x+4],[z,z+3],(a,b)=>F(a,1,b,a,3,b,"oak_fence"));F(x,4,z,x+4,4,z+3,k%2?"white_wool":"red_wool");
const e=z<0?z+3:z;F(x+1,1,e,x+3,1,e,"oak_planks");S(x+2,2,e,["melon","pumpkin","hay_block","barrel"][k++]);});
//// giant-sword excellent
const r=P("stone","stone","andesite","cobblestone","tuff"),rock=(x,y)=>y>=0&&(y>3&&R()<.16?"mossy_cobblestone":r());
E(0,1,0,10,8,8,rock);E(-7,0,4,5,4,4,rock);E(8,0,-2,5,5,5,rock);E(4,0,9,2,2,2,rock);E(-11,0,-5,2,1,2,rock);
E(-7,3,4,3,1.2,3,"moss_block");E(8,4,-2,3,1.2,3,"moss_block");S(-7,5,4,"fern");S(8,6,-2,"azalea");S(-6,5,5,"poppy");
for(const[x,z]of[[7,5],[-6,-6],[-2,8],[3,-7]])for(let t=.2;t<1;t+=.07)S(x*t,1+8*sqrt(max(0,1-(x*t/10)**2-(z*t/8)**2)),z*t,"deepslate");
F(-3,7,0,3,33,0,c("white"));F(-2,7,0,2,33,0,"iron_block");F(-1,7,-1,1,33,1,"iron_block");
F(0,12,-1,0,32,1,(x,y)=>y%4?c("light_blue"):"sea_lantern");
F(-8,34,-1,8,35,1,"gold_block");M(8,33,-1,9,34,1,"gold_block");M(10,31,0,10,33,0,"gold_block");M(4,35,-1,6,35,1,"raw_gold_block");
F(-2,33,-2,2,36,2,"gold_block");F(0,33,-2,0,36,2,"redstone_block");F(-1,34,-2,1,35,2,"redstone_block");
F(-1,37,-1,1,44,1,(x,y,z)=>(y+x+z)%3?"brown_wool":"dark_oak_planks");E(0,46,0,2,2,2,"gold_block");F(0,46,-2,0,46,2,"diamond_block");
//// traffic-light wrong
K(0,0,0,4,3,10,"mushroom_stem");E(0,10,0,10,7,10,(x,y,z)=>y>=10&&(y==10&&hypot(x,z)<9?"birch_planks":c("red")));
N(9,(i,a)=>E(8*cos(a),13,8*sin(a),1,1,1,c("white")));N(4,(i,a)=>E(4*cos(a),16,4*sin(a),1,.6,1,c("white")));
C(0,1,0,2.4,8,A);F(0,1,3,0,2,4,A);D(0,1,3,"north","spruce");S(0,0,5,st("spruce","north"));M(3,4,0,4,5,0,"glass");F(0,6,3,0,7,3,"glass");
Q([-5,5],[-5,5],(x,z)=>S(x,9,z,HL));F(9,0,6,9,3,6,"mushroom_stem");E(9,4,6,2,1,2,"red_mushroom_block");
//// campsite-tents excellent
function tent(X,m,t){N(6,i=>{for(const s of[-1,1])F(X+s*(5-i),i,-10,X+s*(5-i),i,-3,(x,y,z)=>z==-3||z==-10?t:m);F(X-5+i,i,-10,X+5-i,i,-10,m);
if(i<4)for(const s of[-1,1])S(X+s*(4-i),i,-4,m);});F(X,5,-11,X,5,-1,"stripped_spruce_log[axis=z]");F(X,0,-1,X,4,-1,"spruce_fence");S(X,4,-2,HL);
F(X-3,0,-9,X+3,0,-4,"brown_carpet");BED(X-2,0,-8,"blue");BED(X+2,0,-8);S(X,0,-9,"chest[facing=south]");Q([X-6,X+6],[-10,-3],(x,z)=>S(x,0,z,"oak_fence"));}
tent(-7,"orange_wool","white_wool");tent(7,"cyan_wool","white_wool");
C(0,0,5,2,0,P("cobblestone_slab","mossy_cobblestone_slab"),1);C(0,0,5,1,0,"campfire");M(3,0,5,3,3,5,"spruce_fence");F(-3,4,5,3,4,5,"spruce_fence");
S(0,3,5,"chain");S(0,2,5,"cauldron");M(6,0,3,6,0,7,"oak_log[axis=z]");F(-2,0,10,2,0,10,"oak_log[axis=x]");
F(10,0,5,12,0,7,"spruce_log[axis=x]");F(10,1,6,12,1,6,"spruce_log[axis=x]");S(-11,0,2,"barrel");S(-11,1,2,"lantern");S(-12,0,3,"crafting_table");
SP(-15,0,-12,12);SP(1,0,-15,14);SP(16,0,-9,10);E(-12,0,9,1.5,0,1.5,"mossy_cobblestone");S(-12,1,9,"mossy_cobblestone");
//// mine-entrance plain
N(8,i=>F(-floor(i/2)*-1,i,-8+i*.7,10,i,8-i*.7,"stone"));F(0,0,-2,8,3,2,A);
for(const z of[-3,3])F(-1,0,z,-1,4,z,"oak_log");F(-1,4,-3,2,4,3,"oak_planks");F(-11,0,0,8,0,0,"rail[shape=east_west]");
F(-7,1,-1,-4,2,1,"iron_block");F(-6,2,0,-5,2,0,"coal_block");Q([-7,-4],[-1,1],(x,z)=>S(x,0,z,c("black")));
//// saint-basil busy
F(-20,0,-20,20,0,20,P("stone_bricks","andesite","cobblestone"));F(-11,1,-11,11,7,11,P("bricks","bricks","red_terracotta","quartz_block"));
C(0,8,0,4,20,"bricks");K(2,22,0,1,5,10,(x,y)=>c(y%2?"green":"white"));E(0,37,0,2,2,2,"gold_block");
const k=["red","blue","lime","yellow","cyan","orange","purple","white"];
N(8,(i,a)=>{const x=round(12*cos(a)),z=round(10*sin(a)),h=12+i%3*3,o=i%3;C(x,i%2?9:1,z,2,h,(x,y)=>y%4?"bricks":"quartz_block");
E(x+o*2,h+3+o,z-o,4,3,4,(x,y,z)=>c(k[(i+(abs(x+y+z)%2)*3)%8]));F(x,h+9,z,x,h+12,z,"gold_block");F(x-1,h+11,z+1,x+1,h+11,z+1,"gold_block");});
GZ(-4,8,10,4,18,"prismarine");N(50,()=>S(R()*34-17,R()*26+1,R()*34-17,c(k[floor(R()*8)])));
//// christ-redeemer tiny
C(0,0,0,3,0,"moss_block");C(0,1,0,2,1,P("stone","moss_block"));C(0,2,0,1,2,"stone");F(0,3,0,0,7,0,"quartz_block");F(-2,6,0,2,6,0,"quartz_slab[type=top]");
S(0,6,0,"quartz_block");S(-1,6,0,st("quartz","east",1));S(1,6,0,st("quartz","west",1));
//// yellow-submarine excellent
F(-22,0,-11,21,1,11,"sand");const y0=9,Y=c("yellow");
E(0,y0,0,16,5,5,(x,y)=>x>14?c("red"):y<6?c("orange"):x==10||x==-10?"yellow_terracotta":Y);E(0,y0,0,13,3,3,A);
for(const x of[-6,-2,2,6])for(const s of[-1,1]){E(x,9,s*5,1.2,1.2,0,"iron_block");F(x,9,s*3,x,9,s*5,"light_blue_stained_glass");}
E(12,11,0,2,1.4,2,"light_blue_stained_glass");
for(let x=-2;x<=3;x++)C(x,13,0,2,17,(x,y,z)=>y==17?c("red"):y==16&&x%2==0?"light_blue_stained_glass":Y);
F(2,18,0,2,23,0,c("light_gray"));F(2,23,0,4,23,0,c("light_gray"));S(5,23,0,"light_blue_stained_glass");S(-1,18,0,"iron_trapdoor");F(-3,18,0,-3,20,0,"lightning_rod");
N(5,i=>{F(-12-i,7-i,0,-16,11+i,0,i==4?Y:c("orange"));F(-12-i,9,-2-i,-16,9,2+i,c("red"));});
F(-19,9,0,-16,9,0,"iron_block");L(-19,7,-2,-19,11,2,"copper_block");L(-19,11,-2,-19,7,2,"copper_block");F(8,7,-7,9,7,7,c("red"));
for(const[x,y,z]of[[-21,12,1],[-22,15,0],[-20,18,-1]])S(x,y,z,"white_stained_glass");
for(const x of[-6,5])E(x,2,0,3,1.4,3,P("stone","prismarine"));
N(14,i=>{const x=-19+i*3,z=(i%2?1:-1)*(8+R()*2),m=["brain","tube","fire","horn","bubble"][i%5];
F(x,2,z,x,2+i%3,z,m+"_coral_block");S(x+1,2,z,m+"_coral_block");S(x,3+i%3,z,m+"_coral_fan[waterlogged=false]");});
//// snowy-cabin excellent
F(-13,0,-13,13,1,12,"snow_block");F(-5,2,-5,5,2,5,"cobblestone");F(-4,2,-4,4,2,4,"spruce_planks");
for(let y=3;y<8;y++){const o=y%2;M(5,y,-6+o,5,y,6-o,"spruce_log[axis=z]");for(const z of[-5,5])F(-5-o,y,z,5+o,y,z,"spruce_log[axis=x]");}
GZ(-7,6,-7,7,7,"dark_oak");N(6,i=>{for(const z of[-5,5])F(-5+i,7+i,z,5-i,7+i,z,"spruce_planks");});
N(8,i=>{M(7-i,6+i,-6,7-i,6+i,6,"snow_block");M(7-i,7+i,-6,7-i,7+i,6,()=>`snow[layers=${1+floor(R()*3)}]`);if(i<7)M(6-i,6+i,-6,6-i,6+i,6,"dark_oak_planks");});
D(0,3,-5,"south","spruce");for(const z of[-5,5]){M(3,4,z,4,5,z,GP);F(0,9,z,0,10,z,GP);}M(5,4,-1,5,5,1,GP);
F(-5,2,-8,5,2,-6,"spruce_planks");F(-1,2,-9,1,2,-9,st("spruce","south"));M(2,3,-8,5,3,-8,"spruce_fence");M(1,6,-6,1,6,-6,"spruce_fence");M(1,5,-6,1,5,-6,HL);M(2,4,-8,2,4,-8,"lantern");
F(-1,1,-13,1,1,-10,P("gravel","cobblestone"));F(3,3,2,4,14,3,P("cobblestone","stone_bricks"));S(3,15,2,"campfire");S(3,3,2,"furnace[facing=west]");
BED(-4,3,3);S(-3,3,4,"chest");F(-1,3,-2,1,3,1,"red_carpet");S(-4,3,-3,"crafting_table");S(-4,4,-3,"lantern");
SP(-10,2,8,12,1);SP(10,2,7,10,1);SP(-10,2,-8,8,1);F(6,2,-3,7,3,0,"oak_log[axis=z]");
F(9,2,-9,9,3,-9,"snow_block");S(9,4,-9,"carved_pumpkin[facing=north]");S(8,3,-9,"oak_fence");S(10,3,-9,"oak_fence");
//// moon-base hasty
F(0,0,0,22,1,18,c("light_gray"));C(5,1,13,2,1,A);C(17,1,14,2,1,A);F(2,2,2,9,5,7,c("white"));F(4,4,7,7,4,7,"glass");F(16,2,4,18,4,6,"gold_block");
//// chess-knight excellent
const q="smooth_quartz",t="gold_block";C(0,0,0,9,1,q);C(0,2,0,8.4,2,t);K(0,3,0,8.5,6,3,q);C(0,7,0,7,7,q);C(0,8,0,6,8,t);
for(let y=9;y<=27;y++){const u=(y-9)/18,x=-1-2*sin(u*PI*.8)+(u<.3?1.5:1.5*(1-u)),rx=6-2.2*u,rz=4.2-1.6*u;E(x,y,0,rx,0,rz,q);
F(x-rx-1-y%2,y,-1,x-rx+1,y,1,"quartz_bricks");F(x-rx-2-y%2,y,0,x-rx,y,0,c("light_gray"));}
E(3,12,0,3,3,3,q);E(0,27,0,5,4,3.2,q);L(2,27,0,9,23,0,q,3,2);E(2,24,0,3,2.4,3,q);
L(-6,28,0,-3,31,0,c("light_gray"),1);L(-3,31,0,2,31,0,c("light_gray"),.8);
for(const s of[-1,1]){F(-1,30,s*2,0,33,s*2,q);S(-1,34,s*2,q);S(0,34,s*2,st("smooth_quartz","west"));F(2,28,s*3,3,28,s*3,c("black"));S(11,24,s,c("gray"));}
F(8,22,-3,12,22,3,A);F(7,21,-1,10,21,1,q);
//// brick-clock good
F(-5,0,-5,5,1,5,"stone_bricks");W(-4,2,-4,4,20,4,"bricks");Q([-4,4],[-4,4],(x,z)=>F(x,2,z,x,20,z,"stone_bricks"));W(-4,10,-4,4,10,4,"stone_bricks");
F(-5,20,-5,5,30,5,"bricks");W(-5,20,-5,5,20,5,"stone_bricks");F(-6,30,-6,6,30,6,"stone_bricks");
for(const s of[-1,1])for(const f of[(u,y,d,m)=>S(u*s,y,d*s,m),(u,y,d,m)=>S(d*s,y,-u*s,m)]){
for(let u=-4;u<5;u++)for(let v=-4;v<5;v++){const d=hypot(u,v);if(d<4.4)f(u,25+v,5,d>3.5?"gold_block":c("white"));}
N(4,i=>f(0,25+i,6,c("black")));N(3,i=>f(i,25,6,c("black")));for(const y of[6,7,8,13,14,15,16])f(0,y,4,GP);}
H(-6,31,-6,6,6,"deepslate_tile");S(0,37,0,"gold_block");F(0,38,0,0,39,0,"lightning_rod");D(4,2,0,"west","dark_oak");F(6,0,-1,6,0,1,st("stone_brick","west"));
S(5,2,2,"lantern");S(5,2,-2,"lantern");
//// terraced-rice excellent
const lv=(x,z)=>abs(x)>23||abs(z)>21?-1:max(0,min(6,floor(7.9-(hypot(x+11,(z+10)*1.1)+2*sin(x*.27)+2*cos(z*.3))/5)));
for(let x=-23;x<24;x++)for(let z=-21;z<22;z++){const l=lv(x,z),h=1+l*2,e=[[1,0],[-1,0],[0,1],[0,-1],[1,1]].some(([a,b])=>lv(x+a,z+b)<l);
F(x,0,z,x,h,z,e?P("dirt","coarse_dirt","mossy_cobblestone"):"dirt");
if(abs(z+9-(x+11)*.6)<1&&x>-9){S(x,h,z,"dirt_path");if(lv(x-1,z)>l)S(x,h+1,z,st("cobblestone","west"));}
else if(e||l==6){S(x,h,z,G);if(R()<.12)S(x,h+1,z,"short_grass");}
else if(l==2||l==4&&x>z){S(x,h,z,"farmland[moisture=7]");S(x,h+1,z,l==2?"wheat[age=7]":"wheat[age=4]");}
else if(x%2==0&&z%2==0){S(x,h,z,"moss_block");S(x,h+1,z,"short_grass");}else S(x,h,z,"water");}
F(-14,14,-13,-9,14,-8,"jungle_planks");W(-14,15,-13,-9,17,-8,"bamboo_planks");Q([-14,-9],[-13,-8],(x,z)=>F(x,13,z,x,17,z,"jungle_log"));
N(4,i=>F(-15+i,18+i,-14+i,-8-i,18+i,-7-i,"hay_block"));D(-9,15,-10,"west","jungle");S(-8,14,-10,st("jungle","west"));F(-12,16,-8,-11,16,-8,"jungle_fence");S(-8,17,-8,HL);
T(-18,13,-14,6,3,"jungle");T(20,2,18,5,2,"jungle");
//// giant-creeper plain
F(-9,0,-10,8,0,9,G);const g=c("lime");F(-4,1,-6,3,6,-3,g);F(-4,1,2,3,6,5,g);F(-4,7,-2,3,18,1,g);F(-4,19,-4,3,26,3,g);
for(const[a,b,d,e]of[[-3,23,-2,24],[1,23,2,24],[-1,20,0,22],[-2,19,-2,21],[1,19,1,21]])F(a,b,3,d,e,3,c("black"));
//// fire-engine plain
F(0,1,0,5,5,17,c("red"));F(0,4,0,5,4,2,"glass");F(0,6,0,5,6,4,c("red"));F(0,5,0,5,5,2,"glass");Q([0,5],[2,13],(x,z)=>F(x,0,z,x,1,z+1,c("black")));
for(const x of[1,4])F(x,7,5,x,7,18,"iron_block");for(let z=6;z<18;z+=2)F(2,7,z,3,7,z,"iron_block");F(2,6,14,3,6,14,"iron_block");F(2,7,1,3,7,1,c("blue"));
//// haunted-mansion wrong
const g=c("green"),k=c("black");F(-2,3,-6,2,4,8,k);F(-2,5,1,2,8,8,g);F(-1,9,1,1,9,8,g);F(-1,5,9,1,7,9,"iron_bars");M(2,8,9,2,8,9,"glowstone");
F(1,9,6,1,13,6,k);F(-3,5,-6,3,6,0,g);Q([-3,3],[-6,0],(x,z)=>F(x,7,z,x,12,z,k));F(-3,7,0,3,11,0,GP);F(-4,13,-7,4,13,1,"smooth_quartz_slab");
S(0,7,-4,st("blackstone","north"));S(0,8,-1,"grindstone");
for(const[z,r]of[[-4,4],[7,2]]){F(-4,r,z,4,r,z,k);for(const s of[-1,1])F(s*4,0,z-r,s*5,2*r,z+r,(x,y,w)=>{const d=hypot(y-r,w-z);return d<r+.4&&(d<r-1?c("yellow"):k);});}
M(4,9,-6,5,9,-2,g);M(3,5,1,3,5,2,g);F(0,3,-9,0,3,-7,"iron_block");F(-4,2,-19,4,2,-10,"oak_planks");W(-4,3,-19,4,4,-10,"spruce_planks");F(-3,3,-18,3,5,-11,"hay_block");
F(-2,6,-17,2,6,-13,"hay_block");for(const x of[-5,5])E(x,2,-15,0,2,2,k);
//// castle-round excellent
const b=P("stone_bricks","stone_bricks","stone_bricks","cracked_stone_bricks","andesite");F(-27,0,-27,27,1,27,"dirt");
F(-27,2,-27,27,2,27,(x,y,z)=>{const d=(x**6+z**6)**(1/6);return d>19.5&&d<25?"water":G;});
W(-13,3,-13,13,11,13,b);W(-12,3,-12,12,11,12,b);W(-14,11,-14,14,12,14,b);W(-14,13,-14,14,13,14,(x,y,z)=>(x+z)%2==0&&"stone_bricks");
Q([-13,13],[-13,13],(x,z)=>{C(x,2,z,4,17,b);C(x,17,z,5,18,"polished_andesite");C(x,19,z,5,19,(a,y,d)=>(a+d)%2&&"stone_bricks",4);K(x,19,z,4,0,9,"blue_terracotta");
F(x,29,z,x,31,z,"oak_fence");F(x+1,30,z,x+3,31,z,"red_wool");for(const y of[7,14])N(4,(i,a)=>F(x+4*cos(a),y,z+4*sin(a),x+4*cos(a),y+1,z+4*sin(a),"black_stained_glass"));});
F(-4,3,11,4,14,16,b);W(-4,15,11,4,15,16,(x,y,z)=>(x+z)%2==0&&"stone_bricks");F(-2,3,11,2,7,16,A);F(-1,8,11,1,8,16,A);F(-2,6,15,2,8,15,"iron_bars");
F(-2,2,17,2,2,25,"spruce_planks");M(2,3,17,2,3,25,"spruce_fence");M(2,4,25,2,4,25,"lantern");M(3,12,17,3,12,17,"red_wall_banner[facing=south]");F(-1,2,2,1,2,16,"gravel");
W(-6,3,-9,6,18,1,b);Q([-6,6],[-9,1],(x,z)=>F(x,3,z,x,18,z,"polished_andesite"));GX(-7,18,-10,7,2,"deepslate_tile","stone_bricks");
Q([-3,0,3],[-9,1],(x,z)=>{F(x,9,z,x,11,z,GP);F(x,14,z,x,16,z,GP);});M(6,14,-5,6,16,-3,GP);D(0,3,1,"north","dark_oak");F(-9,3,5,-8,4,6,"hay_block");C(7,3,6,1.2,3,"cobblestone");S(7,3,6,"water");
//// treehouse-large partly-wrong
T(-9,0,-3,8,4,"cherry");Q([-3,4],[-3,4],(x,z)=>F(x,0,z,x,10,z,"birch_log"));F(-4,6,-4,5,6,6,"spruce_planks");W(-4,7,-4,5,7,6,"birch_fence");
W(-2,7,-2,3,10,3,"birch_planks");GX(-4,10,-4,5,5,"mangrove");GX(-3,11,-3,4,4,"mangrove","birch_planks");F(-2,11,-2,3,11,3,"birch_planks");
D(0,7,3,"north");F(2,8,3,2,9,3,GP);F(3,8,0,3,9,1,GP);F(-2,8,0,-2,9,1,GP);F(0,8,-2,1,9,-2,GP);F(0,7,6,1,7,6,A);
N(7,i=>F(0,6-i,7+i,1,6-i,7+i,st("spruce","north")));Q([-4,5],[6],(x,z)=>S(x,8,z,"lantern"));BED(2,7,-1);
//// burj-khalifa tiny
F(-2,0,-2,2,0,2,"smooth_sandstone");const g="light_blue_stained_glass";F(0,1,0,0,5,0,"iron_block");F(1,1,0,1,4,0,g);F(-1,1,0,-1,2,0,g);F(0,1,1,0,3,1,g);S(0,1,-1,g);
S(0,6,0,"diorite_wall");S(0,7,0,"end_rod");S(2,0,2,"water");
//// ruined-stone excellent
const b=P("stone_bricks","mossy_stone_bricks","cracked_stone_bricks","mossy_cobblestone","stone_bricks"),on={};
F(-11,0,-15,11,0,15,P(G,G,G,"moss_block"));F(-11,1,-15,11,1,15,()=>R()<.16&&P("fern","short_grass","short_grass","poppy")());F(-5,0,-10,5,0,10,b);F(-5,1,-10,5,1,10,A);
const put=(x,y,z)=>{S(x,y,z,b);on[[x,y,z]]=1;};
for(let z=-10;z<=10;z++)for(const x of[-5,5]){const h=x<0?9-(z>1&&z<7?R()*3:0):min(9,2+abs(z-1)*.7+R()*2),u=(z+15)%5;
for(let y=1;y<=h;y++)if(!(y>2&&y<7&&(u==2||u==3)))put(x,y,z);if(u==0){for(let y=1;y<h-2;y++)put(x*1.2,y,z);S(x*1.4,1,z,st("mossy_stone_brick",x<0?"east":"west"));}}
for(let x=-4;x<5;x++)for(const z of[-10,10])for(let y=1;y<=15-abs(x)*1.2-(z<0&&x>0?3+R()*2:0);y++){
if(z>0?(abs(x)<2&&y<6-abs(x))||hypot(x,y-9)<1.6:abs(x)<3&&x&&y>3&&y<10-abs(x))continue;put(x,y,z);}
M(1,14,10,1,17,10,b);F(-1,18,10,1,18,10,b);S(0,17,10,"bell[attachment=ceiling]");F(0,19,10,0,21,10,"stone_brick_wall");F(-1,20,10,1,20,10,"stone_brick_wall");
N(6,i=>{F(-6+i,9+i,-10,-6+i,9+i,-3-i*R(),st("deepslate_tile","east"));});for(const z of[-5,0,6])L(-5,9,z,0,14,z,"dark_oak_log");L(0,14,-9,0,14,9,"dark_oak_log[axis=z]");
for(const k in on){const[x,y,z]=k.split(",").map(Number);if(sin(x*2.1+z*1.7)+sin(y*.5+z)>.1)
for(const[a,d,f]of[[1,0,"west"],[-1,0,"east"],[0,1,"north"],[0,-1,"south"]])if(!on[[x+a,y,z+d]]&&y<14)S(x+a,y,z+d,`vine[${f}=true]`);}
for(const z of[-3,0,3,6])M(2,1,z,3,1,z,()=>R()<.75&&st("spruce","south"));F(-1,1,-8,1,1,-7,"chiseled_stone_bricks");S(0,2,-8,"candle");
N(16,()=>S(4+R()*6,1,R()*12-5,P("mossy_cobblestone","cobblestone_slab")));E(-5,10,7,1.5,1,2,LV("oak"));E(5,8,-9,1.5,1.5,2,LV("azalea"));
for(const z of[-4,0,4])F(-9,1,z,-9,2,z,"mossy_cobblestone_wall");
//// giant-spider hasty
const k="black_wool";F(0,3,0,5,5,8,k);F(1,3,9,4,5,11,k);for(const z of[1,4,7]){F(-4,4,z,9,4,z,k);F(-4,0,z,-4,4,z,k);F(9,0,z,9,4,z,k);}S(1,5,11,"red_wool");S(4,5,11,"red_wool");
//// leaning-tower huge
const X=y=>y*.11,ring=(y,r,m,i)=>C(X(y),y,0,r,y,m,i),q="smooth_quartz";
for(let y=0;y<78;y++)ring(y,y<14?14:11,y<14?P("calcite","calcite","diorite"):"calcite",y<14?12:9);
N(18,(i,a)=>L(14.5*cos(a),0,14.5*sin(a),X(13)+14.5*cos(a),13,14.5*sin(a),"quartz_pillar"));
N(8,k=>{const y=14+k*9;ring(y,15.4,q,k<7?8:-1);if(k==7)return;ring(y+8,14,q,12);ring(y+7,14,(x,v,z)=>cos(atan2(z,x-X(v))*24)>-.2&&q,13);
N(24,(i,a)=>L(X(y+1)+14*cos(a),y+1,14*sin(a),X(y+7)+14*cos(a),y+7,14*sin(a),"quartz_pillar"));});
ring(78,15,"iron_bars",14);for(let y=78;y<90;y++)ring(y,9,(x,v,z)=>!(v<86&&cos(atan2(z,x-X(v))*8)>.3)&&q,7);ring(90,10,q);ring(91,10,"quartz_slab",9);
F(-2,0,11,2,7,16,A);F(10,91,0,10,99,0,"iron_bars");F(11,96,0,15,99,0,"red_wool");
//// football-pitch busy
F(-20,0,-12,20,0,12,(x)=>c((x+20)%6<3?"green":"lime"));W(-18,1,-10,21,1,13,"white_wool");F(-20,0,2,20,0,2,c("white"));
N(40,(i,a)=>S(4,5+5*sin(a),5*cos(a),"white_wool"));
for(const z of[-3,3])F(-18,1,z,-18,4,z,"quartz_block");F(-18,6,-2,-18,6,4,"quartz_block");F(-21,1,-3,-21,4,3,"cobweb");
for(const x of[13,19])F(x,2,5,x,5,5,"quartz_block");F(13,5,5,19,5,5,"quartz_block");F(15,1,0,15,4,6,"cobweb");
N(5,i=>F(-14,6-i,-9-i,12,6-i,-9-i,P(c("red"),c("blue"),c("yellow"),"oak_planks")));
Q([-22,22],[-14,14],(x,z)=>{F(x,0,z,x,9,z,"iron_bars");F(x,12,z+1,x+3,13,z+1,"glowstone");});N(25,()=>S(R()*36-18,1+R()*3,R()*20-10,P("red_wool","blue_wool")));
//// totem-pole excellent
const w="stripped_spruce_log",k=c("black"),r=c("red"),t=c("cyan"),h=c("white"),y=c("yellow");
C(0,0,0,5,0,P("cobblestone","mossy_cobblestone"));C(0,1,0,4,1,"stone_bricks");F(-3,2,-2,3,34,2,w);F(-2,2,-3,2,34,3,w);
const pal={k,r,t,h,y},face=(Y,rows)=>rows.forEach((s,j)=>[...s].forEach((p,i)=>{if(pal[p])M(3-i,Y-j,-3,3-i,Y-j,-2,pal[p]);}));
face(11,["kkk.","hhh.","hkh.","ttt.","....","rrrr","rhkh","rrrr"]);face(21,[".kk.","thht","tkht","tttt","t..t",".rrr",".rkk",".rrr"]);face(33,["hhhh","kkkh","ykyh","hhhh","hhhh","hhhh"]);
for(const Y of[2,12,23])C(0,Y,0,3.6,Y,(x,v,z)=>(x+z)%2?r:k);C(0,13,0,3.6,13,t);
F(-1,7,-5,1,8,-4,"dark_oak_planks");S(0,8,-5,k);M(4,10,-1,4,11,0,k);M(4,3,-3,4,7,-1,"dark_oak_planks");M(2,3,-4,4,3,-4,h);
F(0,17,-5,0,19,-4,r);M(4,17,-1,5,20,0,t);M(5,18,-1,5,19,0,r);
F(-1,29,-6,1,30,-4,y);F(0,29,-8,0,30,-6,y);S(0,28,-8,y);F(-3,29,-2,3,34,3,h);F(-2,35,-2,2,35,2,h);M(2,36,0,3,37,1,k);
for(let x=4;x<15;x++){const top=29+floor((x-4)/4),bot=23+floor((x-4)*.6)+x%2;M(x,bot,0,x,top,1,(a,v)=>v==top?k:v==top-1?r:v==bot?k:x%2?t:h);}
F(-1,25,-3,1,26,-3,t);
//// butcher-shop huge
F(0,0,0,44,0,30,"smooth_stone");W(0,1,0,44,8,30,"bricks");W(0,9,0,44,17,30,"white_terracotta");F(0,9,0,44,9,30,"spruce_planks");GX(-1,17,-1,45,31,"spruce","white_terracotta");
for(let x=0;x<45;x+=11)for(const z of[0,30]){F(x,1,z,x,17,z,"dark_oak_log");if(x<44)F(x+4,12,z,x+7,15,z,GP);}
F(3,3,30,17,6,30,"glass");F(27,3,30,41,6,30,"glass");F(20,1,30,24,6,30,A);N(4,i=>F(1,8-i*.5,31+i,43,8-i*.5,31+i,x=>x%4<2?"red_wool":"white_wool"));
F(4,1,22,40,2,23,"quartz_block");for(let x=5;x<41;x+=4){F(x,7,28,x,8,28,"chain");F(x,4,28,x,6,28,"netherrack");S(x,3,22,"pink_terracotta");}F(5,10,8,8,35,11,"bricks");
W(45,0,-4,88,1,36,"oak_fence");F(45,0,13,45,1,15,A);for(const[x,z]of[[55,5],[66,24],[76,10]]){F(x,1,z,x+4,3,z+2,"pink_wool");S(x+5,2,z+1,"pink_terracotta");Q([x,x+4],[z,z+2],(a,b)=>S(a,0,b,"pink_wool"));}
F(80,0,28,85,2,33,"hay_block");
//// stave-church partly-wrong
F(-9,0,-14,9,0,15,G);W(-4,1,-10,4,7,6,"white_concrete");W(-4,1,-10,4,1,6,"stone_bricks");GZ(-5,7,-11,5,7,"brick","white_concrete");
for(const z of[-7,-3,1]){M(4,3,z,4,5,z+1,"blue_stained_glass_pane");M(5,1,z+3,5,4,z+3,"stone_bricks");}
F(-2,1,6,2,17,10,"white_concrete");Q([-2,2],[6,10],(x,z)=>F(x,1,z,x,17,z,"stone_bricks"));F(-2,14,8,2,16,8,A);F(0,14,6,0,16,10,A);S(0,16,8,"bell[attachment=ceiling]");
H(-3,18,5,3,11,"brick");K(0,19,8,1.6,0,6,"bricks");F(0,26,8,0,29,8,"gold_block");F(-1,28,8,1,28,8,"gold_block");F(0,1,6,0,2,10,A);D(0,1,10,"north");F(0,7,10,0,9,10,"yellow_stained_glass");
F(-1,0,11,1,0,15,"gravel");T(7,1,11,4,2,"birch");for(const z of[-8,-5,-2])S(-7,1,z,"stone_brick_wall");
//// ocean-liner busy
N(7,y=>F(-28,y,-7,28,y,7,(x,v,z)=>abs(z)<=min(7-y*.5,(30-abs(x))*.6)&&c(y<2?"red":"black")));
F(-20,8,-3,18,10,7,c("white"));F(-14,11,-6,22,13,2,"quartz_block");for(let x=-24;x<27;x+=2){S(x,5,7,"sea_lantern");S(x,9+x%3,-4,"light_blue_stained_glass");}
N(4,i=>{const x=-15+i*7+(i==3?9:0),z=[0,4,-3,1][i],y=[11,15,14,17][i];C(x,y,z,2,y+6,c("orange"));C(x+1,y+7,z,2,y+8,c("black"));E(x+3,y+12,z,2,1,1,"cobweb");});
N(6,i=>F(-16+i*6,9+i%3,9,-13+i*6,9+i%3,10,"acacia_planks"));F(-30,8,0,-30,22,0,"oak_fence");L(25,2,-9,25,14,9,"oak_log");W(-28,8,-7,28,8,7,()=>R()<.6&&"iron_bars");
//// fort-logs good
W(-12,0,-12,12,4,12,(x,y,z)=>(x+z)%2?"spruce_log":"oak_log");W(-12,5,-12,12,5,12,(x,y,z)=>(x+z)%2?"spruce_log":"spruce_fence");W(-11,3,-11,11,3,11,"spruce_slab[type=top]");
Q([-12,12],[-12,12],(x,z)=>{F(x-2,7,z-2,x+2,7,z+2,"spruce_planks");W(x-2,8,z-2,x+2,8,z+2,"spruce_fence");Q([x-2,x+2],[z-2,z+2],(a,b)=>F(a,0,b,a,10,b,"spruce_log"));
H(x-3,11,z-3,x+3,z+3,"dark_oak");F(x-2,11,z-2,x+2,11,z+2,"dark_oak_planks");S(x,10,z,HL);const e=z>0?z-3:z+3,u=x>0?x-2:x+2;F(u,0,e,u,8,e,`ladder[facing=${z>0?"north":"south"}]`);});
F(-12,0,-2,-11,5,2,A);for(const z of[-3,3]){F(-13,0,z,-12,7,z,"dark_oak_log");S(-13,8,z,"torch");}F(-13,5,-4,-12,5,4,"dark_oak_log[axis=z]");F(-12,0,-2,-12,4,2,"oak_fence");
F(-12,0,-1,-12,0,1,"oak_fence_gate[facing=west]");F(-12,1,-1,-12,2,1,A);W(3,0,-4,8,3,4,"oak_log");GZ(2,3,-5,9,5,"spruce","oak_planks");D(3,0,0,"east");S(-3,0,0,"campfire");F(-6,0,7,-5,1,8,"barrel");
//// cartographer-house wrong
C(0,0,0,14,0,G);C(0,0,0,11,0,P("stone_bricks","polished_andesite"));C(0,1,0,8,2,"smooth_sandstone",7);C(0,1,0,7,1,"water");C(0,1,0,1.4,6,"chiseled_sandstone");
K(0,5,0,2,4.5,2,"smooth_sandstone");C(0,7,0,3.5,7,"water");F(0,7,0,0,13,0,"quartz_pillar");C(0,11,0,2,11,"smooth_quartz");C(0,12,0,1,12,"water",0);S(0,14,0,"sea_lantern");
N(4,(i,a)=>{F(5*cos(a),2,5*sin(a),5*cos(a),7,5*sin(a),"light_blue_stained_glass");const x=12*cos(a+PI/4),z=12*sin(a+PI/4);F(x,1,z,x,4,z,"dark_oak_fence");S(x,5,z,"lantern");});
F(-1,1,11,1,1,11,st("oak","south"));F(-1,1,-11,1,1,-11,st("oak","north"));M(12,1,-2,12,1,2,LV("flowering_azalea"));
//// great-wall tiny
F(0,0,1,7,1,2,"stone_bricks");for(const x of[0,6]){F(x,0,0,x+1,3,3,"stone_bricks");F(x,4,0,x+1,4,3,"deepslate_tile_slab");F(x,2,1,x+1,2,2,A);}
Q([2,4],[1],(x,z)=>{S(x,2,1,"stone_brick_slab");S(x+1,2,2,"stone_brick_slab");});
//// ice-cream wrong
F(-11,0,-11,11,1,11,"water");C(0,0,0,8,2,P("stone","andesite","cobblestone"));C(0,3,0,6,3,G);K(0,4,0,4,2.5,19,(x,y)=>c(floor(y/4)%2?"white":"red"));
C(0,24,0,4,24,"polished_deepslate");C(0,25,0,4,25,"iron_bars",3);C(0,25,0,2,28,"glass",1);F(0,25,0,0,27,0,"glowstone");K(0,29,0,3,0,3,c("red"));S(0,33,0,"lightning_rod");
D(0,4,4,"north","spruce");for(const y of[12,17,21])F(0,y,-3,0,y+1,3,"blue_stained_glass");F(-1,2,8,1,2,11,"spruce_planks");M(1,3,11,1,3,11,"lantern");
//// outdoor-swimming excellent
F(-16,0,-11,16,2,12,"smooth_sandstone");F(-16,2,-11,16,2,12,(x,y,z)=>(x+z)%2?"smooth_sandstone":"birch_planks");F(-11,0,-6,11,2,6,"smooth_quartz");
F(-10,0,-5,10,0,5,(x,y,z)=>c(z%3==0&&abs(x)<9?"blue":"light_blue"));F(-10,1,-5,10,2,5,"water");
for(const z of[-2,2])F(-10,3,z,4,3,z,x=>(x+10)%4<2?"red_carpet":"white_carpet");
F(13,3,-1,13,6,1,"quartz_pillar");F(11,7,-1,13,7,1,"smooth_quartz");F(6,7,0,11,7,0,"prismarine_brick_slab[type=top]");F(14,3,0,14,7,0,"ladder[facing=east]");
for(const z of[-1,1])F(11,8,z,13,8,z,"iron_bars");for(const z of[-4,0,4])S(-11,3,z,"quartz_slab");for(const x of[6,8])F(x,3,6,x,4,6,"iron_bars");
for(const x of[-12,-8,-2,2,8,12]){S(x,3,10,st("quartz","south"));F(x,3,8,x,3,9,"quartz_slab");}
[-10,0,10].forEach((x,i)=>{F(x,3,10,x,7,10,"birch_fence");C(x,7,10,2,7,(a,y,z)=>(a+z)%2?"white_wool":["red","yellow","cyan"][i]+"_wool",0);C(x,8,10,1,8,"white_wool");});
W(-16,3,-11,16,3,12,"birch_fence");F(-16,3,-1,-16,3,1,A);N(3,i=>F(-17-i,0,-1,-17-i,2-i,1,st("sandstone","east")));
N(3,i=>{const x=-13+i*4;F(x,3,-10,x+2,5,-8,a=>c(a%2?"white":["cyan","pink","orange"][i]));D(x+1,3,-8,"north","birch");F(x,6,-10,x+2,6,-7,"quartz_slab");});
Q([14],[-9],(x,z)=>{F(x,3,z,x,10,z,"jungle_log");N(6,(i,a)=>{L(x,11,z,x+3*cos(a),11,z+3*sin(a),LV("jungle"));S(x+4*cos(a),10,z+4*sin(a),LV("jungle"));});});
F(4,3,-8,4,5,-8,"birch_fence");S(4,6,-8,st("mangrove","north"));Q([-16,16],[-11,12],(x,z)=>S(x,4,z,"lantern"));
//// storey-apartment good
F(-14,0,-12,14,0,9,G);F(-14,0,-12,14,0,-9,"smooth_stone");F(-1,0,-9,1,0,-5,"smooth_stone");
N(4,i=>{const y=i*5;W(-10,y+1,-5,10,y+4,5,i?"bricks":"stone_bricks");F(-10,y,-5,10,y,5,"smooth_quartz");
for(const z of[-5,5]){M(4,y+2,z,7,y+3,z,GP);F(-1,y+2,z,1,y+4,z,"light_blue_stained_glass");}M(10,y+2,-3,10,y+3,-2,GP);M(10,y+2,2,10,y+3,3,GP);
if(i)for(const s of[-1,1]){F(s*3,y,-8,s*8,y,-6,"smooth_quartz");F(s*3,y+1,-8,s*8,y+1,-6,"iron_bars");F(s*4,y+1,-7,s*7,y+1,-6,A);D(s*4,y+1,-5,"south","birch");S(s*7,y+1,-7,"potted_fern");}});
F(-10,20,-5,10,20,5,"smooth_stone");W(-10,21,-5,10,21,5,"quartz_slab");F(3,21,0,6,23,3,c("light_gray"));D(0,1,-5,"south");F(-2,4,-7,2,4,-6,"quartz_slab");M(3,1,-6,9,1,-6,LV("oak"));T(13,1,-7,4,2);
//// fighter-jet excellent
const g=c("light_gray"),d=c("gray"),k=c("black");
for(let z=-22;z<=16;z++){const r=z<-10?.3+(z+22)*.18:2.4;E(0,5,z,r,r*.8,0,z<-18?d:g);}
E(0,7,-9,1.2,1.8,4.5,"light_blue_stained_glass");F(0,7,-5,0,8,3,g);S(0,7,-8,k);
for(let x=2;x<=16;x++){const a=round(-5+(x-2)*.85),b=10-floor(x/8);M(x,5,a,x,5,b,(u,y,z)=>z==a?d:sin(u*.8)+cos(z*.7)>.9?"cyan_terracotta":g);}
for(let x=3;x<=9;x++)M(x,5,10+x*.8,x,5,17+x*.2,x==9?d:g);
M(2,3,-5,4,5,-4,g);M(3,4,-5,3,4,-5,k);M(2,3,-4,4,4,9,g);
for(const s of[-1,1]){for(let z=6;z<=18;z++)E(s*2,5,z,1.2,1.2,0,z>15?"polished_blackstone":g);S(s*2,5,18,"shroomlight");S(s*2,5,19,"orange_stained_glass");
N(8,i=>F(s*(3+(i>3)),6+i,9+i*.9,s*(3+(i>3)),6+i,16+i*.25,i==6?c("red"):d));
for(const[x,y,z]of[[7,3,-1],[11,3,2],[17,5,3]]){F(s*x,y,z,s*x,y,z+7,c("white"));S(s*x,y,z-1,c("red"));if(y<5)F(s*x,4,z+3,s*x,4,z+4,d);}
E(s*10,5,6,1,0,1,c("blue"));S(s*10,5,6,c("white"));F(s*4,1,6,s*4,2,6,"andesite_wall");F(s*4,0,5,s*4,0,6,k);}
F(0,1,-12,0,3,-12,"andesite_wall");S(0,0,-12,k);S(0,5,-23,"end_rod[facing=north]");
//// cannon-wheels ordinary
F(-10,0,-7,11,0,9,G);F(-6,3,-1,3,4,1,"oak_planks");F(-8,1,-1,-6,2,1,"oak_planks");F(0,4,-3,0,4,3,"oak_log[axis=z]");
for(let x=-4;x<=8;x++)E(x,6,0,0,x<0||x==8?2:1.3,x<0||x==8?2:1.3,c("black"));F(2,6,0,8,6,0,A);S(-3,9,0,"torch");
for(const z of[-3,3]){E(0,4,z,3,3,0,"dark_oak_planks");E(0,4,z,2,2,0,A);F(-2,4,z,2,4,z,"oak_planks");F(0,2,z,0,6,z,"oak_planks");S(0,4,z,"iron_block");}
F(4,1,5,6,1,7,"coal_block");F(4,2,5,5,2,6,"coal_block");S(5,3,6,"coal_block");
//// blacksmith-forge partly-wrong
F(0,0,0,13,0,8,"cobblestone");W(0,1,0,7,4,8,"oak_planks");Q([0,7,13],[0,8],(x,z)=>F(x,1,z,x,4,z,"spruce_log"));W(0,5,0,13,5,8,"stripped_spruce_wood");
GX(-1,5,-1,14,9,"spruce","oak_planks");D(3,1,8,"north");F(5,2,8,6,3,8,GP);F(1,2,8,1,3,8,GP);F(0,2,3,0,3,5,GP);F(2,2,0,5,3,0,GP);
F(8,1,0,12,1,0,"oak_fence");F(8,1,1,11,2,2,"oak_log[axis=x]");S(10,1,6,"anvil");S(8,1,5,"crafting_table");S(12,1,4,"water_cauldron[level=3]");S(8,1,7,"barrel");S(10,4,8,HL);BED(1,1,1);
//// formal-garden hasty
W(0,0,0,14,0,14,LV("oak"));F(7,0,0,7,0,14,"gravel");F(2,0,2,5,0,5,"poppy");F(9,0,2,12,0,5,"dandelion");
//// rooster ordinary
E(0,7,0,4,3,3,"white_wool");F(2,9,-1,4,12,1,"orange_wool");F(2,13,-1,5,15,1,"white_wool");F(6,14,0,7,14,0,"yellow_wool");F(2,16,0,5,16,0,"red_wool");
S(2,17,0,"red_wool");S(4,17,0,"red_wool");F(6,12,0,6,13,0,"red_wool");
for(const s of[-1,1]){S(4,15,s,"black_wool");F(-2,6,s*4,1,8,s*4,"brown_wool");F(0,0,s,0,4,s,"yellow_wool");F(0,0,s,2,0,s,"yellow_wool");}
N(4,i=>F(-4-i,8+i,-1,-4-i,11+i,1,i%2?"green_wool":"black_wool"));
//// horse-stable crude
F(0,0,0,12,7,3,"stone");for(const x of[1,4,7])F(x,0,1,x+1,1,3,A);F(0,8,0,12,8,1,"orange_wool");S(14,0,2,"hay_block");F(0,0,5,5,0,5,"nether_brick_fence");
//// butterfly-blue good
const k=c("black"),h=(x,z)=>3+floor(abs(x)*.45);
for(let x=1;x<19;x++)for(let z=-15;z<15;z++){const u=(x-9)*.8-(z+6)*.6,v=(x-9)*.6+(z+6)*.8,a=hypot(u/10,v/6.3),b=hypot((x-7)/6.5,(z-6)/7),d=min(a,b);if(d>1)continue;
const m=d>.82?((x+z)%4==0&&x>5?c("white"):k):c(a<b?(d<.28?"orange":d<.52?"light_blue":"blue"):(d<.3?"blue":"orange"));M(x,h(x),z,x,h(x-1),z,m);}
E(0,3,2,1,1,8,(x,y,z)=>z%2?k:c("gray"));E(0,4,-7,1.5,1.5,1.5,k);
for(const s of[-1,1]){L(s,5,-8,s*3,9,-14,k);S(s*3,10,-14,c("orange"));for(const z of[-4,-1,2])L(s,2,z,s*3,0,z,k);}
//// igloo-entrance partly-wrong
E(0,0,0,8,8,8,(x,y)=>y>=0&&(y%3==2?"cut_sandstone":y%3?"smooth_sandstone":"orange_terracotta"));E(0,0,0,7,7,7,(x,y)=>y>=0&&A);
F(7,0,-1,8,2,1,A);F(7,0,-1,7,2,1,"acacia_planks");D(7,0,0,"west","acacia");for(const z of[-7,7])F(-1,3,z,1,4,z,"glass");S(0,8,0,"glass");S(0,0,0,"campfire");BED(-4,0,0);
for(const z of[-3,3]){F(9,0,z,9,1,z,"acacia_fence");S(9,2,z,"lantern");}
//// harbour-pier plain
F(0,0,0,28,0,22,"water");F(0,0,0,28,2,3,"stone_bricks");F(13,2,4,15,2,18,"oak_planks");Q([13,15],[8,13,18],(x,z)=>F(x,0,z,x,3,z,"oak_log"));
for(const x of[7,21]){F(x-1,1,9,x+1,1,17,"spruce_planks");W(x-2,2,10,x+2,2,16,"spruce_planks");F(x-1,2,17,x+1,2,17,"spruce_planks");S(x,2,18,"spruce_planks");
F(x,2,13,x,9,13,"oak_fence");N(5,i=>F(x,4+i,12,x,4+i,9+i*.7,"white_wool"));}
//// camper-van hasty
F(0,1,0,9,2,4,c("cyan"));F(0,3,0,9,4,4,c("white"));F(9,3,1,9,3,3,"glass");Q([1,8],[0,4],(x,z)=>S(x,0,z,c("black")));
//// red-dragon plain
const r=c("red");E(0,6,0,2.5,2.5,6,r);L(0,7,5,0,12,9,r,1.3);F(-1,12,9,1,14,12,r);F(-1,12,13,1,13,14,r);M(1,14,12,1,14,12,c("black"));M(1,15,9,1,16,9,r);
L(0,6,-6,0,3,-17,r,1.5,.4);Q([-2,2],[-3,3],(x,z)=>F(x,0,z,x,5,z+1,r));for(let x=2;x<17;x++)M(x,7+x*.4,3,x,7+x*.4,-5+x*.45,"red_wool");
//// school-bell excellent
F(-12,0,-10,12,0,0,"stone_bricks");F(-11,0,-9,11,0,-1,"oak_planks");W(-12,1,-10,12,6,0,"bricks");Q([-12,12],[-10,0],(x,z)=>F(x,1,z,x,6,z,"quartz_pillar"));
W(-12,6,-10,12,6,0,"smooth_quartz");GX(-13,6,-11,13,1,"deepslate_tile","bricks");
for(const x of[5,9])for(const z of[-10,0]){M(x,2,z,x+1,4,z,GP);M(x,1,z?z-1:1,x+1,1,z?z-1:1,"quartz_slab[type=top]");}M(12,2,-7,12,4,-3,GP);
F(-3,0,0,3,8,3,"bricks");M(3,0,3,3,8,3,"quartz_pillar");GZ(-4,8,-3,4,4,"deepslate_tile","smooth_quartz");F(-1,1,0,1,3,2,A);D(0,1,3,"north","dark_oak");M(1,1,3,1,3,3,GP);
F(-2,0,4,2,0,4,st("stone_brick","north"));F(-2,4,4,2,4,4,"quartz_slab");M(2,3,4,2,3,4,HL);E(0,7,3,1,1,0,c("white"));S(0,7,3,c("black"));
F(-2,10,-7,2,13,-3,"smooth_quartz");Q([-2,2],[-7,-3],(x,z)=>F(x,14,z,x,18,z,"quartz_pillar"));F(-2,19,-7,2,19,-3,"smooth_quartz");H(-3,19,-8,3,-2,"deepslate_tile");
S(0,18,-5,"chain");F(0,16,-5,0,17,-5,"gold_block");C(0,15,-5,1,16,"gold_block");S(0,22,-5,"gold_block");S(0,23,-5,"lightning_rod");
F(-11,2,-2,-11,3,-1,c("green"));Q([-7,-3,3,7],[-7,-4],(x,z)=>{S(x,1,z,"oak_slab[type=top]");S(x+1,1,z,st("birch","east"));});
W(-14,0,5,14,0,19,"birch_fence");F(-2,0,5,2,0,5,A);F(-1,0,19,1,0,19,A);F(-1,0,5,1,0,19,"light_gray_carpet");
for(const x of[-12,-4]){L(x,0,7,x,5,9,c("red"));L(x,0,11,x,5,9,c("red"));}F(-12,5,9,-4,5,9,c("yellow"));for(const x of[-10,-7]){F(x,2,9,x+1,4,9,"chain");F(x,1,9,x+1,1,9,"oak_slab[type=top]");}
Q([9,11],[7,9],(x,z)=>F(x,0,z,x,6,z,"oak_fence"));F(9,3,7,11,3,9,c("blue"));F(9,7,7,11,7,9,c("red"));S(10,8,8,c("red"));F(12,0,8,12,3,8,"ladder[facing=east]");F(11,0,8,11,2,8,c("blue"));
N(4,i=>S(10,3-i,10+i,st("bamboo","north")));W(-11,0,13,-6,0,17,"oak_slab");F(-10,0,14,-7,0,16,"sand");S(6,0,16,c("blue"));F(3,1,16,9,1,16,"mangrove_slab");T(17,0,2,5,3);
//// floating-island excellent
const Y=24;
for(let x=-16;x<17;x++)for(let z=-16;z<17;z++){const a=atan2(z,x),d=hypot(x,z)/(13.5+1.3*sin(a*3)+sin(a*5));if(d>1)continue;
const dep=2+(1-d)**1.1*17+R()*3,h=Y+max(0,round(4-hypot(x+6,z+5)*.5));
F(x,Y-dep,z,x,h,z,(u,y)=>y==h?G:y>Y-3?"dirt":y<Y-11?P("deepslate","tuff")():P("stone","stone","stone","andesite","cobblestone","iron_ore")());
if(R()<.16)S(x,h+1,z,FL);if(R()<.07)S(x,round(Y-dep)-1,z,"pointed_dripstone[vertical_direction=down]");if(d>.92&&R()<.25)F(x,Y-dep,z,x,Y-dep-R()*4,z,LV("azalea"));}
C(2,Y,2,3,Y,"water");C(2,Y+1,2,3,Y+2,A);F(3,Y,1,14,Y,3,"water");F(3,Y+1,1,15,Y+1,3,A);F(14,1,1,15,Y,3,"water");
C(14,0,2,4,0,"water");C(14,0,2,5,0,P("mossy_cobblestone","stone"),4);N(12,(i,a)=>S(14.5+2*cos(a),1+R(),2+2.4*sin(a),"white_stained_glass"));
F(9,Y+1,0,10,Y+1,4,"spruce_slab");L(-6,Y+3,-5,-5,Y+11,-5,"oak_wood",1.2,.7);
for(const[x,y,z]of[[-9,11,-3],[-1,12,-7],[-5,14,-5],[-4,11,-1]]){L(-5,Y+8,-5,x,Y+y,z,"oak_wood");E(x,Y+y+1,z,4,2.3,4,P(LV("oak"),LV("oak"),LV("flowering_azalea")));}
T(-4,Y+1,9,5,2.5,"cherry");SP(6,Y+1,-7,8);S(8,Y+1,5,"oak_fence");S(8,Y+2,5,"lantern");
for(const[x,y,z]of[[-19,17,8],[5,19,-20]]){K(x,y-4,z,0,3,4,"stone");C(x,y+1,z,3,y+1,G);S(x,y+2,z,"flowering_azalea");}
//// concert-stage excellent
const k=c("black"),g=c("gray"),cols=["magenta","cyan","yellow","red","lime"];
F(-21,0,-11,21,0,15,G);F(-18,0,4,18,0,14,P("gravel","andesite"));F(-14,1,-9,14,3,4,k);F(-13,3,-8,13,3,3,"dark_oak_planks");F(-2,1,4,2,3,9,k);F(-1,3,4,1,3,8,"dark_oak_planks");
for(let x=-13;x<14;x+=2)S(x,2,4,"sea_lantern");F(-14,4,-9,14,17,-9,k);
F(-10,6,-8,10,15,-8,(x,y)=>y<9+5*abs(sin(x*.55))?c(y<9?"blue":y<11?"purple":y<13?"magenta":"pink"):k);M(12,4,-8,13,17,-8,"red_wool");
Q([-14,14],[-8,4],(x,z)=>{F(x,4,z,x,17,z,(a,y)=>y%3?"iron_bars":"iron_block");F(x+Math.sign(x),1,z,x+Math.sign(x),17,z,"polished_andesite");});
W(-15,17,-9,15,17,4,(x,y,z)=>(x+z)%3?"iron_bars":"iron_block");for(let x=-16;x<17;x++)F(x,18,-9,x,20-(x/11)**2,-9,k);
for(let x=-16;x<17;x++){const y=round(20-(x/11)**2);F(x,y,-10,x,y,2,g);}F(-15,18,4,15,18,4,"iron_block");
N(9,i=>{const x=-12+i*3;S(x,16,4,"sea_lantern");S(x,15,4,cols[i%5]+"_stained_glass");S(x,16,5,cols[i%5]+"_stained_glass");if(i%4==0)L(x,14,4,x*.6,7,0,cols[i%5]+"_stained_glass");});
for(const s of[-1,1]){F(s*16,1,2,s*20,12,5,k);for(const y of[3,7]){E(s*18,y,5,1.2,1.2,0,c("light_gray"));S(s*18,y,5,"coal_block");}F(s*17,11,5,s*19,11,5,"note_block");
F(s*9,4,-5,s*11,6,-4,k);S(s*10,5,-4,"jukebox");F(s*5,4,3,s*6,4,3,st("blackstone","south"));N(3,i=>F(s*(15+i),3-i,-4,s*(15+i),3-i,-2,st("blackstone",s>0?"west":"east")));}
F(-3,4,-7,3,4,-3,"red_wool");F(-1,5,-4,1,5,-4,c("white"));S(0,6,-4,c("red"));M(2,5,-5,2,6,-5,"iron_bars");M(2,7,-5,2,7,-5,"light_weighted_pressure_plate");
for(const[x,z]of[[0,7],[-7,1],[7,1]]){F(x,4,z,x,5,z,"end_rod");S(x,6,z,"black_candle");}F(-17,1,12,17,1,12,"iron_bars");
