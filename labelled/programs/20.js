const {abs,sin,cos,hypot,round,floor,ceil,max,min,atan2,sqrt,PI}=Math, R=Math.random;
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const S=(x,y,z,n)=>{x=round(x);y=round(y);z=round(z);if(typeof n=="function")n=n(x,y,z);if(n)safeSetBlock(x,y,z,n)};
const F=(a,b,c,d,e,f,n)=>{[a,b,c,d,e,f]=[min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f)].map(round);
 if(typeof n=="string")safeFill(a,b,c,d,e,f,n);else N(a,d,x=>N(b,e,y=>N(c,f,z=>S(x,y,z,n))))};
const get=(n,x,y,z)=>typeof n=="function"?n(x,y,z):n, M=(...a)=>()=>a[floor(R()*a.length)], c=n=>n+"_concrete", PM=f=>{f(-1);f(1)};
const W=(a,b,g,d,e,f,n)=>{F(a,b,g,d,e,g,n);F(a,b,f,d,e,f,n);F(a,b,g,a,e,f,n);F(d,b,g,d,e,f,n)};
const E=(X,Y,Z,a,b,d,n,lo=-999)=>F(X-a-1,max(lo,Y-b-1),Z-d-1,X+a+1,Y+b+1,Z+d+1,(x,y,z)=>hypot((x-X)/(a+.3),(y-Y)/(b+.3),(z-Z)/(d+.3))<=1&&get(n,x,y,z));
const C=(X,Z,r,a,b,n,t=999)=>F(X-r-1,a,Z-r-1,X+r+1,b,Z+r+1,(x,y,z)=>{const d=hypot(x-X,z-Z);return d<=r+.4&&d>r+.4-t&&get(n,x,y,z)});
const K=(X,Z,r,y,h,n)=>N(0,h-1,i=>C(X,Z,r*(1-i/max(1,h-1)),y+i,y+i,n));
const L=(a,b,g,d,e,f,n,r=0,q=r)=>{const k=ceil(max(abs(d-a),abs(e-b),abs(f-g),1)*(r?2:1));
 N(0,k,i=>{const t=i/k,x=a+(d-a)*t,y=b+(e-b)*t,z=g+(f-g)*t,u=r+(q-r)*t;u>.4?E(x,y,z,u,u,u,n):S(x,y,z,n)})};
const st=(m,f,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[f]}${t?",half=top":""}]`;
const GX=(a,g,d,f,y,m,w)=>{for(;g<=f;g++,f--,y++){if(g==f){F(a,y,g,d,y,g,m+"_slab");F(a,y-1,g,d,y-1,g,m+"_slab[type=double]");break}
 F(a,y,g,d,y,g,st(m,"s"));F(a,y,f,d,y,f,st(m,"n"));if(f-g>1){for(const x of[a,d]){S(x,y,g+1,st(m,"n",1));S(x,y,f-1,st(m,"s",1))}
 if(w)for(const x of[a+1,d-1])F(x,y,g+1,x,y,f-1,w)}}};
const GZ=(a,g,d,f,y,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,g,a,y,f,m+"_slab");F(a,y-1,g,a,y-1,f,m+"_slab[type=double]");break}
 F(a,y,g,a,y,f,st(m,"e"));F(d,y,g,d,y,f,st(m,"w"));if(d-a>1){for(const z of[g,f]){S(a+1,y,z,st(m,"w",1));S(d-1,y,z,st(m,"e",1))}
 if(w)for(const z of[g+1,f-1])F(a+1,y,z,d-1,y,z,w)}}};
const H=(a,g,d,f,y,m,k=99)=>{for(;a<=d&&g<=f&&k--;a++,d--,g++,f--,y++){if(a==d||g==f){F(a,y,g,d,y,f,m+"_slab");break}
 F(a,y,g,d,y,f,m+"_slab[type=double]");F(a,y,g,a,y,f,st(m,"e"));F(d,y,g,d,y,f,st(m,"w"));F(a,y,g,d,y,g,st(m,"s"));F(a,y,f,d,y,f,st(m,"n"))}};
const D=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const BED=(x,y,z,m)=>{S(x,y,z,m+"_bed[part=head,facing=north]");S(x,y,z+1,m+"_bed[part=foot,facing=north]")};
const P=(xs,zs,a,b,n)=>{for(const x of xs)for(const z of zs)F(x,a,z,x,b,z,n)};
const T=(x,y,z,h,r,m)=>{E(x,y+h,z,r,r*.7,r,m+"_leaves");F(x,y,z,x,y+h,z,m+"_log")};
const PINE=(x,y,z,h)=>{N(2,h,i=>C(x,z,(h-i)*.3*(i%2?.55:1)+.3,y+i,y+i,"spruce_leaves"));F(x,y,z,x,y+h-4,z,"spruce_log")};
const A=(k,f)=>N(0,k-1,i=>f(cos(i*2*PI/k),sin(i*2*PI/k),i)), sec=(x,z,k)=>floor((atan2(z,x)/PI+1)*k/2)%k;
const GP="glass_pane",HL="lantern[hanging=true]",GR="grass_block",SB="stone_bricks",Q="quartz_block";
//// roadside-diner crude
F(-3,0,-3,22,0,15,GR);F(-3,0,12,22,0,14,"coal_block");
F(0,1,0,15,7,5,"iron_block");F(1,1,1,14,6,4,"air");F(0,8,0,15,8,5,"netherrack");
F(2,4,5,5,4,5,"glass");F(10,4,5,13,4,5,"glass");F(7,1,5,8,2,5,"air");
F(19,1,8,19,5,8,"oak_log");F(18,6,8,21,7,8,"pink_wool");F(19,7,8,20,7,8,"glowstone");F(2,1,2,12,1,2,"oak_planks");
//// pyramid-chichen good
const m=M(SB,SB,"stone","andesite","cracked_stone_bricks",SB,"mossy_stone_bricks");
N(0,8,i=>{const r=24-i*2;F(-r,i*2,-r,r,i*2,r,(x,y,z)=>(x+z)%3?"tuff":m());F(-r,i*2+1,-r,r,i*2+1,r,m)});
N(0,17,y=>{const r=26-y;PM(s=>{
 F(-3,0,s*r,3,y,s*r,SB);F(s*r,0,-3,s*r,y,3,SB);
 F(-2,y,s*r,2,y,s*r,st("stone_brick",s>0?"n":"s"));F(s*r,y,-2,s*r,y,2,st("stone_brick",s>0?"w":"e"));
 PM(t=>{F(t*3,y,s*r,t*3,y+1,s*r,"polished_andesite");F(s*r,y,t*3,s*r,y+1,t*3,"polished_andesite")})})});
F(-5,18,-5,5,24,5,m);F(-4,18,-4,4,22,4,"air");W(-6,22,-6,6,22,6,"stone_brick_slab[type=top]");W(-5,23,-5,5,23,5,"chiseled_stone_bricks");
F(-6,25,-6,6,25,6,"stone_brick_slab");F(-1,18,-5,1,20,5,"air");F(-5,18,-1,5,20,1,"air");P([-3,3],[-5],18,20,"air");
PM(s=>{F(s*3,0,-28,s*3,1,-27,"chiseled_stone_bricks");S(s*3,0,-29,"stone_brick_slab");S(s*3,1,-29,st("stone_brick","s",1))});
//// cosy-starter plain
F(-3,0,-3,11,0,10,GR);F(0,0,0,8,0,6,"oak_planks");W(0,1,0,8,3,6,"oak_planks");P([0,8],[0,6],1,3,"oak_log");
GX(-1,-1,9,7,4,"spruce","oak_planks");W(0,4,0,8,4,6,"oak_planks");D(4,1,6,"oak","north");P([2,6],[0,6],2,2,GP);P([0,8],[3],2,2,GP);
BED(1,1,1,"red");S(7,1,1,"crafting_table");S(6,1,1,"furnace[facing=south]");S(7,1,3,"chest[facing=west]");S(7,2,1,"torch");
//// giant-sunflower plain
F(0,0,0,1,26,1,c("green"));E(-4,11,0,4,1,2,c("green"));E(5,16,0,4,1,2,c("green"));
F(-11,17,2,11,39,2,(x,y)=>hypot(x,y-28)<8.5+2*cos(12*atan2(y-28,x))&&c("yellow"));E(0,28,2,4.5,4.5,1,c("brown"));
//// pink-flamingo ordinary
const p="pink_wool",l="pink_terracotta";
F(0,0,1,0,12,1,l);F(0,0,0,2,0,2,l);L(0,12,-1,-4,8,-1,l);L(-4,8,-1,1,7,-1,l);
E(0,15,0,6,3,3,p);L(-6,16,0,-9,17,0,p,1,.5);PM(s=>E(-1,16,s*3,4,1.5,.8,c("pink")));
L(5,16,0,8,19,0,p,1);L(8,19,0,6,24,0,p,1);L(6,24,0,7,27,0,p,1);E(8,28,0,2,1.5,1.3,p);
F(10,27,0,12,28,0,"white_wool");F(12,25,0,12,27,0,"black_wool");PM(s=>S(9,29,s,"black_wool"));
//// giant-diamond busy
F(-18,0,-10,18,1,10,M("stone","cobblestone","andesite","gravel"));
L(-10,2,0,5,24,0,M("oak_log","spruce_planks","dark_oak_log"),1.3);N(0,3,i=>F(-11+i*2,4+i*3,-2,-7+i*2,4+i*3,2,"gold_block"));
N(-13,13,i=>{const y=30-i*i/22;F(9+i,y,3,9+i,y+(abs(i)<7?3:1),4,M("diamond_block","diamond_block",c("cyan"),"prismarine"));if(i%3==0)S(9+i,y+5,3,"sea_lantern")});
F(7,25,-1,10,28,1,"iron_block");S(8,27,-2,"emerald_block");
N(1,45,i=>S(R()*36-18,2+R()*28,R()*18-9,M("light_blue_stained_glass","glowstone","end_rod")));
N(1,9,i=>E(R()*30-15,3,R()*16-8,2,1.5,1.5,M("stone","diamond_ore","gold_ore","redstone_ore")));
//// bakery-striped excellent
F(0,0,0,14,0,10,SB);F(1,0,1,13,0,9,(x,y,z)=>(x+z)%2?"birch_planks":"spruce_planks");W(0,1,0,14,6,10,"bricks");W(0,7,0,14,10,10,"smooth_sandstone");
F(0,6,0,14,6,10,"spruce_planks");P([0,5,9,14],[0,10],1,10,"stripped_dark_oak_log");GX(-1,-1,15,11,11,"deepslate_tile","smooth_sandstone");
W(0,11,0,14,11,10,"dark_oak_planks");D(7,1,10,"spruce","north");F(6,3,10,8,4,10,GP);S(7,0,11,st("stone_brick","n"));
for(const x of[1,10]){F(x,2,10,x+3,4,10,GP);F(x,1,9,x+3,1,9,"spruce_planks");F(x,2,9,x+3,2,9,M("cake","cake","hay_block"));
 for(const z of[0,10]){const o=z?11:-1,f=z?"south":"north";F(x+1,8,z,x+2,9,z,GP);P([x,x+3],[o],8,9,`spruce_trapdoor[open=true,facing=${f}]`);
 F(x+1,7,o,x+2,7,o,"flowering_azalea_leaves")}F(x+1,2,0,x+2,4,0,GP)}
N(0,14,x=>{const w=x%2?"white_wool":"red_wool";S(x,6,11,w);F(x,5,12,x,5,13,w);S(x,6,12,x%2?"white_carpet":"red_carpet");S(x,4,14,w)});
P([0,14],[14],0,3,"dark_oak_fence");P([5,9],[12],4,4,HL);
F(5,8,11,9,10,11,"dark_oak_planks");F(6,9,12,8,9,12,"stripped_oak_wood");S(5,9,12,st("oak","e"));S(9,9,12,st("oak","w"));
for(const x of[0,14]){P([x],[3,4,6,7],8,9,GP);F(x,13,5,x,14,5,GP);P([x],[6,7],2,4,GP)}
F(15,0,2,16,6,4,"bricks");F(15,7,3,15,18,4,"bricks");F(16,7,2,16,7,4,st("brick","w"));S(15,19,3,"campfire");S(15,19,4,"brick_slab");
F(3,1,5,10,1,5,"stripped_birch_wood");P([4,6,9],[5],2,2,"cake");F(11,1,1,13,2,1,"smoker[facing=south]");F(5,1,1,9,3,1,"barrel");
P([4,10],[7],5,5,HL);BED(2,7,2,"yellow");S(3,7,1,"chest");F(13,1,3,13,6,3,"ladder[facing=west]");
for(const x of[3,11]){S(x,0,13,"oak_fence");S(x,1,13,"white_carpet");S(x-1,0,13,st("birch","w"));S(x+1,0,13,st("birch","e"))}
F(-1,0,7,-1,1,8,"hay_block");S(-1,0,9,"barrel");S(-2,0,8,"barrel");
//// observatory-white busy
C(0,0,11,0,1,SB);C(0,0,9,2,11,M(SB,"andesite","diorite"),1);C(0,0,10,11,11,"iron_block",2);
E(3,14,-2,9,9,9,(x,y,z)=>hypot(x-3,y-14,z+2)>8.4&&abs(x)>1&&c("white"),14);
L(0,8,0,16,22,5,c("gray"),1.6);C(19,5,3,24,24,"gold_block");C(19,5,2,25,25,"light_blue_stained_glass");
A(10,(a,b)=>{F(a*10,5,b*10,a*10,7,b*10,"blue_stained_glass");S(a*13,13,b*13,"iron_bars");S(a*13,2,b*13,"lantern")});
F(-19,0,-3,-7,5,5,"bricks");N(0,4,i=>{F(-20,7+i,-4+i,-8,7+i,-4+i,st("dark_oak","n"));F(-20,7+i,6-i,-8,7+i,6-i,st("dark_oak","s"))});
D(0,3,11,"iron","south");N(0,5,i=>F(-1,i,13+i,1,i,13+i,"stone_stairs"));F(-14,13,0,-14,19,0,"iron_bars");C(-14,0,3,21,21,"iron_block",1);
N(1,20,i=>S(R()*36-18,22+R()*9,R()*26-13,"glowstone"));
//// globe-stand partly-wrong
C(0,0,7,0,0,"dark_oak_planks");C(0,0,5,1,1,"dark_oak_planks");C(0,0,3,2,2,"gold_block");C(0,0,1,3,7,"stripped_dark_oak_wood");C(0,0,3,8,8,"gold_block");
E(0,17,0,9,9,9,(x,y)=>["smooth_sandstone","orange_terracotta","white_terracotta","yellow_terracotta"][floor((y-x*.3)/2)%4]);
F(-17,10,-17,17,24,17,(x,y,z)=>{const d=hypot(x,z);return d>11.5&&d<16.4&&y==round(17+x*.3)&&(d<14?"sandstone":"white_terracotta")});
L(0,17,-12,0,17,12,"gold_block");
//// washington-monument busy
F(-16,0,-14,16,0,50,GR);C(0,0,9,1,1,"smooth_stone");
N(0,4,i=>{const r=4-floor(i/2),o=i%2*2;F(-r+o,2+i*9,-r,r+o,10+i*9,r,M(Q,Q,"diorite","calcite"))});
N(0,3,i=>W(-i,49+i,-i,i,49+i,i,st("quartz","n")));S(0,55,0,"gold_block");
F(-7,1,6,7,1,44,SB);F(-4,2,8,8,2,47,M("water","water","blue_stained_glass","lapis_block"));
A(12,(a,b)=>{F(a*11,1,b*11,a*11,6,b*11,"iron_bars");F(a*11+2,7,b*11,a*11+4,8,b*11,M("red_wool","white_wool","blue_wool"))});
N(14,46,z=>PM(s=>{F(s*12,1,z,s*12,3,z,"oak_log");E(s*12+2,7,z,2,2,2,M("cherry_leaves","oak_leaves"));S(s*8,4,z+3,"sea_lantern")}),8);
N(1,50,i=>S(R()*32-16,1,R()*60-12,M("poppy","dandelion","white_wool")));
//// cherry-tree crude
F(0,0,0,2,11,2,"birch_planks");F(-2,12,-2,4,13,4,"magenta_wool");F(0,14,0,2,14,2,"pink_wool");F(3,7,1,6,7,1,"birch_planks");F(6,8,0,7,9,1,"pink_wool");
P([-2,4],[-2,4],11,11,"red_wool");
//// large-nether hasty
F(0,0,0,0,14,10,"obsidian");F(0,1,1,0,13,9,"purple_stained_glass");F(0,15,-1,0,15,11,"nether_bricks");
//// greek-temple plain
F(-2,0,-2,17,0,26,Q);F(-1,1,-1,16,1,25,Q);P([0,3,6,9,12,15],[0,24],2,9,"quartz_pillar");P([0,15],[3,6,9,12,15,18,21],2,9,"quartz_pillar");
W(4,2,5,11,9,20,Q);F(7,2,5,8,6,5,"air");F(0,10,0,15,10,24,Q);N(0,4,i=>F(-1+i*2,11+i,-1,16-i*2,11+i,25,Q));
//// savanna-house excellent
F(-7,-1,-6,23,-1,17,"dirt");F(-7,0,-6,23,0,17,M(GR,GR,GR,GR,GR,"coarse_dirt"));
F(0,1,0,16,1,8,"cobblestone");F(1,1,1,15,1,7,"acacia_planks");W(0,2,0,10,5,8,"acacia_planks");W(10,2,0,16,10,8,"acacia_planks");
W(10,7,0,16,9,8,"yellow_terracotta");F(10,6,0,16,6,8,"acacia_wood");P([0,5],[0,8],1,5,"acacia_log");P([10,16],[0,8],1,10,"acacia_log");
GX(-1,-1,9,9,6,"acacia");N(0,4,i=>F(0,6+i,i,0,6+i,8-i,"yellow_terracotta"));W(0,6,0,9,6,8,"acacia_wood");H(9,-1,17,9,11,"acacia");
P([2,3,7,8,12,13,14],[0],3,4,GP);P([2,3,12,13,14],[8],3,4,GP);P([12,14],[0,8],8,9,GP);P([0,16],[3,4,5],3,4,GP);P([16],[3,5],8,9,GP);S(0,8,4,GP);
D(7,2,8,"acacia","north");F(10,2,3,10,4,5,"air");F(0,1,9,10,1,12,"stripped_acacia_wood");F(0,2,12,10,2,12,"acacia_fence");F(0,2,9,0,2,12,"acacia_fence");
P([0,5,10],[12],2,4,"acacia_fence");F(6,2,12,8,2,12,"air");F(6,1,13,8,1,13,st("acacia","n"));F(6,0,14,8,0,17,"dirt_path");
F(-1,5,9,10,5,11,"acacia_slab[type=top]");F(-1,5,12,10,5,13,"acacia_slab");P([3,9],[11],4,4,HL);F(2,2,9,3,2,9,st("acacia","n"));
F(11,6,9,15,6,10,"acacia_slab[type=top]");F(11,7,10,15,7,10,"acacia_fence");P([11,15],[9],7,7,"acacia_fence");D(13,7,8,"acacia","north");
BED(12,7,1,"orange");F(15,2,1,15,6,1,"ladder[facing=south]");S(1,2,1,"furnace");S(2,2,1,"crafting_table");S(3,2,1,"chest");S(4,2,1,"lantern");F(4,2,3,7,2,5,"orange_carpet");
L(-4,1,-3,-4,7,-3,"acacia_log");L(-4,7,-3,-2,12,-3,"acacia_wood");L(-4,6,-3,-6,9,0,"acacia_wood");
C(-2,-3,4,13,13,"acacia_leaves");C(-2,-3,2,14,14,"acacia_leaves");C(-6,0,2.5,10,10,"acacia_leaves");
W(14,1,12,21,1,16,"acacia_log[axis=x]");F(15,1,13,20,1,15,"farmland");F(15,2,13,20,2,15,"wheat[age=7]");F(15,1,14,20,1,14,"water");F(15,2,14,20,2,14,"air");
F(17,1,2,18,1,4,"hay_block");S(17,2,3,"hay_block");F(19,1,-5,23,1,10,()=>R()<.25&&"short_grass");F(-7,1,2,-2,1,17,()=>R()<.25&&"short_grass");
//// railway-viaduct plain
F(0,0,0,52,15,4,(x,y)=>{const d=(x+9)%10-5.5;return !(x>0&&x<52&&hypot(d,max(0,y-9))<3.6)&&"bricks"});F(0,16,2,52,16,2,"rail[shape=east_west]");
for(const x of[8,19,30]){F(x,17,1,x+9,20,3,c(x==30?"black":"green"));P([x+1,x+8],[1,3],16,16,"coal_block");S(x-1,17,2,c("black"));
 if(x<30)P([x+2,x+4,x+5,x+7],[1,3],19,19,"glass")}
F(34,20,1,39,20,3,"air");F(38,20,2,38,21,2,c("black"));P([31,32],[1,3],19,19,"glass");
//// pink-fairy hasty
F(-3,0,-3,19,0,12,GR);F(0,1,0,16,7,8,c("pink"));F(7,1,8,9,4,8,"air");
for(const x of[1,8,15]){F(x-1,8,3,x+1,11,5,c("pink"));F(x-1,12,3,x+1,13,5,c("blue"));F(x,14,4,x,16,4,c("blue"))}
//// city-crossroads hasty
F(-14,0,-2,14,0,2,c("gray"));F(-2,0,-14,2,0,14,c("gray"));
F(5,0,5,12,12,12,"stone");F(-12,0,5,-5,8,12,"bricks");F(5,0,-12,12,9,-5,Q);F(-12,0,-12,-5,15,-5,"glass");
F(3,0,3,3,2,3,"iron_bars");S(3,3,3,"lime_wool");S(3,4,3,"red_wool");
//// gingerbread-house excellent
const g="brown_terracotta",w="snow_block",cols=["red","lime","yellow","magenta","light_blue","orange"].map(c),cane=(x,y)=>c(y%2?"red":"white");
F(-7,0,0,7,0,16,g);W(-7,1,0,7,7,16,c("brown"));W(-7,0,0,7,0,16,w);
N(0,9,i=>{const x=9-i,y=7+i;if(x>1)for(const z of[0,16])F(-x+2,y+1,z,x-2,y+1,z,c("brown"));
 PM(s=>{F(s*x,y,-1,s*x,y+1,17,i==0||i==9?w:(a,b,z)=>z<0||z>16||(i%3==0&&z%4!=0)||(i%3==1&&z%4==0)?w:"terracotta");
 if(i%3==2)N(2,14,z=>S(s*x,y+2,z,cols[(i+z/2)%6]),4);if(i%2==0)P([s*x],[-1,17],y-1,y-1,w)})});
N(0,16,z=>{E(0,18,z,1,1,1,cols[z/4]);P([-9,9],[z+1],6,6,w)},4);P([-8,8],[-1,17],0,7,cane);
F(-2,1,-1,2,4,-1,w);F(-1,5,-1,1,5,-1,w);F(-1,1,-1,1,4,-1,"air");F(-1,1,0,1,4,0,c("red"));D(0,1,0,"dark_oak","south");S(0,4,-1,HL);
PM(s=>{F(s*4,2,0,s*6,5,0,w);F(s*5,3,0,s*5,4,0,"yellow_stained_glass");for(const z of[4,12]){F(s*7,2,z-2,s*7,5,z+2,w);
 F(s*7,3,z-1,s*7,4,z+1,"yellow_stained_glass_pane");N(-2,2,k=>S(s*8,1,z+k,cols[k+2]))}
 F(s*5,0,-6,s*5,6,-6,cane);S(s*5,7,-6,c("red"));S(s*4,8,-6,w);S(s*3,8,-6,c("red"));S(s*2,7,-6,w);S(s*2,6,-6,c("red"));
 F(s*11,0,-4,s*11,4,-4,"white_stained_glass_pane");E(s*11,6,-4,2,2,0,(x,y)=>round(hypot(x-s*11,y-6))==1?w:c(s>0?"magenta":"lime"));
 N(2,14,z=>E(s*11,0,z,1,1,1,cols[(z+s+1)/2%6],0),6)});
for(const z of[0,16]){E(0,11,z,2,2,0,(x,y)=>sec(x,y-11,8)%2?w:c("red"));N(-3,3,k=>S(k*2,7,z,cols[(k+3)%6]))}
F(-1,0,-9,1,0,-1,(x,y,z)=>cols[(x-z+1)%6]);F(3,13,11,5,19,13,g);W(3,20,11,5,20,13,w);E(4,22,12,1,1,1,"pink_wool");
BED(-5,1,12,"pink");F(3,1,8,4,1,10,"birch_planks");S(3,2,9,"cake");S(4,2,10,"lantern");S(5,1,15,"smoker");
//// red-apple busy
F(-15,0,-15,15,0,15,M(GR,"moss_block",GR));const m=M(c("red"),"red_wool","redstone_block","netherrack","red_terracotta");
N(0,16,y=>{if(y!=9)C(y>9?3:0,0,sqrt(90-(y-8)**2),y+3,y+3,m,2.2)});
L(0,22,0,1,27,1,"oak_log",.8);E(8,27,3,4,3,0,M("oak_leaves",c("lime"),"emerald_block"));L(3,25,5,13,29,5,c("green"));
F(-7,14,7,-5,16,7,"white_wool");L(8,8,4,14,11,8,"pink_wool",1);S(15,13,9,"black_wool");
N(1,30,i=>S(R()*28-14,1+R()*5,R()*28-14,M("red_wool","oak_leaves","yellow_wool")));
//// rainbow-between busy
F(-28,0,-9,28,0,9,GR);
["red","orange","yellow","lime","light_blue","blue","purple"].forEach((k,i)=>N(0,34,j=>{const a=j*PI/34,r=21-i*1.3;
 F(cos(a)*r,6+sin(a)*r+(j>17?3:0),i-3,cos(a)*r,6+sin(a)*r+(j>17?3:0),i-2,M(k+"_wool",c(k),k+"_stained_glass"))}));
N(1,6,i=>{E(-22+R()*8,3+R()*3,R()*8-4,3,2,3,M("white_wool","snow_block","cobweb"));E(7+R()*9,9+R()*4,3+R()*5,3,2,2,M("white_wool","light_gray_wool"))});
E(-8,23,0,3,3,3,"glowstone");F(22,2,0,25,4,3,"coal_block");F(23,6,1,24,6,2,"gold_block");
N(1,50,i=>S(R()*54-27,1+R()*12,R()*18-9,M("blue_stained_glass","poppy","sea_lantern")));
//// hamburger excellent
F(-20,0,-20,20,0,20,(x,y,z)=>{const k=(floor(x/3)&1)+(floor(z/3)&1);return["white_wool","pink_wool","red_wool"][k]});
C(0,0,16,1,1,"smooth_quartz");C(0,0,18,2,2,"smooth_quartz",2.5);
const bun="stripped_oak_wood",meat=M(c("brown"),"brown_terracotta","brown_wool","soul_soil");
C(0,0,11.5,2,2,bun);C(0,0,13,3,4,bun);C(0,0,12.5,5,5,"smooth_sandstone");
C(0,0,13,6,9,meat);C(0,0,14,7,8,meat);
F(-16,6,-16,16,10,16,(x,y,z)=>{const d=hypot(x,z),top=10-max(0,round((d-13)*1.2));return abs(x)+abs(z)<=16&&y<=top&&y>=min(10,top-(d>13?1:0))&&c("yellow")});
A(6,(a,b)=>{C(a*9,b*9,4.6,11,12,c("red"))});C(0,0,6,11,12,c("red"));
A(5,(a,b)=>C(b*9,a*9,4.5,13,13,(x,y,z)=>hypot(x-b*9,z-a*9)>3.9?"purple_terracotta":c("white")));
F(-16,12,-16,16,16,16,(x,y,z)=>{const d=hypot(x,z),w=sin(atan2(z,x)*11);
 return d<14.5+w*.8&&(d<13.3?y==14:y==14||y==14+round(w))&&(R()<.7?c("lime"):"lime_terracotta")});
E(0,16,0,13,8,13,(x,y)=>y<17?bun:y<21?"yellow_terracotta":"yellow_terracotta",16);C(0,0,12.4,15,15,bun);
N(1,46,i=>{const r=sqrt(i/46)*11.5,x=round(r*cos(i*2.4)),z=round(r*sin(i*2.4));S(x,16+floor(8.3*sqrt(1-(x*x+z*z)/177)),z,"smooth_quartz")});
F(0,25,0,0,31,0,"birch_fence");F(1,29,0,4,31,0,(x,y)=>y==30?"white_wool":"red_wool");
//// panda-eating good
const w="white_wool",b="black_wool";
E(0,7,0,7.5,8,6.5,(x,y)=>y>10?b:w,0);E(0,18,1,6,5,5,w);E(0,16,6,2.5,1.6,2,w);F(-1,17,8,1,17,8,b);F(-1,15,7,1,15,7,"pink_wool");
PM(s=>{E(s*5,23,0,2,2,1,b);E(s*3,19,5,1.3,1.6,.9,b);S(s*3,19,6,w);L(s*4,2,3,s*6,2,10,b,2.4);E(s*6,3,11,2,3,1.5,b);
 F(s*6,2,12,s*6,3,12,"gray_wool");L(s*7,12,1,s*7,10,6,b,2);L(s*7,10,6,s*3,s>0?12:8,9,b,1.8)});
E(0,2,-7,1.5,1.5,1.5,w);
L(-3,5,11,1,16,9,(x,y)=>y%4?c("lime"):c("green"));L(1,15,9,8,19,9,c("lime"));E(8,20,9,2,.8,1,"jungle_leaves");S(5,16,9,"jungle_leaves");
for(const[x,z,h]of[[-12,-2,22],[-14,3,16],[12,-4,25],[14,0,18],[-9,-7,19]]){F(x,0,z,x,h,z,(a,y)=>y%4?c("lime"):c("green"));
 N(0,2,i=>L(x+(i%2?1:-1),h-i*3,z,x+(i%2?3:-3),h-i*3+1,z,"jungle_leaves"))}
//// bumblebee plain
E(0,6,0,4,4,7,(x,y,z)=>floor((z+8)/3)%2?"yellow_wool":"black_wool");E(0,6,-9,3,3,2.5,"black_wool");F(0,6,8,0,6,9,"black_wool");
PM(s=>{E(s*6,10,-1,5,0,2.5,"white_stained_glass");S(s*2,7,-11,"white_wool");L(s,9,-9,s*2,12,-11,"black_wool");P([s*2],[-3,0,3],0,3,"black_wool")});
//// water-mill good
F(-4,-2,-5,19,-1,16,"dirt");F(-4,0,-5,19,0,16,GR);F(10,-1,-5,15,0,16,"water");
F(0,0,0,9,0,10,"cobblestone");W(0,1,0,9,4,10,M("cobblestone",SB,"mossy_cobblestone"));F(0,5,0,9,5,10,"spruce_planks");W(0,6,0,9,9,10,"white_terracotta");
P([0,9],[0,5,10],5,9,"spruce_log");GZ(-1,-1,10,11,9,"dark_oak","oak_planks");
P([2,3,6,7],[0,10],7,8,GP);P([0,9],[2,3,7,8],7,7,GP);P([2,7],[10],2,3,GP);D(4,1,10,"spruce","north");F(4,0,11,5,0,16,"dirt_path");
F(11,-1,-1,13,10,11,(x,y,z)=>{const u=y-4,v=z-5,d=hypot(u,v);if(x==12)return d>3.6&&d<6.3&&(d<4.6||sec(u,v,24)%2)&&"oak_planks";
 return d<5.5&&(d>4.5?"spruce_planks":(!u||!v||abs(u)==abs(v))&&"stripped_oak_wood")});
F(8,4,5,16,4,5,"oak_log[axis=x]");F(16,1,5,16,3,5,"cobblestone");F(1,9,2,1,15,2,"bricks");
F(7,1,11,8,1,12,"hay_block");S(7,2,11,"hay_block");S(2,1,11,"barrel");S(3,1,12,"lantern");S(6,1,5,"grindstone[face=floor]");
T(-3,1,14,5,2.5,"oak");P([16],[-2,0,12],1,3,"sugar_cane");
//// tiered-pagoda excellent
F(-12,0,-12,12,1,12,SB);W(-12,2,-12,12,2,12,"stone_brick_wall");
PM(s=>{F(-2,2,s*12,2,2,s*12,"air");F(s*12,2,-2,s*12,2,2,"air");N(0,1,i=>{F(-2,i,s*(14-i),2,i,s*(14-i),st("stone_brick",s>0?"n":"s"));
 F(s*(14-i),i,-2,s*(14-i),i,2,st("stone_brick",s>0?"w":"e"))})});P([-12,12],[-12,-3,3,12],3,3,"lantern");
N(0,4,i=>{const r=8-i,y=2+i*8,o=r+4,k=r-1,m=ceil(r/3);
 F(-r,y-1,-r,r,y-1,r,"spruce_planks");W(-k,y,-k,k,y+6,k,c("white"));
 if(i){F(-r-1,y-1,-r-1,r+1,y-1,r+1,"dark_oak_planks");W(-r-1,y,-r-1,r+1,y,r+1,"mangrove_fence")}
 P([-r,-m,m,r],[-r,r],y,y+4,c("red"));P([-r,r],[-m,m],y,y+4,c("red"));W(-r,y+4,-r,r,y+4,r,c("red"));W(-r-1,y+4,-r-1,r+1,y+4,r+1,"mangrove_slab[type=top]");
 PM(s=>{F(-1,y+1,s*k,1,y+2,s*k,"brown_stained_glass_pane");F(s*k,y+1,-1,s*k,y+2,1,"brown_stained_glass_pane");D(0,y,s*k,"dark_oak",s>0?"north":"south")});
 F(-o+1,y+5,-o+1,o-1,y+5,o-1,"deepslate_tiles");W(-o,y+5,-o,o,y+5,o,"deepslate_tile_slab");H(-o+2,-o+2,o-2,o-2,y+6,"deepslate_tile",i==4?9:2);
 PM(a=>PM(b=>{S(a*o,y+5,b*o,"deepslate_tiles");S(a*o,y+6,b*o,"deepslate_tiles");S(a*o,y+7,b*o,"waxed_cut_copper_slab");
  for(const[u,v]of[[o-1,o],[o,o-1]]){S(a*u,y+5,b*v,"deepslate_tiles");S(a*u,y+6,b*v,"deepslate_tile_slab")}S(a*o,y+4,b*o,HL)}))});
F(0,2,0,0,44,0,"stripped_mangrove_log");F(-1,45,-1,1,45,1,"gold_block");F(0,46,0,0,54,0,"gold_block");N(47,51,y=>C(0,0,.8,y,y,"gold_block"),2);S(0,55,0,"lightning_rod");
//// big-ben partly-wrong
F(-5,0,-5,5,1,5,SB);F(-4,2,-4,4,28,4,"bricks");P([-4,4],[-4,4],2,28,"quartz_pillar");
N(8,28,y=>{W(-5,y,-5,5,y,5,"smooth_quartz_slab");P([-2,0,2],[-4,4],y-5,y-2,"black_stained_glass");P([-4,4],[-2,0,2],y-5,y-2,"black_stained_glass")},7);
F(-5,29,-5,5,30,5,Q);W(-4,31,-4,4,37,4,"bricks");PM(s=>{F(s,31,-4,s*2,35,4,"air");F(-4,31,s,4,35,s*2,"air")});K(0,0,2,33,5,"gold_block");
F(-5,38,-5,5,38,5,Q);P([-5,5],[-5,5],39,41,"diorite_wall");N(0,11,i=>{const r=4-floor(i/2.5);F(-r,39+i,-r,r,39+i,r,"oxidized_copper")});
F(0,51,0,0,53,0,"lightning_rod");D(0,2,4,"dark_oak","north");
//// snowy-pine partly-wrong
for(const[x,z,h]of[[0,0,20],[9,3,14],[-8,5,16],[3,11,12],[-5,-9,18],[7,-8,16],[-14,-3,12],[15,-3,10],[-5,15,10],[13,13,18],[-15,11,14]]){
 PINE(x,0,z,h);F(x-3,0,z-3,x+3,0,z+3,(a,y,b)=>(a!=x||b!=z)&&R()<.2&&M("fern","fern","brown_mushroom","sweet_berry_bush[age=3]")())}
E(4,0,5,1.5,1,1,"mossy_cobblestone",0);F(-3,0,8,1,0,8,"spruce_log[axis=x]");
//// shark excellent
F(-29,0,-15,29,0,15,"sandstone");F(-29,1,-15,29,1,15,M("sand","sand","sand","sand","gravel"));
const g=c("light_gray"),top="cyan_terracotta",w=c("white"),Y=13;
const rad=x=>x>6?6*sqrt(max(0,1-((x-6)/19)**1.7)):1.2+4.8*cos((6-x)/27*PI/2)**1.3,cz=x=>x<0?x*x/130:0;
F(-20,5,-7,24,21,9,(x,y,z)=>{const r=rad(x)+.3,v=y-Y-max(0,x-14)*.12;if(hypot(v,(z-cz(x))*1.15)>r)return;
 if(x>14){const m=Y-2,h=(x-14)*.3;if(abs(y-m)<h*.6)return x<17?c("red"):"air"}
 if([8,10,12].includes(x)&&abs(v)<2.2)return c("black");return v<-1.2?w:v<0?g:top});
L(13,9,0,20,8,0,w,2.3,1.2);F(15,10,-1,19,10,1,"pink_terracotta");
for(const[x,z]of[[17,2],[19,2],[21,1],[17,-2],[19,-2],[21,-1]]){S(x,10,z,"diorite_wall");S(x+1,12,z,"diorite_wall")}
N(0,8,i=>F(-2-i*.15,18+i,i<3?-1:0,7-i*1.15,18+i,i<3?1:0,top));N(0,2,i=>F(-13,15+i,1,-10-i,15+i,1,top));
N(0,11,i=>F(-19-i*.75,Y+i,3,-23-i*.42,Y+i,i<5?4:3,top));N(0,7,i=>F(-19-i*.8,Y-i,3,-23-i*.27,Y-i,3,top));
PM(s=>{N(0,9,i=>F(9-i*1.05,11-i*.5,s*(4+i),3-i*.42,11-i*.5-(i<7?1:0),s*(4+i),top));N(0,2,i=>F(-8-i,10-i,s*(2+i),-11,10-i,s*(2+i),g));
 F(18,15,s*3,18,15,s*3,c("black"));F(19,15,s*3,19,15,s*2,c("black"))});
for(const[x,z,k]of[[-22,-9,"tube"],[-10,11,"fire"],[20,-11,"brain"],[23,10,"horn"],[-4,-11,"bubble"]]){E(x,2,z,2,1,2,k+"_coral_block",2);
 A(3,(a,b,i)=>L(x,2,z,x+a*2,5+i,z+b*2,k+"_coral_block"))}
E(1,2,0,4,2,3,M("stone","mossy_cobblestone"),2);F(1,4,0,1,7,0,"light_blue_stained_glass");
//// kitchen-counters tiny
F(0,0,0,6,0,5,(x,y,z)=>(x+z)%2?Q:"polished_andesite");F(0,1,0,6,3,0,"white_terracotta");F(0,1,0,0,3,5,"white_terracotta");F(2,2,0,3,2,0,GP);
F(1,1,1,5,1,1,"stripped_birch_wood");F(1,1,2,1,1,3,"stripped_birch_wood");S(2,1,1,"water_cauldron[level=3]");S(4,1,1,"smoker[facing=south]");
S(4,2,1,"heavy_weighted_pressure_plate");F(6,1,1,6,2,1,"iron_block");S(1,3,1,"barrel");S(1,2,3,"cake");
S(4,1,4,"oak_fence");S(4,2,4,"oak_pressure_plate");S(3,1,4,st("oak","w"));S(5,1,4,st("oak","e"));
//// frame-ski excellent
F(-9,0,-5,9,1,17,M("cobblestone",SB,"andesite"));F(-9,1,-5,9,1,16,"spruce_planks");
N(0,9,i=>{const x=9-i,y=2+i*2;PM(s=>{F(s*x,y,-1,s*x,y+1,17,"dark_oak_planks");P([s*x],[-2,18],y,y+1,"stripped_spruce_wood");
 F(s*(x+1),y,-1,s*(x+1),y,17,st("dark_oak",s>0?"w":"e"));P([s*(x+1)],[-2,18],y,y,st("spruce",s>0?"w":"e"));
 if(i>5)F(s*(x+1),y,-1,s*(x+1),y,17,()=>(i>6||R()<.5)&&st("quartz",s>0?"w":"e"))});
 if(x){F(1-x,y,0,x-1,y+1,0,(a,b)=>abs(a)==3||b==7||b==13||(!a&&b>13)?"stripped_spruce_wood":GP);F(1-x,y,16,x-1,y+1,16,"spruce_planks")}});
F(0,22,-2,0,22,18,"snow[layers=4]");F(-1,2,0,1,4,0,"spruce_planks");D(0,2,0,"spruce","south");F(-2,9,16,2,11,16,GP);P([-4,-3,3,4],[16],3,4,GP);
F(-6,7,-3,6,7,-1,"spruce_slab[type=top]");F(-5,8,-3,5,8,-3,"spruce_fence");P([-5,5],[-3],2,7,"spruce_log");P([-5,5],[-2,-1],8,8,"spruce_fence");
F(-6,7,1,6,7,15,"spruce_planks");D(0,8,0,"spruce","south");P([-2,2],[-2],6,6,HL);S(0,19,-2,HL);
F(-9,2,-5,9,2,-5,"spruce_fence");P([-9,9],[-4,-3],2,2,"spruce_fence");F(-1,2,-5,1,2,-5,"air");P([-9,-2,2,9],[-5],3,3,"lantern");
N(0,1,i=>F(-1,i,-7+i,1,i,-7+i,st("spruce","s")));F(6,0,10,8,18,12,M("cobblestone",SB));S(7,19,11,"campfire");S(6,2,11,"campfire");
F(2,2,9,2,2,13,st("mangrove","w"));F(3,2,10,4,2,12,"white_carpet");BED(-2,8,12,"red");BED(2,8,12,"blue");F(-7,2,10,-7,2,15,"barrel");F(0,2,15,0,7,15,"ladder[facing=north]");
P([4,5],[-6],0,3,"warped_trapdoor[open=true,facing=north]");P([7,8],[-6],0,3,"mangrove_trapdoor[open=true,facing=north]");
PINE(-15,0,3,14);PINE(15,0,14,16);PINE(-14,0,14,10);F(11,0,2,12,1,6,"oak_log[axis=x]");F(11,2,2,12,2,6,"snow");E(-7,0,-8,3,1,1.5,"snow_block",0);
//// ambulance huge
const w=c("white"),r=c("red"),k=c("black"),gl="light_blue_stained_glass";
F(0,6,-16,56,40,16,w);F(1,8,-15,55,39,15,"air");F(57,6,-15,86,21,15,w);
N(22,33,y=>{const e=round(76-(y-22)*.6);F(57,y,-15,e,y,15,w);if(y<32){F(e-1,y,-13,e,y,13,gl);F(58,y,-14,e-2,y,14,"air");if(y>22)PM(s=>F(60,y,s*15,e-3,y,s*15,gl))}});
W(0,16,-16,56,19,16,r);W(57,16,-15,86,18,15,r);W(0,37,-16,56,38,16,r);
PM(s=>{F(22,26,s*16,34,29,s*16,r);F(26,22,s*16,30,33,s*16,r);F(43,25,s*16,52,32,s*16,gl);F(0,24,s*3,0,33,s*12,gl);
 for(const x of[15,72]){F(x-10,0,s*11,x+10,17,s*17,(a,y,z)=>{const d=hypot(a-x,y-7);return d<2?c("gray"):d<4.4?"iron_block":d<7.5?k:d<9&&"air"})}
 F(86,13,s*10,87,16,s*14,"sea_lantern");F(72,23,s*16,73,27,s*19,k);F(-1,10,s*13,-1,14,s*15,"redstone_block");F(59,20,s*16,61,20,s*16,k);
 F(61,34,s*2,65,36,s*12,s>0?"redstone_block":c("blue"));for(const x of[1,51])F(x,41,s*11,x+4,43,s*15,"blue_stained_glass")});
N(11,19,y=>F(87,y,-8,87,y,8,k),2);F(86,6,-16,89,9,16,c("gray"));F(-4,6,-15,0,8,15,c("gray"));F(0,9,0,0,36,0,k);F(2,4,-10,84,5,10,k);
F(18,40,-3,38,40,3,r);F(25,40,-10,31,40,10,r);
//// wooden-watchtower tiny
P([0,2],[0,2],0,3,"oak_log");F(1,0,1,1,3,1,"oak_planks");F(-1,3,-1,3,3,3,"oak_slab[type=top]");S(1,3,1,"oak_planks");F(1,0,2,1,3,2,"ladder[facing=south]");
W(-1,4,-1,3,4,3,"oak_fence");P([-1,3],[-1,3],5,5,"oak_fence");H(-1,-1,3,3,6,"spruce",2);
//// futuristic-research busy
const w=c("white");
for(const[X,Y,r]of[[-14,0,10],[15,3,8]]){E(X,Y,0,r,r,r,(x,y,z)=>hypot(x-X,y-Y,z)>r-.5&&(y%4==2?"cyan_stained_glass":R()<.9&&w),Y);
 C(X+2,1,r+2,Y+5,Y+5,"sea_lantern",1);F(X,Y+r+3,0,X,Y+r+9,0,"iron_bars");S(X,Y+r+11,0,"redstone_block");C(X,0,r,0,0,c("gray"))}
F(-8,1,6,7,5,10,(x,y,z)=>(y==1||y==5||z==6||z==10)&&(x%3?"light_blue_stained_glass":w));
N(0,4,i=>{F(-12+i*6,4,-15,-8+i*6,4,-12,c("blue"));F(-13+i*6,0,-17,-13+i*6,2,-17,"iron_block")});
N(0,3,i=>C(-20,5,4-i,10+i,10+i,"iron_block",1));F(18,0,3,21,17,6,M(w,"iron_block","observer"));F(15,19,2,22,19,9,c("orange"));
N(1,30,i=>S(R()*50-25,R()*5,R()*30-15,M("end_rod",w,"beacon",c("lime"))));
//// pink-pig excellent
const p="pink_wool",d=c("pink");
F(-8,4,-12,8,19,12,(x,y,z)=>abs(x/7.4)**2.4+abs((y-11)/7)**2.4+abs(z/11.5)**2.6<1&&p);
PM(s=>{for(const z of[-6,6]){E(s*4,7,z,3,4,3.4,p);C(s*4,z,2,1,6,p);C(s*4,z,2,0,0,"brown_terracotta");F(s*4,0,z+2,s*4,1,z+2,"air")}});
E(0,13,12,6,5.5,5,p);F(-4,9,16,4,14,19,(x,y)=>hypot(x/3.4,(y-11.5)/2.4)<1.05&&d);
PM(s=>{F(s,11,19,s,12,19,"purple_terracotta");F(s*2,15,16,s*3,16,16,c("black"));F(s*4,15,15,s*4,16,15,c("white"));S(s*3,16,16,c("white"));
 E(s*4.6,12,14.6,.8,.8,.8,d);
 N(0,4,i=>{const a=2+i*.9,b=6+min(i,1)*.6,z=11+(i>2?i-2:0),y=17+min(i,3);F(s*a,y,z,s*b,y,z+1,p);if(i>0&&i<3)F(s*(a+1),y,z+1,s*(b-1),y,z+1,d)});
 S(s*2,9,15,"pink_terracotta")});
F(-1,8,14,1,8,15,"pink_terracotta");
N(0,50,i=>{const a=i/50*PI*3.5;S(sin(a)*1.8,15.5-cos(a)*1.8+i*.03,-10.5-i*.1,d)});
//// small-village good
F(0,0,0,6,0,8,"cobblestone");W(0,1,0,6,1,8,"cobblestone");W(0,2,0,6,4,8,"oak_planks");P([0,6],[0,8],0,4,"stripped_oak_log");
GZ(-1,-1,7,9,4,"spruce","white_terracotta");P([0,6],[2,6],2,3,GP);P([2,3,4],[0,8],2,3,GP);P([3],[0,8],5,6,GP);
D(6,1,4,"oak","west");S(7,0,4,st("cobblestone","w"));P([7],[3,5],3,3,"wall_torch[facing=east]");
for(const z of[1,6]){F(7,0,z,7,0,z+1,"moss_block");S(7,1,z,"poppy");S(7,1,z+1,"oxeye_daisy");F(8,0,z,8,0,z+1,"oak_trapdoor[open=true,facing=east]")}
P([1,5],[9],2,3,"spruce_trapdoor[open=true,facing=south]");F(2,1,9,4,1,9,"flowering_azalea_leaves");
F(-1,0,4,-1,8,4,"cobblestone");S(-1,9,4,"cobblestone_wall");BED(1,1,1,"red");S(2,1,1,"chest[facing=south]");S(1,1,7,"crafting_table");S(1,2,7,"lantern");
S(1,1,4,"furnace[facing=east]");F(3,1,3,4,1,5,"yellow_carpet");S(5,0,-1,"composter");S(4,0,-1,"hay_block");
//// red-biplane excellent
const r=c("red"),w=c("white"),k=c("black");
F(-4,4,-11,4,12,20,(x,y,z)=>{const q=z<0?3.3:3.3-z*.11;return hypot(x,y-8-max(0,z)*.05)<=q&&(z<-8?"iron_block":z==11||z==13?w:r)});
E(0,8,-11,2,2,0,k);F(0,8,-14,0,8,-12,"gold_block");
PM(s=>{L(s,8+s,-13,s*4,8+s*5,-13,"stripped_spruce_wood");L(s,8,-13,s*4,8+s*4,-13,"stripped_spruce_wood")});
for(const[y,n,z0]of[[6,18,-3],[15,21,-4]])F(-n,y,z0-3,n,y,z0+3,(x,b,z)=>{const a=abs(x),d=hypot(a-n+6,z-z0);
 return hypot(max(0,a-n+3),z-z0)<3.5&&(d<1.1?k:d<2.5?w:a>=n-1?w:r)});
F(-1,15,-1,1,15,-1,"air");
PM(s=>{P([s*8,s*15],[-5,-2],7,14,"spruce_fence");P([s*2],[-6,-3],11,14,"spruce_fence");
 L(s*2,6,-7,s*4,2,-6,c("gray"));L(s*2,6,-3,s*4,2,-6,c("gray"));E(s*5,2,-6,0,2,2,k);S(s*5,2,-6,w);
 N(0,6,i=>F(s*(1+i),9,16+i*.45,s*(1+i),9,i>5?20:21,i>4?w:r));F(s*4,8,-8,s*4,8,-4,"polished_blackstone_wall");S(s*18,7,-3,s>0?"lime_carpet":"red_carpet")});
F(-4,2,-6,4,2,-6,"chain[axis=x]");N(0,6,i=>F(0,10+i,15+i*.6,0,10+i,i>5?20:21,(x,y,z)=>z>19?(y%2?w:r):r));F(0,6,18,0,8,18,"spruce_fence");S(0,5,18,k);
W(-2,11,0,2,11,4,"brown_terracotta");F(-1,9,1,1,11,3,"air");F(-1,12,0,1,12,0,GP);S(0,9,3,st("dark_oak","s"));F(0,9,2,0,11,2,"brown_wool");S(0,12,2,"white_terracotta");
S(0,13,2,"brown_carpet");
//// desert-oasis crude
F(0,0,0,17,1,15,"sandstone");F(6,2,5,10,2,9,"blue_wool");
for(const[x,z]of[[3,3],[14,11]]){F(x,2,z,x,5,z,"oak_planks");F(x-1,6,z-1,x+1,6,z+1,"lime_wool")}
F(14,2,2,14,9,2,"cactus");F(1,2,11,4,3,14,"yellow_wool");
//// tiered-birthday hasty
F(0,0,0,12,2,12,"white_wool");F(2,3,2,10,5,10,"pink_wool");F(4,6,4,8,8,8,"white_wool");N(4,8,x=>S(x,9,6,"torch"));
//// circus-tent crude
W(0,0,0,13,8,9,(x,y)=>y%4<2?"red_wool":"yellow_wool");F(0,9,0,13,9,9,"red_wool");F(5,10,3,8,10,6,"yellow_wool");F(6,11,4,6,17,4,"cobblestone");F(13,0,4,13,2,5,"air");
//// mosque-turquoise excellent
const s0="smooth_sandstone",cs="cut_sandstone",t="waxed_oxidized_copper",tq=c("cyan"),au="gold_block";
F(-22,0,-15,22,0,30,s0);F(-21,0,13,21,0,29,(x,y,z)=>x%4&&z%4?Q:cs);
W(-12,1,-12,12,11,12,s0);F(-12,11,-12,12,11,12,cs);W(-12,9,-12,12,9,12,(x,y,z)=>(x+z)%2?tq:"lapis_block");
W(-13,11,-13,13,11,13,"sandstone_slab[type=top]");W(-12,12,-12,12,12,12,(x,y,z)=>(x+z)%2?"sandstone_slab":cs);
PM(s=>{for(const k of[-9,-3,3,9]){F(s*12,3,k-1,s*12,6,k+1,"cyan_stained_glass_pane");S(s*12,7,k,"cyan_stained_glass_pane");
 F(k-1,3,s*12,k+1,6,s*12,"cyan_stained_glass_pane");S(k,7,s*12,"cyan_stained_glass_pane")}P([s*13],[-12,-6,0,6,12],1,10,cs)});
C(0,0,8,12,16,s0);C(0,0,8,16,16,"lapis_block");A(16,(a,b)=>F(a*8,13,b*8,a*8,14,b*8,"blue_stained_glass"));
[8,8.6,9,9,8.8,8.4,7.7,6.8,5.6,4.2,2.7,1.5,.7].forEach((r,i)=>C(0,0,r,17+i,17+i,t));C(0,0,6,11,22,"air");
F(0,30,0,0,32,0,au);for(const[x,y]of[[-1,33],[0,33],[1,33],[-2,34],[-2,35],[-1,36],[0,36]])S(x,y,0,au);
F(-6,1,12,6,15,15,cs);F(-5,1,15,5,14,15,(x,y)=>(x+y)%2?tq:"lapis_block");
N(1,12,y=>{const r=min(3,12-y);F(-r-1,y,15,r+1,y,15,Q);F(-r,y,14,r,y,15,"air")});F(-1,1,12,1,4,13,"air");F(-1,1,12,1,4,12,"dark_oak_planks");
D(0,1,12,"dark_oak","north");F(-1,7,13,1,9,13,t);S(0,12,14,HL);F(-11,1,-11,11,1,11,(x,y,z)=>z%3?"red_carpet":"yellow_carpet");
PM(s=>{const x=s*17;F(x-3,1,9,x+3,5,15,cs);C(x,12,2,6,28,(a,y)=>y%6==3?tq:s0);C(x,12,1.2,29,37,s0);
 for(const y of[19,29]){C(x,12,2.6,y-1,y-1,cs);C(x,12,3.2,y,y,cs);C(x,12,3.2,y+1,y+1,"sandstone_wall",1.2)}
 K(x,12,2,37,6,t);F(x,43,12,x,44,12,"lightning_rod");for(const z of[-9,9])E(s*9,13,z,2,2.5,2,t,12);
 for(const z of[20,26]){S(s*10,1,z,cs);F(s*10,2,z,s*10,4,z,"azalea_leaves");S(s*6,1,z,"sandstone_wall");S(s*6,2,z,"lantern")}});
W(-3,1,19,3,1,27,"smooth_quartz_slab");F(-2,0,20,2,0,26,"water");
//// beach-parasols wrong
const k=c("black"),d="polished_blackstone";
const inside=(x,z)=>x>=0&&x<=22&&z<=0&&(x<11?z>=-22-sqrt(max(0,36-(x-5.5)**2)):z>=-12-10*(1+cos((x-11)/11*PI))/2);
F(0,9,-29,22,13,0,(x,y,z)=>inside(x,z)&&(y==9||!(inside(x+1,z)&&inside(x-1,z)&&inside(x,z-1)&&inside(x,z+1))?k:y==10?"gold_block":y==11&&x%2&&"chain[axis=z]"));
F(0,14,-29,22,28,-2,(x,y,z)=>inside(x,z)&&y==14+round(x*.55)&&k);F(20,14,-8,20,24,-8,"dark_oak_fence");
F(0,9,1,22,9,4,k);F(1,10,1,21,10,4,Q);P([0,22],[1,2,3,4],10,11,k);N(1,21,x=>{if([1,2,4,5,6].includes(x%7))F(x,11,1,x,11,2,"black_carpet")});
for(const[x,z]of[[2,0],[20,0],[6,-23]]){C(x,z,1,6,8,k);F(x,1,z,x,5,z,d);S(x,0,z,"gold_block")}
F(11,1,0,11,8,0,d);P([10,12],[1],1,1,"gold_block");F(10,1,0,12,1,0,d);F(6,5,8,16,5,11,k);F(7,6,8,15,6,11,"red_wool");P([6,16],[8,11],0,4,d);
//// mushroom-shaped partly-wrong
C(0,0,5,0,10,"mushroom_stem",1.3);C(0,0,6,0,0,"mossy_cobblestone");C(0,0,4,0,0,"oak_planks");C(0,0,10,10,10,"smooth_sandstone");
E(0,11,0,11,7,11,c("blue"),11);C(0,0,11,10,10,c("blue"),1.4);
F(-1,1,5,1,3,5,"spruce_planks");D(0,1,5,"spruce","north");F(-1,4,6,1,4,6,"spruce_slab");S(1,3,6,HL);S(0,0,7,st("cobblestone","n"));
PM(s=>{F(s*5,3,-1,s*5,5,1,GP);F(s*6,2,-1,s*6,2,1,"flowering_azalea_leaves")});F(-1,6,5,1,7,5,GP);F(5,15,-3,6,20,-2,"bricks");S(5,21,-3,"campfire");BED(-2,1,-2,"blue");
for(const[x,z]of[[10,8],[-9,9]]){F(x,0,z,x,2,z,"mushroom_stem");E(x,3,z,2,1,2,c("blue"),3)}
//// knight-holding wrong
const g=c("green"),k=c("black"),y0=c("yellow");
F(-4,4,-2,14,6,2,c("gray"));F(4,7,-3,15,11,3,g);F(4,12,-2,14,12,2,g);F(16,6,-2,16,10,2,"iron_bars");F(5,9,-3,15,9,3,y0);F(-5,6,-4,3,9,4,g);
W(-5,10,-4,3,16,4,"glass");P([-5,3],[-4,4],10,16,k);F(-6,17,-5,4,17,5,g);F(-5,18,-4,3,18,4,y0);F(-3,10,-1,-2,11,1,"brown_wool");F(11,13,2,11,19,2,"polished_blackstone_wall");
PM(s=>{for(const[X,r,a,b]of[[-2,6,5,8],[12,3.5,4,6]])F(X-7,0,s*a,X+7,13,s*b,(x,y,z)=>{const d=hypot(x-X,y-r);
 return d<=r+.4&&(d<r*.55?abs(z)<b&&y0:d<r-.5||sec(x-X,y-r,28)%2?k:c("gray"))});F(-6,13,s*5,2,13,s*8,g);S(16,11,s*3,"sea_lantern")});
F(12,3,-4,12,4,4,k);F(-10,5,0,-6,5,0,"iron_block");
//// trophy-cup excellent
const g="gold_block",b="polished_blackstone";
F(-8,0,-8,8,1,8,b);H(-8,-8,8,8,2,b,1);F(-6,3,-6,6,7,6,"dark_oak_planks");P([-6,6],[-6,6],3,7,"stripped_dark_oak_log");F(-7,8,-7,7,8,7,b);
F(-4,4,7,4,6,7,g);F(-2,5,7,2,5,7,"raw_gold_block");
[5.5,5,3.5,2.3,1.6,1.3,1.3,2.3,2.8,2.3,1.3,1.3,2].forEach((r,i)=>C(0,0,r,9+i,9+i,i==8?"raw_gold_block":g));
const pr=[3,4.6,5.8,6.7,7.4,7.9,8.2,8.4,8.5,8.5,8.5,8.5,8.6,8.8,9.2,10];
pr.forEach((r,i)=>C(0,0,r,22+i,22+i,i==12?"raw_gold_block":g,i<3?99:i<6?2.8:1.9));
PM(s=>{const p=[[8,34],[11,36],[14,36],[16,34],[16,31],[14,28],[11,26],[8,24],[8,22],[10,21]];
 N(0,8,i=>L(s*p[i][0],p[i][1],0,s*p[i+1][0],p[i+1][1],0,g,.8));
 F(-2,28,s*9,2,32,s*9,(x,y)=>{const d=abs(x)+abs(y-30);return d==0?"redstone_block":d==1?"diamond_block":d==2&&"raw_gold_block"})});
A(8,(a,d,i)=>S(a*8.7,34,d*8.7,i%2?"emerald_block":"lapis_block"));
//// water-tower plain
F(-8,0,-8,8,0,8,GR);P([-3,3],[-3,3],1,13,"iron_block");W(-3,7,-3,3,7,3,"iron_block");C(0,0,5,14,20,c("light_gray"));C(0,0,4,15,20,"water");K(0,0,5,21,4,c("gray"));
//// carousel-striped busy
C(0,0,11,0,1,(x,y,z)=>(x+z)%2?"purple_wool":Q);C(0,0,1.5,2,12,M("gold_block","glowstone","blue_glazed_terracotta"));
N(0,5,i=>C(2,1,3+i*2,13+i,13+i,(x,y,z)=>sec(x,z,12)%2?"red_wool":"white_wool",1.3));
A(8,(a,b,i)=>{const x=round(a*8),z=round(b*8),y=3+i%3*2,m=["white","brown","pink","black"][i%4]+"_wool";F(x,2,z,x,12,z,"oak_fence");
 F(x+1,y+1,z+1,x+4,y+2,z+1,m);F(x+5,y+4,z+1,x+6,y+4,z+1,m);P([x+1,x+4],[z+2],y-1,y,m);S(x+2,y+4,z+1,"blue_carpet")});
A(24,(a,b,i)=>{S(a*13,12,b*13,i%2?"sea_lantern":"lime_wool");S(a*13,2,b*13,"birch_fence")});F(0,21,0,0,24,0,"gold_block");F(2,23,0,4,24,0,"blue_wool");
F(7,0,7,12,5,11,"cyan_terracotta");F(6,7,6,13,7,12,st("crimson","e",1));
//// white-house hasty
F(0,0,0,26,8,10,c("white"));F(9,8,-4,17,8,-1,c("white"));P([9,12,14,17],[-4],0,7,Q);P([2,5,21,24],[0],4,5,"glass");F(13,0,0,13,2,0,"air");
//// neuschwanstein-castle huge
const w=M("calcite","calcite",c("white"),"smooth_quartz"),rf="deepslate_tiles",gl="black_stained_glass";
F(-60,0,-26,60,13,26,(x,y,z)=>{const d=(abs(x/(59-y*.6))**4+abs(z/(25-y*.65))**4)+.12*sin(x*.5)*cos(z*.6+y*.3);
 return d<1&&(y>11||d>.55)&&(sin(x*.3+z*.4)+cos(y*.7+x*.1)>1.1?"moss_block":R()<.6?"stone":"andesite")});
const hall=(a,g,d,f,h,m,roof)=>{W(a,10,g,d,h,f,m);N(18,h-3,y=>{N(a+2,d-3,x=>P([x,x+1],[g,f],y,y+2,gl),5);N(g+2,f-2,z=>P([a,d],[z],y,y+2,gl),3);
 W(a,y-2,g,d,y-2,f,"smooth_sandstone")},6);
 if(roof=="x")N(0,(f-g)/2+1,i=>{const y=h+1+floor(i*1.5);F(a,y-1,g-1+i,d,y+1,f+1-i,rf);for(const x of[a,d])F(x,y-1,g-1+i,x,y+1,f+1-i,m)});else H(a-1,g-1,d+1,f+1,h+1,"deepslate_tile")};
const tow=(x,z,r,h,k,m=w)=>{C(x,z,r,8,h,m);N(20,h-4,y=>A(4,(a,b)=>F(x+a*r,y,z+b*r,x+a*r,y+1,z+b*r,gl)),7);C(x,z,r+1,h-1,h,"smooth_sandstone");
 C(x,z,r+1,h+1,h+1,(a,y,b)=>(a+b)%2&&"calcite",1);C(x,z,r-.7,h+1,h+4,m);K(x,z,r+.4,h+5,k,rf);F(x,h+5+k,z,x,h+6+k,z,"lightning_rod")};
F(-46,13,-13,48,13,13,SB);hall(-46,-9,-8,9,46,w,"x");hall(-7,-14,30,-6,28,w,"x");hall(-7,6,14,14,33,w,"x");hall(38,-10,48,10,28,"bricks");
W(14,10,12,38,20,13,w);N(14,38,x=>S(x,21,13,"calcite"),2);F(30,10,-13,38,20,-12,w);
tow(-16,-11,4,68,14);tow(-22,10,3,58,11);for(const x of[-46,-8])PM(s=>tow(x,s*9,2,47,8));PM(s=>tow(47,s*11,3,31,6));
hall(22,-15,30,-7,48,w);F(21,47,-16,31,49,-6,"smooth_sandstone");tow(26,-11,3,54,7);
F(38,14,-2,49,19,2,"air");W(49,13,-3,49,21,3,"smooth_sandstone");F(49,14,-2,49,19,2,"air");N(0,12,i=>F(49+i,0,-3,49+i,13-i,3,SB));
N(-41,-13,x=>PM(s=>{F(x,49,s*8,x+1,52,s*7,"calcite");F(x,53,s*8,x+1,53,s*6,rf)}),7);F(-49,30,-4,-47,30,4,"smooth_sandstone");W(-49,31,-4,-47,31,4,"sandstone_wall");
N(-52,52,x=>PM(s=>PINE(x+R()*4,0,s*(25+R()*2),12+floor(R()*4)*2)),9);
//// dome-rock plain
F(-13,0,-13,13,9,13,(x,y,z)=>abs(x)+abs(z)<=18&&(y<4?Q:y<9?c("blue"):c("light_gray")));C(0,0,7,10,13,c("blue"));E(0,14,0,7,8,7,"gold_block",14);F(0,23,0,0,25,0,"gold_block");
PM(s=>{F(-1,0,s*13,1,3,s*12,"air");F(s*13,0,-1,s*12,3,1,"air");P([-3,0,3],[s*13],5,7,"glass");P([s*13],[-3,0,3],5,7,"glass")});
//// house-blue hasty
W(0,0,0,7,3,6,"blue_wool");F(0,4,0,7,4,6,"white_wool");F(0,0,3,0,1,3,"air");
//// tower-bridge partly-wrong
const r=c("red");F(-44,8,-3,44,8,3,c("gray"));PM(s=>F(-44,9,s*3,44,9,s*3,"mangrove_fence"));N(-43,43,x=>F(x,8,0,x+1,8,0,c("white")),4);
PM(s=>{const X=s*20;F(X-3,0,-6,X+3,2,6,SB);F(s*42,0,-4,s*45,7,4,SB);PM(t=>F(X-1,3,t*4,X+1,33,t*5,r));for(const y of[6,17,24,31])F(X-1,y,-4,X+1,y+1,4,r)});
PM(t=>N(-44,44,x=>{const h=u=>abs(u)<=20?12+u*u/19:33-(abs(u)-20),y=h(x);L(x,y,t*4,x,min(y,max(9,min(h(x-1),h(x+1))+1)),t*4,r);
 if(x%3==0)F(x,8,t*4,x,y-1,t*4,"iron_bars");S(x,8,t*4,r)}));
//// snowman-top excellent
const s0="snow_block",k=c("black");
E(0,7,0,9,8,9,s0,0);E(0,19,0,7,6.5,7,s0);E(0,29,0,5,5,5,s0);
C(0,0,5.4,24,25,(x,y,z)=>sec(x,z,16)%2?"red_wool":"green_wool");
N(15,24,y=>{const x=-floor(7.3*sqrt(max(0,1-((y-19)/6.8)**2-.2)))-1;F(x,y,3,x+1,y,4,y%3?"red_wool":"green_wool")});
C(0,0,6.4,33,33,k);C(0,0,4,34,40,k);C(0,0,4,34,35,c("red"));C(0,0,4.5,41,41,k);S(-4,35,3,"oak_leaves");S(-3,36,3,"oak_leaves");S(-4,36,2,"redstone_block");
PM(s=>{F(-5,30,s*2,-4,31,s*2,"coal_block");S(-4,28,s*3,"coal_block");S(-4,27,s*2,"coal_block");S(-4,26,s,"coal_block");
 L(0,21,s*6,0,22+s,s*12,"dark_oak_wood");L(0,22+s,s*12,-1,25+s*3,s*16,"dark_oak_wood");
 L(-1,24+s*2,s*15,-1,24+s*2,s*18,"dark_oak_wood");L(0,23+s*2,s*14,0,27+s*2,s*13,"dark_oak_wood")});
S(-4,26,0,"coal_block");F(-11,29,0,-5,29,0,c("orange"));F(-8,28,0,-5,29,0,c("orange"));F(-6,29,-1,-5,29,1,c("orange"));
for(const[x,y]of[[-7,21],[-8,18],[-9,11],[-10,7]])F(x,y,0,x+1,y,0,"coal_block");
F(-3,4,-13,-3,22,-13,"oak_fence");F(-3,3,-13,-3,4,-13,"oak_log");K(-3,-13,2,0,5,"hay_block");E(-8,1,8,1.5,1.5,1.5,s0,0);
//// round-stone excellent
const m=(x,y)=>y<5&&R()<.4?"mossy_stone_bricks":M(SB,SB,SB,"cracked_stone_bricks","andesite")();
C(0,0,4,0,21,m,1.3);C(0,0,5,0,0,"cobblestone");C(0,0,5,1,1,"stone_brick_slab",1);
for(const y of[7,14]){C(0,0,4,y,y,"polished_andesite");C(0,0,3,y,y,"spruce_planks");S(2,y+1,-1,"barrel");S(2,y+2,-1,"lantern")}
C(0,0,5,20,20,(x,y,z)=>st("stone_brick",abs(x)>abs(z)?(x>0?"w":"e"):(z>0?"n":"s"),1),1);
C(0,0,5,21,21,SB);C(0,0,4,21,21,"spruce_planks");C(0,0,5,22,22,m,1);
C(0,0,5,23,24,(x,y,z)=>floor((atan2(z,x)/PI+1)*8+.5)%2==0&&(y==23?SB:"stone_brick_slab"),1);
for(const y of[10,16])PM(s=>{F(s*4,y,0,s*4,y+1,0,GP);F(0,y,s*4,0,y+1,s*4,"iron_bars");S(s*5,y-1,0,st("stone_brick",s>0?"w":"e",1));
 S(0,y-1,s*5,st("stone_brick",s>0?"n":"s",1));S(s*5,y+2,0,"stone_brick_slab");S(0,y+2,s*5,"stone_brick_slab")});
S(0,1,5,"air");D(0,1,4,"spruce","north");P([-1,1],[5],1,2,"stone_brick_wall");S(-1,3,5,st("stone_brick","e"));S(1,3,5,st("stone_brick","w"));
S(0,3,5,"chiseled_stone_bricks");S(0,4,5,"lantern");F(-1,0,6,1,0,6,st("stone_brick","n"));S(0,6,5,"blue_wall_banner[facing=south]");
F(1,1,-3,1,21,-3,"ladder[facing=south]");BED(-2,8,-1,"blue");S(-2,1,0,"chest");P([-4,4],[0],3,4,"iron_bars");
S(0,22,0,"stone_brick_wall");F(0,23,0,0,30,0,"spruce_fence");S(0,31,0,"lightning_rod");
N(1,6,x=>F(x,x>4?28:27,x>2&&x<5?1:0,x,x>5?29:30,x>2&&x<5?1:0,"blue_wool"));E(-5,1,-2,1,1,1,"oak_leaves",0);
//// purple-octopus partly-wrong
C(0,0,20,0,0,"sand");const o=M(c("orange"),c("orange"),"orange_wool");E(0,14,-2,6,7,7,o);E(0,7,0,5,3,5,o);
A(5,(a,b,i)=>N(0,44,j=>{const t=j/44,d=3+t*14,w=sin(t*5+i)*2.5*t,y=2.5+4*(1-t)**3+max(0,t-.7)**2*70,r=2.2-t*1.5,x=b*d+a*w,z=a*d-b*w;
 E(x,y,z,r,r,r,(u,v)=>v<y-r*.5?"white_terracotta":o(),1)}));
PM(s=>{E(s*3,10,4,1.5,1.5,1.3,c("white"));F(s*3,10,5,s*3,11,6,c("black"))});E(10,1,12,2,1,2,"stone",1);E(0,1,-16,1,3,1,"brain_coral_block",1);
//// storey-brick good
F(-4,0,-7,17,0,12,GR);F(0,0,0,12,0,8,"oak_planks");W(0,1,0,12,9,8,"bricks");F(0,5,0,12,5,8,SB);F(1,5,1,11,5,7,"oak_planks");P([0,12],[0,8],1,9,SB);
GX(-1,-1,13,9,10,"deepslate_tile","bricks");W(0,10,0,12,10,8,"bricks");
for(const y of[2,7]){P([2,3,9,10],[0,8],y,y+1,GP);P([0],[3,4,5],y,y+1,GP);P([2,3,9,10],[-1,9],y-1,y-1,"smooth_quartz_slab[type=top]")}
D(6,1,0,"dark_oak","south");D(6,6,0,"dark_oak","south");F(4,5,-3,8,5,-1,"smooth_quartz");P([4,8],[-3],1,4,"quartz_pillar");
F(4,6,-3,8,6,-3,"dark_oak_fence");P([4,8],[-2,-1],6,6,"dark_oak_fence");S(6,4,-2,HL);
F(13,1,3,14,6,5,"bricks");F(13,7,3,13,16,4,"bricks");F(14,7,3,14,7,5,st("brick","w"));F(13,17,3,13,17,4,"flower_pot");
F(5,0,-7,7,0,-1,"gravel");F(0,1,-2,3,1,-2,"azalea_leaves");F(9,1,-2,12,1,-2,"azalea_leaves");
N(0,4,i=>{S(4+i,5,7,"air");S(4+i,1+i,7,st("oak","e"))});BED(2,6,2,"green");F(11,1,3,11,2,5,"bookshelf");
//// flying-saucer busy
const m=M("iron_block",c("light_gray"),"smooth_stone");
[5,9,13,15,12,8].forEach((r,i)=>C(i>3?2:0,0,r,18+i,18+i,m,2.6));E(4,26,2,5,4,5,M("lime_stained_glass","cyan_stained_glass"),26);F(0,24,0,1,27,0,"slime_block");
A(16,(a,b,i)=>S(a*17,22,b*13,["redstone_block","sea_lantern","gold_block","lapis_block"][i%4]));
N(0,15,y=>C(-6+y*.1,4,1+y*.35,y,y,()=>R()<.7&&M("yellow_stained_glass","yellow_stained_glass","glowstone")(),1));
A(3,(a,b)=>{L(a*10,17,b*10,a*14,10,b*14,"iron_bars");C(a*12,b*12,1,8,8,c("gray"))});F(0,32,0,0,36,0,"end_rod");
F(3,6,2,6,7,3,M("white_wool","black_wool"));P([3,6],[2,3],4,4,"black_wool");N(1,25,i=>S(R()*34-17,R()*32,R()*34-17,"sea_lantern"));
//// blue-whale crude
F(-4,0,-5,22,0,10,"water");F(0,1,0,11,6,5,"lapis_block");F(12,2,2,17,3,3,"lapis_block");F(18,1,2,18,6,3,"blue_wool");
P([0],[1,4],5,5,"white_wool");F(0,2,1,0,2,4,"red_wool");F(4,7,2,4,13,2,"glass");
//// glass-pyramid excellent
const py=(X,Z,r,h,k)=>N(0,h,y=>{const q=round(r*(1-y/h));const q2=y==h?0:min(q,round(r*(1-(y+1)/h))+1);
 N(q2,q,u=>W(X-u,1+y,Z-u,X+u,1+y,Z+u,(x,b,z)=>{const a=abs(x-X),d=abs(z-Z),t=min(a,d);
 return a==d?c("light_gray"):k&&((t+y)%k==0||(t-y)%k==0)?"gray_stained_glass":"light_blue_stained_glass"}))});
F(-29,0,-24,29,0,29,(x,y,z)=>x%6&&z%6?"smooth_sandstone":"smooth_stone");W(-17,0,-17,17,0,17,"polished_andesite");
py(0,0,17,19,6);py(-24,0,4,4);py(24,0,4,4);py(0,24,4,4);
PM(s=>{F(s*19,0,-22,s*28,0,28,(x,y,z)=>{const a=abs(x)-19,d=abs(z)-6;return d>=0&&abs(z)<=21&&a+d*.55<=9.4&&(a&&d&&a+d*.55<8.3&&abs(z)<20?"water":"polished_deepslate")});
 F(s*6,0,19,s*18,0,28,(x,y,z)=>{const a=abs(x)-6,d=z-19;return a*.75+d<=9.4&&(a&&d&&a*.75+d<8.2?"water":"polished_deepslate")});
 F(s*22,1,10,s*22,3,10,"white_stained_glass_pane");F(s*22,1,-10,s*22,3,-10,"white_stained_glass_pane");
 for(const[x,z]of[[8,-22],[17,-22],[27,-22],[27,27]]){F(s*x,1,z,s*x,4,z,"polished_blackstone_wall");S(s*x,5,z,"lantern")}});
F(-2,1,-17,2,4,-14,"iron_block");F(-1,1,-17,1,3,-13,"air");P([-8,8],[-8,8],0,0,"sea_lantern");
C(0,0,5,0,0,"polished_diorite");C(0,0,1,1,3,"smooth_quartz");N(0,20,i=>S(cos(i*.25)*3,1+floor(i/8),sin(i*.25)*3,"smooth_quartz_slab"));
//// cave-amethyst hasty
F(0,0,0,12,8,8,"stone");F(1,1,1,11,7,8,"amethyst_block");F(2,2,2,10,6,8,"air");P([4,8],[6],2,2,"amethyst_cluster");
//// stonehenge good
const m=M("stone","stone","andesite","andesite","tuff","mossy_cobblestone");
const slab=(r,a,w,t,y1,y2)=>{const X=r*cos(a),Z=r*sin(a);F(X-7,y1,Z-7,X+7,y2,Z+7,(x,y,z)=>
 abs((x-X)*cos(a)+(z-Z)*sin(a))<=t&&abs((z-Z)*cos(a)-(x-X)*sin(a))<=w&&m())};
N(0,19,i=>{const a=i*PI/10;if(i==8||i==13)return slab(22,a,1.4,3,0,0);slab(19,a,1.5,1.1,0,i==12?3:6);
 if(![7,9,11,12,14].includes(i))slab(18.8,a+PI/20,3.3,1,7,8)});
N(0,4,i=>{const a=PI+(i-2)*1.05,h=11-abs(i-2);PM(s=>slab(10,a+s*.22,1.3,1.1,0,h));slab(9.8,a,3.9,1.1,h+1,h+2)});
A(18,(a,b)=>{if(R()<.8)F(a*14.5,0,b*14.5,a*14.5,1+R(),b*14.5,"cobblestone")});A(9,(a,b,i)=>{if(i)F(a*6,0,b*6,a*6,2,b*6,"tuff")});
F(-2,0,-2,-1,0,2,"smooth_stone");E(28,1,2,1.5,4,1.5,m,0);
