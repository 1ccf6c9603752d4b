const {abs,sin,cos,PI,hypot,round,floor,ceil,min,max,sqrt,atan2,random}=Math;
const A="air",c=n=>n+"_concrete",wo=n=>n+"_wool";
const st=(m,f,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[f]},half=${t?"top":"bottom"}]`;
const P=(...a)=>()=>a[floor(random()*a.length)];
const S=(x,y,z,m)=>{const n=typeof m=="function"?m(x,y,z):m;if(n)safeSetBlock(x,y,z,n)};
const R=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const M=f=>{f(1);f(-1)};
const F=(a,b,d,e,f,g,m)=>{if(typeof m=="string")return safeFill(min(a,e),min(b,f),min(d,g),max(a,e),max(b,f),max(d,g),m);
R(min(a,e),max(a,e),x=>R(min(b,f),max(b,f),y=>R(min(d,g),max(d,g),z=>S(x,y,z,m))))};
const W=(a,b,d,e,f,g,m)=>{F(a,b,d,e,f,d,m);F(a,b,g,e,f,g,m);F(a,b,d,a,f,g,m);F(e,b,d,e,f,g,m)};
const E=(X,Y,Z,a,b,d,m)=>F(floor(X-a),floor(Y-b),floor(Z-d),ceil(X+a),ceil(Y+b),ceil(Z+d),
(x,y,z)=>{if(hypot((x-X)/(a+.3),(y-Y)/(b+.3),(z-Z)/(d+.3))<=1)S(x,y,z,m)});
const B=(x,y,z,r,m)=>E(x,y,z,r,r,r,m);
const disc=(r,i,f)=>R(-ceil(r),ceil(r),u=>R(-ceil(r),ceil(r),v=>{const d=hypot(u,v);if(d<=r+.4&&(!i||d>i+.4))f(u,v)}));
const C=(x,z,a,b,r,m,i)=>disc(r,i,(u,v)=>F(x+u,a,z+v,x+u,b,z+v,m));
const CX=(y,z,a,b,r,m,i)=>disc(r,i,(u,v)=>F(a,y+u,z+v,b,y+u,z+v,m));
const CZ=(x,y,a,b,r,m,i)=>disc(r,i,(u,v)=>F(x+u,y+v,a,x+u,y+v,b,m));
const K=(x,z,y,h,r,q,m)=>R(0,h,i=>C(x,z,y+i,y+i,r+(q-r)*i/h,m));
const L=(a,b,d,e,f,g,m,r=0,q=r)=>{const n=ceil(max(abs(e-a),abs(f-b),abs(g-d),1));R(0,n,i=>{const t=i/n,x=round(a+(e-a)*t),y=round(b+(f-b)*t),z=round(d+(g-d)*t);
r?B(x,y,z,r+(q-r)*t,m):S(x,y,z,m)})};
const GX=(a,d,e,g,y,m,w)=>{for(;d<=g;d++,g--,y++){if(d==g){F(a,y,d,e,y,d,m+"_slab");if(w)F(a,y-1,d,e,y-1,d,m+"_slab[type=double]");break}
F(a,y,d,e,y,d,st(m,"s"));F(a,y,g,e,y,g,st(m,"n"));if(w&&g-d>1)for(const x of[a+1,e-1])F(x,y,d+1,x,y,g-1,w)}};
const GZ=(a,d,e,g,y,m,w)=>{for(;a<=e;a++,e--,y++){if(a==e){F(a,y,d,a,y,g,m+"_slab");if(w)F(a,y-1,d,a,y-1,g,m+"_slab[type=double]");break}
F(a,y,d,a,y,g,st(m,"e"));F(e,y,d,e,y,g,st(m,"w"));if(w&&e-a>1)for(const z of[d+1,g-1])F(a+1,y,z,e-1,y,z,w)}};
const H=(a,d,e,g,y,m,n=99)=>{for(;a<=e&&d<=g&&n--;a++,e--,d++,g--,y++){if(a==e||d==g){F(a,y,d,e,y,g,m+"_slab");break}
F(a,y,d,e,y,g,m+"_slab[type=double]");F(a,y,d,a,y,g,st(m,"e"));F(e,y,d,e,y,g,st(m,"w"));F(a,y,d,e,y,d,st(m,"s"));F(a,y,g,e,y,g,st(m,"n"))}};
const D=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const T=(x,y,z,h,r,m="oak")=>{E(x,y+h,z,r,r*.8,r,m+"_leaves");F(x,y,z,x,y+h,z,m+"_log")};
const G=(a,d,e,g,m="grass_block",t=1)=>{if(t>1)F(a,-t,d,e,-2,g,m=="grass_block"?"dirt":m);F(a,-1,d,e,-1,g,m)};
//// helicopter good
G(-14,-14,24,14);C(0,0,-1,-1,10,c("gray"));C(0,0,-1,-1,9,c("yellow"),8);
E(0,6,0,8,3.6,3.6,(x,y,z)=>y>5&&x<-3||y>6&&y<9&&(x==-1||x==0||x==2||x==3)?"light_blue_stained_glass":y==5?c("white"):c("red"));
L(6,7,0,20,8,0,c("red"),2,.7);R(0,4,i=>F(19+(i>>1),8+i,0,21+(i>>2),8+i,0,c(i>2?"white":"red")));
F(16,8,-3,17,8,3,"quartz_slab");S(21,10,1,"iron_block");F(21,7,2,21,13,2,c("gray"));F(18,10,2,24,10,2,c("gray"));
E(1,10,0,3,1,1.5,c("light_gray"));F(0,11,0,0,13,0,"polished_andesite");
F(-13,13,0,13,13,0,"blackstone_slab");F(0,13,-13,0,13,13,"blackstone_slab");S(0,13,0,"iron_block");
M(s=>{F(-6,0,4*s,5,0,4*s,c("gray"));S(-7,1,4*s,"blackstone_slab");for(const x of[-3,3])L(x,1,4*s,x,3,2*s,c("gray"));S(5,10,s,"coal_block")});
S(-8,4,0,"sea_lantern");
//// giant-skull busy
const b=P("bone_block","calcite","quartz_block","diorite","bone_block","sandstone");
B(0,20,0,12,b);B(0,20,0,10,A);F(-7,8,3,7,14,11,b);B(-5,21,10,3.5,A);B(6,17,10,4,A);
B(-5,21,14,1,"redstone_block");B(5,20,14,1,"glowstone");F(-1,12,9,1,15,13,c("black"));
R(-6,8,x=>{F(x,5,13,x,7,13,x==2?"gold_block":"quartz_pillar");F(x+1,2,8,x+1,3,8,"quartz_pillar")},2);
F(-4,0,-2,12,1,9,b);F(11,1,-2,12,8,0,b);F(-10,3,-2,-9,9,0,b);L(0,33,2,8,26,11,"coal_block");
M(s=>L(14*s,27,0,20*s,36,s*5,"blackstone",2,.5));R(0,55,i=>S(random()*30-15,random()*33,random()*28-14,P("moss_block","cobweb","bone_block")));
//// red-crab plain
const r=c("red");E(0,4,0,6,2,4,r);
M(s=>{R(-1,3,z=>{L(5*s,4,z,9*s,4,z*1.5,r);L(9*s,4,z*1.5,11*s,0,z*2,r)},2);L(4*s,4,-3,7*s,4,-7,r,.8);
E(7*s,4,-10,2,1.4,3,r);F(7*s,2,-14,7*s,6,-11,A);F(2*s,5,-3,2*s,7,-3,r);S(2*s,8,-3,c("black"))});
//// fox-white partly-wrong
const g=c("gray"),l=c("light_gray"),k=c("black");
E(0,9,0,8,3.5,3.3,(x,y)=>y<8?l:g);E(7,10,0,3,4,3,(x,y)=>x>7?l:g);E(10,15,0,3.5,3,3.5,(x,y)=>y<15?l:g);
L(12,14,0,17,14,0,(x,y)=>y<14?l:g,1.8,.8);S(18,14,0,k);
M(s=>{for(const x of[-5,5]){E(x,7,2*s,2,3,1.3,g);F(x,0,2*s,x+1,5,2*s,(x,y)=>y<3?k:g);S(x+2,0,2*s,k)}
R(0,3,i=>F(9,17+i,s*(1+(i>>1)),10,17+i,s*(i>2?2:3),i>2?k:g));S(13,16,2*s,c("yellow"))});
L(-8,10,0,-14,8,0,wo("gray"),1.3,2.8);L(-14,8,0,-20,6,0,x=>x<-16?k:wo("gray"),2.8,.8);
//// great-sphinx wrong
K(0,0,0,16,7,4,P("bricks","bricks","granite"));C(0,0,0,1,7.5,"stone_bricks");C(0,0,6,6,9,"spruce_planks");C(0,0,7,7,9,"spruce_fence",8);
E(0,18,0,5,4,5,(x,y)=>y>16&&"dark_oak_planks");F(0,18,4,0,18,7,"oak_log[axis=z]");
for(const[a,b]of[[1,0],[0,1],[-1,0],[0,-1]]){L(0,18,7,a*14,18+b*14,7,"dark_oak_planks");
R(4,14,i=>R(1,3,j=>S(a*i-b*j,18+b*i+a*j,7,j==3||i%5==4?"spruce_fence":wo("white"))))}
F(0,0,-7,0,2,-5,A);D(0,0,-6,"spruce","north");M(s=>{F(5*s,10,0,5*s,11,0,"glass");F(6*s,3,0,7*s,4,0,"glass");S(8*s,5,0,"lantern[hanging=true]")});
//// football-stadium excellent
F(-39,0,-31,39,15,31,(x,y,z)=>{const u=max(0,abs(x)-18),v=max(0,abs(z)-10),d=round(hypot(u,v)),al=u?v?round(atan2(u,v)*10):z:x;
if(d>19)return;if(y==0)return d<5?(floor(x/3)&1?"green_concrete_powder":"moss_block"):"smooth_stone";
if(d==5&&y==1)return c(["blue","white","yellow"][(al+99>>2)%3]);
if(d>6&&d<17&&y==d-6)return al%8==0?"smooth_stone":d==12?"quartz_block":st(d==14||d==9?"quartz":"red_nether_brick",u>v?x>0?"e":"w":z>0?"s":"n");
if(d>6&&d<17&&y==d-7)return c("light_gray");
if(d==17&&y<14)return y%5==0?c("white"):y>10?"iron_bars":y>5?c("red"):al%8==2&&y<4?A:"gray_stained_glass";
if(d==18&&al%4==0&&y<14)return"quartz_pillar";
if(y==14&&d>13&&d<19)return al%4==0?c("white"):d<16?"white_stained_glass":"smooth_quartz_slab"});
const w=c("white");W(-19,0,-12,19,0,12,w);F(0,0,-12,0,0,12,w);C(0,0,0,0,4,w,3);
M(s=>{W(13*s,0,-6,19*s,0,6,w);W(17*s,0,-3,19*s,0,3,w);S(15*s,0,0,w);F(20*s,1,-3,21*s,3,3,"cobweb");F(20*s,1,-2,20*s,2,2,A);F(19*s,3,-3,19*s,3,3,w);
M(t=>{F(19*s,1,3*t,19*s,3,3*t,w);S(19*s,1,12*t,"oak_fence");S(19*s,2,12*t,"yellow_carpet");
F(32*s,0,25*t,34*s,1,27*t,"stone_bricks");F(33*s,2,26*t,33*s,25,26*t,"iron_block");F(32*s,2,26*t,32*s,22,26*t,"iron_bars");
R(-3,3,i=>{F((33+i)*s,23,(26-i)*t,(33+i)*s,28,(26-i)*t,c("gray"));F((32+i)*s,24,(26-i)*t,(32+i)*s,27,(26-i)*t,"sea_lantern")})})});
F(33,15,-5,33,20,5,c("black"));F(32,16,-3,32,19,-3,"glowstone");S(32,17,0,"glowstone");W(32,16,2,32,19,4,"glowstone");F(32,17,3,32,18,3,A);
//// electric-guitar excellent
const el=(x,y,a,b,p,q)=>hypot((x-a)/p,(y-b)/q);
const d=(x,y)=>el(x,y,0,29,5.2,6)<1?9:min(el(x,y,0,8,11.5,8.6),el(x,y,0,17,8,8),el(x,y,-6.5,24,3,7.5),el(x,y,6.5,22,3,5.5));
F(-12,0,-1,12,32,1,(x,y,z)=>{const v=d(x,y);if(v>(z?.95:1))return;
return z==1&&(el(x,y,1,17,5,6.5)<1||el(x,y,5,10,3.6,5)<1)?c("white"):v>.87?"red_nether_bricks":c("red")});
F(-2,22,0,2,53,0,"stripped_birch_wood");F(-2,22,1,2,53,1,(x,y)=>y%3==0?"polished_andesite":x==0&&y%6==1?"quartz_block":"dark_oak_planks");
F(-2,54,1,2,54,1,"quartz_block");F(-2,54,0,2,63,0,"stripped_birch_wood");E(1,62,0,3,2.6,0,"stripped_birch_wood");F(3,56,0,3,59,0,"stripped_birch_wood");
R(55,63,y=>{S(-3,y,0,"chain[axis=x]");S(-4,y,0,"iron_block");S(-1,y,1,"stone_button[face=wall,facing=south]")},2);
for(const y of[12,16,20])F(-2,y,1,2,y+(y==12),1,c("black"));F(-3,7,1,3,8,2,"iron_block");
for(const x of[-2,0,2])F(x,9,2,x,54,2,"chain");
for(const[x,y]of[[5,13],[7,10],[7,7]])S(x,y,2,"gold_block");L(3,8,3,5,16,3,"iron_bars");S(5,17,3,"quartz_block");S(6,4,2,"stone_button[face=wall,facing=south]");
M(s=>{F(5*s,0,-6,5*s,0,4,c("black"));S(5*s,1,3,c("black"));L(5*s,0,-6,0,16,-2,c("black"))});
F(15,0,-4,27,12,2,c("black"));F(16,1,2,26,9,2,wo("gray"));CZ(21,5,2,2,3,wo("black"));F(16,11,2,26,11,2,"gold_block");
R(17,25,x=>S(x,11,3,"polished_blackstone_button[face=wall,facing=south]"),2);F(19,13,-1,23,13,-1,"blackstone_slab");F(7,0,3,16,0,3,"black_carpet");
//// parthenon tiny
F(0,0,0,6,0,7,"smooth_quartz");for(const z of[0,7])R(0,6,x=>F(x,1,z,x,3,z,"quartz_pillar"),2);
for(const x of[0,6])for(const z of[2,5])F(x,1,z,x,3,z,"quartz_pillar");F(0,4,0,6,4,7,"chiseled_quartz_block");
R(0,6,x=>{const h=4-abs(x-3);F(x,5,0,x,5,7,h>1?"smooth_quartz":"quartz_slab");if(h>2)F(x,6,0,x,6,7,h>3?"smooth_quartz":"quartz_slab")});S(3,1,4,"gold_block");
//// stone-cottage excellent
const s=P("cobblestone","stone_bricks","cobblestone","andesite","mossy_cobblestone");
F(0,0,0,14,0,8,s);F(1,0,1,13,0,7,"spruce_planks");W(0,1,0,14,4,8,s);
R(0,5,i=>{for(const x of[0,14])F(x,5+i,min(i,4),x,5+min(i,4),max(8-i,4),s)});
R(-1,9,z=>{const y=9-abs(z-4);F(-1,y,z,15,y+1,z,"hay_block[axis=z]");for(const x of[-1,15])S(x,y-1,z,z==4?"spruce_planks":st("spruce",z<4?"n":"s",1));
if(z!=4)F(-1,y+2,z,15,y+2,z,"bamboo_mosaic_slab")});F(-1,11,4,15,11,4,"stripped_oak_log[axis=x]");
for(const x of[0,14])for(const z of[0,8])F(x,0,z,x,4,z,"spruce_log");
for(const z of[0,8])for(const x of[2,11]){const o=z?9:-1,f=z?"south":"north";F(x,2,z,x+1,3,z,"glass_pane");F(x,0,o,x+1,1,o,"flowering_azalea_leaves");
for(const u of[x-1,x+2])F(u,2,o,u,3,o,`spruce_trapdoor[open=true,facing=${f}]`)}
F(6,1,0,8,3,0,"stripped_spruce_log");D(7,1,0,"oak","south");F(5,0,-3,9,0,-1,"stone_bricks");F(6,0,-4,8,0,-4,st("stone_brick","s"));
R(-3,3,i=>F(7+i,7-abs(i),-3,7+i,8-abs(i),2,"hay_block[axis=x]"));F(6,5,-1,8,5,0,"spruce_planks");S(7,6,-1,"glass");
M(t=>F(7+2*t,1,-3,7+2*t,4,-3,"spruce_fence"));S(7,6,-3,"chain");S(7,5,-3,"lantern[hanging=true]");
F(15,0,2,16,4,6,s);F(15,5,3,16,8,5,s);F(14,9,3,15,13,4,"stone_bricks");S(15,14,3,"campfire");S(14,14,4,"brick_wall");
F(15,5,2,16,5,2,st("cobblestone","s"));F(15,5,6,16,5,6,st("cobblestone","n"));S(14,1,4,"campfire");S(14,2,4,A);
F(0,2,3,0,3,5,"glass_pane");S(0,7,4,"glass_pane");S(1,1,7,"red_bed[part=head,facing=south]");S(1,1,6,"red_bed[part=foot,facing=south]");
F(5,1,7,7,2,7,"bookshelf");S(13,1,7,"furnace");S(9,1,4,"oak_fence");S(9,2,4,"oak_pressure_plate");S(8,1,4,st("oak","w"));
F(-2,0,5,-1,0,7,"oak_log[axis=x]");S(-1,1,6,"oak_log[axis=x]");S(-1,0,1,"barrel");S(-1,1,1,"lantern");
//// police-car busy
F(0,2,0,21,4,8,c("white"));F(0,2,0,5,4,8,c("black"));F(17,3,1,22,5,9,c("black"));F(7,5,2,15,7,10,"light_blue_stained_glass");F(5,8,0,13,8,7,c("white"));
R(0,8,z=>S(10,11,z,z<4?"redstone_block":z>4?"lapis_block":"sea_lantern"));
for(const x of[4,16])for(const z of[-2,9]){CX(2,z,x,x+1,2,"coal_block");F(x-1,2,z,x+2,2,z,"iron_block")}
F(-3,1,0,-3,4,8,"iron_bars");S(-1,4,1,"glowstone");S(-1,3,9,"glowstone");F(6,3,-1,14,3,-1,P(c("blue"),c("yellow"),"gold_block"));
F(6,5,0,6,5,8,st("quartz","w",1));F(24,8,0,25,8,8,"blackstone_slab");F(19,7,3,19,12,3,"end_rod");S(23,4,2,c("red"));S(7,6,-2,c("black"));
//// phoenix-rising hasty
G(-8,-6,8,6,"netherrack");F(-3,0,-3,3,1,3,wo("orange"));F(-1,2,-1,1,10,1,wo("red"));F(-8,8,0,8,9,0,wo("orange"));F(0,11,0,0,12,1,wo("red"));S(0,11,2,wo("yellow"));
//// hospital-red hasty
F(0,0,0,16,9,11,c("white"));F(8,4,11,8,8,11,c("red"));F(6,6,11,10,6,11,c("red"));F(7,0,10,9,2,11,A);F(4,10,2,11,10,9,c("gray"));
//// anchor hasty
F(0,0,0,0,12,0,"iron_block");F(0,0,-5,0,0,5,"iron_block");F(0,10,-2,0,10,2,"iron_block");M(s=>F(0,1,5*s,0,2,5*s,"iron_block"));
//// saguaro-cactus plain
const g=c("green");L(0,1,0,0,21,0,g,1.6);C(0,0,0,1,1.6,g);L(0,9,0,6,9,0,g,1.2);L(6,9,0,6,16,0,g,1.2);L(0,12,0,-6,12,0,g,1.2);L(-6,12,0,-6,18,0,g,1.2);
//// viking-longhouse partly-wrong
G(-6,-7,20,16,"grass_block",2);W(0,0,0,12,3,8,"stone_bricks");W(0,4,0,12,8,8,"white_terracotta");W(0,4,0,12,4,8,"dark_oak_wood");
GX(-1,-1,13,9,8,"brick","white_terracotta");
R(0,12,x=>{for(const z of[0,8]){F(x,0,z,x,8,z,"dark_oak_log");if(x<12){F(x+2,6,z,x+2,7,z,"glass_pane");F(x+2,1,z,x+2,2,z,"glass_pane")}}},4);
for(const x of[0,12]){F(x,5,4,x,11,4,"dark_oak_log");for(const z of[2,6])F(x,6,z,x,7,z,"glass_pane")}
F(6,0,8,6,2,8,"oak_planks");D(6,0,8,"oak","south");F(5,3,9,7,3,9,st("brick","n"));F(5,-1,9,7,-1,16,"dirt_path");F(9,9,2,10,14,3,"cobblestone");S(9,15,2,"campfire");
F(1,0,9,3,0,9,"oak_leaves");S(9,0,9,"barrel");S(9,1,9,"lantern");T(17,0,-2,6,3,"birch");
//// stepped-pyramid hasty
G(-11,-11,11,11);R(0,2,i=>F(-8+i*3,i*2,-8+i*3,8-i*3,i*2+1,8-i*3,"mossy_cobblestone"));F(0,6,0,0,7,0,"gold_block");
//// vegetable-plot hasty
G(-2,-2,10,8);F(0,-1,0,8,-1,6,"farmland");F(0,-1,3,8,-1,3,"water");F(0,0,0,8,0,0,"carrots[age=7]");S(9,0,1,"composter");
//// building-site plain
G(-4,-4,29,20,"coarse_dirt");const g=c("light_gray"),y=c("yellow");
R(0,8,h=>F(0,h,0,12,h,10,g),4);R(0,12,x=>{for(const z of[0,10])F(x,0,z,x,11,z,g)},6);W(0,1,0,12,2,10,"bricks");
F(0,0,11,12,8,11,"scaffolding");F(13,0,0,13,8,11,"scaffolding");
F(19,0,3,22,0,6,g);F(20,1,4,21,23,5,y);F(4,22,4,27,22,5,y);F(25,20,4,27,21,5,g);F(7,16,4,7,21,4,"chain");F(5,15,4,9,15,4,"iron_block");F(19,0,14,22,1,16,"bricks");
//// open-air tiny
F(-4,0,-4,4,0,2,(x,y,z)=>{const d=round(hypot(x,min(z,0)));if(d>4)return;if(z>0){if(abs(x)<3)S(x,0,z,"oak_slab");return}
if(d<2)return"sandstone_slab";F(x,0,z,x,d-2,z,"sandstone");S(x,d-2,z,st("sandstone",abs(x)>-z?x>0?"e":"w":"n"))});
M(s=>{F(2*s,0,2,2*s,1,2,"sandstone_wall");S(2*s,2,2,"torch")});
//// cement-mixer busy
F(-3,3,0,3,3,26,c("gray"));F(-4,4,-2,4,10,4,c("orange"));F(-3,7,-4,3,9,-4,"light_blue_stained_glass");F(-2,3,-3,2,5,-3,"iron_bars");
E(2,13,14,5,9,5,(x,y,z)=>c((x+y+z+60)%6<2?"red":"white"));K(0,25,14,4,1,4,"iron_block");L(0,9,27,5,2,34,"smooth_stone");
for(const z of[2,16,20])M(s=>{C(5*s,z,s>0?0:2,s>0?1:3,2,"coal_block");S(5*s,4,z,"iron_block")});
F(-6,6,6,-6,15,6,"andesite_wall");F(-5,5,24,-5,13,24,"ladder");CX(7,8,-5,1,2,c("blue"));M(s=>{S(3*s,5,-3,"glowstone");S(3*s,12,0,"shroomlight");S(6*s,8,-2,c("black"))});
R(0,25,i=>S(random()*9,random()*5,28+random()*7,P("gravel","clay")));
//// elephant-tusks ordinary
const g=wo("light_gray");E(0,10,0,5,5,8,g);B(0,13,-9,4,g);
M(s=>{C(3*s,-4,0,8,1.5,g);C(3*s,5,0,8,1.5,g);E(6*s,13,-8,3,4,0,wo("gray"));S(2*s,15,-12,c("black"));
L(2*s,10,-12,3*s,8,-15,"quartz_block");L(3*s,8,-15,3*s,9,-18,"quartz_block");S(3*s,0,-6,"quartz_block")});
L(0,12,-13,0,7,-15,g,1.5,1);L(0,7,-15,0,2,-15,g,1);F(0,5,9,0,11,9,wo("gray"));
//// empire-state partly-wrong
F(-10,0,-10,10,3,10,(x,y,z)=>y<3&&(x+z)%3?"glass":"smooth_quartz");
R(4,58,y=>{const r=8-(y-4)/18,a=y*PI/110;F(-12,y,-12,12,y,12,(x,_,z)=>{const u=abs(x*cos(a)+z*sin(a)),v=abs(z*cos(a)-x*sin(a));
if(max(u,v)<=r)return y%6==4||min(u,v)>r-1.5?c("white"):max(u,v)>r-1.3?"light_blue_stained_glass":c("cyan")})});
C(0,0,59,59,4,c("gray"));C(0,0,59,59,3,c("yellow"),2);M(s=>M(t=>T(8*s,4,8*t,2,1.5)));F(-2,2,11,2,2,13,"quartz_slab");
//// monster-truck excellent
const k=c("black"),b=c("blue"),I="iron_block";
M(s=>{for(const x of[-10,10]){CZ(x,6,6*s,10*s,6,(u,y,z)=>hypot(u-x,y-6)>5.4&&(floor(atan2(y-6,u-x)*3.8)+(abs(z)>8?1:0))&1?null:wo("black"));
CZ(x,6,10*s,10*s,3,A);CZ(x,6,9*s,9*s,3,c("lime"));CZ(x,6,9*s,9*s,2,c("light_gray"));F(x,6,0,x,6,10*s,I);B(x,6,0,1.5,c("gray"));
M(t=>L(x,7,4*s,x+2*t,12,4*s,(u,y)=>c(y%2?"yellow":"red")));L(x,6,3*s,0,10,3*s,c("lime"))}F(-14,12,3*s,14,12,4*s,c("gray"));F(-3,10,3*s,3,11,3*s,c("lime"))});
F(-16,13,-6,16,17,6,(x,y,z)=>{if(abs(z)>4&&hypot(abs(x)-10,y-6)<8.3)return;const f=x+[0,5,0,7,2][y-13];
return abs(z)==6&&y<17?f>11?c("yellow"):f>5?c("orange"):f>0?c("red"):b:b});
F(-15,15,-5,-6,17,5,A);F(-15,14,-5,-6,14,5,c("gray"));
R(18,21,y=>{const e=24-y;F(-5,y,-5,e,y,5,(x,_,z)=>abs(z)==5&&(x==-5||x==e||x==-2)?b:x==e||x==-5||abs(z)==5?"gray_stained_glass":A)});
F(-5,22,-5,2,22,5,b);F(-5,22,-1,2,22,1,c("white"));F(7,17,-1,16,17,1,c("white"));F(9,18,-1,12,19,1,I);F(13,19,-1,13,19,1,c("red"));
F(17,14,-3,17,16,3,"iron_bars");F(16,14,-3,16,16,3,k);F(17,13,-6,18,13,6,I);F(-17,13,-6,-17,13,6,I);F(-7,23,-5,-7,23,5,I);
R(-4,4,z=>{S(-7,24,z,k);S(-6,24,z,"glowstone")},2);
M(s=>{F(17,15,4*s,17,16,5*s,"sea_lantern");F(-16,15,5*s,-16,16,6*s,"redstone_block");F(-7,15,5*s,-7,23,5*s,I);L(-8,22,5*s,-13,18,5*s,I);
F(5,18,6*s,5,19,7*s,k);F(-1,18,2*s,-1,19,3*s,wo("red"));F(-6,18,6*s,-6,23,6*s,"andesite_wall")});
F(-15,18,-6,-15,28,-6,"iron_bars");F(-21,25,-6,-16,28,-6,(x,y)=>(x+y)&1?k:c("white"));
//// pirate-ship ordinary
G(-22,-12,26,12,"water",2);
R(-16,18,x=>{const w=x>8?round((19-x)/2.2):5;R(0,4,y=>{const v=max(0,w-max(0,2-y));F(x,y-1,-v,x,y-1,v,"dark_oak_planks")});
F(x,3,-w,x,3,w,"spruce_planks");M(s=>S(x,4,w*s,"oak_fence"))});
F(-16,4,-4,-11,7,4,"dark_oak_planks");F(-16,5,-2,-16,6,2,"glass");L(18,3,0,24,6,0,"oak_log");
for(const[x,h]of[[-8,19],[1,23],[10,18]]){F(x,4,0,x,h+2,0,"oak_log");F(x+1,8,-5,x+1,13,5,wo("black"));F(x+1,15,-4,x+1,h-1,4,wo("black"));F(x,h-1,-5,x,h-1,5,"oak_fence")}
F(2,10,-1,2,11,1,wo("white"));F(-2,24,0,0,25,0,wo("red"));R(-8,8,x=>M(s=>S(x,2,6*s,"coal_block")),4);
//// tulip-field plain
G(-1,-1,23,20);R(0,7,i=>F(i*3,0,0,i*3+1,0,19,["red","white","orange","pink"][i%4]+"_tulip"));R(0,6,i=>F(i*3+2,-1,0,i*3+2,-1,19,"dirt_path"));
//// chessboard-all crude
F(0,0,0,7,0,7,(x,y,z)=>(x+z)%2?"coal_block":"sand");F(0,1,0,7,4,0,"iron_block");F(0,1,1,7,1,1,"iron_block");
F(0,1,7,7,4,7,"obsidian");F(0,1,6,7,1,6,"obsidian");F(4,5,0,4,7,0,"gold_block");F(4,5,7,4,7,7,"diamond_block");
//// steam-locomotive excellent
const k=c("black"),g=c("green"),r=c("red"),o="gold_block";G(-9,-27,9,27,"grass_block",2);F(-5,-1,-27,5,-1,27,P("gravel","gravel","andesite"));
R(-26,26,z=>F(-4,0,z,4,0,z,"dark_oak_planks"),2);M(s=>F(3*s,1,-27,3*s,1,27,"polished_andesite"));
F(-2,4,-8,2,6,20,k);F(-4,7,-8,4,7,20,"polished_blackstone_slab");F(-4,7,-8,4,7,-1,k);
CZ(0,10,-1,15,3,(x,y,z)=>z%5==3?o:g);CZ(0,10,16,19,3,k);CZ(0,10,20,20,2,c("gray"));S(0,10,21,o);S(0,13,20,"glowstone");
C(0,17,13,17,1,k);C(0,17,18,18,1.5,"copper_block");B(0,14,10,1.5,o);B(0,14,5,1.2,g);F(0,14,1,0,15,1,"lightning_rod");
W(-4,8,-8,4,14,-1,g);F(-2,8,-8,2,13,-8,A);F(-5,15,-9,5,15,0,"blackstone_slab");F(-3,15,-9,3,15,0,k);F(-1,16,-9,1,16,0,"blackstone_slab");S(0,8,-2,"blast_furnace");
F(-4,5,21,4,6,21,r);R(0,2,i=>R(-3+i,3-i,x=>S(x,4-i,21+i,st("red_nether_brick","n"))));F(-3,2,21,3,3,22,"red_nether_bricks");
const wh=(s,y,z,q)=>{CX(y,z,3*s,3*s,q,r);CX(y,z,3*s,3*s,q,k,q-1||.5);S(3*s,y,z,o)};
M(s=>{for(const z of[-2,4,10])wh(s,4,z,2);F(4*s,4,-2,4*s,4,14,"smooth_stone_slab");for(const z of[-2,4,10])S(4*s,4,z,"iron_block");
CZ(3*s,5,14,17,1,g);for(const z of[19,-7,-13,-17,-21])wh(s,3,z,1);F(4*s,11,-6,4*s,13,-3,"glass_pane");F(3*s,12,-1,3*s,13,-1,"glass_pane");
F(4*s,9,-6,4*s,9,-3,o);F(4*s,11,0,4*s,11,17,"chain[axis=z]");S(3*s,6,22,"iron_block");S(3*s,7,21,"lantern")});
F(0,5,-11,0,5,-8,k);F(-2,3,-22,2,4,-12,k);F(-4,5,-23,4,5,-11,r);F(-4,6,-23,4,10,-11,g);W(-4,11,-23,4,11,-11,"blackstone_slab");
E(0,11,-16,3,2,4,P("coal_block","coal_block","blackstone"));M(s=>F(4*s,8,-21,4*s,8,-13,o));
R(0,4,i=>B(0,20+i*1.6,17-i*3.4,1+i*.4,P(wo("white"),wo("white"),wo("light_gray"))));
//// spruce-log crude
W(0,0,0,4,7,5,"spruce_log");F(0,8,0,4,8,5,"cobblestone");F(2,0,0,2,3,0,A);F(0,0,-8,4,0,-1,"birch_planks");F(0,1,-8,0,4,-8,"dirt");S(4,5,2,"glass");
//// castle-gatehouse excellent
const s=P("stone_bricks","stone_bricks","stone_bricks","cracked_stone_bricks","andesite","mossy_stone_bricks"),p="polished_andesite";
G(-21,-9,21,21,"grass_block",3);F(-21,-2,6,21,-1,13,"water");F(-2,-1,-9,2,-1,5,"cobblestone");F(-2,-1,14,2,-1,21,"dirt_path");
F(-20,0,-2,20,8,1,s);for(const z of[-2,1])R(-20,20,x=>{S(x,9,z,s);if(x%2==0)S(x,10,z,"stone_brick_slab")});
F(-7,0,-5,7,14,4,s);W(-7,15,-6,7,15,5,p);R(-6,6,x=>{for(const z of[-6,5]){S(x,16,z,s);S(x,14,z,st("stone_brick",z>0?"n":"s",1))}},2);
M(t=>{const X=9*t;C(X,2,-2,1,5,P("mossy_cobblestone","cobblestone"));C(X,2,2,18,4,s);C(X,2,9,9,4,p);
C(X,2,18,18,5,(x,y,z)=>(x+z)%2?"stone_brick_slab[type=top]":p);C(X,2,19,19,5,s);C(X,2,20,21,5,(x,y,z)=>y==20||floor(atan2(z-2,x-X)*8/PI+.5)&1?s():null,4);
for(const y of[4,12]){F(X,y,6,X,y+2,6,A);F(X,y,5,X,y+2,5,"coal_block");F(13*t,y+1,2,13*t,y+3,2,"iron_bars");F(X,y+1,-2,X,y+3,-2,"iron_bars")}
F(X,20,2,X,28,2,"spruce_fence");F(X+1,26,2,X+4,28,2,(x,y)=>wo(y==27?"yellow":"red"))});
F(-4,0,5,4,5,5,p);CZ(0,5,5,5,4,p);F(-3,0,-5,3,5,5,A);CZ(0,5,-5,5,3,A);F(-3,3,4,3,8,4,"iron_bars");R(-3,3,x=>S(x,2,4,"pointed_dripstone[vertical_direction=down]"),2);
F(-3,0,5,3,0,14,(x,y,z)=>abs(x)==3?"dark_oak_log[axis=z]":z%3?"spruce_slab":"dark_oak_slab");
M(t=>{R(0,9,i=>F(3*t,1+i,14-i,3*t,2+i,14-i,"chain"));S(3*t,12,5,p);F(2*t,11,4,2*t,12,4,"iron_bars");F(4*t,0,16,4*t,1,16,"stone_brick_wall");S(4*t,2,16,"lantern");
E(15*t,0,18,2,1,1,"oak_leaves")});F(-1,11,5,1,13,5,wo("red"));S(0,10,5,wo("red"));S(0,12,5,"gold_block");
//// tennis-court excellent
const w=c("white");G(-27,-18,27,18);F(-23,-1,-14,23,-1,14,c("green"));F(-18,-1,-9,18,-1,9,c("blue"));
W(-18,-1,-9,18,-1,9,w);W(-18,-1,-7,18,-1,7,w);W(-10,-1,-7,10,-1,7,w);F(-10,-1,0,10,-1,0,w);
F(0,0,-10,0,1,10,"cobweb");F(0,2,-10,0,2,10,"white_carpet");F(0,0,0,0,1,0,"white_stained_glass_pane");
W(-23,0,-14,23,0,14,"iron_bars");
M(s=>{S(17*s,-1,0,w);F(0,0,11*s,0,2,11*s,"polished_blackstone_wall");F(23*s,0,-14,23*s,4,14,"iron_bars");F(23*s,0,-14,23*s,1,14,c("green"));
R(-14,14,z=>F(23*s,0,z,23*s,4,z,"dark_prismarine"),7);F(25*s,0,-12,25*s,1,12,"oak_leaves");
M(t=>{F(18*s,0,14*t,22*s,4,14*t,"iron_bars");F(17*s,0,14*t,17*s,10,14*t,"polished_deepslate_wall");F(16*s,11,13*t,18*s,11,14*t,"smooth_stone_slab");
F(16*s,10,13*t,18*s,10,13*t,"sea_lantern")});F(4*s,0,-12,7*s,0,-12,st("birch","n"));S(8*s,0,-12,"barrel");
const x=15*s,z=3*s;M(t=>{F(x,0,z+t,x,1,z+t,"birch_fence")});F(x,2,z-1,x,2,z+1,w);F(x,3,z-1,x,3,z+1,c(s>0?"red":"yellow"));S(x,4,z,"white_terracotta");
S(x,3,z+2,"birch_fence");S(x,4,z+2,"iron_trapdoor[open=true,facing=east]")});
F(0,0,-13,0,2,-13,"birch_fence");S(0,3,-13,st("quartz","n"));F(1,0,-13,1,2,-13,"scaffolding");F(0,3,-14,0,5,-14,"birch_fence");F(-1,6,-14,1,6,-12,"warped_slab");
R(0,2,i=>{F(-11,0,15+i,11,i,15+i,"smooth_stone");F(-11,i+1,15+i,11,i+1,15+i,x=>x%6?st("warped","s"):null)});S(-7,0,3,c("lime"));S(21,0,-11,"composter");S(21,1,-11,c("lime"));
//// camel-humps wrong
const cap=(x,z,y,r)=>{L(x,2,z,x,y,z,"mushroom_stem",r/4);C(x,z,0,1,r/3,"mushroom_stem");
E(x,y,z,r,r*.65,r,(a,b,d)=>b<y?null:b==y&&hypot(a-x,d-z)<r-1?"birch_planks":sin(a*.9)*sin(d*.9+1)*cos(b*.7)>.42?c("white"):c("red"))};
cap(0,0,15,11);cap(13,7,7,5);cap(-9,9,4,3.5);C(0,0,0,8,4,"mushroom_stem");C(0,0,0,5,3,A);D(0,0,4,"spruce","south");
M(s=>{F(4*s,3,0,4*s,4,0,"yellow_stained_glass");F(7*s,13,4,7*s,14,4,"chain");S(7*s,12,4,"lantern[hanging=true]")});F(-1,2,5,1,2,5,"spruce_slab");S(0,5,4,"glass");
//// owl-branch plain
const b=wo("brown");F(-9,0,0,9,1,1,"oak_log[axis=x]");L(7,1,0,11,5,0,"oak_log");B(11,6,0,1.5,"oak_leaves");
E(0,7,0,4,5,3,b);E(0,6,-2,2,3,1,wo("light_gray"));F(-3,11,-3,3,15,2,b);
M(s=>{F(s,12,-3,3*s,14,-3,wo("white"));S(2*s,13,-3,wo("black"));S(3*s,16,-2,b);F(s,2,-2,s,2,0,wo("yellow"))});F(0,11,-4,0,12,-4,wo("yellow"));
//// shepherd-house busy
W(0,0,0,10,1,8,"cobblestone");W(0,2,0,10,5,8,P("oak_planks","birch_planks",wo("white")));for(const x of[0,11])for(const z of[0,9])F(x,0,z,x,7,z,"spruce_log");
R(0,4,i=>{F(1,7+i,-1+i,13,7+i,-1+i,st("spruce","n"));F(-1,7+i,10-i,11,7+i,10-i,st("dark_oak","s"))});D(5,1,9,"oak","south");
F(1,3,9,2,4,9,"glass");F(7,2,8,8,3,8,"glass_pane");F(-3,6,3,-2,14,4,"bricks");S(-3,16,3,"campfire");
W(8,1,3,22,1,15,(x,y,z)=>(x+z)%7?"oak_fence":null);
for(const[x,y,z]of[[13,1,7],[17,3,11],[20,1,5],[9,1,12]]){F(x,y,z,x+2,y+1,z+1,wo("white"));S(x+4,y+2,z,wo("black"));S(x,y-1,z,"dark_oak_fence")}
F(15,5,2,20,5,5,"hay_block");F(15,0,2,15,3,2,"oak_fence");S(3,0,12,"loom");R(0,20,i=>S(random()*24,random()*3,random()*17,P("oak_leaves","hay_block","poppy")));
//// double-helix partly-wrong
C(0,0,0,0,8,"polished_deepslate");C(0,0,1,1,7,"smooth_quartz");
R(3,44,y=>{const a=y*.26;B(6*cos(a),y,6*sin(a),1.4,c("purple"))},.25);
R(5,44,y=>{const a=y*.26;L(5*cos(a),y,5*sin(a),cos(a),y,sin(a),c(["red","yellow","lime","light_blue"][y%4]))},3);
//// modern-villa ordinary
const w=c("white"),g="light_blue_stained_glass";F(0,0,0,22,0,21,"smooth_quartz");W(1,1,10,20,4,20,w);F(0,5,9,21,5,21,w);F(3,1,10,12,4,10,g);F(1,2,12,1,3,18,g);F(20,2,12,20,3,18,g);
F(14,1,10,19,4,10,"dark_oak_planks");D(16,1,10,"birch","north");W(1,6,11,13,9,20,w);F(2,6,11,12,8,11,g);F(13,6,13,13,8,17,g);F(0,10,9,14,10,21,c("gray"));
F(0,6,9,21,6,9,"glass_pane");F(21,6,9,21,6,21,"glass_pane");F(2,0,2,13,0,7,"water");F(3,7,20,11,8,20,g);
for(const x of[16,19]){S(x,1,5,st("oak","s"));S(x,1,4,"oak_slab")}
//// throne-gold excellent
const g="gold_block",r=wo("red");R(0,2,i=>{F(-10+i,i,-7+i,10-i,i,11-i*2,i==1?"polished_blackstone":"smooth_quartz");F(-2,i,0,2,i,11-i*2,r);M(s=>F(3*s,i,5,3*s,i,11-i*2,g))});
F(-5,5,-3,5,6,4,g);F(-4,7,-2,4,7,4,r);F(-3,8,-2,3,8,3,"red_carpet");F(-2,4,4,2,4,4,"raw_gold_block");S(0,5,5,"emerald_block");
R(-5,5,x=>{const h=24-round(x*x/5);F(x,7,-4,x,h,-3,g);if(abs(x)<4)F(x,8,-2,x,h-2,-2,(u,y)=>y%2==0&&(x+y+8)%4==0?"nether_wart_block":r);
if(abs(x)<5)F(x,abs(x)==4?8:h-1,-2,x,h,-2,"raw_gold_block");if(x%2==0){F(x,h+1,-3,x,h+(x?2:4),-3,g);S(x,h+(x?3:5),-3,"lightning_rod")}});
S(0,26,-2,"redstone_block");S(0,23,-1,"diamond_block");F(-2,10,-4,2,20,-4,r);
M(s=>{for(const z of[-3,4]){F(4*s,3,z,5*s,4,z,g);S(6*s,3,z,g);S(5*s,3,z+1,"raw_gold_block")}
F(6*s,5,-3,6*s,21,-3,g);B(6*s,22,-3,1,g);S(6*s,22,-2,"emerald_block");
F(5*s,10,-2,6*s,10,4,g);F(5*s,11,-2,5*s,11,2,r);F(5*s,7,-2,5*s,9,2,r);F(5*s,7,4,5*s,9,4,g);B(5*s,10,4,1.2,g);S(5*s,10,5,"redstone_block");
L(7*s,13,-3,8*s,17,-3,g);S(7*s,18,-3,g);S(7*s,12,-3,"raw_gold_block");
S(9*s,1,10,g);F(9*s,2,10,9*s,5,10,"polished_blackstone_wall");S(9*s,6,10,g);S(9*s,7,10,"red_candle[candles=4,lit=true]")});
//// teapot-cup excellent
const w="smooth_quartz",b=c("blue"),g="gold_block";F(-21,-2,-14,28,-1,18,"dark_oak_planks");F(-19,-1,-12,26,-1,16,(x,y,z)=>wo((floor(x/3)+floor(z/3))&1?"white":"pink"));
C(0,0,0,1,6,b);L(8,6,0,13,9,0,w,2.6,1.8);L(13,9,0,15,15,0,w,1.8,1.2);L(15,15,0,18,17,0,x=>x>17?g:w,1.2);S(18,18,0,A);
R(0,62,i=>B(-12+5*cos(i/10),10+5.5*sin(i/10),0,1,b));
E(0,9,0,10,8,10,(x,y,z)=>{const a=atan2(z,x)*8/PI/2,u=(a-round(a))*7.8,d=hypot(u,y-9);return y==4||y==14?b:d<.9?c("yellow"):d<2.5?abs(u)<.9||y==9?b:c("light_blue"):w});
C(0,0,17,17,5,g);E(0,18,0,4.5,2,4.5,(x,y)=>y>17&&(y==19?b:w));S(0,21,0,g);B(0,22,0,1,g);
C(16,10,0,0,5,w);C(16,10,1,1,6,w,4);C(16,10,1,1,6,b,5);
[2,3,3.6,4,4,4,4].forEach((r,i)=>C(16,10,i+1,i+1,r,i==6?g:i==4?b:w,i>3?3:0));C(16,10,6,6,3,"brown_terracotta");CZ(22,5,10,10,2,b,1);
L(16,8,10,15,10,10,"white_stained_glass");L(15,10,10,16,12,11,"white_stained_glass");
F(-3,0,14,4,0,14,"smooth_stone_slab");E(6,0,14,1.5,0,1,"iron_block");F(-11,0,11,-10,1,12,"snow_block");F(-8,0,13,-7,1,14,"snow_block");
//// brick-fire busy
W(0,0,0,22,10,14,P("bricks","bricks","red_nether_bricks","granite"));F(2,0,0,8,5,0,A);F(3,2,-2,9,7,-2,(x,y)=>y==5?"glass":c("red"));F(12,0,0,12,5,6,c("red"));F(13,0,0,18,4,0,A);
F(2,12,2,25,12,16,"stone_bricks");R(1,24,x=>F(x,7,-1,x+1,8,-1,"glass"),4);W(18,6,9,24,21,15,"bricks");R(0,3,i=>W(20-i,23+i,11-i,22+i,23+i,13+i,"deepslate_tiles"));
S(21,22,12,"bell");F(6,13,-1,16,15,-1,P(c("white"),c("red"),c("white")));F(16,1,-7,20,4,4,c("red"));F(16,3,-8,20,4,-8,"glass");
for(const z of[-6,-1])M(s=>S(18+4*s,0,z,"coal_block"));L(18,6,-6,14,13,4,"iron_block");F(-2,1,3,-2,10,3,"ladder");S(0,1,-4,"redstone_block");F(-1,5,0,-1,5,17,"quartz_block");
//// furnished-living busy
G(-3,-3,19,17);F(0,0,0,15,0,13,P("oak_planks","birch_planks","spruce_planks"));F(0,1,0,15,7,0,c("cyan"));F(-1,1,2,-1,6,13,"yellow_terracotta");
F(5,1,-1,9,4,2,"bricks");F(6,1,0,8,2,1,A);S(7,1,4,"campfire");F(9,6,1,11,11,2,"bricks");F(3,6,3,9,6,3,"dark_oak_slab");
F(5,1,5,17,1,10,P("red_carpet","orange_carpet","blue_carpet"));F(3,2,9,10,2,10,wo("green"));F(3,3,8,10,4,8,wo("green"));F(2,3,10,2,3,12,wo("lime"));F(12,3,9,12,3,10,wo("lime"));
F(8,3,6,11,3,9,"oak_slab");S(8,1,6,"oak_fence");F(-2,1,4,0,5,6,"bookshelf");F(1,3,9,1,5,12,"glass_pane");F(14,1,2,14,3,2,"oak_fence");S(13,5,2,"glowstone");
W(6,9,6,9,9,9,P("gold_block","lantern"));F(13,1,11,14,1,11,st("crimson","s",1));B(16,4,1,1.5,"azalea_leaves");
//// himeji-castle tiny
G(-5,-5,5,5);F(-3,0,-3,3,0,3,"cobblestone");F(-2,1,-2,2,2,2,c("white"));H(-3,-3,3,3,2,"stone_brick",1);F(-2,3,-1,2,3,1,c("white"));F(-1,3,-2,1,3,2,c("white"));
F(-2,4,-2,2,4,2,"stone_brick_slab");F(-1,4,-1,1,5,1,c("white"));H(-2,-2,2,2,6,"stone_brick",1);F(-1,7,0,1,7,0,"stone_brick_slab");
M(s=>{S(0,5,s,"iron_bars");S(0,3,2*s,"iron_bars");S(s,1,2,"iron_bars")});T(4,0,4,2,1,"cherry");
//// penguin good
C(0,0,-2,-2,12,"packed_ice");C(0,0,-1,-1,11,"snow_block");C(-6,6,-1,-1,2.5,"water");const k=c("black"),w=c("white");
E(0,9,0,5.5,9,6,(x,y,z)=>x<-1&&hypot(z/4.8,(y-8)/8.5)<1?y>13?c("yellow"):w:k);E(-1,19,0,4,4,4,k);
L(-5,19,0,-9,18,0,c("orange"),1.2,.3);L(4,3,0,8,0,0,k,2,.5);
M(s=>{R(0,9,i=>E(0,14-i,s*(5.5+i*.4),2.2-abs(i-3)*.25,1,.7,k));F(-6,0,s,0,0,3*s,c("orange"));S(-7,0,s,c("orange"));S(-7,0,3*s,c("orange"));
F(-4,20,2*s,-4,21,2*s,w);S(-5,20,s,k);E(0,17,3.5*s,1,1.3,.4,c("yellow"))});F(5,0,-8,6,2,-7,"blue_ice");S(7,0,-7,"blue_ice");
//// sleek-starship hasty
F(-2,0,0,2,2,16,"iron_block");F(-7,1,10,7,1,14,"iron_block");F(-1,3,2,1,3,4,"blue_stained_glass");M(s=>F(5*s,0,12,6*s,1,18,c("gray")));
//// ice-cream-cone good
K(0,0,0,17,.5,6,(x,y,z)=>{const a=round(atan2(z,x)*12/PI)+48;return(a+y)%4==0||(a-y)%4==0?"oak_planks":"smooth_sandstone"});C(0,0,17,17,6.5,"oak_planks");
[[21,6,wo("brown"),0],[28,5.5,wo("white"),1],[35,5,wo("pink"),0]].forEach(([y,r,m,x])=>{
E(x,y,0,r,r*.85,r,(a,b)=>b<y-3?null:b>36&&random()<.16?c(P("yellow","lime","light_blue","white")()):m);
R(0,11,i=>B(x+(r-.3)*cos(i*PI/6),y-2-i%2*.6,(r-.3)*sin(i*PI/6),1.3,m))});
F(2,14,6,2,18,6,wo("brown"));B(0,41,0,1.5,c("red"));L(0,43,0,1,45,0,c("green"));L(3,37,0,7,43,0,"stripped_oak_wood");
//// stone-bridge partly-wrong
R(-17,17,z=>{const y=round(7*cos(z/17*PI/2));F(-3,max(0,y-1),z,3,y,z,"spruce_planks");S(0,y,z,"oak_planks");
M(s=>{F(3*s,max(0,y-1),z,3*s,y,z,"stripped_mangrove_wood");F(3*s,y+1,z,3*s,y+2,z,"mangrove_fence");
if(z%4==0){F(3*s,y+1,z,3*s,y+3,z,c("red"));S(3*s,y+4,z,z%8?"dark_oak_slab":"lantern")}});if(z%4==0&&y>2)F(-4,y-2,z,4,y-2,z,"dark_oak_log[axis=x]")});
M(s=>M(t=>F(3*s,0,12*t,3*s,2,12*t,"dark_oak_log")));
//// beach-bungalow crude
W(0,0,0,11,2,5,"sandstone");F(2,3,-1,9,6,6,"sponge");F(11,0,2,11,1,3,A);S(3,1,5,wo("blue"));F(14,0,1,14,4,1,"jungle_planks");F(13,5,1,15,5,1,wo("lime"));
//// santa-sleigh wrong
const k=c("black"),inn=(x,z)=>x>=0&&x<=18&&z>=0&&(z<=9||hypot((x-5)/6,(z-9)/16)<1||x<=18-(z-9)*1.3);
F(0,7,0,18,10,25,(x,y,z)=>{if(!inn(x,z))return;const e=!(inn(x+1,z)&&inn(x-1,z)&&inn(x,z+1)&&inn(x,z-1));
if(y==7||e)return k;if(y==9)return x%2?"gold_block":"spruce_planks"});
F(0,11,3,18,11,25,(x,y,z)=>{if(inn(x,z))F(x,11+floor(x*.55),z,x,12+floor(x*.55),z,k)});F(16,11,7,16,19,7,"dark_oak_fence");
F(0,7,-4,18,7,-1,k);F(1,8,-4,17,8,-1,"quartz_block");R(1,17,x=>{if([1,2,4,5,6].includes(x%7))F(x,9,-2,x,9,-1,"blackstone_slab")});
for(const x of[0,18])F(x,8,-4,x,9,-1,k);for(const[x,z]of[[1,0],[16,0],[4,20]]){F(x,1,z,x+1,6,z+1,k);F(x,0,z,x+1,0,z+1,"gold_block")}
F(9,1,0,9,6,0,k);F(8,1,-1,10,1,-1,"gold_block");F(5,4,-10,13,4,-7,wo("red"));for(const x of[5,13])for(const z of[-10,-7])F(x,0,z,x,3,z,k);F(7,11,1,11,13,1,wo("white"));
//// lighthouse-red partly-wrong
C(0,0,0,2,7,"stone_bricks");K(0,0,3,26,5.5,3,(x,y,z)=>c((atan2(z,x)/PI+y/9+4)%1<.5?"black":"yellow"));
C(0,0,29,29,4,"polished_deepslate");C(0,0,30,30,5,"polished_deepslate");C(0,0,31,31,5,"iron_bars",4);C(0,0,31,34,3,"glass",2);C(0,0,31,33,1,"sea_lantern");
K(0,0,35,4,4,0,"oxidized_copper");S(0,40,0,"lightning_rod");F(0,3,5,0,5,6,A);D(0,3,5,"spruce","south");R(0,2,i=>F(-1,0,10-i,1,i,10-i,st("stone_brick","n")));
for(const[y,z]of[[11,5],[19,4]])M(s=>F(0,y,z*s,0,y+1,z*s,"glass"));
W(6,0,-3,15,4,3,"stone_bricks");GX(5,-4,16,4,4,"deepslate_tile","stone_bricks");M(s=>{for(const x of[9,13])F(x,2,3*s,x,3,3*s,"glass_pane")});
//// green-tractor hasty
F(0,1,0,8,3,2,c("green"));F(0,4,0,2,5,2,c("green"));for(const z of[-1,3]){F(-1,0,z,2,3,z,c("black"));F(7,0,z,8,1,z,c("black"))}
//// jack-o excellent
const mouth=(x,y)=>{const a=abs(x),lo=4+x*x/13,hi=7.5+x*x/26;return a<=9&&y>=lo&&y<=hi&&!((a==3||a==4)&&y>hi-1.5)&&!(a<2&&y<6)};
const cut=(x,y)=>y>=14&&y<=18&&abs(abs(x)-6)<=(18-y)*.8||y>=10&&y<=12&&abs(x)<=12-y||mouth(x,y);
F(-16,0,-16,16,23,16,(x,y,z)=>{const g=abs(sin(atan2(x,z)*6+PI/2)),r=13.6+1.5*g,h=hypot(x,z),d=((h/r)**2.4+(abs(y-10.5)/(11.8-2.5*Math.exp(-h*h/14)))**2.4)**(1/2.4);
if(d>1)return;const f=z>0&&cut(x,y);if(f)return d<.83&&d>.7?(y+x)%3?c("yellow"):"glowstone":null;
if(d<.72)return;if(d<.84)return"shroomlight";return g<.35?"orange_terracotta":c("orange")});
C(0,0,20,21,3,"green_terracotta");L(0,21,0,0,25,0,"spruce_wood",2,1.4);L(0,25,0,3,28,-1,"spruce_wood",1.4,1);
R(0,50,i=>{const t=i/50;S(round(-2-t*9+1.6*cos(t*15)),round(23.5-t*t*3+1.3*sin(t*15)),round(t*2),c("green"))});
E(6,22,3,3,.5,2,"moss_block");E(-2,22,-6,2,.5,3,"moss_block");L(1,22,1,8,23,4,c("green"));C(0,0,1,7,1.5,wo("white"));S(0,8,0,"campfire");
//// wizard-tower busy
C(0,0,-2,-1,14,P("grass_block","moss_block","podzol"));const s=P("stone_bricks","cobblestone","deepslate_bricks","mossy_cobblestone");
C(0,0,0,13,5,s,4);C(3,1,14,25,4,s,3);C(0,0,20,20,7,"dark_oak_planks");C(0,0,22,22,7,"oak_fence",6);
R(0,7,i=>C(-1,0,28+i*2,28+i*2,7-i,i%3?c("purple"):"purpur_block",6-i));S(2,46,0,"glowstone");
C(-9,3,12,19,2,"bricks");K(-9,3,20,5,0,4,wo("magenta"));R(0,26,i=>S(8*cos(i*.4),i,8*sin(i*.4),st("oak","n")));
R(4,24,y=>F(0,y,6,1,y+1,6,"cyan_stained_glass"),6);D(0,1,-6,"dark_oak","north");L(4,17,0,13,12,5,"dark_oak_log");
R(0,40,i=>S(random()*24-12,5+random()*33,random()*24-12,P("amethyst_block","end_rod","sea_lantern","bookshelf")));
//// colosseum crude
W(0,0,0,17,6,14,"cobblestone");R(2,15,x=>{F(x,2,0,x,2,14,A);F(x,5,0,x,5,14,A)},4);F(1,0,1,16,0,13,wo("yellow"));F(0,7,0,17,9,0,"dirt");
//// aircraft-carrier wrong
const y=c("yellow");F(-4,2,0,4,9,28,y);F(-4,2,29,4,5,34,y);F(-3,10,0,3,10,28,c("white"));F(-3,4,1,3,8,27,A);F(-3,6,28,3,8,28,"glass");F(-3,6,0,3,8,0,"glass");
M(s=>{R(1,25,z=>{F(4*s,6,z,4*s,8,z+1,"gray_stained_glass");F(2*s,4,z,3*s,4,z,st("spruce","n"))},3);F(4*s,4,0,4*s,4,28,c("black"));
for(const z of[6,30]){CX(2,z,4*s,4*s,3,(x,v)=>v>1&&c("gray"));CX(2,z,4*s,5*s,2,c("black"));S(5*s,2,z,"iron_block")}
S(3*s,4,35,"sea_lantern");S(3*s,9,29,"redstone_block");S(3*s,4,-1,"redstone_block");F(5*s,6,29,5*s,7,29,c("black"))});
F(-2,3,35,2,5,35,"iron_bars");F(-4,2,35,4,2,35,c("black"));F(-4,2,-1,4,2,-1,c("black"));F(5,5,22,7,7,22,c("red"));S(6,6,22,c("white"));
//// chinese-courtyard ordinary
F(0,0,0,28,0,28,"stone_bricks");W(0,1,0,28,3,28,c("white"));W(0,4,0,28,4,28,"deepslate_tile_slab");
for(const[a,b,d,e,h]of[[5,2,23,8,5],[2,12,7,23,4],[21,12,26,23,4]]){W(a,1,b,d,h,e,"red_terracotta");
for(const x of[a,d])for(const z of[b,e])F(x,1,z,x,h,z,"dark_oak_log");H(a-1,b-1,d+1,e+1,h+1,"deepslate_tile")}
F(13,1,8,15,3,8,A);for(const x of[8,18])F(x,2,8,x+2,3,8,"glass_pane");for(const x of[7,21])F(x,1,17,x,2,18,A);
F(11,1,28,17,5,28,c("red"));F(13,1,28,15,3,28,A);GX(10,27,18,29,6,"deepslate_tile");M(s=>S(14+2*s,5,29,"lantern[hanging=true]"));F(15,0,17,18,0,21,"water");T(11,1,17,4,2,"cherry");
//// white-rabbit busy
const w=P(wo("white"),"snow_block","quartz_block","diorite");E(0,6,0,8,5,5,w);B(10,14,1,4,w);
E(8,25,-3,1,6,1.5,w);E(10,24,-3,0,4,.7,wo("pink"));E(9,17,10,1,1.5,7,w);F(9,20,6,9,20,14,wo("pink"));
S(15,16,-1,"redstone_block");S(13,13,4,"redstone_block");S(16,13,1,c("pink"));R(11,15,y=>F(15,y,-6,15,y,-1,"iron_bars"),2);
B(-13,9,2,2,w);E(-3,1,7,5,1,1.5,w);E(-3,4,-4,5,1,1.5,w);F(8,0,-2,9,4,-1,w);F(10,2,4,11,7,5,w);
L(13,7,0,5,3,8,c("orange"),1.3,.5);B(17,9,-2,1.5,"oak_leaves");R(0,25,i=>S(random()*26-12,random()*16,random()*16-8,w));
//// clownfish plain
G(-7,-14,7,15,"sand");const o=c("orange");E(0,5,0,2.5,4,9,(x,y,z)=>[-5,-4,0,1,6].includes(z)?c("white"):o);
R(0,3,i=>F(0,4-i,9+i,0,6+i,9+i,o));F(0,9,-2,0,10,4,o);F(0,0,-1,0,1,2,o);M(s=>{S(2*s,6,-6,c("black"));F(3*s,4,-2,4*s,4,-1,o)});
//// atomium-brussels crude
F(0,0,0,0,19,0,"cobblestone");F(-7,10,0,7,10,0,"cobblestone");F(0,10,-5,0,10,5,"oak_fence");
for(const[x,y,z]of[[0,19,0],[-7,10,0],[7,10,0],[0,10,6],[0,3,0]])F(x-1,y-1,z-1,x+1,y+1,z+1,x>0?"glass":"iron_block");
//// tyrannosaurus-rex crude
F(0,4,0,4,13,4,wo("lime"));F(0,0,2,0,3,2,"oak_log");F(4,0,2,4,3,2,"oak_log");F(1,14,-3,3,15,2,"emerald_block");F(1,14,-3,3,14,-3,wo("red"));
F(2,5,5,2,5,11,wo("green"));F(-4,11,1,8,11,1,wo("lime"));S(2,16,-1,"coal_block");
//// rialto-bridge excellent
const q="smooth_quartz",s=P("calcite","quartz_bricks","smooth_quartz"),h=x=>11-round(max(0,abs(x)-3)/3);
F(-16,0,-14,16,0,14,"water");M(t=>F(17*t,0,-14,30*t,2,14,"stone_bricks"));
R(-29,29,x=>{const y=h(x),a=abs(x),u=a<17?round(7.5*sqrt(1-(x/17)**2)):0;F(x,u+1,-8,x,y,8,s);
F(x,y,-7,x,y,7,h(a+1)<y?st("polished_andesite",x>0?"w":"e"):"polished_andesite");
M(t=>{if(a<18)F(x,a>13?1:u,8*t,x,a>13?0+1:u,8*t,a>15?q:null||(a>13?A:"chiseled_quartz_block"));S(x,y,9*t,st("quartz",t>0?"n":"s",1));
S(x,y+1,9*t,x%4?"diorite_wall":"quartz_pillar");S(x,y+2,9*t,"smooth_quartz_slab");
if(a>3&&a<23){F(x,y,3*t,x,y+6,6*t,s);F(x,y+7,2*t,x,y+7,7*t,"quartz_slab");F(x,y+7,3*t,x,y+7,6*t,"light_gray_terracotta");F(x,y+8,4*t,x,y+8,5*t,"stone_slab")}})});
M(t=>{M(v=>{R(0,5,i=>{const a=5+i*3,y=h(a);for(const z of[3,6]){F(a*v,y+1,z*t,(a+1)*v,y+4,z*t,A);S(a*v,y+5,z*t,st("quartz",v>0?"w":"e",1));
S((a+1)*v,y+5,z*t,st("quartz",v>0?"e":"w",1))}F(a*v,y+1,4*t,(a+1)*v,y+5,5*t,"dark_prismarine")});
F(3*v,12,3*t,3*v,19,6*t,"quartz_pillar");for(const x of[12,15])F(x*v,0,13*t,x*v,5,13*t,(a,y)=>c(y%2?"white":v>0?"red":"blue"));
F(19*v,3,12*t,19*v,6,12*t,"dark_oak_fence");S(19*v,7,12*t,"lantern");S(2*v,18,6*t,st("quartz",v>0?"e":"w",1))});F(-3,19,3*t,3,20,6*t,q)});
F(-4,20,-7,4,20,7,q);R(-4,4,x=>{const k=4-abs(x);if(k>1)F(x,21,-7,x,20+(k>>1),7,q);if(k%2)F(x,21+(k>>1),-7,x,21+(k>>1),7,"stone_slab")});
F(3,1,4,4,1,13,c("black"));F(3,2,14,3,3,14,c("black"));S(3,2,3,c("black"));F(3,2,10,4,2,10,st("mangrove","n"));
//// hourglass hasty
F(0,0,0,6,0,6,"oak_planks");F(1,1,1,5,3,5,"glass");F(3,4,3,3,5,3,"sand");F(1,6,1,5,8,5,"glass");F(0,9,0,6,9,6,"oak_planks");
//// red-barn excellent
G(-17,-8,23,32,"grass_block",2);const r=P("red_terracotta","red_terracotta","stripped_mangrove_wood"),w=c("white"),hs=[17,17,16,16,15,15,13,11,9,7];
F(-8,-1,0,8,-1,22,"spruce_planks");W(-8,0,0,8,7,22,r);W(-8,0,0,8,0,22,"cobblestone");
R(-9,9,x=>{const a=abs(x),y=hs[a],lo=a>4&&a<9?y-1:y;for(const z of[0,22])if(a<9)F(x,7,z,x,y-1,z,r);
F(x,lo,0,x,y,22,"deepslate_tiles");if(a>4||a%2)F(x,y,0,x,y,22,st("deepslate_tile",x>0?"w":"e"));for(const z of[-1,23])F(x,y-1,z,x,y,z,w)});
for(const z of[0,22]){const o=z?23:-1;F(-8,7,z,8,7,z,w);M(s=>{F(8*s,0,z,8*s,7,z,w)});F(-6,0,z,6,6,z,c("red"));
M(s=>{F(6*s,0,o,6*s,6,o,w);L(0,0,o,6*s,6,o,w);L(0,6,o,6*s,0,o,w)});F(0,0,o,0,6,o,w);F(-6,6,o,6,6,o,w);
F(-2,9,z,2,13,z,w);F(-1,10,z,1,12,z,z?A:"glass_pane");S(0,15,o+(z?1:-1),"oak_log[axis=z]");S(0,15,o,"oak_log[axis=z]");S(0,14,o+(z?1:-1),"lantern[hanging=true]")}
F(-7,9,14,7,9,21,"oak_planks");F(-1,10,20,1,10,22,"hay_block");S(-1,11,21,"hay_block");
M(s=>R(4,18,z=>{F(8*s,2,z-2,8*s,5,z+2,w);F(8*s,3,z-1,8*s,4,z+1,"glass_pane")},7));
F(-1,17,10,1,20,12,w);F(-1,19,11,1,19,11,A);H(-2,9,2,13,21,"deepslate_tile");S(0,23,11,"deepslate_tiles");S(0,24,11,"lightning_rod");
C(15,8,0,20,4,(x,y)=>y%5?c("light_gray"):"polished_andesite");E(15,20,8,4.4,4,4.4,(x,y)=>y>20&&"iron_block");S(15,25,8,"red_nether_brick_slab");
F(15,0,13,15,20,13,"ladder[facing=south]");F(7,10,8,11,10,9,"iron_block");F(-3,-1,23,3,-1,32,P("dirt_path","coarse_dirt"));
W(11,0,18,21,0,29,"birch_fence");F(13,0,20,15,0,21,"hay_block");S(14,1,20,"hay_block");F(19,0,24,19,0,26,"water_cauldron[level=3]");
F(-15,-1,2,-11,-1,20,"farmland");F(-15,0,2,-11,0,20,"wheat[age=7]");F(-8,0,25,-6,0,26,"hay_block");T(-13,0,28,5,3);
