const {abs,sin,cos,PI,round,floor,hypot,min,max,sqrt,atan2}=Math,R=Math.random,A="air";
const S=(x,y,z,n)=>safeSetBlock(round(x),round(y),round(z),typeof n=="function"?n(round(x),round(y),round(z)):n);
function V(a,b,c,d,e,f,g){for(let x=min(a,d);x<=max(a,d);x++)for(let y=min(b,e);y<=max(b,e);y++)for(let z=min(c,f);z<=max(c,f);z++)g(x,y,z)}
function F(a,b,c,d,e,f,n){if(typeof n=="function")V(a,b,c,d,e,f,(x,y,z)=>S(x,y,z,n));else safeFill(min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f),n)}
const P=a=>a[floor(R()*a.length)],M=(...a)=>()=>P(a),cc=n=>n+"_concrete",st=(m,f,t)=>`${m}_stairs[facing=${f},half=${t?"top":"bottom"}]`;
function W(a,b,c,d,e,f,n){F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)}
function Q(a,b,c,d,e,f,n){for(const x of[a,d])for(const z of[c,f])F(x,b,z,x,e,z,n)}
function E(x,y,z,a,b,c,n,lo=-999){V(floor(x-a),max(lo,floor(y-b)),floor(z-c),x+a+1,y+b+1,z+c+1,(i,j,k)=>{if(hypot((i-x)/a,(j-y)/b,(k-z)/c)<=1.03)S(i,j,k,n)})}
function C(x,y,z,r,h,n,q=-1){V(floor(x-r-1),y,floor(z-r-1),x+r+1,y+h-1,z+r+1,(i,j,k)=>{const d=hypot(i-x,k-z);if(d<=r+.35&&d>q)S(i,j,k,n)})}
function K(x,y,z,r,h,n){for(let i=0;i<h;i++)C(x,y+i,z,r*(1-i/h),1,n)}
function L(a,b,c,d,e,f,n,r=0){const m=max(abs(d-a),abs(e-b),abs(f-c),1);for(let i=0;i<=m;i++){const t=i/m,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t;
r?E(x,y,z,r,r,r,n):S(x,y,z,n)}}
function GX(a,c,d,f,y,m,w){for(let i=0;c<=f;c++,f--,y++,i++){if(w&&i)F(a+1,y,c,a+1,y,f,w),F(d-1,y,c,d-1,y,f,w);
if(c==f){F(a,y,c,d,y,c,m+"_slab");break}F(a,y,c,d,y,c,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"))}}
function GZ(a,c,d,f,y,m,w){for(let i=0;a<=d;a++,d--,y++,i++){if(w&&i)F(a,y,c+1,d,y,c+1,w),F(a,y,f-1,d,y,f-1,w);
if(a==d){F(a,y,c,a,y,f,m+"_slab");break}F(a,y,c,a,y,f,st(m,"east"));F(d,y,c,d,y,f,st(m,"west"))}}
function RS(a,c,d,f,y,m,t){F(a,y,c,a,y,f,st(m,"east",t));F(d,y,c,d,y,f,st(m,"west",t));F(a,y,c,d,y,c,st(m,"south",t));F(a,y,f,d,y,f,st(m,"north",t))}
function H(a,c,d,f,y,m){for(;a<=d&&c<=f;a++,d--,c++,f--,y++)a==d||c==f?F(a,y,c,d,y,f,m+"_slab"):RS(a,c,d,f,y,m)}
function T(x,y,z,h,m="oak",r=3){E(x,y+h,z,r,r*.8,r,m+"_leaves");F(x,y,z,x,y+h,z,m+"_log")}
function D(x,y,z,m,f){S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)}
function B(x,y,z,c="red"){S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]")}
function O(x,y,z,r,n,q=-1){V(floor(x-r-1),floor(y-r-1),z,x+r+1,y+r+1,z,(i,j)=>{const d=hypot(i-x,j-y);if(d<=r+.35&&d>q)S(i,j,z,n)})}
const HL="lantern[hanging=true]",G="grass_block",GP="glass_pane",SB="stone_bricks";
//// wild-west tiny
F(0,0,0,6,0,7,"spruce_planks");W(0,1,0,6,4,5,"oak_planks");F(0,4,0,6,4,4,"dark_oak_slab");F(0,5,5,6,6,5,"oak_planks");F(2,7,5,4,7,5,"spruce_planks");
S(1,7,5,st("spruce","east"));S(5,7,5,st("spruce","west"));F(2,5,5,4,5,5,"red_terracotta");F(2,6,6,4,6,6,"birch_wall_sign[facing=south]");
F(0,4,6,6,4,7,"spruce_slab");for(const x of[0,6])F(x,1,7,x,3,7,"spruce_fence");for(const x of[1,5]){S(x,2,5,GP);S(x,1,7,"spruce_fence")}
S(3,2,5,A);S(3,1,5,"spruce_fence_gate[facing=south]");S(6,1,6,"barrel");S(2,3,6,HL);F(1,1,2,4,1,2,"dark_oak_planks");
//// roadside-diner busy
F(0,0,0,24,0,12,(x,y,z)=>cc((x+z)%2?"white":"black"));W(0,1,0,24,6,12,cc("white"));W(0,2,0,24,2,12,cc("red"));F(2,3,13,22,5,13,"light_blue_stained_glass");
F(3,8,-2,27,8,11,"iron_block");RS(-1,-1,25,13,7,"red_nether_brick",1);F(11,1,12,13,4,12,A);D(12,1,15,"iron","south");
for(let x=2;x<24;x+=4){F(x,1,9,x,2,14,"red_wool");S(x+2,2,10,"quartz_slab");S(x,1,5,"iron_bars");S(x,3,5,"red_carpet")}F(3,1,3,21,2,3,cc("cyan"));
F(30,0,10,30,11,10,"iron_bars");F(25,14,12,38,20,12,cc("black"));for(let i=0;i<45;i++)S(25+R()*14,14+R()*7,13,P(["sea_lantern",cc("magenta"),"glowstone",cc("lime")]));
L(38,13,12,24,6,8,cc("yellow"));O(12,13,4,3,cc("pink"),2);F(20,1,10,27,2,16,cc("blue"));F(22,4,11,25,4,15,"glass");Q(20,0,10,27,0,17,"coal_block");
for(let x=0;x<20;x++)S(x,6,15,x%2?"red_wool":"white_wool");
//// royal-carriage plain
F(0,3,0,8,3,6,cc("red"));W(0,4,0,8,9,6,cc("red"));F(0,10,0,8,10,6,cc("white"));F(2,11,2,6,11,4,cc("white"));S(4,12,3,"gold_block");
for(const z of[0,6])for(const x of[1,5])F(x,7,z,x+2,8,z,"glass");
for(const x of[0,8]){F(x,3,-1,x,3,7,"dark_oak_planks");for(const z of[-1,7]){O(x,3,z,3,"gold_block",2.3);F(x-2,3,z,x+2,3,z,"gold_block");F(x,1,z,x,5,z,"gold_block")}}
F(9,4,1,11,4,5,"dark_oak_planks");F(9,5,1,9,5,5,st("dark_oak","west"));for(const z of[1,5])F(9,3,z,17,3,z,"dark_oak_fence");
//// frame-ski good
F(-8,0,-4,8,0,14,"spruce_planks");W(-8,0,-4,8,0,14,SB);
for(let y=1;y<=16;y++){const w=8-floor((y+1)/2);F(-w,y,1,w,y,1,y==7?"spruce_log[axis=x]":"glass");F(-w,y,13,w,y,13,"spruce_planks");S(0,y,1,"spruce_log");
for(const s of[-1,1]){F(s*w,y,0,s*w,y,14,"spruce_planks");F(s*(w+1),y,-1,s*(w+1),y,15,y%2?"dark_oak_planks":st("dark_oak",s>0?"west":"east"));
if(y>12)F(s*(w+1),y,0,s*(w+1),y,14,y%2?"snow_block":st("quartz",s>0?"west":"east"))}}
F(0,17,-1,0,17,15,"smooth_quartz_slab");F(-4,7,-2,4,7,12,"spruce_planks");F(-4,8,-2,4,8,-2,"spruce_fence");D(0,1,1,"spruce","south");D(0,8,1,"spruce","south");
F(-8,1,-4,8,1,-4,"spruce_fence");F(-1,1,-4,1,1,-4,A);F(-1,0,-5,1,0,-5,st("spruce","south"));F(4,1,9,5,16,10,"cobblestone");S(4,17,9,"campfire");
for(const s of[-1,1]){S(s*3,6,-1,HL);S(s*8,2,-4,"lantern");F(s*3,1,1,s*3,6,1,"spruce_log")}B(0,8,9);F(-1,9,13,1,11,13,GP);F(-2,1,5,2,1,9,"red_carpet");
F(-4,1,5,-4,1,8,st("oak","west"));F(5,1,0,5,3,0,"warped_trapdoor[open=true,facing=north]");F(4,1,0,4,3,0,"mangrove_trapdoor[open=true,facing=north]");
//// mosque-turquoise partly-wrong
const s="smooth_sandstone";F(-15,0,-15,15,0,15,s);W(-10,1,-10,10,9,10,s);F(-10,10,-10,10,10,10,"cut_sandstone");W(-10,8,-10,10,8,10,"red_terracotta");
C(0,11,0,7,3,s);E(0,16,0,7.5,7.5,7.5,"gold_block",14);F(0,23,0,0,27,0,"gold_block");W(-10,11,-10,10,11,10,"sandstone_wall");
for(const x of[-13,13])for(const z of[-13,13]){C(x,1,z,1.5,26,s);for(const y of[14,23]){C(x,y,z,2.6,1,"cut_sandstone");C(x,y+1,z,2.6,1,"birch_fence",1.9)}
K(x,27,z,2,6,"gold_block")}
for(let i=-7;i<8;i+=7)for(const k of[-10,10]){F(k,3,i-1,k,5,i+1,"orange_stained_glass");S(k,6,i,"orange_stained_glass");F(i-1,3,k,i+1,5,k,"orange_stained_glass")}
F(-4,1,10,4,12,12,"red_terracotta");F(-3,1,12,3,11,12,s);for(let i=0;i<3;i++)F(-i,1,10,i,8-i,12,A);
//// stegosaurus busy
F(-26,0,-11,24,0,11,M(G,G,"coarse_dirt","moss_block"));E(0,12,0,11,5,5,M(cc("green"),"lime_terracotta","moss_block",cc("lime")));
for(const x of[-6,7])for(const z of[-5,4])C(x,1,z+2,1.4,6,"green_terracotta");L(10,11,0,16,8,0,"green_wool",2);F(19,8,2,23,11,5,cc("lime"));S(22,13,2,"coal_block");
F(21,8,2,24,8,5,"red_wool");L(-11,12,0,-22,15,4,"green_wool",1.3);
for(let x=-18;x<14;x+=4)for(let i=0;i<4;i++)F(x,17+i+(x%8?0:2),-3+i,x,17+i+(x%8?0:2),3-i,P([cc("orange"),cc("red"),"honeycomb_block"]));
for(const z of[-3,3])for(const x of[-24,-21])L(x,13,z,x-2,17,z*2,"bone_block");T(-7,1,-7,10,"jungle");for(let i=0;i<40;i++)S(R()*46-24,1+floor(R()*2),R()*20-10,P(["fern","cobblestone"]));
//// cosy-starter good
F(-4,-1,-4,16,-1,13,"dirt");F(-4,0,-4,16,0,13,G);F(0,0,0,8,0,6,"spruce_planks");W(0,1,0,8,1,6,"cobblestone");W(0,2,0,8,4,6,"oak_planks");Q(0,1,0,8,4,6,"spruce_log");
GX(-1,-1,9,7,4,"spruce","oak_planks");for(const x of[2,6])for(const z of[0,6])F(x,2,z,x,3,z,GP);F(8,2,2,8,3,4,GP);S(8,6,3,GP);D(4,1,6,"oak","north");
GZ(2,7,6,9,4,"spruce");for(const x of[2,6]){F(x,1,9,x,3,9,"oak_fence");S(x,1,7,"flowering_azalea_leaves")}S(4,5,8,HL);F(4,0,7,4,0,13,"dirt_path");
F(-1,1,2,-1,9,3,M("cobblestone",SB));S(-1,10,2,"campfire");B(7,1,1);S(1,1,2,"furnace[facing=east]");S(1,1,1,"crafting_table");S(4,1,1,"chest[facing=south]");
S(5,1,1,"bookshelf");S(5,2,1,"lantern");F(3,1,3,5,1,4,"red_carpet");W(10,0,4,14,0,11,"oak_log");F(11,0,5,13,0,10,"farmland");F(11,1,5,13,1,10,"wheat[age=7]");
F(12,0,5,12,0,10,"water");F(12,1,5,12,1,10,A);S(10,1,11,"composter");S(9,1,1,"barrel");T(13,1,-1,5);
for(let i=0;i<9;i++)S(-3+R()*4,1,8+R()*5,P(["poppy","dandelion","short_grass"]));
//// container-ship busy
for(let y=0;y<6;y++){F(-4-y,y,0,4+y,y,44,cc(y<2?"red":"blue"));for(let z=0;z<9;z++)F(-z,y+2,-1-z,z,y+2,-1-z,cc("blue"))}
const k=["red","orange","lime","yellow","cyan","purple","white"];
for(let i=0;i<30;i++){const x=floor(R()*22)-12,y=6+floor(R()*4)*3,z=floor(R()*30);F(x,y,z,x+2,y+2,z+6,cc(P(k)))}
F(-4,8,36,10,18,47,"quartz_block");F(-6,16,34,8,17,34,"blue_stained_glass");C(-6,20,42,2,6,cc("black"));for(let i=0;i<20;i++)S(-8+R()*5,27+R()*6,40+R()*8,"gray_wool");
F(0,6,18,0,23,18,"gold_block");L(2,24,18,17,27,18,cc("yellow"));F(15,15,20,15,23,20,"chain");F(-10,7,0,-10,7,48,"iron_bars");O(0,3,48,2,"copper_block");
//// black-white hasty
F(0,3,0,8,6,3,"white_wool");Q(0,0,0,8,2,3,"white_wool");F(9,5,1,11,7,2,"black_wool");F(2,5,0,4,6,3,"black_wool");
//// ambulance wrong
F(-7,0,-7,7,0,7,"cobblestone");for(let y=1;y<18;y++)C(0,y,0,5.5-y*.13,1,y<5?SB:y%6==5?"spruce_planks":"mushroom_stem");K(0,18,0,4.6,6,"dark_oak_planks");
C(0,5,0,7,1,"spruce_planks");C(0,6,0,7,1,"spruce_fence",6.3);F(0,1,-5,0,2,-4,A);D(0,1,-5,"spruce","south");F(-4,12,0,4,13,0,"glass");F(0,18,-8,0,18,0,"oak_log[axis=z]");
for(let k=0;k<4;k++){const u=round(cos(k*PI/2)),v=round(sin(k*PI/2));
for(let i=1;i<12;i++){S(u*i,18+v*i,-8,"dark_oak_wood");if(i>2)for(let j=1;j<4;j++)S(u*i-v*j,18+v*i+u*j,-8,j==3?"oak_fence":"white_wool")}}
F(4,1,-6,5,1,-5,"hay_block");S(-4,1,-6,"barrel");S(2,4,-6,HL);
//// viking-longship good
for(let x=-18;x<=18;x++){const t=abs(x)/18,w=4.6*(1-t*t),b=round(t**4*4),h=4+round(t**3*3);
for(let y=b;y<=h;y++){const r=round(w*min(1,.4+(y-b)*.22));F(x,y,-r,x,y,r,y%2?"spruce_planks":"dark_oak_planks");if(y>max(2,b+1)&&r>1)F(x,y,1-r,x,y,r-1,A)}
if(abs(x)<11&&x%3==0)for(const s of[-1,1]){const z=round(w)+1;F(x,4,s*z,x+1,5,s*z,x%2?"yellow_terracotta":cc("red"));L(x-1,3,s*z,x-2,0,s*(z+4),"oak_fence");
F(x,3,0,x,3,s*(z-2),"oak_slab")}}
for(const s of[-1,1]){L(s*18,6,0,s*20,9,0,"dark_oak_wood");F(s*19,6,0,s*19,9,0,"dark_oak_wood");F(s*20,8,0,s*20,12,0,"dark_oak_wood")}
F(20,12,-1,22,13,1,"dark_oak_planks");F(23,13,0,24,13,0,"dark_oak_planks");F(23,12,0,23,12,0,"red_wool");F(21,13,-1,21,13,1,"gold_block");S(19,14,0,"bone_block");
F(-19,13,0,-17,13,0,"dark_oak_wood");S(-17,12,0,"dark_oak_wood");F(0,2,0,0,24,0,"spruce_log");F(1,22,-9,1,22,9,"spruce_log[axis=z]");
V(0,9,-8,0,21,8,(x,y,z)=>S(1+2.4*sin((y-8)/14*PI),y,z,floor((z+8)/2)%2?"white_wool":"red_wool"));F(-3,24,0,-1,24,0,"red_wool");
//// little-wooden ordinary
F(-3,0,-3,9,0,9,G);F(0,1,0,6,1,6,"oak_planks");W(0,2,0,6,2,6,"oak_fence");Q(0,2,0,6,5,6,"oak_log");F(2,2,0,4,2,0,A);F(2,1,-1,4,1,-1,st("oak","south"));
F(0,6,0,6,6,6,"oak_planks");H(-1,-1,7,7,6,"spruce");S(3,5,3,HL);F(2,2,5,4,2,5,st("oak","south"));F(3,0,-3,3,0,-2,"gravel");Q(-2,1,-2,8,1,8,"poppy");
//// rowing-boat good
for(let z=-9;z<=7;z++){const w=z<0?4*(1-(z/9)**2):4-z*z/35;
for(let y=z<-7?1:0;y<4;y++){const r=round(w*[.5,.8,1,1][y]);F(-r,y,z,r,y,z,y==3?cc("blue"):y?cc("white"):"spruce_planks");
if(r>0&&z<7&&z>-8&&y>0)F(1-r,y,z,r-1,y,z,y==1?"oak_planks":A);if(y==3){S(r,4,z,"spruce_slab");S(-r,4,z,"spruce_slab")}}}
F(-3,4,7,3,4,7,"spruce_slab");F(-3,3,0,3,3,1,"spruce_slab");F(-2,3,5,2,3,6,"spruce_slab");F(-2,3,-5,2,3,-5,"spruce_slab");S(0,4,-9,"spruce_planks");S(0,5,-9,"lantern");
for(const s of[-1,1]){L(s*2,5,2,s*10,2,2,"stripped_oak_log[axis=x]");F(s*10,1,1,s*13,1,3,"oak_slab[type=top]")}S(1,2,-3,"barrel");
//// tower-bridge excellent
const b=cc("light_blue"),w=cc("white"),m=M(SB,SB,"polished_andesite"),t="smooth_sandstone";F(-44,0,-12,44,0,12,"water");
for(const s of[-1,1]){F(s*39,0,-12,s*44,1,12,SB);F(s*40,2,-4,s*44,5,4,SB);E(s*15,1,0,7,4,11,SB,0)}
F(-44,6,-3,44,6,3,cc("gray"));for(const z of[-4,4]){F(-44,6,z,44,6,z,b);F(-44,7,z,44,7,z,"diorite_wall");for(let x=-10;x<11;x++)F(x,6-round(x*x/35),z,x,6,z,b)}
for(const z of[-3,3]){F(-11,25,z-1,11,25,z+1,b);F(-11,28,z-1,11,28,z+1,b);F(-11,26,z,11,27,z,(x,y)=>(x+y)%2?w:"glass");F(0,26,z*4/3,0,29,z*4/3,"gold_block")}
for(const s of[-1,1]){const x=s*15;F(x-4,4,-4,x+4,31,4,m);for(const y of[13,19,25,31])W(x-5,y,-5,x+5,y,5,t);
for(const y of[15,21,27])for(const i of[-1,1]){F(x+i,y,-4,x+i,y+2,4,"black_stained_glass");F(x-4,y,i,x+4,y+2,i,"black_stained_glass")}
F(x-5,7,-2,x+5,10,2,A);F(x-5,11,-1,x+5,11,1,A);F(x-4,6,-3,x+4,6,3,cc("gray"));
for(let i=0;i<8;i++){const r=3-floor(i/2);F(x-r,32+i,-r,x+r,32+i,r,"deepslate_tiles")}F(x,40,0,x,41,0,"gold_block");
for(const k of[-4,4]){F(x-1,32,k,x+1,33,k,t);S(x,34,k,t);for(const i of[-4,4]){C(x+i,4,k,1.2,30,m);C(x+i,34,k,1.2,1,t);C(x+i,35,k,1,1,SB);
F(x+i,36,k,x+i,37,k,"stone_brick_wall");S(x+i,38,k,"lightning_rod")}
let p=26;for(let i=20;i<40;i++){const y=round(i<34?9+17*((34-i)/14)**1.8:9+(i-34)*.8);F(s*i,y,k,s*i,max(y,p),k,b);p=y;if(i%2)F(s*i,8,k,s*i,y-1,k,"iron_bars")}}
F(s*39,7,-4,s*42,14,4,m);F(s*39,7,-2,s*42,11,2,A);H(s>0?38:-43,-5,s>0?43:-38,5,15,"deepslate_tile")}
F(23,7,1,28,9,2,cc("red"));F(24,8,1,28,8,2,"glass");
//// boxing-ring partly-wrong
const o=(x,z)=>max(abs(x),abs(z),round((abs(x)+abs(z))/1.42));
V(-10,0,-10,10,0,10,(x,y,z)=>{const d=o(x,z);if(d>10)return;F(x,0,z,x,1,z,d>8?cc("black"):cc("white"));if(hypot(x,z)<3.4&&hypot(x,z)>1.8)S(x,1,z,cc("red"));
if(d==9){F(x,2,z,x,5,z,"iron_bars");S(x,6,z,"blackstone_slab")}});
for(const a of[-9,9])for(const b of[-4,4]){F(a,2,b,a,6,b,cc("black"));F(b,2,a,b,6,a,cc("black"))}
F(-1,2,9,1,4,9,A);F(-1,1,11,1,1,11,st("blackstone","north"));F(-1,0,11,1,0,11,"blackstone");F(-1,0,12,1,0,12,st("blackstone","north"));
//// red-telephone excellent
const r=cc("red");F(-4,0,-4,4,0,4,cc("black"));F(-3,0,-3,3,0,3,"smooth_stone");W(-4,1,-4,4,20,4,r);
for(const s of[-1,1]){for(let y=3;y<16;y+=3)for(const i of[-2,1]){F(s*4,y,i,s*4,y+1,i+1,GP);if(s>0)F(i,y,4,i+1,y+1,4,GP)}
F(-3,18,s*4,3,19,s*4,cc("white"));F(s*4,18,-3,s*4,19,3,cc("white"));
for(let i=-2;i<3;i++){S(i,18,s*5,`polished_blackstone_button[face=wall,facing=${s>0?"south":"north"}]`);
S(s*5,18,i,`polished_blackstone_button[face=wall,facing=${s>0?"east":"west"}]`)}}
RS(-5,-5,5,5,20,"mangrove",1);F(-4,21,-4,4,21,4,r);
V(-4,22,-4,4,24,4,(x,y,z)=>{const h=24.4-(x*x+z*z)/10;if(y<=h)S(x,y,z,r);else if(y-.6<h)S(x,y,z,"mangrove_slab")});
for(const s of[-1,1]){S(0,22,s*4,"gold_block");S(s*4,22,0,"gold_block")}RS(-5,-5,5,5,0,"polished_blackstone");F(-1,20,-1,1,20,1,"sea_lantern");
F(3,8,5,3,9,5,"iron_bars");F(-1,8,-3,1,12,-2,cc("black"));F(0,9,-2,1,11,-2,"iron_block");F(0,9,-1,1,10,-1,"stone_button[face=wall,facing=south]");
F(-2,10,-2,-2,12,-2,"coal_block");F(-2,7,-2,-2,9,-2,"chain");F(-3,6,-3,3,6,-2,"dark_oak_slab[type=top]");S(2,7,-2,"yellow_carpet");F(-1,14,-3,1,15,-3,"birch_planks");
//// futuristic-research ordinary
const w=cc("white");
for(const[x,r]of[[-13,9],[12,7]]){E(x,0,0,r,r,r,(a,y)=>y==3||y==4?"light_blue_stained_glass":w,0);E(x,0,0,r-1.3,r-1.3,r-1.3,A,1);S(x,r,0,"sea_lantern");S(x,1,0,"beacon")}
F(-6,0,-2,7,4,2,w);F(-3,2,-2,4,2,2,"light_blue_stained_glass");F(-7,1,-1,8,3,1,A);F(-15,0,7,-11,4,11,w);F(-14,1,6,-12,3,11,A);
F(12,8,0,12,13,0,"iron_bars");S(12,14,0,"redstone_block");F(-1,5,-1,2,5,1,"daylight_detector");
//// cave-amethyst busy
E(0,10,0,15,11,13,M("stone","deepslate","andesite","tuff"),0);E(2,11,2,12,9,11,"calcite");E(0,10,4,11,7,11,M("amethyst_block","purple_wool","purpur_block"));
E(0,10,5,9,6,10,A);F(-16,4,6,8,23,17,A);
for(let i=0;i<15;i++){const x=R()*30-15,y=3+R()*14,z=R()*18-2;L(x,y,z,x+R()*6-3,y+6,z+R()*4,P(["amethyst_block","magenta_stained_glass",cc("purple")]))}
for(let i=0;i<70;i++)S(R()*32-16,2+R()*22,R()*24-8,P(["amethyst_cluster","glowstone","pointed_dripstone","diamond_ore"]));F(-3,5,2,4,5,18,"water");F(-9,7,9,12,7,9,"rail");
//// gothic-cathedral ordinary
F(-13,0,-5,13,0,37,"stone");W(-7,1,2,7,15,33,SB);GZ(-8,1,8,34,15,"deepslate_tile",SB);
for(const x of[-8,8]){F(x-3,1,0,x+3,25,6,SB);K(x,26,3,3,13,"deepslate_tiles");F(x,39,3,x,40,3,"iron_bars");F(x,19,0,x,23,6,A);F(x,7,0,x,12,0,"blue_stained_glass");
for(let z=10;z<32;z+=6){F(x*7/8,5,z,x*7/8,11,z+1,"purple_stained_glass");F(x,1,z+4,x*10/8,9,z+4,"cobblestone")}}
O(0,13,2,4,"quartz_block");O(0,13,2,3,"blue_stained_glass");O(0,13,2,2,"red_stained_glass");S(0,13,2,"glowstone");F(-2,1,2,2,5,2,A);F(-1,6,2,1,6,2,A);S(0,7,2,A);
for(let z=9;z<27;z+=3)F(-4,1,z,4,1,z,st("oak","north"));F(-1,1,30,1,1,30,"gold_block");
//// pink-flamingo good
const p=cc("pink"),l="pink_terracotta";F(0,0,1,0,15,1,l);F(0,7,1,1,8,1,l);for(const z of[-1,1,3])L(0,0,1,3,0,z,l);
L(0,15,-1,-6,11,-1,l);L(-6,11,-1,2,9,-1,l);F(2,7,-1,2,9,-1,l);E(0,18,0,6.5,3.7,3.3,p);L(-5,18,0,-8,17,0,p,1.6);L(-8,17,0,-11,15,0,"pink_wool");
for(const s of[-1,1]){E(-1,19,s*3,5,2.2,1.1,"pink_wool");L(-4,18,s*3,-8,17,s*2,cc("magenta"));S(-9,16,s*2,cc("black"))}
const n=[[5,19],[8,21],[8,24],[5,27],[4,30],[5,33],[7,34]];for(let i=1;i<7;i++)L(...n[i-1],0,...n[i],0,p,1.3);
E(8,34,0,2.3,1.7,1.6,p);F(10,33,0,11,34,0,cc("white"));F(12,31,0,12,33,0,cc("black"));S(11,30,0,cc("black"));S(9,35,1,cc("black"));S(9,35,-1,cc("black"));
//// panda-eating huge
const w="white_wool",k="black_wool";C(0,0,4,39,2,G);E(0,21,0,21,23,18,(x,y)=>y>31?k:w,2);E(0,52,4,17,14,14,w);E(0,47,16,7,5,6,w);E(0,50,21,3,1.7,2,k);
F(-3,45,19,3,45,21,k);for(const s of[-1,1]){E(s*13,65,2,5,5,3,k);E(s*7,54,15,3.6,4.6,2.6,k);F(s*6,55,17,s*7,56,17,w);L(s*12,8,8,s*19,8,26,k,6.5);
E(s*20,10,30,6,8,4,k);E(s*20,8,33,3,3,1.4,"gray_wool");for(const i of[-3,0,3])E(s*20+i,14,33,1,1,1,"gray_wool");L(s*18,35,2,s*19,29,15,k,5.5)}
L(19,29,15,9,34,23,k,5);L(-19,29,15,-12,22,21,k,5);const g=(x,y)=>cc(y%7?"lime":"green");L(16,22,29,0,45,22,g,1.4);
for(const y of[0,7])L(15-y*.7,24+y,29,24-y,29+y,32,"jungle_leaves",1.4);
for(const[x,z]of[[-31,-8],[-26,-20],[30,-12],[22,-23],[34,4],[-35,8],[0,-29]]){const h=52+floor(R()*24);C(x,2,z,1.2,h,g);
for(let y=28;y<h+5;y+=8){const a=R()*7;L(x,y,z,x+cos(a)*8,y+4,z+sin(a)*8,"jungle_leaves",1.3)}}
//// jellyfish-trailing crude
F(0,6,0,8,8,8,"pink_wool");F(3,9,3,5,11,5,"glass");Q(1,0,1,7,5,7,"oak_fence");F(4,3,4,4,5,4,"slime_block");S(2,7,8,"coal_block");S(6,7,8,"coal_block");
//// wooden-watchtower good
C(0,0,0,9,1,M(G,G,G,"coarse_dirt"));Q(-3,1,-3,3,19,3,"spruce_log");Q(-3,1,-3,3,1,3,"cobblestone");
for(const y of[2,8]){W(-3,y+5,-3,3,y+5,3,"stripped_spruce_wood");for(const s of[-3,3])for(const i of[-2,2]){L(i,y,s,-i,y+4,s,"oak_planks");L(s,y,i,s,y+4,-i,"oak_planks")}}
F(-5,15,-5,5,15,5,"spruce_planks");RS(-4,-4,4,4,14,"spruce",1);W(-5,16,-5,5,16,5,"oak_fence");Q(-5,16,-5,5,16,5,"oak_log");Q(-5,17,-5,5,19,5,"oak_fence");
W(-5,20,-5,5,20,5,"spruce_planks");W(-3,20,-3,3,21,3,"spruce_planks");H(-6,-6,6,6,20,"dark_oak");F(3,1,0,3,15,0,"oak_log");F(4,1,0,4,15,0,"ladder[facing=east]");
Q(-6,19,-6,6,19,6,HL);F(0,26,0,0,29,0,"oak_fence");F(0,28,1,0,29,3,"red_wool");S(-2,16,0,"barrel");S(0,16,-2,"bell");S(-1,1,6,"campfire");F(-5,1,1,-5,1,2,"hay_block");
//// rocket-launch excellent
const w=cc("white"),k=cc("black"),r=cc("red");F(-17,0,-13,14,1,13,cc("light_gray"));W(-17,1,-13,14,1,13,(x,y,z)=>(x+z+60)%4<2?cc("yellow"):k);
F(-7,2,-7,7,3,7,"polished_andesite");F(-2,2,-7,2,3,13,A);F(-2,1,-7,2,1,12,"blackstone");
C(0,7,0,3.6,27,(x,y,z)=>y>30||y>8&&y<14?(x*z>0?k:w):y==22||y==23?r:w);C(0,34,0,3,1,cc("gray"));C(0,35,0,2.6,11,w);C(0,39,0,2.6,1,k);K(0,46,0,2.6,7,r);
F(0,53,0,0,56,0,"iron_bars");F(0,42,-2,0,43,2,"light_blue_stained_glass");K(0,4,0,2.6,5,"polished_deepslate");F(0,25,3,0,29,3,cc("blue"));
for(const s of[-1,1]){K(0,4,s*6,2,4,"polished_deepslate");C(0,6,s*6,1.6,16,w);C(0,18,s*6,1.6,1,r);K(0,22,s*6,1.6,4,r);
for(const y of[9,17])S(0,y,s*4,"iron_block");for(let i=0;i<4;i++)F(s*(4+i),4+(i<2?2:0),0,s*(4+i),14-i*2,0,r);F(s*2,2,6,s*2,4,6,"iron_block");F(s*2,2,-6,s*2,4,-6,"iron_block")}
Q(-14,2,-2,-10,48,2,r);for(let y=2;y<48;y+=5){F(-14,y,-2,-10,y,2,"smooth_stone");W(-14,y,-2,-10,y,2,r);
if(y<46)for(const z of[-2,2]){L(-13,y+1,z,-11,y+4,z,"red_nether_brick_wall");L(-12+z,y+1,-1,-12+z,y+4,1,"red_nether_brick_wall")}}
F(-12,2,0,-12,54,0,"iron_bars");S(-12,55,0,"redstone_block");for(const y of[17,27,42]){F(-9,y,-1,-3,y,1,cc("gray"));for(const z of[-1,1])F(-9,y+1,z,-4,y+1,z,"iron_bars")}
F(-15,49,0,-5,49,0,cc("yellow"));F(-5,46,0,-5,48,0,"chain");for(const z of[-8,8]){E(-12,5,z,2.8,2.8,2.8,"iron_block");Q(-13,2,z-1,-11,3,z+1,"andesite_wall")}
Q(-16,2,-12,13,8,12,"andesite_wall");Q(-16,9,-12,13,9,12,"sea_lantern");F(8,2,-9,12,4,-4,w);F(8,3,-8,12,3,-5,"cyan_stained_glass");
//// gingerbread-house plain
F(-3,0,-3,13,0,11,"snow_block");W(0,1,0,10,5,8,cc("brown"));
for(let i=0;i<6;i++){F(0,5+i,i-1,10,5+i,9-i,cc("brown"));for(const z of[i-1,9-i]){F(-1,5+i,z,11,5+i,z,cc("white"));
if(i%2==0)for(let x=1;x<10;x+=4)S(x,6+i,z,cc(P(["red","lime","yellow"])))}}
Q(0,1,0,10,4,8,(x,y)=>cc(y%2?"red":"white"));D(5,1,0,"oak","south");for(const x of[2,7])F(x,2,0,x+1,3,0,"pink_stained_glass");
//// pyramid-chichen wrong
const g=cc("green");for(const z of[-3,3]){O(0,5,z,5,cc("black"));O(0,5,z,3,cc("yellow"));O(0,5,z*4/3,5,cc("black"),3.3);S(0,5,z*4/3,"iron_block");
O(14,3,z,3,cc("black"));O(14,3,z,1.4,cc("yellow"));F(-3,11,z,3,11,z*4/3,g);L(4,10,z,6,7,z,g)}
F(-2,4,-2,17,5,2,cc("gray"));F(5,6,-2,17,9,2,g);F(7,8,-2,16,8,2,cc("yellow"));F(17,6,-1,17,8,1,"deepslate_tiles");for(const z of[-2,2])S(17,9,z,"sea_lantern");
F(-3,6,-2,4,10,2,g);W(-3,11,-2,4,15,2,GP);Q(-3,11,-2,4,15,2,cc("black"));F(-4,16,-3,5,16,3,g);S(-1,11,0,st("blackstone","west"));
F(11,10,1,11,16,1,"polished_blackstone_wall");S(0,17,0,"shroomlight");F(-7,4,0,-3,4,0,"iron_block");
//// stone-bank hasty
F(0,0,0,12,6,8,"stone");for(let x=0;x<13;x+=4)F(x,0,10,x,5,10,"stone");F(0,6,9,12,6,10,"stone");F(3,7,10,9,7,10,"stone");F(6,0,7,6,2,8,A);
//// japanese-garden crude
F(0,0,0,17,0,15,"lime_wool");F(3,1,3,9,1,8,"blue_wool");F(11,1,2,12,3,2,"netherrack");F(11,1,9,12,3,9,"netherrack");F(11,4,2,12,4,9,"red_wool");
F(3,1,12,3,5,12,"oak_planks");F(2,6,11,4,6,13,"pink_wool");S(14,1,13,"cobblestone");S(14,2,13,"torch");
//// kitchen-counters excellent
F(0,0,0,14,0,12,(x,y,z)=>(x+z)%2?"smooth_quartz":"polished_andesite");W(0,0,0,14,0,12,"spruce_planks");F(0,1,0,14,5,0,"smooth_sandstone");F(0,1,0,0,5,12,"smooth_sandstone");
F(14,1,0,14,1,12,"spruce_planks");F(0,1,12,9,1,12,"spruce_planks");F(1,2,0,13,3,0,"prismarine_bricks");for(const[x,z]of[[0,0],[14,0],[0,12]])F(x,1,z,x,5,z,"stripped_spruce_log");
F(0,6,0,14,6,0,"spruce_slab");F(0,6,0,0,6,12,"spruce_slab");F(1,1,1,11,1,1,"barrel[facing=south]");F(1,1,2,1,1,8,"barrel[facing=east]");
F(1,2,1,11,2,1,"white_carpet");F(1,2,2,1,2,8,"white_carpet");F(6,1,1,8,1,1,"smoker[facing=south,lit=true]");F(6,2,1,8,2,1,"heavy_weighted_pressure_plate");
F(6,2,0,8,5,0,"bricks");F(6,4,1,8,4,1,st("polished_andesite","north"));F(7,5,1,7,6,1,"polished_andesite");
for(const x of[1,2,3,4,10,11]){S(x,4,1,"spruce_planks");S(x,4,2,"spruce_trapdoor[facing=south,open=true]")}S(2,5,1,"potted_fern");S(10,5,1,"decorated_pot");
F(12,1,1,13,3,1,"iron_block");F(12,2,2,13,2,2,"stone_button[face=wall,facing=south]");F(0,3,3,0,4,7,GP);F(1,1,4,1,1,5,"water_cauldron[level=3]");
F(1,2,4,1,2,5,"tripwire_hook[facing=east]");S(1,2,7,"potted_red_tulip");S(3,2,1,"brewing_stand");S(10,2,1,"cake");
F(4,1,4,8,1,5,"smooth_quartz");S(4,1,4,"crafting_table");S(5,2,5,"melon");S(8,2,4,"lantern");S(7,2,5,"oak_pressure_plate");
F(8,1,8,11,1,9,"dark_oak_slab[type=top]");for(const z of[8,9]){S(8,1,z,st("dark_oak","west",1));S(11,1,z,st("dark_oak","east",1))}
for(const x of[8,10]){S(x,1,7,st("birch","north"));S(x,1,10,st("birch","south"))}S(12,1,9,st("birch","east"));S(9,2,8,"potted_poppy");S(10,2,9,"candle[candles=3,lit=true]");
S(8,2,9,"light_weighted_pressure_plate");F(1,1,10,1,3,11,"bookshelf");S(1,4,10,"lantern");F(3,1,8,5,1,10,"red_carpet");S(13,1,5,"composter");S(13,2,5,"flowering_azalea");
//// neuschwanstein-castle partly-wrong
F(-22,0,-19,22,0,19,G);const m=M("bricks","bricks","granite");C(0,0,0,18,1,"water",15);W(-10,1,-10,10,8,10,m);W(-10,9,-10,10,9,10,(x,y,z)=>(x+z)%2?A:"bricks");
for(const x of[-10,10])for(const z of[-10,10]){C(x,1,z,3,13,m);C(x,13,z,3.7,1,SB);K(x,14,z,3.7,8,cc("orange"));F(x,9,z-3,x,10,z+3,"black_stained_glass")}
F(-6,1,-7,6,14,1,m);GX(-7,-8,7,2,15,"acacia","bricks");F(-6,15,-7,6,15,1,"bricks");for(let x=-4;x<5;x+=4)for(const y of[6,11])F(x,y,-7,x,y+1,1,"black_stained_glass");
C(4,1,-4,2,23,m);K(4,24,-4,3,7,cc("orange"));F(-3,1,10,3,10,12,SB);F(-1,1,10,1,5,12,A);F(-1,5,12,1,5,12,"iron_bars");F(-1,0,10,1,0,19,"spruce_planks");
T(-19,1,15,4);T(19,1,-15,5);
//// white-house excellent
const q="smooth_quartz",p="quartz_pillar",g="gray_stained_glass_pane";F(-35,0,-14,35,0,26,G);F(-19,1,-7,19,14,7,q);F(-18,3,-6,18,13,6,A);F(-18,8,-6,18,8,6,"oak_planks");
W(-19,1,-7,19,2,7,"quartz_bricks");RS(-20,-8,20,8,14,q,1);W(-19,15,-7,19,15,7,"diorite_wall");W(-19,16,-7,19,16,7,q+"_slab");F(-13,15,-4,13,16,4,q);
F(-13,17,-4,13,17,4,"smooth_stone_slab");Q(-15,15,-3,15,18,3,"quartz_bricks");
for(const s of[-1,1]){for(let x=-16;x<=16;x+=4)for(const y of[4,10]){F(x,y,s*7,x,y+2,s*7,g);S(x,y-1,s*8,q+"_slab[type=top]");S(x,y+3,s*8,q+"_slab")}
for(const z of[-4,0,4])for(const y of[4,10])F(s*19,y,z,s*19,y+2,z,g);F(s*20,1,-4,s*32,5,1,q);F(s*20,6,-4,s*32,6,3,q+"_slab");
for(let x=22;x<33;x+=2){F(s*x,1,3,s*x,5,3,p);F(s*(x-1),2,1,s*(x-1),4,1,g)}F(s*9,1,10,s*19,1,10,"azalea_leaves");T(s*27,1,15,6,"oak",4);T(s*29,1,-10,5)}
C(0,0,19,6.6,1,"smooth_stone");F(-34,0,22,34,0,23,"smooth_stone");F(-7,1,8,7,2,13,q);F(-4,2,13,4,2,13,st(q,"north"));F(-4,1,14,4,1,14,st(q,"north"));
for(const x of[-6,-2,2,6])F(x,3,12,x,13,12,p);for(const x of[-6,6])F(x,3,10,x,13,10,p);F(-7,14,8,7,14,13,q);
for(let x=-8;x<=8;x++){const h=(8-abs(x))/2;if(h>=1)F(x,15,5,x,14+floor(h),12,q);F(x,15+floor(h),5,x,15+floor(h),13,h%1?q:q+"_slab")}
D(0,3,7,"dark_oak","north");F(0,10,10,0,13,10,"chain");S(0,9,10,HL);
for(const y of[1,2,8,14])C(0,y,-7,5,1,q);for(const[x,z]of[[-5,-8],[5,-8],[-3,-11],[3,-11],[-1,-12],[1,-12]])F(x,3,z,x,13,z,p);
C(0,1,20,4,1,M("red_tulip","poppy"),3.2);C(0,1,20,3,1,q);C(0,1,20,2,1,"water");F(0,1,20,0,3,20,"diorite_wall");
F(0,17,0,0,26,0,"iron_bars");F(1,22,0,7,26,0,(x,y)=>x<4&&y>23?"blue_wool":y%2?"white_wool":"red_wool");F(-35,1,26,35,2,26,"iron_bars");
//// steampunk-airship excellent
const c="waxed_copper_block",d="dark_oak_planks";
E(0,24,0,23,8.4,8.4,(x,y,z)=>abs(x)>20?c:abs(x)%8==4?"waxed_cut_copper":y==24?"brown_terracotta":y<21?"white_terracotta":"smooth_sandstone");F(23,24,0,27,24,0,"gold_block");
for(let i=0;i<7;i++){const h=9-floor(i*.6),x=-24+i,n=i?"red_terracotta":c;F(x,24-h,0,x,24+h,0,n);F(x,24,-h,x,24,h,n)}
for(let x=-13;x<=16;x++){const w=x>4?4*(1-((x-4)/12.5)**2):4,b=x>6?round((x-6)**2/22):x<-9?-9-x:0;
for(let y=b;y<=5;y++){const r=round(w*sqrt((y-b+1)/(6-b)));F(x,y,-r,x,y,r,y==5?"spruce_planks":y==4?c:d)}
for(const s of[-1,1]){S(x,6,s*round(w),"dark_oak_fence");if(x%3==0&&x>-9&&x<6)S(x,3,s*3,"ochre_froglight")}}
F(16,5,0,21,5,0,"spruce_fence");W(-13,6,-3,-6,9,3,"spruce_planks");Q(-13,6,-3,-6,9,3,"dark_oak_log");F(-11,7,-3,-8,8,3,"orange_stained_glass");
F(-14,10,-4,-5,10,4,"waxed_oxidized_cut_copper_slab");D(-6,6,0,"dark_oak","west");S(7,6,0,"grindstone[face=floor]");S(10,6,0,"barrel");S(4,6,2,"chest");
C(-1,6,0,1.3,3,c);S(1,6,0,"blast_furnace[facing=east]");F(-1,9,0,-1,16,0,"polished_blackstone_wall");
for(const s of[-1,1]){for(const x of[-4,4])F(x,6,s*4,x,17,s*4,"chain");F(12,6,s*2,12,17,s*2,"chain");F(-12,11,s*3,-12,18,s*3,"chain");
F(-4,5,s*4,-2,5,s*9,d);L(-6,6,s*10,0,6,s*10,c,1.6);C(-3,5,s*10,1,3,"gold_block");F(-9,6,s*10,-7,6,s*10,"iron_block");
F(-9,2,s*10,-9,10,s*10,"stripped_birch_wood");F(-9,6,s*6,-9,6,s*14,"stripped_birch_wood");S(-9,6,s*10,"gold_block");
F(-1,8,s*10,-1,12,s*10,"polished_blackstone_wall");S(-1,13,s*10,"campfire");S(8,7,s*4,"lantern");O(0,24,s*9,2,"gold_block",1.1);
for(let i=0;i<8;i++)S(3*cos(i*PI/4),24+3*sin(i*PI/4),s*9,c)}F(-17,2,0,-14,7,0,"red_terracotta");
//// playground-slide crude
F(0,0,0,1,7,1,"cobblestone");L(2,7,0,6,0,0,"gold_block");F(10,0,3,10,3,3,"oak_log");F(17,0,3,17,3,3,"oak_log");F(10,4,3,17,4,3,"dirt");F(13,1,3,13,3,3,"iron_block");
F(12,0,3,14,0,3,"red_wool");
//// roman-aqueduct crude
F(0,0,0,22,9,3,"cobblestone");for(const x of[2,8,17])F(x,0,0,x+1,2,3,A);for(const x of[5,14])F(x,6,0,x+2,7,3,A);F(0,10,1,22,10,1,"lapis_block");
//// savanna-house ordinary
F(-5,0,-4,17,0,13,G);F(0,0,0,8,0,9,"acacia_planks");W(0,1,0,8,4,9,"acacia_planks");Q(0,1,0,8,4,9,"acacia_log");W(0,5,0,8,5,9,"acacia_log");H(-1,-1,9,10,5,"acacia");
D(0,1,4,"acacia","east");for(const z of[2,7])for(const x of[0,8])F(x,2,z,x,3,z,GP);for(const z of[0,9])F(3,2,z,5,3,z,GP);F(-5,0,4,-1,0,4,"dirt_path");
S(-1,3,3,"wall_torch[facing=west]");B(7,1,1,"orange");S(7,1,8,"crafting_table");F(13,1,9,13,4,9,"acacia_log");L(13,4,9,15,7,9,"acacia_log");
C(14,8,9,3,1,"acacia_leaves");C(14,9,9,1.5,1,"acacia_leaves");
//// storey-brick excellent
const q="smooth_quartz",r="deepslate_tile";F(0,0,0,16,0,10,SB);F(1,0,1,15,0,9,"oak_planks");W(0,1,0,16,10,10,"bricks");F(0,5,0,16,5,10,"oak_planks");
W(0,5,0,16,5,10,"smooth_sandstone");Q(0,1,0,16,10,10,(x,y)=>y%2?"smooth_sandstone":SB);GX(-1,-1,17,11,10,r,"bricks");F(-1,16,5,17,16,5,"deepslate_tiles");
for(const y of[2,7]){for(const x of[2,13])for(const[z,o,f]of[[0,-1,"north"],[10,11,"south"]]){F(x,y,z,x+1,y+1,z,GP);F(x,y+2,z,x+1,y+2,z,q);
F(x,y-1,o,x+1,y-1,o,y==2?"flowering_azalea_leaves":q+"_slab[type=top]");for(const i of[-1,2])F(x+i,y,o,x+i,y+1,o,`dark_oak_trapdoor[open=true,facing=${f}]`)}
for(const z of[2,7])F(0,y,z,0,y+1,z+1,GP);F(7,y,10,9,y+1,10,GP);for(const z of[2,8])F(16,y,z,16,y+1,z,GP)}F(0,12,5,0,13,5,GP);
for(let i=0;i<5;i++){F(4+i,10+i,0,12-i,10+i,i,"bricks");if(i<4){F(4+i,10+i,-2,4+i,10+i,i-1,st(r,"east"));F(12-i,10+i,-2,12-i,10+i,i-1,st(r,"west"));F(5+i,10+i,-1,11-i,10+i,-1,A)}}
F(8,14,-2,8,14,3,r+"_slab");F(8,13,-2,8,13,-1,"deepslate_tiles");S(8,11,0,GP);
F(5,0,-3,11,0,-1,SB);F(7,0,-4,9,0,-4,st("stone_brick","south"));F(5,5,-3,11,5,-1,q);F(5,6,-3,11,6,-3,"dark_oak_fence");
for(const x of[5,11]){F(x,1,-3,x,4,-3,"quartz_pillar");F(x,6,-3,x,6,-1,"dark_oak_fence");S(x,7,-3,"lantern")}
for(const y of[1,6]){F(7,y,0,9,y+2,0,q);D(8,y,0,"dark_oak","south");S(7,y+1,0,GP);S(9,y+1,0,GP)}S(6,4,-1,HL);S(10,4,-1,HL);
F(17,0,3,18,4,7,"bricks");F(17,5,3,18,5,3,st("brick","south"));F(17,5,7,18,5,7,st("brick","north"));F(17,5,4,18,17,6,"bricks");F(17,18,4,18,18,6,SB);S(17,19,5,"campfire");
F(5,5,9,8,5,9,A);for(let i=0;i<5;i++)S(5+i,1+i,9,st("oak","east"));B(2,6,4);B(14,6,4,"blue");F(15,1,4,15,4,6,SB);S(15,1,5,"campfire");F(11,1,4,11,1,6,st("spruce","west"));
F(12,1,4,13,1,6,"red_carpet");F(1,1,4,1,1,6,"barrel");S(1,1,7,"furnace[facing=east]");F(1,6,5,1,8,6,"bookshelf");
//// fisherman-hut tiny
Q(0,0,0,4,5,4,"spruce_log");F(0,2,0,6,2,4,"spruce_planks");W(0,3,0,4,5,4,"oak_planks");Q(0,2,0,4,5,4,"spruce_log");GX(-1,-1,5,5,5,"dark_oak","oak_planks");
D(4,3,2,"spruce","west");S(2,4,0,GP);S(2,4,4,GP);for(const z of[0,4])F(6,0,z,6,1,z,"spruce_fence");S(6,3,0,"barrel");S(6,3,4,"oak_fence");S(6,4,4,"lantern");
F(7,0,0,7,3,0,A);S(6,1,5,"cobweb");
//// big-ben plain
F(-8,0,-8,8,0,8,"smooth_stone");F(-4,1,-4,4,32,4,"sandstone");F(-5,33,-5,5,43,5,"sandstone");
for(const s of[-5,5])V(-4,-4,0,4,4,0,(i,j)=>{if(hypot(i,j)>4.3)return;const n=cc(i==0&&j>=0&&j<4||j==0&&i>0&&i<3?"black":"white");S(i,38+j,s,n);S(s,38+j,i,n)});
for(let i=0;i<12;i++){const r=max(0,4-floor(i/2.4));F(-r,44+i,-r,r,44+i,r,cc("gray"))}S(0,56,0,"gold_block");D(0,1,4,"oak","north");
//// purple-octopus good
const p=cc("purple");E(0,14,2,6.5,8,7,M(p,p,p,p,p,"purple_wool","magenta_terracotta"));E(0,7,0,5.5,4,5.5,p);
for(let k=0;k<8;k++)for(let t=0;t<=1;t+=.02){const a=(k+.5)*PI/4+.28*sin(t*5),d=4+16*sin(t*1.8),r=2.2-t*1.4,
y=2+3*max(0,1-t*3)+max(0,t-.55)**2*(k%2?50:26),x=d*cos(a),z=d*sin(a);E(x,y,z,r,r,r,p);if(round(t*50)%4==0)S(x+cos(a)*t,y-r,z+sin(a)*t,cc("pink"))}
for(const s of[-1,1]){E(s*3,10,-4,2,2,1.8,cc("white"));F(s*3,10,-6,s*2,10,-6,cc("black"));F(s*2,12,-5,s*4,12,-4,p)}
//// gateway-arch plain
for(let x=-22;x<=22;x+=.05){const y=46-46*(Math.cosh(x/8.5)-1)/(Math.cosh(22/8.5)-1),r=y<18?2:1,i=round(x),j=max(0,round(y));F(i-1,j,-r+1,i+1,j+1,r,"iron_block")}
//// coiled-cobra excellent
const b="brown_terracotta",g="yellow_terracotta",c="smooth_sandstone",k=cc("black");
for(let t=0;t<=1;t+=.003){const a=PI/2-(1-t)*PI*5.6,d=14-10*t,r=min(2.7,.7+t*9),y=r+max(0,t-.28)*9,n=floor(t*90)%4;
E(d*cos(a),y,d*sin(a),r,r,r,(i,j)=>j<y-1.2?c:n==0?g:n==2?k:b)}
E(0,10,2,3,3,3.5,b);const zz=y=>1-2.5*sin((y-10)/22*PI*1.25);
for(let y=10;y<=33;y++){const z0=zz(y),w=y>17?2.5+5.8*sin(PI*((y-17)/17)**1.25):2.5;
for(let x=-round(w);x<=round(w);x++){const z=round(z0+x*x/26);if(abs(x)>2){S(x,y,z-1,b);S(x,y,z,abs(x)>w-1.3?b:hypot(abs(x)-4.5,y-27)<1.6?k:g);
const e=hypot(abs(x)-4,y-27);if(e<2.3)S(x,y,z-1,e<1.1?k:c)}}
C(0,y,z0,2.4,1,(x,j,z)=>z>z0+.5&&abs(x)<2?(j%3?c:g):b)}
E(0,34,5,3.5,2.3,5,b);E(0,34,8,2.5,1.4,3.4,b);F(-2,31,5,2,32,11,A);L(0,31,4,0,29,9,c,1.6);F(-1,31,5,1,31,8,"pink_terracotta");F(-1,32,4,1,32,5,cc("red"));
for(const s of[-1,1]){F(s*2,31,9,s*2,32,9,"pointed_dripstone[vertical_direction=down]");S(s*2,33,9,"quartz_block");S(s*3,35,7,"gold_block");S(s*3,35,6,cc("red"));
F(s*2,36,6,s*3,36,7,k);S(s,34,11,k);L(0,31,13,s*2,31,15,cc("red"))}F(0,31,8,0,31,13,cc("red"));
//// water-tower huge
F(-30,0,-30,30,0,30,G);const i="iron_block",u=y=>18-y/9;
for(const a of[-1,1])for(const b of[-1,1]){F(a*15,1,b*15,a*21,2,b*21,"stone");L(a*18,3,b*18,a*12,58,b*12,cc("light_gray"),1.7)}
for(let y=4;y<50;y+=17)for(const s of[-1,1]){const p=u(y),q=u(y+17);L(-q,y+17,s*q,q,y+17,s*q,i,1);L(s*q,y+17,-q,s*q,y+17,q,i,1);
for(const t of[-1,1]){L(t*p,y,s*p,-t*q,y+17,s*q,i);L(s*p,y,t*p,s*q,y+17,-t*q,i)}}
C(0,1,0,2,56,cc("gray"));C(0,57,0,22,1,cc("gray"));C(0,58,0,22,2,"iron_bars",21.2);C(0,58,0,18,22,(x,y)=>cc(y>66&&y<72?"blue":"white"),16);
K(0,80,0,20,11,cc("light_gray"));F(0,1,3,0,57,3,"ladder[facing=south]");
//// yellow-excavator ordinary
const y=cc("yellow");for(const z of[0,6]){F(0,0,z,11,2,z+1,cc("black"));F(-1,1,z,12,1,z+1,cc("black"));F(1,1,z,10,1,z+1,cc("gray"))}F(4,2,2,7,3,5,cc("gray"));
F(2,4,0,11,6,7,y);F(2,7,0,6,9,3,"glass");Q(2,7,0,6,9,3,y);F(2,10,0,6,10,3,y);F(10,7,5,10,9,5,"cobblestone_wall");
for(let z=4;z<6;z++)for(let j=0;j<2;j++){L(3,6+j,z,-5,14+j,z,y);L(-5,14+j,z,-11,6+j,z,y)}F(-13,2,3,-10,5,6,cc("gray"));F(-12,3,4,-10,4,5,A);F(-9,2,3,-9,2,6,"iron_bars");
//// tram tiny
Q(0,0,1,2,0,6,"coal_block");F(0,1,0,2,1,7,cc("red"));W(0,2,0,2,2,7,"glass");for(const z of[0,3,7])for(const x of[0,2])S(x,2,z,"birch_planks");
F(0,3,0,2,3,7,"smooth_sandstone_slab");F(1,3,1,1,3,6,"smooth_sandstone");S(1,1,0,"glowstone");F(1,4,4,1,5,4,"iron_bars");F(0,5,4,2,5,4,"iron_bars");
//// small-village-houses excellent
C(0,0,0,6,1,M("cobblestone","gravel","andesite","dirt_path"));W(-2,1,-2,2,1,2,M(SB,"mossy_stone_bricks"));F(-1,0,-1,1,1,1,"water");Q(-2,2,-2,2,4,2,"spruce_fence");
H(-3,-3,3,3,5,"spruce");F(0,4,0,0,7,0,"chain");S(0,3,0,"cauldron");
const hs=[[0,-16,0,1,"dark_oak","white_terracotta",8],[16,-6,-1,0,"spruce","birch_planks",4],[10,14,0,-1,"brick","calcite",5],
[-9,15,0,-1,"deepslate_tile","oak_planks",4],[-16,-5,1,0,"mangrove","smooth_sandstone",5]];
for(const[x,z,u,v,r,w,h]of hs){const a=u?3:4,b=u?4:3,X=x+u*a,Z=z+v*b,l=hypot(X,Z);
for(let t=5/l;t<=1;t+=.05)C(round((X+u)*t),0,round((Z+v)*t),1,1,M("dirt_path","dirt_path","gravel"));
F(x-a,0,z-b,x+a,0,z+b,"cobblestone");W(x-a,1,z-b,x+a,h,z+b,w);W(x-a,1,z-b,x+a,1,z+b,M("cobblestone","mossy_cobblestone"));W(x-a,4,z-b,x+a,4,z+b,"stripped_spruce_wood");
Q(x-a,1,z-b,x+a,h,z+b,"spruce_log");(u?GZ:GX)(x-a-1,z-b-1,x+a+1,z+b+1,h,r,w);
for(const y of h>6?[2,6]:[2])for(const s of[-1,1]){for(const i of[-2,2])F(x+s*u*a+v*i,y,z+s*v*b+u*i,x+s*u*a+v*i,y+1,z+s*v*b+u*i,GP);
F(x+s*v*a,y,z+s*u*b,x+s*v*a,y+1,z+s*u*b,GP);S(x+s*v*a,h+2,z+s*u*b,GP)}
D(X,1,Z,"oak",u>0?"west":u<0?"east":v>0?"north":"south");S(X+u,4,Z+v,"spruce_planks");S(X+u,3,Z+v,HL);
for(const i of[-2,2]){S(X+u+v*i,0,Z+v+u*i,"moss_block");S(X+u+v*i,1,Z+v+u*i,"flowering_azalea")}
F(x-2,1,z-2,x-2,h+5,z-2,"bricks");S(x-2,h+6,z-2,"campfire");B(x+2,1,z-1);S(x-2,1,z+1,"crafting_table")}
T(-13,0,-16,6);T(19,0,6,5,"birch");W(9,0,-19,15,0,-14,"oak_log");F(10,0,-18,14,0,-15,"farmland");F(10,1,-18,14,1,-15,"wheat[age=7]");F(-18,0,5,-16,0,6,"hay_block");
S(-17,1,5,"hay_block");for(const[x,z]of[[4,-5],[-6,2],[0,7]]){F(x,0,z,x,3,z,"spruce_fence");S(x,4,z,"lantern")}
//// pink-pig wrong
const k=cc("black");for(let x=-7;x<=7;x++){const e=x<0?18:round(13-5*sin((x-0)/7*PI/2))+(x<2?3:0),z=e-(x<-4?(-4-x)**2/3|0:0);F(x,6,0,x,8,z,k);
if(abs(x)<7){F(x,8,2,x,8,z-1,A);F(x,7,2,x,7,z-1,x%2?"gold_block":"spruce_planks")}F(x,10+floor((x+7)/2),2,x,10+floor((x+7)/2),z,k)}
F(-7,9,2,-7,9,14,k);F(6,8,6,6,15,6,"dark_oak_fence");F(-7,5,-3,7,5,0,k);F(-6,6,-3,6,6,-1,"quartz_block");
for(let x=-6;x<7;x++)if(x%4)S(x,7,-1,x%2?"black_carpet":A);for(const x of[-7,7])F(x,6,-3,x,6,-1,k);
for(const[x,z]of[[-6,0],[6,0],[-3,15]]){F(x,1,z,x,5,z,k);S(x,0,z,"gold_block")}F(0,1,0,0,4,0,k);F(-1,1,-1,1,1,-1,"gold_block");F(-2,9,0,2,10,0,cc("white"));
Q(-3,0,-8,3,2,-6,k);F(-3,3,-8,3,3,-6,"red_wool");
//// grove-giant busy
F(-18,0,-18,18,1,18,M("mycelium","moss_block","podzol","sculk"));
for(let i=0;i<8;i++){const x=round(R()*26-13),z=round(R()*26-13),h=7+floor(R()*12),r=4+R()*3,c=P(["red_mushroom_block",cc("cyan"),"purple_wool","lime_stained_glass"]);
C(x,2,z,1,h-2,"mushroom_stem");for(let j=0;j<4;j++)C(x+i%3*2,h+2+j*(i%3==1?2:1),z-i%2*3,i%2?r-3+j:r-j,1,M(c,c,c,"shroomlight"))}
for(let i=0;i<110;i++)S(R()*38-19,2+R()*24,R()*38-19,P(["glowstone","sea_lantern","end_rod"]));F(-20,2,3,8,2,5,"water");
//// bicycle tiny
for(const x of[1,5]){W(x-1,0,0,x+1,2,0,"black_wool");S(x,1,0,"iron_bars");for(const s of[-1,1])for(const y of[0,2])S(x+s,y,0,st("blackstone",s<0?"east":"west",!y))}
F(2,3,0,5,3,0,cc("red"));F(3,1,0,3,2,0,"red_nether_brick_wall");S(2,4,0,"dark_oak_slab");F(5,4,-1,5,4,1,"iron_bars");S(3,1,1,"stone_button[face=wall,facing=south]");
//// mars-rover wrong
const w="snow_block";E(0,5,0,7,6,7,w,0);E(0,14,0,5.3,5,5.3,w);E(0,22,0,4,4,4,w);C(0,18,0,4,2,"red_wool");F(-5,12,2,-5,18,3,"red_wool");C(0,25,0,4.6,1,cc("black"));
C(0,26,0,2.8,5,cc("black"));C(0,26,0,2.8,1,cc("green"));F(-8,22,0,-4,22,0,cc("orange"));for(const[x,y]of[[-5,15],[-5,12],[-7,6]])S(x,y,0,"coal_block");
for(const s of[-1,1]){S(-3,23,s*2,"coal_block");S(-3,21,s*2,"coal_block");L(0,15,s*5,0,19,s*12,"spruce_wood");L(0,18,s*10,0,21,s*10,"spruce_wood")}
//// lorry-long plain
F(-3,0,-3,34,0,9,cc("gray"));F(0,2,1,31,2,5,cc("black"));F(0,3,0,5,7,6,cc("blue"));F(0,5,1,0,6,5,"glass");F(1,5,0,2,6,6,"glass");F(7,3,0,31,9,6,cc("white"));
for(const x of[2,8,24,28])for(const z of[0,6])F(x,1,z,x+1,2,z,"coal_block");S(0,3,1,"glowstone");S(0,3,5,"glowstone");
//// airport-control crude
F(0,0,0,5,8,5,"bricks");F(1,9,1,3,10,3,"glass");F(2,11,2,2,19,2,"oak_log");S(2,20,2,"red_wool");F(6,0,1,15,0,2,"obsidian");
//// hot-air excellent
const k=["red","orange","yellow","lime","light_blue","blue","purple"],rad=y=>y>=30?sqrt(max(0,182-(y-30)**2*1.1)):3+10.5*sin((y-11)/19*PI/2)**1.25;
for(let y=11;y<=42;y++){const r=rad(y),q=y>40?-1:min(r,rad(y+1))-1.7;
C(0,y,0,r,1,(x,j,z)=>y<13?"brown_wool":cc(k[floor((atan2(z,x)+PI)/PI*7+.01)%7]),q)}
C(0,43,0,2,1,cc("white"));F(-3,0,-3,3,0,3,"spruce_planks");W(-3,1,-3,3,3,3,(x,y,z)=>(x+y+z)%2?"oak_planks":"stripped_oak_wood");Q(-3,0,-3,3,3,3,"spruce_log");
W(-3,4,-3,3,4,3,"spruce_slab");Q(-3,4,-3,3,8,3,"oak_fence");W(-3,8,-3,3,8,3,"spruce_fence");Q(-2,9,-2,2,11,2,"chain");Q(-2,8,-2,2,8,2,"spruce_fence");
F(-2,8,0,2,8,0,"iron_bars");F(0,8,-2,0,8,2,"iron_bars");S(0,8,0,"blast_furnace");S(0,9,0,"campfire");F(0,10,0,0,11,0,"shroomlight");S(0,12,0,"orange_stained_glass");
for(const s of[-4,4])for(const i of[-1,1]){S(s,3,i,"chain");S(s,2,i,"sandstone");S(i,3,s,"chain");S(i,2,s,"sandstone")}S(2,1,2,"barrel");S(-2,1,-2,"chest");S(2,2,2,"lantern");
//// town-hall partly-wrong
F(0,0,0,12,0,28,SB);W(0,1,0,12,10,28,"bricks");for(const y of[5,10])W(0,y,0,12,y,28,"smooth_sandstone");Q(0,1,0,12,10,28,"cut_sandstone");F(1,5,1,11,5,27,"oak_planks");
H(-1,-1,13,29,11,"oxidized_cut_copper");for(let z=2;z<28;z+=3)for(const y of[2,7])for(const x of[0,12]){F(x,y,z,x,y+1,z,GP);S(x,y+2,z,"chiseled_sandstone")}
for(const x of[3,6,9])for(const y of[2,7])for(const z of[0,28])F(x,y,z,x,y+1,z,GP);D(12,1,14,"dark_oak","west");F(13,5,11,15,5,17,"smooth_sandstone");
for(const z of[11,17]){F(15,0,z,15,4,z,"quartz_pillar");F(13,6,z,15,6,z,"sandstone_wall")}F(15,6,11,15,6,17,"sandstone_wall");S(14,4,14,HL);S(13,0,14,st("stone_brick","west"));
for(const z of[6,22])F(6,14,z,6,19,z,"bricks");
//// mount-fuji huge
V(-58,0,-58,58,0,58,(x,_,z)=>{const d=hypot(x,z),a=atan2(z,x);if(d>58)return;
let h=d<6?42+d*.9:47*((58-d)/52)**1.65+sin(a*13)*min(1,(58-d)/30)*.8;h=max(0,round(h));const l=29+3.5*sin(a*13)+2*sin(a*7);
const n=h>l?"snow_block":h>10+R()*4?P(["cyan_terracotta","cyan_terracotta","deepslate"]):h>3?"moss_block":G;
if(h>3)F(x,0,z,x,h-3,z,"stone");F(x,max(0,h-3),z,x,h,z,n);if(h<7&&d<55&&R()<.008)T(x,h+1,z,3,z>20?"cherry":"spruce",2)});
//// greek-temple good
const q="smooth_quartz";for(let i=0;i<3;i++){F(-14+i,i,-3+i,14-i,i,35-i,q);RS(-14+i,-3+i,14-i,35-i,i,q)}
for(let x=-10;x<=10;x+=4)for(let z=0;z<=32;z+=4)if(abs(x)==10||z%32==0){F(x,3,z,x,11,z,"quartz_pillar");S(x,3,z,"chiseled_quartz_block");RS(x-1,z-1,x+1,z+1,11,"quartz",1)}
F(-11,12,-1,11,12,33,q);W(-11,13,-1,11,13,33,(x,y,z)=>(x+z)%2?"quartz_pillar":"light_blue_terracotta");F(-12,14,-2,12,14,34,q);
for(let x=-12;x<=12;x++){const h=(12-abs(x))/2,y=15+floor(h);if(h>=1)F(x,15,-1,x,y-1,33,"calcite");F(x,y,-1,x,y,33,h%1?"bricks":"brick_slab");
for(const z of[-2,34])S(x,y,z,h%1?q:q+"_slab")}
for(const z of[-1,33]){F(0,16,z,0,18,z,"gold_block");for(const x of[-4,4])F(x,15,z,x,16,z,"gold_block")}
W(-6,3,6,6,11,27,"quartz_bricks");F(-1,3,6,1,8,6,A);F(-1,3,23,1,3,25,q);F(0,4,24,0,8,24,"gold_block");for(const x of[-4,4]){S(x,3,4,q);S(x,4,4,"campfire")}
//// greenhouse-full good
F(-3,0,-3,19,0,13,G);W(0,1,0,16,1,10,"bricks");W(0,2,0,16,5,10,GP);const w=cc("white");
for(let z=0;z<=10;z++){const y=6+round((5-abs(z-5))*.8);for(let x=0;x<=16;x++){if(x%16==0)F(x,6,z,x,y,z,"glass");S(x,y,z,x%4==0||z%5==0?w:"glass")}}
for(let x=0;x<=16;x+=4)for(const z of[0,10])F(x,2,z,x,5,z,w);F(16,1,4,16,4,6,w);D(16,1,5,"birch","west");F(1,0,5,19,0,5,"gravel");
for(let x=1;x<16;x++)for(const z of[1,2,3,7,8,9]){S(x,1,z,"moss_block");S(x,2,z,P(["poppy","allium","blue_orchid","fern","orange_tulip","flowering_azalea","dandelion","melon"]))}
T(4,2,3,3,"jungle",1.8);T(11,2,7,3,"cherry",1.8);F(13,2,2,13,5,2,"bamboo[leaves=large]");F(7,2,8,7,5,8,"sugar_cane");
for(const x of[4,8,12]){F(x,8,5,x,9,5,"chain");S(x,7,5,x==8?HL:"flowering_azalea_leaves")}S(17,1,2,"composter");S(17,1,8,"water_cauldron[level=3]");F(0,11,5,16,11,5,"quartz_slab");
//// space-shuttle tiny
F(-4,0,-1,4,0,8,cc("gray"));S(0,1,6,"blackstone_wall");for(const x of[-1,1])S(x,1,1,"blackstone_wall");
for(let z=0;z<4;z++)F(z-3,2,z+1,3-z,2,z+1,"quartz_slab");F(0,2,0,0,3,5,cc("white"));F(-1,2,0,1,2,3,cc("white"));S(0,2,6,cc("white"));S(0,2,7,cc("black"));
S(0,3,6,st("blackstone","north"));F(0,4,0,0,5,0,cc("white"));S(0,4,1,st("quartz","north"));F(-1,2,-1,1,2,-1,"hopper");
//// graveyard-crypt good
F(-12,0,-12,12,0,12,M(G,G,"podzol","coarse_dirt"));const m=M(SB,"mossy_stone_bricks","cracked_stone_bricks"),t="dark_oak_wood";
W(-12,1,-12,12,1,12,"mossy_cobblestone");W(-12,2,-12,12,3,12,"iron_bars");Q(-12,1,-12,12,4,12,m);F(-1,1,12,1,3,12,A);F(-1,0,-3,1,0,12,"gravel");
for(const x of[-2,2]){F(x,1,12,x,4,12,m);S(x,5,12,"soul_lantern")}W(-4,1,-10,4,6,-4,m);GZ(-5,-11,5,-2,6,"deepslate_tile",m);F(-4,6,-3,4,6,-3,m);
for(const x of[-3,3]){F(x,1,-3,x,5,-3,"stone_brick_wall");S(x*2/3,5,-3,"soul_lantern[hanging=true]")}F(-1,1,-4,1,4,-4,"iron_bars");F(0,1,-4,0,2,-4,A);F(0,1,-8,0,1,-7,"polished_andesite");
F(0,11,-3,0,14,-3,"stone_brick_wall");F(-1,13,-3,1,13,-3,"stone_brick_wall");
for(const x of[-9,-5,5,9])for(const z of[1,7]){F(x,1,z+1,x,1,z+2,P(["cobblestone_slab","mud_brick_slab"]));
if(R()<.5){F(x,1,z,x,4,z,"andesite_wall");F(x-1,3,z,x+1,3,z,"andesite_wall")}else{S(x,1,z,"chiseled_stone_bricks");S(x,2,z,st("stone","north"))}S(x+1,1,z+2,"dead_bush")}
F(8,1,-5,9,3,-4,t);F(9,4,-5,9,10,-5,t);for(const[x,y,z]of[[6,10,-1],[13,9,-4],[10,12,-9],[7,13,-5]]){L(9,y-4,-5,x,y,z,t);F(x,y+1,z,x,y+2,z,"dark_oak_fence")}S(10,6,-4,"cobweb");
//// stonehenge crude
F(0,0,0,16,0,16,"green_wool");for(const x of[2,8,14])for(const z of[2,14])F(x,1,z,x,2+x%3,z,"cobblestone");F(2,5,2,8,5,2,"stone_bricks");F(7,1,7,9,2,9,"iron_block");
//// peacock-tail wrong
const w=cc("white");C(0,0,0,8,1,M("stone","cobblestone","andesite"));C(0,1,0,6,2,SB);
for(let y=3;y<25;y++)C(0,y,0,4.6-y*.075,1,floor((y-3)/4)%2?cc("red"):w);C(0,25,0,4.6,1,"polished_deepslate");C(0,26,0,4.6,1,"iron_bars",3.8);
C(0,26,0,2.4,4,"glass");C(0,26,0,1,3,"sea_lantern");K(0,30,0,3.5,4,cc("red"));S(0,34,0,"lightning_rod");for(const y of[8,16])F(0,y,-3,0,y+1,3,"black_stained_glass"),F(0,y,4,0,y+1,4,A);
F(0,3,3,0,4,4,A);D(0,3,4,"spruce","north");F(5,0,-3,13,4,3,w);GX(4,-4,14,4,4,"brick",w);for(const x of[8,11])F(x,2,-3,x,3,3,"glass");
