const {sin,cos,abs,sqrt,hypot,round,floor,ceil,min,max,atan2,PI}=Math, R=Math.random, A="air";
const P=(...a)=>()=>a[floor(R()*a.length)], c=n=>n+"_concrete", w=n=>n+"_wool", lf=n=>n+"_leaves[persistent=true]";
const st=(n,f,t)=>`${n}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[f]},half=${t?"top":"bottom"}]`;
function S(x,y,z,m){x=round(x);y=round(y);z=round(z);if(typeof m=="function")m=m(x,y,z);if(m)safeSetBlock(x,y,z,m);}
function F(a,b,d,e,f,g,m){[a,b,d,e,f,g]=[a,b,d,e,f,g].map(round);[a,e]=[min(a,e),max(a,e)];[b,f]=[min(b,f),max(b,f)];[d,g]=[min(d,g),max(d,g)];
 if(typeof m=="string")return safeFill(a,b,d,e,f,g,m);for(let x=a;x<=e;x++)for(let y=b;y<=f;y++)for(let z=d;z<=g;z++)S(x,y,z,m);}
const ev=(m,x,y,z)=>typeof m=="function"?m(x,y,z):m;
function W(a,b,d,e,f,g,m){F(a,b,d,e,f,d,m);F(a,b,g,e,f,g,m);F(a,b,d,a,f,g,m);F(e,b,d,e,f,g,m);}
function E(a,b,d,p,q,r,m,y0=-999){F(a-p-1,max(b-q-1,y0),d-r-1,a+p+1,b+q+1,d+r+1,(x,y,z)=>hypot((x-a)/(p+.3),(y-b)/(q+.3),(z-d)/(r+.3))<=1&&ev(m,x,y,z));}
function C(a,y0,d,r,y1,m,i=-1){F(a-r-1,y0,d-r-1,a+r+1,y1,d+r+1,(x,y,z)=>{const h=hypot(x-a,z-d);return h<=r+.4&&h>i+.4&&ev(m,x,y,z);});}
function K(a,y,d,r,h,m){for(let i=0;i<h;i++)C(a,y+i,d,r*(1-i/(h-1)),y+i,m);}
function DZ(a,b,z0,z1,r,m){F(a-r-1,b-r-1,z0,a+r+1,b+r+1,z1,(x,y,z)=>hypot(x-a,y-b)<=r+.4&&ev(m,x,y,z));}
function DX(x0,x1,b,d,r,m){F(x0,b-r-1,d-r-1,x1,b+r+1,d+r+1,(x,y,z)=>hypot(z-d,y-b)<=r+.4&&ev(m,x,y,z));}
function L(a,b,d,e,f,g,m,r=0,q=r){const n=max(1,ceil(max(abs(e-a),abs(f-b),abs(g-d))*1.5));for(let i=0;i<=n;i++){const t=i/n,k=r+(q-r)*t;
 const x=a+(e-a)*t,y=b+(f-b)*t,z=d+(g-d)*t;k>.5?E(x,y,z,k,k,k,m):S(x,y,z,m);}}
function GX(a,d,e,g,y,n,m,o=1){for(;d<=g;d++,g--,y++){if(d==g){F(a,y,d,e,y,d,n+"_slab");break;}
 F(a,y,d,e,y,d,st(n,"s"));F(a,y,g,e,y,g,st(n,"n"));if(m&&g-d>1)for(const x of[a+o,e-o])F(x,y,d+1,x,y,g-1,m);}}
function GZ(a,d,e,g,y,n,m,o=1){for(;a<=e;a++,e--,y++){if(a==e){F(a,y,d,a,y,g,n+"_slab");break;}
 F(a,y,d,a,y,g,st(n,"e"));F(e,y,d,e,y,g,st(n,"w"));if(m&&e-a>1)for(const z of[d+o,g-o])F(a+1,y,z,e-1,y,z,m);}}
function RING(a,d,e,g,y,n,t){F(a,y,d,a,y,g,st(n,"e",t));F(e,y,d,e,y,g,st(n,"w",t));F(a,y,d,e,y,d,st(n,"s",t));F(a,y,g,e,y,g,st(n,"n",t));}
function HIP(a,d,e,g,y,n,m,k=99){for(;a<=e&&d<=g&&k--;a++,e--,d++,g--,y++){F(a,y,d,e,y,g,m);if(a<e&&d<g)RING(a,d,e,g,y,n);}}
function D(x,y,z,n,f){S(x,y,z,`${n}_door[facing=${f},half=lower]`);S(x,y+1,z,`${n}_door[facing=${f},half=upper]`);}
function T(x,y,z,h,r,n="oak"){E(x,y+h,z,r,r*.7,r,lf(n));F(x,y,z,x,y+h-1,z,n+"_log");}
const M=f=>{f(1);f(-1);},Q=f=>M(a=>M(b=>f(a,b))),N=(a,b,s,f)=>{for(let i=a;i<=b;i+=s)f(i);},HL="lantern[hanging=true]";
const SIDES=(x,z,f)=>{for(const[p,q]of[[1,0],[-1,0],[0,1],[0,-1]])f((u,y,v,U,Y,V,m)=>F(x+p*v+q*u,y,z+q*v+p*u,x+p*V+q*U,Y,z+q*V+p*U,m));};
//// house-blue excellent
const b=w("blue"),q="smooth_quartz",p="quartz_pillar";
F(-8,0,-5,8,0,5,"stone_bricks");F(-7,0,-4,7,0,4,"birch_planks");W(-8,1,-5,8,8,5,b);F(-7,5,-4,7,5,4,"birch_planks");
GX(-9,-7,9,7,7,q,b);F(-9,14,0,9,14,0,q+"_slab");Q((i,j)=>F(8*i,1,5*j,8*i,8,5*j,p));
F(-3,0,5,3,0,8,"stone_bricks");W(-3,1,5,3,8,8,b);F(-2,1,5,2,4,7,A);F(-2,0,5,2,0,7,"birch_planks");
for(let i=0;i<4;i++){F(i-4,8+i,5-i,i-4,8+i,9,st(q,"e"));F(4-i,8+i,5-i,4-i,8+i,9,st(q,"w"));F(i-3,8+i,6-i,3-i,8+i,8,b);}F(0,12,2,0,12,9,q+"_slab");
M(i=>{F(3*i,1,8,3*i,7,8,p);F(5*i,2,5,6*i,3,5,"glass_pane");F(5*i,1,6,6*i,1,6,lf("flowering_azalea"));F(5*i,4,6,6*i,4,6,q+"_slab");
F(4*i,2,-5,6*i,3,-5,"glass_pane");F(4*i,1,-6,6*i,1,-6,st(q,"s",1));F(4*i,4,-6,6*i,4,-6,q+"_slab");F(5*i,6,5,6*i,6,5,"glass_pane");
M(j=>{F(8*i,2,2*j,8*i,3,3*j,"glass_pane");F(9*i,1,2*j,9*i,1,3*j,st(q,i>0?"w":"e",1));});F(8*i,7,-1,8*i,9,1,"glass_pane");
F(2*i,1,11,2*i,3,11,"birch_fence");S(2*i,3,9,HL);});
F(-2,0,9,2,0,11,"birch_planks");F(-1,0,12,1,0,12,st("birch","n"));F(-3,4,9,3,4,12,q+"_slab");D(0,1,8,"birch","north");S(0,3,8,"glass");
F(-1,6,8,1,8,8,"glass_pane");D(0,1,-5,"birch","south");F(5,1,-3,5,15,-2,"bricks");F(5,16,-3,5,16,-2,"brick_slab");
S(-6,1,-4,"red_bed[part=head,facing=north]");S(-6,1,-3,"red_bed[part=foot,facing=north]");F(-4,1,-4,-2,2,-4,"bookshelf");
S(7,1,-4,"furnace");S(7,1,4,"crafting_table");F(-2,1,-1,2,1,2,"white_carpet");S(0,4,0,HL);
//// space-shuttle ordinary
const h=c("white"),k=c("black");
DX(0,28,5,0,3,h);E(28,5,0,7,3,3,(x,y)=>x>33||y<3?k:h);F(0,2,-2,29,2,2,k);
for(let z=3;z<=13;z++)M(s=>{const e=20-(z-3)*1.6;F(1,3,z*s,e,3,z*s,h);S(e+1,3,z*s,k);S(0,3,z*s,c("gray"));});
for(let y=0;y<9;y++)F(-y/3,9+y,0,7-y,9+y,0,h);
F(30,7,-2,32,7,2,"black_stained_glass");
for(const[y,z]of[[7,0],[4,2],[4,-2]]){DX(-3,-1,y,z,1,c("gray"));S(-3,y,z,"glowstone");}
F(10,8,0,24,8,0,c("light_gray"));F(4,3,7,6,3,8,c("red"));S(6,3,7,c("blue"));
F(28,0,0,28,1,0,k);M(s=>F(6,0,5*s,6,2,5*s,k));
//// yellow-excavator hasty
F(0,0,0,7,1,1,c("black"));F(0,0,4,7,1,5,c("black"));F(1,2,0,6,4,5,c("yellow"));F(4,5,0,6,6,2,"glass");
F(7,4,3,13,4,3,c("yellow"));F(13,2,3,13,4,3,c("yellow"));F(12,0,2,14,1,4,c("gray"));
//// observatory-white excellent
const sb=P("stone_bricks","stone_bricks","stone_bricks","andesite");
C(0,0,0,12,0,"polished_andesite");C(0,1,0,9,9,"bricks",8);C(0,1,0,9,2,sb,8);C(0,9,0,11,9,"smooth_stone");C(0,10,0,11,10,"iron_bars",10);
N(0,7,1,i=>{const a=(i+.5)*PI/4,x=9.6*cos(a),z=9.6*sin(a);F(x,1,z,x,8,z,"quartz_pillar");});
SIDES(0,0,f=>{f(-1,4,9,1,6,9,"glass_pane");f(-1,3,10,1,3,10,"stone_brick_slab[type=top]");f(-1,7,9,1,7,9,"quartz_block");});
C(0,10,0,9,11,c("light_gray"),8);
E(0,12,0,9,9,9,(x,y,z)=>hypot(x,y-12,z)<7.9?0:z<2&&y>12&&abs(x)<3?0:abs(x)==3?"iron_block":c("white"),12);
C(0,10,0,2,11,"polished_deepslate");M(s=>F(2*s,11,0,2*s,15,0,"polished_deepslate"));F(-2,15,0,2,15,0,"gold_block");
F(-3,10,-16,3,28,6,(x,y,z)=>{const t=(y-15)*.6-z*.8,d=hypot(x,(y-15)*.8+z*.6);if(t<-4||t>14)return;
if(t>12.8&&d<1.5)return"light_blue_stained_glass";if(d<(t>11?2.4:t<-2?.8:1.7))return t>11||abs(t-6)<.7?"gold_block":c("gray");});
F(9,0,-5,20,0,5,"polished_andesite");W(9,1,-4,19,5,4,"bricks");W(9,1,-4,19,1,4,sb);GX(9,-5,20,5,5,"deepslate_tile","bricks");F(9,1,-1,9,3,1,A);
M(s=>{for(const x of[12,16])F(x,2,4*s,x+1,3,4*s,"glass_pane");F(19,1,4*s,19,4,4*s,"quartz_pillar");S(20,1,2*s,"stone_brick_wall");S(20,2,2*s,"lantern");});
D(19,1,0,"dark_oak","west");F(21,0,-1,21,0,1,st("stone_brick","w"));S(19,7,0,"glass");S(14,1,3,"cartography_table");F(11,1,-3,15,1,-3,"bookshelf");
D(0,1,-9,"dark_oak","south");F(-1,0,-13,1,0,-13,st("stone_brick","s"));M(s=>{F(3*s,1,-11,3*s,2,-11,"stone_brick_wall");S(3*s,3,-11,"lantern");});
//// large-nether ordinary
F(-12,0,-7,12,0,7,P("netherrack","netherrack","netherrack","magma_block","soul_sand"));
F(-9,1,-3,9,1,3,"nether_bricks");F(-7,2,-1,7,18,1,"polished_blackstone_bricks");F(-5,2,-1,5,16,1,A);
F(-5,2,0,5,16,0,"obsidian");F(-4,3,0,4,15,0,"nether_portal[axis=x]");
M(s=>{F(8*s,2,-1,8*s,20,1,"red_nether_bricks");S(8*s,21,0,"glowstone");N(4,16,4,y=>F(7*s,y,-1,7*s,y,1,"gold_block"));
F(10*s,1,5,10*s,3,5,"nether_bricks");S(10*s,4,5,"soul_lantern");});
for(let i=0;i<3;i++)F(-5+2*i,19+i,-1,5-2*i,19+i,1,"nether_bricks");
F(0,18,-1,0,19,1,"crying_obsidian");F(-4,1,4,4,1,4,st("nether_brick","n"));
//// mount-fuji excellent
const rock=P("cyan_terracotta","cyan_terracotta","tuff","cyan_terracotta");
const H=(x,z)=>{const r=hypot(x,z),a=atan2(z,x);if(r<4.5)return r<2.6?24:27;return max(0,35*Math.exp(-(r-4.5)/17)-8+sin(a*13)*.55*min(1,r/10));};
N(-34,34,1,x=>N(-34,40,1,z=>{const r=hypot(x,z),a=atan2(z,x),lake=hypot(x/17,(z-32)/6);if(r>32+sin(a*5)&&lake>1.3)return;
const h=round(H(x,z)),sn=15+2.2*sin(a*13)+sin(a*7+1);
F(x,0,z,x,h,z,(X,y)=>y>sn?"snow_block":y>4+sin(a*9)?rock():y>2?"moss_block":y==h?"grass_block":"dirt");
if(lake<1){F(x,0,z,x,3,z,A);S(x,0,z,"water");}
else if(h<4&&r>21&&lake>1.2&&R()<.04){S(x,h+1,z,"spruce_log");K(x,h+2,z,1,3,lf("spruce"));}}));
for(const[x,z]of[[-18,30],[18,31],[-14,37],[14,37],[-21,24],[22,22]])T(x,1,z,3,2,"cherry");
M(s=>F(2*s,0,34,2*s,4,34,c("red")));F(-3,3,34,3,3,34,c("red"));F(-3,5,34,3,5,34,c("red"));M(s=>S(4*s,5,34,"blackstone_slab[type=top]"));
//// steampunk-airship plain
E(0,16,0,6,6,16,(x,y,z)=>abs(z)==7?"copper_block":w("white"));
N(0,3,1,y=>F(-min(3,y+1),y,-6-y,min(3,y+1),y,6+y,"spruce_planks"));F(-2,3,-8,2,3,8,A);
Q((i,j)=>F(3*i,4,6*j,3*i,11,6*j,"spruce_fence"));F(-2,3,4,2,5,8,"spruce_planks");F(0,6,7,0,8,7,"copper_block");
F(0,11,14,0,21,18,w("brown"));F(-5,16,14,5,16,18,w("brown"));
F(0,3,10,0,3,11,"copper_block");F(-2,3,12,2,3,12,"iron_block");F(0,1,12,0,5,12,"iron_block");
//// peacock-tail excellent
const eyes=[];for(const[r,n]of[[20,11],[14,8],[8.5,4]])N(0,n-1,1,i=>{const a=-.08+(PI+.16)*i/(n-1);eyes.push([round(r*cos(a)),round(7+r*sin(a)),r]);});
N(-24,24,1,x=>N(2,31,1,y=>{const r=hypot(x,y-7);let a=atan2(y-7,x);if(a<-PI/2)a+=2*PI;if(r>3&&(a<-.2||a>PI+.2))return;
const u=cos((a+.08)/(PI+.16)*20*PI);if(r>22+1.4*u)return;let m=r<6?c("lime"):u>.6?w("green"):r>17?"emerald_block":c("green");
for(const[p,q,k]of eyes){const d=hypot(x-p,y-q);if(d<(k>9?2.3:1.5))m=d<.5?c("blue"):d<(k>9?1.5:1.1)?c("light_blue"):"gold_block";}
const z=4-round(r*r/170);F(x,y,z,x,y,z+1,m);}));
E(0,8,-1,3.5,3.5,5.5,c("blue"));E(0,9,-4,3,3.5,3,"lapis_block");
M(s=>{E(3.5*s,8,0,1,2.4,4,(x,y,z)=>y<7?"brown_terracotta":z%2?c("cyan"):"warped_planks");F(2*s,0,-1,2*s,5,-1,"light_gray_terracotta");
N(-1,1,2,i=>L(2*s,0,-1,2*s+i,0,-3,"light_gray_terracotta"));S(2*s,0,0,"light_gray_terracotta");});
L(0,10,-5,0,14,-6,c("blue"),2,1.4);L(0,14,-6,0,18,-5,c("blue"),1.4,1);E(0,19,-6,2,1.6,2.3,c("blue"));
M(s=>{F(2*s,19,-7,2*s,19,-5,c("white"));S(2*s,19,-6,c("black"));});F(0,19,-10,0,19,-9,c("yellow"));F(0,18,-11,0,18,-8,"yellow_terracotta");
N(-2,2,2,i=>{L(i/2,21,-6,i,23,-6,"warped_fence");S(i,24,-6,c("cyan"));});
//// stegosaurus ordinary
const g=c("green");
E(0,8,0,9,4,4,g);
for(const x of[-5,4])M(s=>F(x,0,2*s,x+1,6,3*s,g));
L(8,8,0,14,5,0,g,2,1);F(14,4,-1,18,6,1,g);M(s=>S(16,6,s,c("black")));
L(-8,8,0,-21,6,0,g,2.4,.6);
N(-12,8,4,x=>{const y=round(12-x*x/45);F(x-1,y,0,x+1,y+2,0,c("orange"));S(x,y+3,0,c("orange"));});
for(const x of[-18,-20])M(s=>L(x,7,0,x,9,3*s,"bone_block"));
//// roman-aqueduct excellent
const m=P("sandstone","sandstone","smooth_sandstone","smooth_sandstone","cut_sandstone");
const tier=(y0,y1,d,span,r,sp)=>F(-26,y0,-d,26,y1,d,(x,y,z)=>{const u=((x+600+span/2)%span)-span/2,h=hypot(u,max(0,y-sp));
if(h<r)return;return h<r+1.1&&y>=sp?(u==0?"chiseled_sandstone":"white_terracotta"):y<3&&R()<.25?"mossy_cobblestone":m();});
tier(0,13,2,10,3.6,7);tier(15,24,1,10,3.6,19);
F(-26,14,-2,26,14,2,"smooth_sandstone");F(-26,25,-2,26,26,2,m);F(-26,26,-1,26,26,1,"water");
M(s=>{const f=s>0?"n":"s";F(-26,14,3*s,26,14,3*s,st("sandstone",f,1));F(-26,24,2*s,26,24,2*s,st("sandstone",f,1));F(-26,27,2*s,26,27,2*s,"sandstone_slab");
N(-25,25,10,x=>{F(x-1,0,3*s,x+1,2,3*s,"cut_sandstone");F(x-1,3,3*s,x+1,3,3*s,st("sandstone",f));F(x-1,6,3*s,x+1,6,3*s,"sandstone_slab[type=top]");
F(x,15,2*s,x,23,2*s,"sandstone_wall");F(x-1,15,2*s,x+1,15,2*s,st("sandstone",f));S(x,11,2*s,"chiseled_sandstone");F(x,0,4*s,x,1,4*s,"cut_sandstone");});});
for(const[x,s]of[[-15,1],[5,-1],[16,1]]){F(x,8+R()*3,3*s,x,13,3*s,`vine[${s>0?"north":"south"}=true]`);S(x+1,15,2*s,lf("azalea"));}
for(const[x,z]of[[-20,8],[22,-8],[12,9]]){E(x,5,z,1.2,4,1.2,lf("spruce"));F(x,0,z,x,3,z,"spruce_log");}
//// roadside-diner partly-wrong
F(-10,0,-5,10,0,5,(x,y,z)=>c((x+z)&1?"black":"white"));W(-10,1,-5,10,5,5,"bricks");W(-10,5,-5,10,5,5,"stripped_dark_oak_wood");
HIP(-11,-6,11,6,6,"dark_oak","dark_oak_planks",4);
M(s=>{N(-8,6,7,x=>F(x,2,5*s,x+2,4,5*s,"glass_pane"));F(10*s,2,-2,10*s,4,2,"glass_pane");Q((i,j)=>F(10*i,1,5*j,10*i,5,5*j,"dark_oak_log"));
F(5*s,1,-6,9*s,1,-6,lf("azalea"));S(3*s,5,-6,HL);});D(0,1,-5,"dark_oak","south");S(0,0,-6,st("brick","s"));
F(-6,1,2,6,1,2,"smooth_quartz");N(-5,5,2,x=>S(x,1,1,"red_wool"));F(6,6,2,7,11,3,"bricks");
M(s=>{F(5*s,0,-9,9*s,0,-6,"spruce_planks");F(7*s,1,-9,7*s,3,-9,"oak_fence");F(6*s,4,-10,8*s,4,-8,"green_carpet");
S(6*s,1,-9,st("oak",s>0?"w":"e"));S(8*s,1,-9,st("oak",s>0?"e":"w"));});
//// knight-holding excellent
const I="iron_block",G="gold_block",d=c("gray"),l=c("light_gray"),b=c("blue");
M(s=>{F(2*s,0,-2,4*s,1,3,l);F(2*s,0,4,4*s,0,4,I);C(3*s,2,0,1.6,14,I);E(3*s,8,1,2,1,2,l);S(3*s,8,3,G);});
F(-5,13,-2,5,17,2,P(d,l));E(0,22,0,5.4,6,3.2,I);F(-3,11,3,3,25,3,b);F(-5,17,-3,5,17,3,w("brown"));F(-1,17,4,1,17,4,G);
F(-3,10,3,3,10,3,G);F(0,19,3,0,24,3,G);F(-2,22,3,2,22,3,G);C(0,27,0,2,28,d);
C(0,29,0,3,34,I);E(0,34,0,3,2,3,I,34);C(0,34,0,3,34,G);F(-2,32,2,2,32,3,c("black"));F(0,29,4,0,33,4,l);M(s=>S(s,30,3,d));
L(0,37,0,0,39,-2,w("red"),1);L(0,39,-2,0,35,-6,w("red"),1.3,.7);
M(s=>{E(6.5*s,25,0,2.5,2.5,2.7,(x,y)=>y==24?G:I,24);L(7*s,23,0,8*s,19,0,d,1.4);L(8*s,19,1,8*s,20,5,I,1.4);});
F(-9,19,5,-7,21,7,l);F(-8,17,6,-8,22,6,w("brown"));S(-8,16,6,G);F(-11,23,6,-5,23,6,G);M(s=>S(-8+3*s,24,6,G));S(-8,23,7,"redstone_block");
F(-9,24,6,-7,38,6,"quartz_block");F(-8,24,6,-8,36,6,l);F(-8,37,6,-8,40,6,"quartz_block");
N(11,25,1,y=>{const h=y>17?5:round(5*sqrt((y-11)/7));F(8-h,y,7,8+h,y,7,"spruce_planks");
F(8-h,y,8,8+h,y,8,x=>abs(x-8)==h||y==25?G:x==8||y==20?c("white"):c("red"));});
N(5,26,1,y=>{const h=4+floor((26-y)/8);N(-h,h,1,x=>{const z=-4-(26-y)/9+(y<20?sin(x*1.5)*.6:0);F(x,y,z,x,y,z+1,w("red"));});});
//// stone-bank huge
const s="stone_bricks",t="smooth_stone";
N(0,4,1,y=>F(-42+y,y,-26+y,42-y,y,34-y*2,t));W(-36,5,-20,36,28,14,s);F(-38,29,-22,38,31,16,"polished_andesite");W(-37,32,-21,37,33,15,s);
N(-21,21,7,x=>{if(!x)return;F(x-2,5,20,x+2,6,24,t);C(x,7,22,1.6,26,"polished_diorite");F(x-2,27,20,x+2,28,24,t);});
F(-24,29,14,24,31,25,"polished_andesite");N(0,12,1,i=>{const h=25-2*i;F(-h,32+i,-20,h,32+i,26,t);if(i&&h>4){F(4-h,32+i,25,h-4,32+i,26,A);F(4-h,32+i,24,h-4,32+i,24,s);}});
DZ(0,37,25,25,2,"gold_block");
for(const y of[9,19]){N(-32,32,8,x=>{for(const z of[-20,14])F(x-1,y,z,x+1,y+5,z,"gray_stained_glass");});
N(-15,9,8,z=>M(k=>F(36*k,y,z-1,36*k,y+5,z+1,"gray_stained_glass")));}
F(-4,5,14,4,17,15,"gold_block");F(-3,5,15,3,16,15,A);F(-3,5,14,3,16,14,"dark_oak_planks");
["110011100100101010","101010100110101100","110011100101101100","101010100100101010","110010100100101010"].forEach((r,j)=>
[...r].forEach((v,i)=>S(i-8,31-j,26,v=="1"?"gold_block":s)));
//// red-apple hasty
F(0,0,0,5,5,5,w("red"));F(2,6,2,2,7,2,"oak_log");F(3,7,2,4,7,2,w("green"));
//// small-village-houses busy
C(0,0,0,2,1,"cobblestone");C(0,1,0,1,2,"water");Q((i,j)=>F(2*i,2,2*j,2*i,3,2*j,"oak_fence"));HIP(-1,-2,5,4,6,"spruce","spruce_planks");
["oak_planks","bricks","sandstone","white_terracotta","cobblestone"].forEach((m,i)=>{const x=round(12*cos(i*1.05)),z=round(12*sin(i*1.05)),y=i==3?2:0;
W(x-4,y,z-3,x+4,y+4,z+3,m);Q((a,b)=>F(x+5*a,0,z+3*b,x+5*a,5,z+3*b,"oak_log[axis=x]"));
N(0,3,1,k=>M(s=>F(x-5,y+6+(i%2?3-k:k),z+s*(4-k)+1,x+3,y+6+(i%2?3-k:k),z+s*(4-k)+1,st(["dark_oak","acacia","stone_brick"][i%3],s>0?"s":"n"))));
D(x,y+1,z-4,"oak","south");F(x-3,2,z+4,x-1,3,z+4,"glass");F(x+2,9,z,x+2,13,z,"bricks");L(0,0,0,x,1,z,"gravel");});
T(9,0,3,7,3);T(-8,3,-8,5,2,"birch");N(1,60,1,i=>S(R()*38-19,R()*2,R()*34-15,P("poppy","hay_block","torch","oak_fence","dandelion")));
//// carousel-striped plain
C(0,0,0,8,0,"oak_planks");C(0,1,0,1,8,"quartz_block");K(0,8,0,9,6,(x,y,z)=>w(floor((atan2(z,x)+PI)/PI*6)%2?"red":"white"));
N(0,5,1,i=>{const x=round(6*cos(i*PI/3)),z=round(6*sin(i*PI/3)),m=w(i%2?"brown":"white");
F(x,1,z,x,7,z,"oak_fence");F(x-1,3,z,x+1,3,z,m);S(x-1,2,z,m);S(x+1,2,z,m);F(x+1,4,z,x+2,4,z,m);});
//// japanese-garden good
F(-15,0,-13,15,1,13,(x,y,z)=>{const d=hypot(x/11,(z-1.5*sin(x/3))/5.5);
return y==0?"dirt":d<1?"water":d<1.15?P("stone","mossy_cobblestone","andesite")():abs(x)<2?"gravel":R()<.3?"moss_block":"grass_block";});
N(-7,7,1,z=>{const h=round(5*cos(z/7*PI/2)),y=2+floor(h/2);F(-1,y,z,1,y,z,h%2?"mangrove_planks":"mangrove_slab");
M(s=>{F(2*s,y,z,2*s,y,z,c("red"));S(2*s,y+1,z,abs(z)%7?"mangrove_fence":c("red"));if(abs(z)==7)S(2*s,y+2,z,"lantern");});});
T(-10,2,-9,6,4,"cherry");E(-7,7,-8,3,1,3,lf("cherry"));T(12,2,9,4,3,"cherry");
for(const[x,z]of[[-5,9],[5,-9]]){S(x,2,z,"stone_bricks");S(x,3,z,"stone_brick_wall");S(x,4,z,"shroomlight");F(x-1,5,z-1,x+1,5,z+1,"stone_slab");S(x,5,z,"stone");}
N(1,12,1,i=>{const x=9+R()*5,z=-12+R()*4;F(x,2,z,x,5+R()*4,z,"bamboo[leaves=small]");});
for(const[x,z]of[[-6,0],[-8,1],[5,2],[7,-1]])S(x,2,z,"lily_pad");F(-14,1,7,-7,1,12,(x,y,z)=>z%2?"calcite":"white_concrete_powder");E(-11,2,10,1,1.5,1,"andesite",2);
for(const[x,z]of[[6,10],[-13,-3],[13,-3],[-4,-10]])E(x,2,z,1.3,1,1.3,lf("flowering_azalea"),2);
//// coiled-cobra partly-wrong
const m=(x,y,z)=>y<1?"smooth_sandstone":(x+z+60)%6<2?c("yellow"):c("lime");
N(0,50,.4,t=>{const r=min(2.2,.6+t/9);E(t-30,2,6*sin(t/5),r,r,r,m);});
L(20,2,-3,24,5,-4,m,2);E(27,6,-4,4,2,3,c("lime"));M(s=>{S(28,7,-4+2*s,c("black"));S(30,4,-4+s,"pointed_dripstone[vertical_direction=down]");});
F(31,5,-4,34,5,-4,c("red"));M(s=>S(35,5,-4+s,c("red")));L(-30,2,0,-32,6,-1,"bone_block");
//// tower-bridge excellent
const s=P("stone_bricks","stone_bricks","polished_andesite"),q="smooth_sandstone",b=c("light_blue"),h=c("white");
F(-44,0,-10,44,0,10,"water");
M(k=>{const X=14*k;E(X,1,0,6,2,9,"stone_bricks",0);F(X-5,0,-6,X+5,5,6,s);F(X-4,6,-4,X+4,32,4,s);
for(const y of[14,20,26,32])W(X-5,y,-5,X+5,y,5,q);
SIDES(X,0,f=>{for(const y of[16,22,28]){f(-2,y-1,4,2,y+3,4,q);f(-1,y,4,1,y+2,4,"black_stained_glass");f(0,y,4,0,y+2,4,q);}f(-1,33,4,1,35,4,q);f(0,36,4,0,36,4,q);});
HIP(X-3,-3,X+3,3,33,"deepslate_tile","deepslate_tiles",1);N(0,7,1,i=>{const r=3-floor((i+1)/2.4);F(X-r,33+i,-r,X+r,33+i,r,"deepslate_tiles");});F(X,41,0,X,42,0,"gold_block");
Q((i,j)=>{C(X+4*i,6,4*j,1.2,35,(x,y)=>y%6==2?q:"stone_bricks");K(X+4*i,36,4*j,1,4,"deepslate_tiles");S(X+4*i,40,4*j,"lightning_rod");});
F(X-5,7,-2,X+5,11,2,A);F(X-5,12,-1,X+5,12,1,A);
F(40*k,0,-5,44*k,5,5,s);F(40*k,6,-4,43*k,15,4,s);F(40*k,7,-2,43*k,11,2,A);HIP(41.5*k-2.5,-5,41.5*k+2.5,5,16,"deepslate_tile","deepslate_tiles");
M(j=>{N(19,39,1,x=>{const y=x<34?9+17*((34-x)/15)**1.8:9+(x-34);F(x*k,y,4*j,x*k,y+1.4,4*j,b);if(x%2==0)F(x*k,7,4*j,x*k,y-1,4*j,"iron_bars");});
L(9*k,2,4*j,2*k,5,4*j,b);});});
F(-44,6,-3,44,6,3,(x,y,z)=>z==0&&x%3?h:c("gray"));
M(j=>{for(const[a,e]of[[-39,-20],[-8,8],[20,39]]){F(a,6,4*j,e,6,4*j,b);F(a,7,4*j,e,7,4*j,"diorite_wall");}
F(-9,26,2*j,9,29,3*j,(x,y)=>y==26||y==29?b:(x+y)&1?h:"glass");F(0,28,3*j,0,30,3*j,"gold_block");});
F(-3,7,1,2,9,2,c("red"));F(-2,8,2,1,8,2,"black_stained_glass");
//// wild-west plain
F(-10,0,-9,10,0,11,"sand");F(-6,1,-6,6,1,7,"spruce_planks");W(-6,2,-6,6,7,4,"oak_planks");F(-6,8,-6,6,8,4,"spruce_slab");
F(-6,8,4,6,10,4,"oak_planks");F(-3,11,4,3,12,4,"oak_planks");F(-3,9,5,3,10,5,"birch_planks");F(-6,5,5,6,5,7,"spruce_slab");
N(-6,6,4,x=>F(x,2,7,x,4,7,"spruce_fence"));F(0,2,4,0,4,4,A);S(0,2,4,"oak_fence_gate[facing=south]");
M(s=>{F(3*s,3,4,4*s,4,4,"glass_pane");F(3*s,6,4,4*s,7,4,"glass_pane");});F(-1,1,8,1,1,8,st("spruce","n"));
//// big-ben good
F(-5,0,-5,5,2,5,"cut_sandstone");F(-4,3,-4,4,33,4,"sandstone");F(-5,34,-5,5,44,5,"cut_sandstone");RING(-5,-5,5,5,33,"sandstone",1);
SIDES(0,0,f=>{N(-4,4,2,u=>f(u,3,5,u,32,5,abs(u)==4?"cut_sandstone":"sandstone_wall"));
N(4,28,6,y=>{M(s=>f(s,y,4,s,y+3,4,"gray_stained_glass"));f(-4,y+4,5,4,y+4,5,"smooth_sandstone");});
N(-5,5,1,u=>N(-5,5,1,v=>{const d=hypot(u,v);f(u,39+v,6,u,39+v,6,d<3.7?c("white"):d<4.6?c("black"):"gold_block");}));
f(0,39,6,0,42,6,c("black"));f(0,39,6,2,39,6,c("black"));f(-4,45,4,4,48,4,"sandstone");N(-3,3,2,u=>f(u,45,4,u,47,4,c("black")));});
Q((i,j)=>{F(6*i,34,6*j,6*i,46,6*j,"sandstone_wall");S(6*i,47,6*j,"lightning_rod");});
HIP(-5,-5,5,5,49,"deepslate_tile","deepslate_tiles",4);F(-2,53,-2,2,55,2,(x,y,z)=>y==54&&(x+z)&1?c("black"):"gold_block");
K(0,56,0,3,10,"deepslate_tiles");F(0,65,0,0,67,0,"gold_block");D(0,0,5,"dark_oak","north");
//// grove-giant good
C(0,0,0,19,0,"dirt");C(0,1,0,19,1,P("moss_block","moss_block","mycelium","podzol"));
for(const[x,z,h,r,k,g]of[[0,-2,19,8,"cyan","sea_lantern"],[-11,6,12,6,"purple","pearlescent_froglight"],[11,5,10,5,"magenta","shroomlight"],
[9,-12,13,5,"blue","sea_lantern"],[-11,-10,8,4,"lime","verdant_froglight"],[1,13,6,3,"light_blue","glowstone"]]){
L(x+1,4,z,x,h,z,"mushroom_stem",r/5);C(x+1,2,z,r/4+.5,3,"mushroom_stem");E(x,h+1,z,r,r*.55,r,()=>R()<.17?g:c(k),h+1);C(x,h,z,r-1,h,g,1);C(x,h,z,r,h,k+"_stained_glass",r-1);
N(0,4,1,i=>{const a=x+(r-1)*cos(i*1.3),b=z+(r-1)*sin(i*1.3);F(a,h-1-i%2,b,a,h-1,b,"end_rod[facing=down]");});}
N(1,45,1,i=>{const a=R()*7,r=4+R()*14;S(r*cos(a),2,r*sin(a),P("red_mushroom","brown_mushroom","fern","warped_roots","warped_fungus"));});
E(5,1,7,3,0,2,"water");
//// lorry-long crude
F(-3,0,-3,22,0,7,"stone");F(0,2,0,3,9,4,w("red"));S(0,7,2,"glass");F(4,2,1,19,4,3,w("white"));
for(const x of[1,18])for(const z of[0,4])S(x,1,z,"coal_block");F(4,5,1,6,5,3,"oak_planks");
//// globe-stand plain
C(0,0,0,4,0,"dark_oak_planks");F(0,1,0,0,4,0,"dark_oak_log");
E(0,12,0,6,6,6,(x,y,z)=>abs(y-12)>5?w("white"):sin(x*.6+1)+cos(z*.55)+sin(y*.6+x*.2)>.7?w("green"):w("blue"));
N(0,PI,.05,a=>S(8*sin(a),12-8*cos(a),0,"gold_block"));S(0,5,0,"gold_block");S(0,19,0,"gold_block");
//// shark partly-wrong
F(-20,0,-10,20,0,10,"sand");F(-20,1,-10,20,2,10,"water");
const Y=x=>11-x*x/42,b=c("light_blue");
N(-16,11,.5,x=>{const r=max(.8,3.3*sqrt(max(0,1-((x-1)/14)**2)));E(x,Y(x),0,1.3,r,r*.9,(X,y)=>y<Y(X)-1.2?c("white"):b);});
E(11,8,0,2.5,2.2,2,b);L(13,7,0,17,5,0,b,1,.6);M(s=>{S(12,8,2*s,c("black"));L(6,8,2*s,3,5,6*s,b,1,.6);L(-16,5,0,-18,3,4*s,b,1.1,.6);});
N(0,3,1,i=>F(-2-i/2,14+i,0,2-i*1.6,14+i,0,b));N(1,14,1,i=>S(-19+R()*6,3,R()*10-5,"white_stained_glass"));
//// mars-rover good
const h=c("white"),g=c("gray");
F(-4,5,-7,4,7,6,h);F(-4,4,-6,4,4,5,"gold_block");
M(s=>{for(const z of[-7,0,7]){DX(6*s,7*s,2,z,2,c("black"));F(6*s,2,z,8*s,2,z,"iron_block");}
L(5*s,6,-1,5*s,2,-7,g);L(5*s,6,-1,5*s,4,4,g);L(5*s,4,4,5*s,2,0,g);L(5*s,4,4,5*s,2,7,g);});
F(0,8,2,0,9,2,g);F(-9,10,-1,9,10,7,(x,y,z)=>x%3==0||z==-1||z==7?c("light_gray"):"lapis_block");
F(2,8,-5,2,14,-5,"diorite_wall");F(0,15,-6,4,16,-4,h);S(1,15,-7,"tinted_glass");S(3,15,-7,"tinted_glass");
L(-2,6,-8,-2,8,-11,c("light_gray"));L(-2,8,-11,-2,4,-14,c("light_gray"));F(-3,3,-15,-1,4,-14,g);S(-2,2,-14,"end_rod[facing=down]");
F(-3,8,-4,-3,11,-4,"iron_bars");DZ(-3,12,-4,-4,1,"iron_block");S(-3,12,-5,"end_rod[facing=north]");F(4,11,7,4,14,7,"lightning_rod");
//// dome-rock good
const o=(x,z)=>max(abs(x),abs(z),(abs(x)+abs(z))/1.42);
F(-19,0,-19,19,0,19,"smooth_sandstone");
F(-15,1,-15,15,11,15,(x,y,z)=>{const d=o(x,z),u=min(abs(x),abs(z));if(d>15)return;if(d<=14)return y==10?c("light_gray"):0;
return y<5?(u%3?"quartz_block":"calcite"):y==11?c("blue"):y==10?((x+z)&1?c("white"):"lapis_block"):y>5&&y<9&&u%3==0?"blue_stained_glass":
y==5?c("cyan"):u%3?"light_blue_glazed_terracotta":c("yellow");});
C(0,11,0,11,11,c("light_gray"));C(0,12,0,8,16,(x,y,z)=>y==16?"gold_block":y==15||y==12?"lapis_block":(x+z)%3?c("cyan"):c("white"));
E(0,18,0,8.4,9,8.4,"gold_block",17);F(0,28,0,0,30,0,"gold_block");F(-1,31,0,1,31,0,"gold_block");M(s=>S(s,32,0,"gold_block"));
SIDES(0,0,f=>{f(-1,1,15,1,4,15,"dark_oak_planks");M(s=>f(3*s,1,17,3*s,4,17,"quartz_pillar"));f(-3,5,16,3,5,17,"smooth_quartz");f(-1,6,16,1,6,17,"lapis_block");});
//// snowy-pine good
const H=(x,z)=>round(2+sin(x/6)+cos(z/5+1));
N(-19,19,1,x=>N(-17,17,1,z=>{F(x,0,z,x,H(x,z),z,"snow_block");if(R()<.2)S(x,H(x,z)+1,z,"snow[layers=2]");}));
for(const[x,z,h]of[[-14,-12,15],[-5,-11,19],[5,-13,13],[14,-10,17],[-13,-1,11],[-3,0,15],[8,-3,19],[15,5,11],[-14,11,17],[-4,12,9],[6,9,13],[14,13,7]]){
const y=H(x,z);N(3,h,2,i=>{const r=(h-i)/4.2+.7;C(x,y+i,z,r,y+i,lf("spruce"));C(x,y+i+1,z,r,y+i+1,()=>R()<.75&&"snow[layers=2]");C(x,y+i+1,z,max(0,r-1.5),y+i+1,lf("spruce"));});
F(x,y,z,x,y+h-1,z,"spruce_log");S(x,y+h+2,z,"snow");}
E(1,H(1,15),15,2,2,1,"stone",1);F(-10,H(-8,5)+1,5,-6,H(-8,5)+1,5,"spruce_log[axis=x]");
//// snowman-top huge
const s="snow_block",k=c("black");
const ball=(Y,r)=>E(0,Y,0,r,r,r,(x,y,z)=>hypot(x,y-Y,z)>r-2&&s,0);ball(17,20);ball(45,15);ball(66,11);
C(0,75,0,13,76,k);C(0,77,0,8,90,k);C(0,77,0,8,79,c("red"));
M(j=>{E(10,69,4*j,1.3,1.3,1.3,"coal_block");L(0,49,14*j,2,58,32*j,"spruce_wood",1.2);for(const[y,z]of[[65,34],[61,39],[55,38]])L(2,58,32*j,2,y,z*j,"spruce_wood",.7);});
N(10,23,1,x=>DX(x,x,66,0,(23-x)/6,c("orange")));N(-6,6,2,z=>{const y=61+z*z/18;S(sqrt(130-z*z-(66-y)**2),y,z,"coal_block");});
for(const[x,y]of[[14,51],[15,45],[14,39],[17,28]])E(x,y,0,1.3,1.3,1.3,"coal_block");
C(0,56,0,11,58,w("red"),6);N(42,57,1,y=>{const x=sqrt(max(64,200-(y-45)**2));F(x-1,y,5,x+1,y,8,w(y%4<2?"red":"green"));});
//// black-white excellent
const sp=[[-6,14,4,4],[3,11,-5,4],[4,16,2,3.4],[-7,12,-4,3.5],[0,9,5,2.8],[-1,17,-2,2.7],[7,8,4,2.5],[-10,9,3,2.2]];
const k=w("black"),h=w("white"),p=c("pink"),m=(x,y,z)=>sp.some(([a,b,d,r])=>hypot(x-a,y-b,z-d)<r+.5*sin(x+y*2))?k:h;
F(-11,6,-5,10,17,5,(x,y,z)=>(abs(x)/10.6)**5+(abs(y-12)/4.9)**3+(abs(z)/4.8)**3<1&&m(x,y,z));
for(const[x,z]of[[-8,2],[-7,-3],[6,2],[7,-3]]){E(x+.5,9,z+.5,2,3,1.4,m);F(x,1,z,x+1,8,z+1,m);F(x,0,z,x+1,0,z+1,c("gray"));}
L(8,13,0,12,16,0,m,2.8,2.3);F(12,14,-3,16,19,3,(x,y,z)=>y==19&&abs(z)==3?0:abs(z)>1&&y>15?k:h);F(17,14,-2,17,17,2,h);F(18,13,-2,19,16,2,p);F(14,13,-2,17,13,2,h);
M(s=>{S(19,15,s,c("black"));F(15,17,3*s,16,18,3*s,c("white"));S(16,17,3*s,c("black"));F(12,17,4*s,12,18,6*s,k);F(13,17,4*s,13,17,5*s,w("pink"));
F(13,20,2*s,13,20,3*s,"bone_block");F(13,21,3*s,13,22,3*s,"smooth_sandstone");});F(13,20,-1,14,20,1,k);
E(-4,7,0,2,1.6,2,p);Q((i,j)=>F(-4+i,4,j,-4+i,5,j,"pink_terracotta"));L(-11,15,0,-13,13,0,h);F(-13,8,0,-13,13,0,h);E(-13,7,0,.7,1.5,.7,k);
F(11,12,-2,11,12,2,w("brown"));F(12,10,0,12,12,0,"gold_block");
//// ambulance excellent
const h=c("white"),r=c("red"),k=c("black"),g="light_blue_stained_glass";
F(-4,2,-14,4,2,12,c("gray"));F(-5,3,-4,5,13,12,h);F(-4,4,-3,4,12,11,A);F(-4,3,-14,4,6,-5,h);F(-4,7,-9,4,10,-5,h);F(-3,6,-9,3,9,-5,A);
F(-3,7,-10,3,8,-10,g);F(-3,9,-9,3,9,-9,g);F(-4,7,-13,4,7,-11,"smooth_quartz_slab");F(-4,6,-14,4,6,-14,st("smooth_quartz","s"));
F(-2,3,-14,2,5,-14,k);F(-2,3,-15,2,5,-15,"iron_bars");F(-4,2,-15,4,2,-15,"smooth_stone");F(-5,2,13,5,2,13,"smooth_stone_slab[type=top]");
M(s=>{F(5*s,5,-4,5*s,6,12,r);F(4*s,5,-13,4*s,5,-5,r);F(4*s,7,-9,4*s,9,-6,g);F(5*s,8,-10,5*s,9,-10,k);
F(5*s,8,5,5*s,12,5,r);F(5*s,10,3,5*s,10,7,r);F(5*s,9,-2,5*s,11,0,g);F(3*s,4,-14,4*s,4,-14,"sea_lantern");S(4*s,3,-14,c("orange"));
for(const z of[-10,7]){DX(4*s,5*s,2,z,2,k);DX(5*s,5*s,2,z,.7,"iron_block");}
F(s,11,-7,3*s,11,-7,s>0?"redstone_block":"lapis_block");for(const z of[-4,12])F(4*s,14,z,5*s,14,z,s>0?"blue_stained_glass":"red_stained_glass");
F(s,9,12,3*s,11,12,g);F(5*s,3,12,5*s,4,12,"shroomlight");S(s,7,13,"stone_button[facing=south]");S(2*s,6,-6,st("blackstone","s"));F(2*s,12,-4,4*s,12,-4,r);});
S(0,11,-7,"sea_lantern");F(-5,5,12,5,6,12,r);F(0,3,12,0,12,12,c("light_gray"));F(-1,13,1,1,13,7,r);F(-3,13,3,3,13,5,r);
S(0,4,4,"white_bed[part=head,facing=north]");S(0,4,5,"white_bed[part=foot,facing=north]");
//// desert-oasis good
F(-20,0,-17,20,5,17,(x,y,z)=>{if(hypot(x/20,z/17)>1)return;const d=hypot(x/8,(z+sin(x/3))/6),h=d<1.6?1:1+min(d-1.6,1)*(2.4+2*sin(x/4+z/6));
return y>h?0:y==0?"sandstone":d<1?"water":d<1.4&&R()<.8?"grass_block":"sand";});
for(const[x,z,h,l]of[[-10,-3,12,3],[7,-7,14,-2],[10,4,10,2],[-5,8,9,-2]]){N(1,h,1,y=>S(x+l*(y/h)**2,y,z,"jungle_log"));
N(0,6,1,i=>N(0,5,.5,t=>S(x+l+t*cos(i*.9),h+1+t*.8-t*t*.24,z+t*sin(i*.9),lf("jungle"))));M(s=>S(x+l,h-1,z+s,w("brown")));}
N(0,13,1,i=>{const x=9.5*cos(i*.47),z=7.3*sin(i*.47);i%3?S(x,2,z,"fern"):F(x,2,z,x,4,z,"sugar_cane");});
for(const[x,z]of[[-16,5],[15,-7],[3,14]])F(x,2,z,x,6,z,"cactus");S(2,2,1,"lily_pad");S(-3,2,-1,"lily_pad");E(-2,2,-9,2,1.5,1.3,"granite",1);
//// red-telephone wrong
const g=c("green"),k=c("black");
F(-7,3,-2,8,4,2,c("gray"));F(0,5,-2,8,7,2,g);F(9,4,-1,9,7,1,"iron_bars");F(-7,5,-3,-1,6,3,g);W(-6,7,-3,-1,10,3,"glass_pane");F(-7,11,-4,0,11,4,"smooth_quartz_slab");
M(s=>{DZ(-4,4,4*s,5*s,4,k);DZ(-4,4,5*s,5*s,2,c("yellow"));DZ(6,2,3*s,4*s,2,k);DZ(6,2,4*s,4*s,.7,c("yellow"));F(-7,9,4*s,-1,9,5*s,g);
for(const x of[-6,-1])F(x,7,3*s,x,10,3*s,k);S(8,7,2*s,"sea_lantern");F(1,6,2*s,7,6,2*s,c("yellow"));});
F(5,8,1,5,12,1,"polished_blackstone_wall");S(-4,7,0,st("blackstone","w"));F(-10,3,0,-8,3,0,"chain[axis=x]");
//// red-biplane plain
const r=c("red");F(-1,3,-7,1,5,3,r);F(0,4,4,0,5,10,r);F(-10,3,-4,10,3,-1,r);F(-10,8,-4,10,8,-1,r);
M(s=>{for(const z of[-4,-1])F(8*s,4,z,8*s,7,z,"oak_fence");F(2*s,1,-4,2*s,2,-4,"oak_fence");S(2*s,0,-4,c("black"));});
F(-3,5,9,3,5,10,r);F(0,6,9,0,8,10,r);F(0,5,0,0,5,1,A);S(0,6,-1,"glass");F(0,2,-8,0,6,-8,"oak_planks");S(0,4,-8,"iron_block");
//// cosy-starter hasty
W(0,0,0,6,3,5,"oak_planks");F(0,4,0,6,4,5,"cobblestone");F(3,0,0,3,1,0,A);S(5,1,0,"glass");S(1,0,4,"crafting_table");S(2,2,-1,"wall_torch[facing=north]");
//// bakery-striped good
F(0,0,-6,12,0,6,"stone_bricks");W(0,1,-6,9,5,6,"bricks");W(0,6,-6,9,9,6,"smooth_sandstone");F(1,6,-5,8,6,5,"spruce_planks");GX(-1,-7,10,7,9,"dark_oak","smooth_sandstone");
M(s=>{for(const x of[0,9])F(x,1,6*s,x,9,6*s,"stripped_spruce_log");F(9,2,2*s,9,4,5*s,"glass_pane");F(9,8,2*s,9,9,3*s,"glass_pane");F(3,2,6*s,6,4,6*s,"glass_pane");
F(4,7,6*s,5,8,6*s,"glass_pane");F(10,1,2*s,10,1,5*s,"barrel[facing=up]");S(10,2,3*s,"cake");S(10,2,5*s,"honeycomb_block");F(12,1,6*s,12,3,6*s,"spruce_fence");S(10,4,s,HL);});
N(-6,6,1,z=>{const k=z%2?"white":"red";S(10,5,z,w(k));S(11,5,z,w(k));S(12,4,z,w(k));S(12,5,z,k+"_carpet");});D(9,1,0,"spruce","west");
F(10,11,-2,10,11,2,"terracotta");F(10,12,-1,10,12,1,"orange_terracotta");F(1,1,3,2,16,4,"bricks");S(1,17,3,"campfire");
F(5,1,-4,5,1,2,"spruce_planks");S(5,2,0,"cake");F(1,1,-3,1,2,-1,"smoker[facing=east]");F(3,0,7,4,0,7,"hay_block");
//// greenhouse-full excellent
F(-11,0,-14,11,0,15,"grass_block");F(-1,0,-10,1,0,15,P("gravel","andesite","stone_bricks"));const q="smooth_quartz";
W(-7,1,-10,7,1,10,"bricks");W(-7,2,-10,7,5,10,"glass");
N(-7,7,1,x=>{const y=6+round((7-abs(x))*.72);F(x,y,-10,x,y,10,"glass");M(s=>F(x,6,10*s,x,y,10*s,"glass"));N(-10,10,5,z=>S(x,y,z,q));});
F(0,11,-11,0,11,11,q);N(-10,10,5,z=>{S(0,12,z,"end_rod");M(s=>F(7*s,2,z,7*s,5,z,"quartz_pillar"));});
M(s=>{F(8*s,6,-10,8*s,6,10,q+"_slab");M(j=>F(2*s,1,10*j,2*s,9,10*j,"quartz_pillar"));F(-2,4,10*s,2,4,10*s,q);
F(2*s,1,-9,6*s,1,9,"moss_block");F(2*s,1,-9,2*s,1,9,"stripped_spruce_log[axis=z]");
F(3*s,2,-9,5*s,2,9,P("poppy","allium","blue_orchid","fern","orange_tulip","dandelion","pink_tulip","flowering_azalea","cornflower"));
N(-9,9,1,z=>{const k=(z+9)%4;if(k==0)F(6*s,2,z,6*s,5,z,"bamboo[leaves=large]");else if(k==1)S(6*s,2,z,s>0?"melon":"pumpkin");
else if(k==2)F(6*s,2,z,6*s,4,z,lf("flowering_azalea"));else{S(6*s,2,z,"rose_bush[half=lower]");S(6*s,3,z,"rose_bush[half=upper]");}});
T(3*s,2,5*s,4,1.6,"jungle");T(3*s,2,-4*s,3,1.3,"cherry");F(3*s,1,11,6*s,1,11,P("red_tulip","oxeye_daisy","allium"));S(2*s,1,12,"potted_fern");});
N(-5,5,5,z=>{F(0,8,z,0,10,z,"chain");S(0,7,z,HL);});F(-1,1,10,1,3,10,q);D(0,1,10,"birch","north");S(9,1,7,"composter");S(9,1,6,"water_cauldron[level=3]");S(9,1,4,"barrel");
//// white-house busy
const q="quartz_block";W(-18,0,-6,18,11,6,q);F(-16,13,-7,21,13,5,c("light_gray"));W(-18,15,-6,18,15,6,"diorite_wall");
N(-16,18,3,x=>{for(const y of[2,7])F(x,y+(x>4?1:0),7,x,y+2,7,"light_blue_stained_glass");});
N(-4,8,3,x=>F(x,2,12,x,9,12,"quartz_pillar[axis=x]"));N(0,5,1,i=>F(-2-i,11+i,8,2+i,11+i,13,st("quartz","n",1)));
N(0,3,1,i=>F(-5,i,11+i,5,i,11+i,"smooth_stone"));F(-32,0,-2,-21,5,8,c("white"));F(14,3,2,29,8,10,c("white"));E(4,12,-3,5,5,5,"calcite");
F(0,19,0,0,25,0,"iron_bars");F(2,22,0,8,25,0,(x,y)=>w(x<4&&y>23?"blue":y%2?"red":"white"));C(-9,0,13,4,1,"stone_bricks",3);F(-7,2,15,-7,5,15,"water");
T(-15,0,6,7,3);T(20,2,15,5,3);N(1,45,1,i=>S(R()*56-28,R()*3,8+R()*13,P("poppy",lf("oak"),"sea_lantern","iron_bars")));
//// town-hall excellent
const q="smooth_sandstone",g="gray_stained_glass_pane",t="deepslate_tile";
F(-18,0,-7,18,2,7,"stone_bricks");W(-17,3,-6,17,13,6,"bricks");F(-17,8,-6,17,8,6,q);F(-17,13,-6,17,13,6,q);RING(-18,-7,18,7,13,"sandstone",1);HIP(-18,-7,18,7,14,t,t+"s",6);
M(s=>{M(j=>{N(5,17,4,x=>F(x*s,3,7*j,x*s,12,7*j,"cut_sandstone"));
N(7,15,4,x=>{for(const y of[4,9]){F(x*s,y,6*j,x*s,y+2,6*j,g);S(x*s,y-1,7*j,"sandstone_slab[type=top]");S(x*s,y+3,6*j,"chiseled_sandstone");}});
F(11*s-1,15,5*j,11*s+1,17,4*j,q);S(11*s,16,5*j,g);GZ(11*s-2,4*j-2,11*s+2,4*j+2,17,t,q);});
N(-3,3,3,z=>{for(const y of[4,9])F(17*s,y,z,17*s,y+2,z,g);});F(15*s,17,0,15*s,21,1,"bricks");});
F(-4,3,-8,4,28,0,"bricks");for(const y of[13,20,28])W(-5,y,-9,5,y,1,q);
SIDES(0,-4,f=>{M(s=>{f(4*s,3,4,4*s,28,4,"cut_sandstone");f(s,15,4,s,18,4,g);f(3*s,29,3,3*s,33,3,q);});
N(-2,2,1,u=>N(-2,2,1,v=>abs(u*v)<4&&f(u,24+v,5,u,24+v,5,c("white"))));f(0,24,5,0,26,5,c("black"));f(1,24,5,1,24,5,c("black"));f(-2,29,3,2,29,3,"sandstone_wall");f(-3,33,3,3,33,3,q);});
HIP(-4,-8,4,0,34,"oxidized_cut_copper","oxidized_copper");K(0,36,-4,2,6,"oxidized_copper");S(0,42,-4,"lightning_rod");F(0,31,-4,0,32,-4,"gold_block");S(0,33,-4,"chain");
F(-10,0,-12,10,2,-8,"stone_bricks");N(0,2,1,i=>F(-10,i,-17+2*i,10,i,-13,"polished_andesite"));N(0,2,1,i=>F(-10,i,-18+2*i,10,i,-18+2*i,st("polished_andesite","s")));
M(s=>{for(const x of[2,5])F(x*s,3,-12,x*s,8,-12,"quartz_pillar");F(11*s,0,-17,11*s,2,-8,"stone_bricks");F(11*s,3,-17,11*s,5,-17,"blackstone_wall");S(11*s,6,-17,"lantern");
F(12*s,0,-9,18*s,1,-8,lf("azalea"));});F(-6,9,-13,6,9,-9,q);W(-6,10,-13,6,10,-8,"sandstone_wall");F(-1,3,-8,1,6,-8,"dark_oak_planks");D(0,3,-8,"dark_oak","south");S(0,8,-11,HL);
//// blue-whale excellent
const b=P(c("blue"),c("blue"),c("blue"),w("blue")),Y=x=>6+(x>4?((x-4)/22)**2*8:0);
const rad=x=>x<-10?6.3*sqrt(max(0,1-((x+10)/14.5)**2)):1.1+5.2*cos(min(1,(x+10)/37)*PI/2)**1.3;
F(-24,0,-8,26,17,8,(x,y,z)=>{const r=rad(x),v=y-Y(x),mo=-1+(x>-15?(x+15)*.2:0);if(hypot(v/(v>0?.82:1),z/1.05)>r+.2)return;
if(x<-11&&abs(v-mo)<.55)return c("black");return v<(x<-11?mo:-r*.35)?(z%2?c("white"):c("light_blue")):b();});
M(s=>{F(-10,7,6*s,-9,7,6*s,c("white"));S(-10,7,6*s,c("black"));
N(0,8,1,i=>F(-7+i*.9,4-i*.35,(5+i)*s,-3+i*.5,4.6-i*.35,(5+i)*s,b));
N(0,9,1,i=>F(25+i*.7,14+i*.15,i*s,(i<2?29:31)+i*.15,15+i*.1,i*s,b));});
N(0,2,1,i=>F(10+i*1.5,10+i,0,14,10+i,0,b));F(-13,11,0,-12,11,0,c("black"));
const g=P("light_blue_stained_glass","light_blue_stained_glass","white_stained_glass");F(-13,12,0,-12,19,0,g);C(-12,17,0,1,22,g);
N(0,7,1,i=>N(0,5.5,.3,t=>S(-12+t*cos(i*PI/4),21+2.3*t-.5*t*t,t*sin(i*PI/4),t>2.5?"white_stained_glass":g)));E(-12,23,0,1.6,1,1.6,w("white"));
//// rainbow-between huge
const k=["purple","blue","light_blue","lime","yellow","orange","red"];
F(-2,7,-47,2,55,47,(x,y,z)=>{const i=floor((hypot(y-7,z)-32)/2);return i>=0&&i<7&&c(k[i]);});
M(s=>{for(const[x,y,z,r]of[[0,7,39,9],[1,5,28,6],[-1,5,51,7],[7,5,42,6],[-7,5,36,6],[3,11,46,6],[-2,10,32,5]])E(x*s,y,z*s,r,r*.75,r*1.15,w("white"),0);});
//// bumblebee crude
N(0,3,1,i=>F(i*2,1,0,i*2+1,3,2,i%2?"coal_block":"sponge"));F(8,2,1,9,3,1,"gold_block");F(3,4,0,3,8,0,"glass");F(3,4,2,3,8,2,"glass");
S(1,0,1,"oak_fence");S(6,0,1,"oak_fence");
//// pyramid-chichen busy
F(-25,0,-25,25,0,25,"grass_block");
N(0,7,1,i=>{const r=18-2*i,o=i%3;W(-r+o,1+i*2,-r,r+o,2+i*2,r,P("stone_bricks","mossy_cobblestone","sandstone","andesite"));});
N(0,16,1,i=>{F(-2,1+i,22-i,2,1+i,22-i,st("stone_brick","s"));F(3,17-i,-22+i,7,17-i,-22+i,st("stone_brick","s"));F(22-i,1+i,-2,22-i,1+i,2,st("sandstone","n"));F(-20,1+i,-8+i,-17,1+i,-8+i,"cobblestone");});
W(0,20,-2,8,24,6,"chiseled_stone_bricks");F(3,20,6,5,22,6,A);F(-3,26,-4,6,26,4,"gold_block");M(s=>{F(5*s,3,23,5*s+1,4,25,"emerald_block");S(5*s,4,26,"redstone_block");});
T(14,1,13,11,3,"jungle");T(-22,4,20,6,3,"jungle");N(1,50,1,i=>S(R()*44-22,1+R()*15,R()*44-22,P(lf("jungle"),"torch","moss_block")));
//// cave-amethyst good
F(-16,0,-14,16,21,8,(x,y,z)=>{const d=hypot(x/1.15,(y-7)*1.1,z)+.5*sin(x*.6)+.5*cos(y*.7+z*.5);if(d>13.5||z>3&&y>2)return;
return d>12?P("stone","stone","tuff","andesite")():d>11?"smooth_basalt":d>10?"calcite":d>8.5||y<3?(R()<.15?"budding_amethyst":"amethyst_block"):0;});
for(const[x,y,z,X,Y,Z,r]of[[0,3,-3,1,10,-2,1.6],[-5,3,-1,-7,8,1,1.3],[5,3,0,7,8,2,1.2],[-3,14,-2,-3,10,-1,1],[4,14,0,4,11,1,1],[-2,3,4,-3,6,5,1]])
L(x,y,z,X,Y,Z,(a,b)=>abs(b-Y)<2?"magenta_stained_glass":"purple_stained_glass",r,.3);
N(1,35,1,i=>{const a=R()*7,r=R()*7;S(r*cos(a),3,r*sin(a),P("amethyst_cluster","large_amethyst_bud","medium_amethyst_bud"));});
N(-6,6,2,x=>S(x,round(7+sqrt(58-x*x/1.3)/1.1),2,"amethyst_cluster[facing=down]"));for(const[x,z]of[[0,-3],[-5,-1],[5,0]])S(x,3,z,"pearlescent_froglight");E(3,2,4,2,0,1,"water");
//// water-tower busy
F(-11,0,-11,11,1,11,P("grass_block","coarse_dirt","gravel"));
Q((i,j)=>{L(7*i,2,7*j,6*i,i+j==2?11:15,6*j,"iron_block");F(5*i,2,5*j,5*i+1,3,5*j+1,"bricks");L(7*i,4,7*j,-9*i,13,3*j,"oak_fence");});
C(2,17,0,7,17,"spruce_planks");C(0,19,0,7,19,"iron_bars",6);C(3,18,1,5,25,(x,y)=>R()<.12?0:y%3?c("light_blue"):"copper_block",4);C(1,20,0,4,24,"water");
N(0,4,1,i=>C(2,28+i,0,i+2,28+i,c("red"),i+1));F(9,2,0,9,21,0,"ladder[facing=north]");L(0,2,0,-4,18,3,c("gray"));F(0,35,0,0,37,0,"lightning_rod");F(-8,22,-3,-8,24,3,c("yellow"));
//// mosque-turquoise crude
F(0,0,0,11,4,9,"cobblestone");F(3,5,2,8,5,7,"diamond_block");F(5,6,4,6,6,5,"diamond_block");F(-1,0,0,-1,19,0,"sandstone");F(12,0,0,12,7,0,"sandstone");
S(-1,20,0,"gold_block");F(5,0,0,6,2,0,"oak_planks");
//// graveyard-crypt tiny
F(0,0,0,7,0,7,P("podzol","coarse_dirt","moss_block"));F(0,1,0,2,3,2,P("stone_bricks","mossy_stone_bricks"));F(1,1,2,1,2,2,"iron_bars");GZ(0,0,2,2,4,"deepslate_brick","stone_bricks",0);
S(1,5,2,"cobblestone_wall");F(6,1,1,6,5,1,"dark_oak_log");F(4,4,1,5,4,1,"dark_oak_fence");S(4,5,1,"dark_oak_fence");S(7,3,1,"dark_oak_fence");F(6,5,2,6,6,2,"dark_oak_fence");
for(const x of[1,4,6]){S(x,1,5,x==4?"andesite_wall":st("stone","n"));S(x,1,6,"brown_carpet");}S(3,1,2,"soul_lantern");S(7,1,7,"dead_bush");
//// giant-diamond excellent
const px=["................","......ooooo.....",".....oLLDDDo hH.","......ooooDDHk..","..........hDDo..",".........hHkDDo.","........hHk.oDo.",".......hHk..oDo.",
"......hHk...oLo.",".....hHk....oLo.","....hHk.....oLo.","...hHk.......o..","..hHk...........",".hHk............",".kk............."];
px[2]=".....oLLDDDohH..";
const col={o:"dark_prismarine",L:"diamond_block",D:"diamond_block",h:"spruce_planks",H:"stripped_oak_wood",k:"dark_oak_planks"};
px.forEach((r,j)=>[...r].forEach((v,i)=>{if(!col[v])return;const y=(14-j)*3,x=i*3,t="LD".includes(v)?2:1;F(x,y,-t,x+2,y+2,t,col[v]);
if(v=="L")M(s=>S(x+1,y+1,2*s,"sea_lantern"));if(v=="H")M(s=>F(x,y,2*s,x+2,y+2,2*s,"oak_planks"));}));
//// kitchen-counters hasty
F(0,0,0,7,0,7,"birch_planks");F(0,1,0,7,3,0,c("white"));F(0,1,0,0,3,7,c("white"));F(1,1,1,6,1,1,"stone");S(3,1,1,"furnace[facing=south]");F(4,1,4,5,1,5,"oak_planks");
//// gothic-cathedral excellent
const s=P("stone_bricks","stone_bricks","stone_bricks","andesite"),t="deepslate_tiles",p="polished_andesite",g=P("blue_stained_glass","purple_stained_glass","red_stained_glass");
F(-13,0,-33,13,0,7,p);C(0,1,-27,5,18,(x,y)=>y>6&&y<16&&x%2==0?g():s(),4);K(0,19,-27,6,11,t);W(-5,1,-27,5,20,2,s);
N(0,11,1,i=>{const h=6-ceil(i/2);F(-h,20+i,-27,h,20+i,1,t);F(-h,20+i,2,h,20+i,2,s);});F(0,32,-27,0,32,1,"iron_bars");F(0,32,2,0,36,2,p);F(-1,35,2,1,35,2,p);
M(k=>{W(5*k,1,-27,9*k,8,-4,s);N(0,3,1,i=>F((9-i)*k,9+i,-27,(9-i)*k,9+i,-4,st("deepslate_tile",k>0?"w":"e")));
N(-27,-7,5,z=>{F(10*k,1,z,12*k,7,z,s);F(11*k,8,z,11*k,14,z,s);F(11*k,15,z,11*k,17,z,"stone_brick_wall");L(11*k,12,z,6*k,18,z,p);F(6*k,10,z,6*k,19,z,s);
if(z<-8){F(9*k,3,z+2,9*k,6,z+3,g);F(5*k,13,z+2,5*k,18,z+3,g);}});
const X=8*k;F(X-3,1,-4,X+3,32,2,s);for(const y of[10,22,32])W(X-4,y,-5,X+4,y,3,"stone_brick_slab");
SIDES(X,-1,f=>{for(const y of[13,24])M(j=>{f(j,y,3,j,y+6,3,y>20?c("black"):g);});M(j=>{f(3*j,1,4,3*j,20,4,p);f(3*j,21,4,3*j,31,4,"stone_brick_wall");});});
K(X,33,-1,3.2,19,t);F(X,52,-1,X,55,-1,"stone_brick_wall");F(X-1,54,-1,X+1,54,-1,"stone_brick_wall");
Q((i,j)=>{F(X+3*i,33,-1+3*j,X+3*i,35,-1+3*j,p);F(X+3*i,36,-1+3*j,X+3*i,38,-1+3*j,"stone_brick_wall");});F(X-1,1,2,X+1,4,2,"dark_oak_planks");S(X,5,2,"dark_oak_planks");});
DZ(0,17,2,3,4.4,(x,y,z)=>{const d=hypot(x,y-17);if(d>3.9)return"smooth_quartz";if(z==3)return;
return d<1.1?"ochre_froglight":x==0||y==17||abs(x)==abs(y-17)?"red_stained_glass":"blue_stained_glass";});
N(1,11,1,y=>{const h=min(4,11-y),i=min(2,8-y);F(-h,y,3,h,y,4,p);if(i>=0){F(-i,y,3,i,y,4,A);F(-i,y,2,i,y,2,"dark_oak_planks");}});D(0,1,2,"dark_oak","north");
F(-4,0,8,4,0,8,st("stone_brick","n"));F(0,24,2,0,27,2,g);
//// tiered-pagoda plain
F(-11,0,-11,11,0,11,"stone");
N(0,4,1,i=>{const r=6-i,y=1+i*5;W(-r,y,-r,r,y+4,r,c("white"));Q((a,b)=>F(a*r,y,b*r,a*r,y+3,b*r,c("red")));
F(-r-2,y+4,-r-2,r+2,y+4,r+2,c("gray"));F(-r,y+5,-r,r,y+5,r,c("gray"));});F(0,27,0,0,30,0,"gold_block");F(-1,1,6,1,3,6,A);
//// small-village crude
W(0,0,0,3,6,4,"dirt");F(0,0,0,3,1,0,"cobblestone");F(1,0,0,1,3,0,A);S(3,5,2,"glass");F(-2,7,0,5,7,4,w("orange"));F(1,8,2,2,8,2,"oak_log");
//// round-stone huge
const s=P("stone_bricks","stone_bricks","stone_bricks","cracked_stone_bricks","mossy_stone_bricks");
C(0,0,0,14,3,"cobblestone",11);C(0,4,0,13,66,s,11);C(0,65,0,14,65,s);C(0,66,0,15,67,s);C(0,68,0,15,69,s,13.7);
C(0,70,0,15,72,(x,y,z)=>floor((atan2(z,x)+PI)/PI*12)%2&&s(),13.7);
SIDES(0,0,f=>N(16,56,13,y=>f(-1,y,11,1,y+4,13,A)));F(11,0,-3,14,7,3,A);F(11,0,-3,11,7,3,"spruce_planks");
F(0,68,0,0,90,0,"oak_log");N(1,15,1,z=>F(sin(z/2),81,z,sin(z/2),89,z,w("blue")));
//// city-crossroads plain
F(-17,0,-17,17,0,17,(x,y,z)=>abs(x)>3&&abs(z)>3?"smooth_stone":(x==0&&abs(z)>4&&z%3||z==0&&abs(x)>4&&x%3)?c("white"):c("gray"));
let n=0;Q((i,j)=>{const h=[12,20,16,8][n],m=["bricks",c("light_gray"),c("white"),"sandstone"][n++];
W(8*i,1,8*j,16*i,h,16*j,(x,y,z)=>y%4>1&&(x+z)%2?"glass":m);F(8*i,h+1,8*j,16*i,h+1,16*j,m);F(12*i,1,8*j,12*i,2,8*j,A);
F(4*i,1,4*j,4*i,3,4*j,"iron_bars");["lime","yellow","red"].forEach((k,y)=>S(4*i,4+y,4*j,c(k)));});
//// playground-slide hasty
F(0,0,0,14,0,10,"sand");F(2,1,2,3,4,2,"oak_planks");N(0,3,1,i=>F(2,4-i,3+i,3,4-i,3+i,w("red")));
F(7,1,5,7,5,5,"oak_log");F(12,1,5,12,5,5,"oak_log");F(7,5,5,12,5,5,"oak_log");F(9,3,5,9,4,5,"chain");S(9,2,5,"oak_slab[type=top]");
//// purple-octopus excellent
const p=c("purple"),m=(x,y,z)=>sin(x*1.1)*sin(y*.9)*sin(z*1.2+1)>.55?w("magenta"):p;
N(0,7,1,i=>{const pts=[];N(0,1,.012,t=>{const a=(i+.5)*PI/4+.3*sin(t*5+i)*t,r=2.3-1.7*t,k=i%3==0?5:3.4;let d,y;
if(t<.65){const u=t/.65;d=4+14*u;y=2+6*(1-u)**2.4;}else{const u=(t-.65)/.35*(i%2?4.2:3.2);d=18+k*sin(u);y=2+k-k*cos(u);}
pts.push([d*cos(a),y,d*sin(a),r,a,t]);});
for(const[x,y,z,r]of pts)E(x,y-.6,z,r,r,r,c("pink"),0);for(const[x,y,z,r]of pts)E(x,y+.2,z,r,r,r,p,0);
pts.forEach(([x,y,z,r,a,t],j)=>{if(j%7==0&&t>.2&&t<.7)M(s=>S(x-s*r*sin(a),y-1,z+s*r*cos(a),w("pink")));});});
E(0,10,0,6,4,6,p);E(2,18,0,8.5,8.5,7.5,m);
M(s=>{E(-5,13,3.5*s,2.3,2.5,2.3,p);E(-6,13,3.5*s,1.6,1.8,1.6,c("white"));F(-8,12,3*s,-7,13,4*s,c("black"));S(-8,13,3*s,c("white"));S(-6,9,2*s,c("black"));});F(-6,8,-1,-6,8,1,c("black"));
//// airport-control excellent
const h=c("white"),g="cyan_stained_glass",d=c("gray");
F(-8,0,-7,17,0,7,"smooth_stone");W(-6,1,-5,15,7,5,(x,y,z)=>[2,3,6].includes(y)&&(abs(z)==5?x%3:z%5)?g:h);F(-7,8,-6,16,8,6,c("light_gray"));W(-7,9,-6,16,9,6,"smooth_stone_slab");
F(8,1,5,10,3,5,d);D(9,1,5,"iron","north");F(7,4,6,11,4,8,"smooth_quartz_slab");
C(0,9,0,3,31,(x,y,z)=>y>24&&y<30?c(y==27?"white":"red"):(x==0||z==0)&&y%4&&y<24?g:h,2);Q((i,j)=>{F(2*i,9,3*j,2*i,23,3*j,c("light_gray"));L(4*i,9,4*j,2*i,15,2*j,h);});
N(0,3,1,i=>C(0,30+i,0,3.5+i,30+i,h));C(0,34,0,8,34,d);C(0,35,0,8,35,"iron_bars",7);C(0,35,0,5.6,35,h,4.5);
N(0,3,1,i=>C(0,36+i,0,5.6+i*.5,36+i,(x,y,z)=>abs(x)==abs(z)||x==0||z==0?d:g,4.3+i*.5));C(0,35,0,4,35,P("observer","daylight_detector",d),3);
C(0,40,0,8,40,h);C(0,41,0,6,41,c("light_gray"));C(0,42,0,2,42,d);F(0,43,0,0,44,0,"andesite_wall");F(-3,45,0,3,46,0,c("red"));M(s=>F(4*s,45,1,4*s,46,1,c("red")));
F(4,42,-3,4,49,-3,"iron_bars");S(4,50,-3,"redstone_block");F(-4,42,3,-4,44,3,"lightning_rod");SIDES(0,0,f=>f(0,41,7,0,41,7,"redstone_torch"));
C(11,9,-1,1,10,d);E(11,13,-1,2.4,2.4,2.4,h);F(6,9,2,7,10,3,"iron_block");F(15,9,5,15,14,5,"iron_bars");N(1,4,1,i=>S(15+i,14,5,w(i%2?"orange":"white")));
//// railway-viaduct excellent
const b=P("bricks","bricks","bricks","bricks","granite"),k=c("black"),g=c("green");
F(-3,0,-31,3,18,31,(x,y,z)=>{const u=(z+605)%10-5,d=hypot(u,max(0,y-12));return d<3.6?0:d<4.7&&y>=12||y<2||y==11?"stone_bricks":b();});
F(-4,19,-31,4,19,31,"stone_bricks");F(-2,19,-31,2,19,31,(x,y,z)=>z%2?"gravel":"dark_oak_planks");
M(s=>{const f=s>0?"w":"e";F(s,20,-31,s,20,31,"rail");F(4*s,20,-31,4*s,20,31,"stone_brick_slab");F(4*s,18,-31,4*s,18,31,st("stone_brick",f,1));
N(-25,25,10,z=>{F(4*s,0,z-1,4*s,9,z+1,b);F(4*s,0,z-1,4*s,1,z+1,"stone_bricks");F(4*s,10,z-1,4*s,10,z+1,st("stone_brick",f));F(4*s,11,z,4*s,17,z,"brick_wall");});});
F(-2,22,-25,2,22,-11,c("red"));DZ(0,24,-24,-16,1.6,(x,y,z)=>z<-22?k:z%3==0?"gold_block":g);S(0,24,-25,"sea_lantern");F(0,26,-23,0,28,-23,k);F(0,26,-19,0,27,-19,"gold_block");
F(-2,23,-15,2,26,-12,g);F(-2,25,-14,2,26,-13,"glass");F(-2,27,-16,2,27,-11,"blackstone_slab");F(-2,21,-26,2,21,-26,st("blackstone","s"));
F(-2,22,-9,2,24,-5,g);F(-1,25,-9,1,25,-5,"coal_block");F(0,22,-11,0,22,26,k);
for(const z of[-3,12]){F(-2,22,z,2,25,z+13,(x,y,Z)=>y<24?c("red"):(Z-z)%3?(y==24?"glass":"smooth_sandstone"):"smooth_sandstone");
F(-2,26,z,2,26,z+13,"deepslate_tile_slab");F(-1,26,z,1,26,z+13,c("gray"));}
for(const z of[-23,-20,-17,-14,-9,-6,-2,8,13,23])M(s=>F(2*s,20,z,2*s,21,z+1,k));
N(0,4,1,i=>E(sin(i),30+i*1.1,-22+i*3.6,.9+i*.35,.8+i*.2,1.4+i*.2,w(i<2?"light_gray":"white")));
//// mushroom-shaped excellent
const rr=y=>5+.9*sin(y/3.4+.6);C(0,0,0,6.5,0,P("cobblestone","mossy_cobblestone"));C(0,0,0,4,0,"spruce_planks");N(1,11,1,y=>C(0,y,0,rr(y),y,"mushroom_stem",rr(y)-1.4));
const sp=[[0,20,0]];N(0,7,1,i=>sp.push([11*cos(i*PI/4+.4),13.5,11*sin(i*PI/4+.4)]));N(0,4,1,i=>sp.push([7*cos(i*1.26),18,7*sin(i*1.26)]));
E(0,11,0,11.5,9,11.5,(x,y,z)=>sp.some(([a,b,d])=>hypot(x-a,y-b,z-d)<2.1)?c("white"):c("red"),11);C(0,10,0,11.3,10,c("red"),10.2);
C(0,11,0,10,11,(x,y,z)=>floor(atan2(z,x)*6)&1?"stripped_birch_wood":"smooth_sandstone");
F(-2,1,6,2,4,6,"stripped_spruce_log");F(-1,1,6,1,3,6,"spruce_planks");F(0,1,4,0,2,5,A);D(0,1,6,"spruce","north");S(0,3,6,"glass_pane");GZ(-3,6,3,8,4,"dark_oak",0);
F(-1,5,6,1,6,6,"spruce_planks");M(s=>{S(2*s,4,8,HL);F(3*s,1,8,3*s,3,8,"spruce_fence");F(5*s,2,-1,6*s,4,1,"glass");F(7*s,1,-1,7*s,1,1,"moss_block");
F(7*s,2,-1,7*s,2,1,P("poppy","dandelion","cornflower"));F(7*s,5,-1,7*s,5,1,"spruce_slab");F(4*s,7,0,6*s,8,0,"yellow_stained_glass");
F(8*s,9,4,8*s,10,4,"chain");S(8*s,8,4,HL);E(6*s,1,-5,1.4,1.2,1.4,lf("flowering_azalea"),0);});F(-1,2,-6,1,4,-5,"glass");
F(-3,0,6,3,0,8,"spruce_planks");F(-1,0,9,1,0,9,st("spruce","n"));F(5,16,-4,5,21,-3,"bricks");S(5,22,-4,"campfire");
for(const[x,z,h]of[[-9,8,2],[10,6,3]]){F(x,0,z,x,h,z,"mushroom_stem");E(x,h,z,1.6,1,1.6,"red_mushroom_block",h);}
S(-2,1,-3,"red_bed[part=head,facing=north]");S(-2,1,-2,"red_bed[part=foot,facing=north]");S(3,1,-2,"crafting_table");S(2,1,-3,"bookshelf");S(0,10,0,HL);
//// little-wooden excellent
const o=(x,z)=>max(abs(x),abs(z),abs(x)+abs(z)-2);
F(-4,0,-4,4,0,4,(x,y,z)=>o(x,z)<=4&&(o(x,z)==4?"spruce_planks":o(x,z)%2?"oak_planks":"birch_planks"));
F(-4,1,-4,4,1,4,(x,y,z)=>o(x,z)==4&&!(x==-4&&abs(z)<2)&&"spruce_fence");F(-4,5,-4,4,5,4,(x,y,z)=>o(x,z)==4&&"spruce_planks");
SIDES(0,0,f=>M(s=>{f(2*s,0,4,2*s,4,4,"stripped_oak_log");f(s,4,4,s,4,4,"oak_fence");}));
F(-5,5,-5,5,10,5,(x,y,z)=>{const d=o(x,z);if(d>5||y!=10-d)return;if(!d)return"dark_oak_planks";return st("dark_oak",abs(x)>abs(z)?(x>0?"w":"e"):z>0?"n":"s");});
S(0,11,0,"dark_oak_fence");F(0,6,0,0,9,0,"chain");S(0,5,0,HL);Q((i,j)=>{S(3*i,4,3*j,HL);S(4*i,0,4*j,lf("flowering_azalea"));});
F(3,1,-1,3,1,1,st("oak","e"));F(-1,1,3,1,1,3,st("oak","s"));F(-1,1,-3,1,1,-3,st("oak","n"));S(0,1,0,"oak_fence");S(0,2,0,"oak_pressure_plate");
F(-5,0,-1,-5,0,1,st("spruce","e"));M(s=>{S(-5,0,2*s,"barrel[facing=up]");S(-5,1,2*s,"potted_red_tulip");});
