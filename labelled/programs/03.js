const R=Math.random,{sin,cos,abs,min,max,hypot,PI,round,floor,atan2,sqrt}=Math,A="air";
const pick=a=>a[floor(R()*a.length)];
function S(x,y,z,b){x=round(x);y=round(y);z=round(z);if(typeof b=="function")b=b(x,y,z);if(Array.isArray(b))b=pick(b);if(b)safeSetBlock(x,y,z,b);}
function N(a,b,f,s=1){for(let i=a;i<=b;i+=s)f(i);}
function F(a,b,c,d,e,f,m){[a,b,c,d,e,f]=[min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f)].map(round);
 if(typeof m=="string")safeFill(a,b,c,d,e,f,m);else N(a,d,x=>N(b,e,y=>N(c,f,z=>S(x,y,z,m))));}
function M(a,b,c,d,e,f,m){F(a,b,c,d,e,f,m);F(-a,b,c,-d,e,f,m);}
function MZ(a,b,c,d,e,f,m){F(a,b,c,d,e,f,m);F(a,b,-c,d,e,-f,m);}
function W(a,b,c,d,e,f,m){F(a,b,c,d,e,c,m);F(a,b,f,d,e,f,m);F(a,b,c,a,e,f,m);F(d,b,c,d,e,f,m);}
function P(a,b,c,d,e,f,m){for(const x of[a,d])for(const z of[c,f])F(x,b,z,x,e,z,m);}
function E(a,b,c,p,q,r,m,lo=-999){F(a-p,b-q,c-r,a+p,b+q,c+r,(x,y,z)=>{if(y>=lo&&hypot((x-a)/(p+.3),(y-b)/(q+.3),(z-c)/(r+.3))<=1)S(x,y,z,m);});}
function C(a,c,y1,y2,r,m,r2=r){N(y1,y2,y=>{const q=r+(r2-r)*(y-y1)/max(1,y2-y1);
 F(a-q,y,c-q,a+q,y,c+q,(x,v,z)=>{if(hypot(x-a,z-c)<=q+.4)S(x,y,z,m);});});}
function O(a,c,y1,y2,r,m){F(a-r,y1,c-r,a+r,y2,c+r,(x,y,z)=>{if(abs(hypot(x-a,z-c)-r)<.55)S(x,y,z,m);});}
function DX(x1,x2,b,c,r,m,i=-1){F(x1,b-r,c-r,x2,b+r,c+r,(x,y,z)=>{const d=hypot(y-b,z-c);if(d<=r+.4&&d>i)S(x,y,z,m);});}
function DZ(a,b,z1,z2,r,m,i=-1){F(a-r,b-r,z1,a+r,b+r,z2,(x,y,z)=>{const d=hypot(y-b,x-a);if(d<=r+.4&&d>i)S(x,y,z,m);});}
function L(a,b,c,d,e,f,m,r=0,r2=r){const n=Math.ceil(max(abs(d-a),abs(e-b),abs(f-c),1));
 N(0,n,i=>{const t=i/n,q=r+(r2-r)*t,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t;S(x,y,z,m);if(q)E(x,y,z,q,q,q,m);});}
const FC={n:"north",s:"south",e:"east",w:"west"},st=(m,d,t)=>`${m}_stairs[facing=${FC[d]}${t?",half=top":""}]`;
function GX(a,c,d,f,y,m,w){for(let i=0;c+i<=f-i;i++){if(c+i==f-i){F(a,y+i,c+i,d,y+i,c+i,m+"_slab");break;}
 F(a,y+i,c+i,d,y+i,c+i,st(m,"s"));F(a,y+i,f-i,d,y+i,f-i,st(m,"n"));if(w&&f-c-2*i>1)for(const x of[a+1,d-1])F(x,y+i,c+i+1,x,y+i,f-i-1,w);}}
function GZ(a,c,d,f,y,m,w){for(let i=0;a+i<=d-i;i++){if(a+i==d-i){F(a+i,y+i,c,a+i,y+i,f,m+"_slab");break;}
 F(a+i,y+i,c,a+i,y+i,f,st(m,"e"));F(d-i,y+i,c,d-i,y+i,f,st(m,"w"));if(w&&d-a-2*i>1)for(const z of[c+1,f-1])F(a+i+1,y+i,z,d-i-1,y+i,z,w);}}
function RG(a,c,d,f,y,m,t){F(a,y,c,a,y,f,st(m,"e",t));F(d,y,c,d,y,f,st(m,"w",t));F(a,y,c,d,y,c,st(m,"s",t));F(a,y,f,d,y,f,st(m,"n",t));}
function HIP(a,c,d,f,y,m){for(;a<d&&c<f;a++,c++,d--,f--,y++)RG(a,c,d,f,y,m);if(a<=d&&c<=f)F(a,y,c,d,y,f,m+"_slab");}
function D(x,y,z,d,m="oak"){S(x,y,z,`${m}_door[facing=${FC[d]},half=lower]`);S(x,y+1,z,`${m}_door[facing=${FC[d]},half=upper]`);}
function BED(x,y,z,c="red"){S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]");}
const LV="oak_leaves[persistent=true]",GP="glass_pane",HL="lantern[hanging=true]",G="grass_block",SB="stone_bricks",Q="quartz_block";
const [WH,BK,RD,YE,BL,GY,LG,OR,GN,BR,LB]="white black red yellow blue gray light_gray orange green brown light_blue".split(" ").map(c=>c+"_concrete");
const FL=["poppy","dandelion","cornflower","oxeye_daisy","short_grass","short_grass"],PM=[-1,1];
const td=(m,d)=>`${m}_trapdoor[facing=${FC[d]},open=true]`;
function T(x,y,z,h=5,r=3){E(x,y+h,z,r,r-.7,r,LV);F(x,y,z,x,y+h,z,"oak_log");}
function PINE(x,y,z,h){N(3,h,i=>C(x,z,y+i,y+i,(h-i)*.28+(i%2)*.9,"spruce_leaves[persistent=true]"));F(x,y,z,x,y+h-2,z,"spruce_log");}
//// factory-smoking wrong
const H=(x,y,z)=>y<2?RD:y==4?WH:"dark_oak_planks";
N(-18,18,x=>N(0,5,y=>{const w=(3+y*.6)*sqrt(max(0,1-(x/(14+y))**2));if(w>.5)F(x,y,-w,x,y,w,y==5?"spruce_planks":H);
 if(y==5&&w>.5)MZ(x,6,round(w),x,6,round(w),"spruce_fence");}));
F(-17,6,-3,-11,8,3,"dark_oak_planks");W(-17,9,-3,-11,9,3,"spruce_fence");F(-17,7,-2,-17,7,2,"yellow_stained_glass");D(-11,6,0,"w");
for(const[x,h]of[[-8,24],[1,30],[10,23]]){F(x,6,0,x,h,0,"spruce_log");F(x-3,h,0,x-1,h+1,0,"red_wool");
 for(const[a,b,w]of[[9,h/2+2|0,6],[h/2+4|0,h-2,4]]){N(a,b,y=>F(x+1+round(1.4*sin((y-a)/(b-a)*PI)),y,-w,x+1+round(1.4*sin((y-a)/(b-a)*PI)),y,w,"white_wool"));
 F(x+1,b+1,-w-1,x+1,b+1,w+1,"spruce_log[axis=z]");}}
L(17,6,0,25,9,0,"spruce_log[axis=x]");N(0,9,i=>F(14+i,10,0,14+i,19-i,0,"white_wool"));L(11,22,0,25,9,0,"oak_fence");
N(-9,9,x=>MZ(x,3,4,x,3,5,"coal_block"),6);P(-17,10,-3,-11,10,3,"lantern");
//// statue-liberty hasty
F(-7,0,-7,7,0,7,G);F(-3,1,-3,3,6,3,SB);const p="oxidized_copper";F(-2,7,-1,2,16,1,p);F(-1,17,-1,1,19,1,p);F(3,15,0,3,22,0,p);S(3,23,0,"glowstone");
//// storey-apartment busy
N(0,3,i=>{const y=i*5,o=[0,0,2,-1][i];F(o,y,0,o+20,y,11,"smooth_stone");W(o,y+1,0,o+20,y+4,11,["bricks","white_terracotta","cyan_terracotta","sandstone"][i]);
 N(2,17,x=>{F(x,y+2,11,x+2,y+3,11,"light_blue_stained_glass");F(x,y+2,-1,x+1,y+3,-1,"glass");
 const z=13+i%2*2;F(x-1,y+i%3,z,x+2,y+i%3,z+2,Q);W(x-1,y+2+i%3,z,x+2,y+2+i%3,z+2,"iron_bars");S(x,y+3,z+1,[LV,"pink_wool"]);},5);
 L(22,y,1,22,y+5,9,st("stone_brick","n"));F(20,y+2,4,20,y+3,7,"glass");});
N(0,3,i=>RG(2-i,3-i,17+i,8+i,21+i,"brick",1));C(5,5,26,29,2,"copper_block");D(10,2,12,"n","iron");F(6,4,12,14,4,17,["red_wool","white_wool"]);
F(16,18,4,16,31,4,"iron_bars");N(1,30,i=>S(R()*28-4,R()*22,R()*22-3,["glowstone",LV,"bricks"]));
//// horse-stable excellent
F(-5,0,-4,25,0,21,G);F(0,0,0,20,0,10,["coarse_dirt","packed_mud"]);F(0,0,9,20,0,12,["dirt_path","gravel","dirt_path"]);
W(0,1,0,20,5,7,"spruce_planks");W(0,1,0,20,1,7,"cobblestone");F(1,1,7,19,4,7,A);
N(0,20,x=>{P(x,1,0,x,5,7,"dark_oak_log");F(x,1,1,x,2,6,"spruce_planks");if(x%20)F(x,3,1,x,3,6,"iron_bars");S(x,4,8,st("dark_oak","n",1));
 S(x,3,8,HL);F(x,1,-1,x,2,-1,"cobblestone_wall");},5);
for(const z of[0,7])F(0,5,z,20,5,z,"stripped_dark_oak_log[axis=x]");GX(-1,-2,21,9,5,"deepslate_tile","stripped_birch_wood");
for(const x of[-2,22])GX(x,-2,x,9,5,"dark_oak");for(const x of[0,20]){F(x,7,3,x,8,4,"oak_fence");F(x,3,3,x,4,4,GP);}
N(0,3,i=>{const x=i*5,c=["brown_wool","white_wool","black_wool","terracotta"][i];F(x+1,1,7,x+4,1,7,"oak_fence");F(x+2,1,7,x+3,1,7,"oak_fence_gate[facing=south]");
 S(x+1,4,7,st("spruce","w",1));S(x+4,4,7,st("spruce","e",1));F(x+2,3,0,x+3,3,0,GP);F(x+1,0,1,x+4,0,3,"hay_block");S(x+4,1,1,"hay_block");
 S(x+4,1,6,"water_cauldron[level=3]");F(x+2,2,3,x+2,2,6,c);P(x+2,1,3,x+2,1,6,"dark_oak_fence");F(x+2,3,6,x+2,3,8,c);});
F(9,10,3,11,10,4,"spruce_planks");P(9,11,3,11,12,4,"birch_fence");HIP(8,2,12,5,13,"dark_oak");F(10,14,3,10,15,3,"lightning_rod");
W(2,1,13,18,1,20,"oak_fence");F(9,1,13,10,1,13,"oak_fence_gate");P(2,2,13,18,2,20,"lantern");
P(7,1,17,11,2,17,"dark_oak_fence");F(7,3,17,11,4,17,"brown_wool");F(11,5,17,12,5,17,"brown_wool");F(12,6,17,13,6,17,"brown_wool");S(11,6,17,"black_wool");
F(6,2,17,6,4,17,"black_wool");S(9,5,17,"red_carpet");F(22,1,2,23,1,5,"hay_block");F(22,2,3,22,2,4,"hay_block");F(-2,1,3,-2,1,5,"barrel");T(-3,1,17,5,2.5);
F(19,1,13,24,1,20,()=>R()<.2&&FL);
//// roller-coaster partly-wrong
N(0,399,i=>{const t=i/400*2*PI,x=24*cos(t),z=12*sin(t),y=round(3+(t>PI?17*sin(t)**2:7*sin(2*t)**2));
 L(22.8*cos(t),y,10.8*sin(t),25.2*cos(t),y,13.2*sin(t),WH);S(25.6*cos(t),y+1,13.6*sin(t),RD);S(22.4*cos(t),y+1,10.4*sin(t),RD);
 if(i%16==0){F(x,0,z,x,y-1,z,"stripped_spruce_log");F(x-1,0,z-1,x+1,0,z+1,SB);}
 if([288,300,312].includes(i)){F(x-1,y+1,z-1,x+1,y+2,z+1,BL);S(x,y+2,z,st("quartz","w"));}});
F(-5,0,14,5,3,18,"spruce_planks");P(-5,4,14,5,8,18,"spruce_fence");GX(-6,12,6,20,9,"mangrove");N(0,3,i=>F(-1,i,22-i,1,i,22-i,st("spruce","n")));
//// village-library ordinary
F(0,0,0,12,0,8,"cobblestone");W(0,1,0,12,5,8,"oak_planks");P(0,1,0,12,5,8,"oak_log");F(1,1,7,11,4,7,"bookshelf");
for(const x of[1,11])F(x,1,2,x,3,6,"bookshelf");for(const x of[2,8])F(x,2,0,x+2,3,0,GP);D(6,1,0,"s");S(6,0,-1,st("cobblestone","s"));
GX(-1,-1,13,9,6,"oak","oak_planks");S(6,1,5,"lectern");F(5,1,2,7,1,4,"red_carpet");S(3,1,3,"oak_fence");S(3,2,3,"oak_pressure_plate");
for(const x of[5,7])S(x,3,-1,"wall_torch[facing=north]");for(const x of[0,12])F(x,7,4,x,8,4,GP);
//// eiffel-tower hasty
P(-5,0,-5,5,7,5,GY);F(-5,8,-5,5,8,5,GY);P(-2,9,-2,2,17,2,GY);F(-3,18,-3,3,18,3,GY);F(0,19,0,0,34,0,GY);
//// school-bell good
F(0,0,0,20,0,10,SB);W(0,1,0,20,6,10,"bricks");P(0,1,0,20,6,10,"quartz_pillar");GX(-1,-1,21,11,6,"deepslate_tile","bricks");
for(const x of[2,5,14,17])for(const z of[0,10]){F(x,2,z,x+1,4,z,GP);F(x,5,z,x+1,5,z,Q);}for(const x of[0,20])F(x,2,4,x,4,6,GP);
W(8,0,8,12,12,12,"bricks");F(8,13,8,12,13,12,Q);P(8,14,8,12,16,12,"quartz_pillar");F(8,17,8,12,17,12,Q);HIP(7,7,13,13,17,"deepslate_tile");
S(10,16,10,"chain");S(10,15,10,"bell[attachment=ceiling]");F(9,0,8,11,0,13,SB);F(10,1,8,10,2,8,A);D(10,1,12,"n");F(9,9,12,11,11,12,Q);S(10,10,12,BK);
F(9,4,13,11,4,13,"quartz_slab");N(2,6,x=>N(3,7,z=>S(x,1,z,st("oak","e")),2),2);F(1,2,1,1,3,3,GN);
F(23,0,0,37,0,15,"smooth_sandstone");W(23,1,0,37,1,15,"birch_fence");F(23,1,12,23,1,13,A);P(26,1,2,34,5,4,RD);F(26,6,3,34,6,3,YE);
for(const x of[28,32]){F(x,3,3,x,5,3,"chain");S(x,2,3,"oak_slab[type=top]");}P(26,1,8,28,3,10,BL);F(26,4,8,28,4,10,YE);
N(0,3,i=>F(29+i,4-i,9,29+i,4-i,10,st("quartz","w")));F(25,1,8,25,4,8,"ladder[facing=west]");S(32,1,13,BL);F(30,2,13,34,2,13,"mangrove_slab");
//// cannon-wheels excellent
const bar=(z)=>11+(z+8)*.2;
F(-5,5,-12,5,22,20,(x,y,z)=>{const u=(z+8)*.98+(y-11)*.2,d=hypot(x,y-bar(z)),band=u<1&&u>-1||abs(u-8)<.6||abs(u-16)<.6,r=3.7-u*.05+(band||u>25?.7:0);
 if(u<-1||u>27.5||d>r||(u>14&&d<1.6))return;return band?"waxed_cut_copper":u>25?"polished_blackstone":BK;});
E(0,11,-9,3,3,2,BK);E(0,10,-13,1,1,1,"polished_blackstone");S(0,10,-12,BK);F(0,15,-6,0,16,-6,"chain");S(0,17,-6,"torch");
N(-22,4,z=>{const y=z>-4?8:max(1,round(8+(z+4)*.42)),x=z>-13?4:3;M(x,y-1,z,x,y+(z>-5?4:1),z,z%6==0?"polished_deepslate":"stripped_spruce_wood");
 if(z%5==0||z==-22)F(-x,y-1,z,x,y,z,"spruce_planks");});
F(-9,7,0,9,7,0,"dark_oak_log[axis=x]");F(-5,12,1,5,13,2,"polished_deepslate");F(0,7,-7,0,8,-7,"iron_block");F(-3,6,-7,3,6,-7,"spruce_planks");
for(const s of PM){N(0,3,i=>{const a=i*PI/4;L(7*s,7+6*sin(a),6*cos(a),7*s,7-6*sin(a),-6*cos(a),"stripped_oak_wood");});
 DX(7*s,7*s,7,0,6,"dark_oak_planks",5.3);DX(6*s,7*s,7,0,7,"deepslate_tiles",6.4);DX(6*s,8*s,7,0,1,"dark_oak_wood");S(9*s,7,0,"gold_block");}
N(0,2,l=>N(0,2-l,i=>N(0,2-l,j=>E(14+i*4+l*2,2+l*3,2+j*4+l*2,1.4,1.4,1.4,(i+j+l)%2?"coal_block":"polished_blackstone"))));
F(12,0,0,24,0,12,"spruce_planks");W(11,0,-1,25,0,13,"dark_oak_slab");C(-12,-11,0,4,2,(x,y)=>y%2?GY:"spruce_planks");
//// igloo-entrance good
C(0,0,0,0,14,"snow_block");E(0,1,0,8,8,8,(x,y,z)=>y%3==0&&(floor(atan2(z,x)*5)+y)%3==0?"packed_ice":"snow_block",1);
F(5,1,-3,12,4,3,(x,y,z)=>hypot(y-1,z)<3.7&&(x==12?"packed_ice":"snow_block"));E(0,1,0,6.6,6.6,6.6,A,1);F(5,1,-1,12,3,1,A);
F(0,7,0,0,9,0,A);S(0,1,0,"campfire");BED(-3,1,-3);S(-4,1,2,"chest");S(-4,1,3,"furnace");F(2,1,-1,5,1,1,"light_gray_carpet");
MZ(-1,3,7,1,4,7,"ice");MZ(12,1,5,12,2,5,"spruce_fence");MZ(12,3,5,12,3,5,"lantern");PINE(-8,1,-9,9);C(4,11,0,0,1,"blue_ice");
//// poster-bed good
F(-10,0,-3,10,0,22,"birch_planks");F(-8,0,3,8,0,21,"brown_wool");F(-6,2,0,6,3,17,"dark_oak_planks");F(-5,4,1,5,5,16,"white_wool");
F(-6,4,6,6,6,16,"red_wool");F(-6,6,5,6,6,6,Q);M(1,6,1,4,7,3,"white_wool");N(-5,5,x=>F(x,4,0,x,11-abs(x)/2,0,"dark_oak_planks"));
F(-5,4,17,5,6,17,"dark_oak_planks");F(-6,16,0,6,16,17,"red_wool");W(-7,15,-1,7,15,18,(x,y,z)=>(x+z)%2?"red_wool":"yellow_wool");
W(-7,16,-1,7,16,18,"dark_oak_planks");F(-6,5,-1,6,14,-1,"red_wool");P(-6,1,0,6,17,17,"stripped_dark_oak_log");P(-6,18,0,6,18,17,"gold_block");
N(3,14,y=>{const w=y>8?(y-7)*.7:y<7?1:0,m=y==8?"yellow_wool":"red_wool";M(7,y,0,7,y,1+w,m);M(7,y,17,7,y,16-w,m);M(6,y,18,6-w*.5,y,18,m);});
M(9,1,1,10,3,2,"barrel");M(9,4,1,9,4,1,"lantern");
//// leaning-tower good
const o=y=>y*.11;N(0,44,y=>{const x=o(y),r=y>38?4:5;C(x,0,y,y,r,y<8?"calcite":"polished_diorite");
 if(y<8){C(x,0,y,y,6.6,"calcite");}if(y>=8&&y<=38&&(y-8)%5==0)C(x,0,y,y,7.4,"smooth_quartz");
 else if(y<38)N(0,15,i=>S(x+6.8*cos(i*PI/8),y,6.8*sin(i*PI/8),"quartz_pillar"));
 if(y>8&&y<38&&(y-8)%5==4)O(x,0,y,y,6.6,"quartz_bricks");
 if(y>39&&y<43){F(x-5,y,-1,x+5,y,1,A);F(x-1,y,-5,x+1,y,5,A);}});
C(o(45),0,45,45,4.8,"smooth_quartz");O(o(38),0,39,39,7,"iron_bars");S(5,44,0,Q);S(5,43,0,"bell[attachment=ceiling]");
F(5,46,0,5,50,0,"iron_bars");F(6,49,0,8,50,0,"red_wool");F(-1,1,5,1,4,7,A);F(-1,1,4,1,4,4,"dark_oak_planks");C(0,0,0,0,9,"smooth_stone");
//// floating-island hasty
F(-10,0,-10,10,0,10,G);F(-2,9,-2,2,10,2,"stone");F(-5,11,-5,5,12,5,"dirt");F(-5,13,-5,5,13,5,G);F(6,1,0,6,13,1,"water");F(1,13,0,5,13,1,"water");
//// outdoor-swimming crude
F(0,0,0,15,0,13,"sand");F(3,1,3,10,3,8,"cobblestone");F(4,4,4,9,4,7,"blue_wool");F(13,1,5,13,11,5,"dirt");F(12,12,4,15,12,6,"oak_planks");
//// moai-easter excellent
const k=["tuff","andesite","tuff","stone"];F(-23,0,-7,23,1,8,["cobbled_deepslate","cobblestone","mossy_cobblestone"]);F(-21,2,-5,21,2,6,"polished_andesite");
for(const[x,h,hat]of[[-14,0,0],[0,3,1],[14,-1,0]]){const b=12+h;
 N(3,b,y=>{const w=y==b?4:5;F(x-w+1,y,-3,x+w-1,y,3,k);F(x-w,y,-2,x+w,y,2,k);});E(x,6,2,3,3,2,k,3);
 F(x-2,b,-2,x+2,b+2,2,"tuff");F(x-3,b+2,-2,x+3,b+15,3,k);F(x-2,b+2,-3,x+2,b+14,-3,k);F(x-2,b+16,-2,x+2,b+16,3,k);
 F(x-3,b+1,2,x+3,b+3,4,k);F(x-2,b+1,5,x+2,b+2,5,"andesite");F(x-2,b+4,4,x+2,b+4,4,"deepslate");F(x-2,b+5,4,x+2,b+5,5,"andesite_slab");
 F(x-2,b+3,5,x+2,b+3,5,"andesite_slab[type=top]");F(x-3,b+13,4,x+3,b+13,4,"andesite");F(x-3,b+14,4,x+3,b+14,4,st("andesite","n"));
 F(x-3,b+13,5,x+3,b+13,5,"andesite_slab");F(x,b+7,4,x,b+12,4,"stone");F(x-1,b+7,4,x+1,b+8,5,"stone");F(x,b+8,5,x,b+10,5,"stone");S(x,b+7,6,st("stone","n"));
 for(const s of PM){F(x+s*2,b+11,3,x+s*3,b+12,3,A);F(x+s,b+11,3,x+s,b+12,3,"deepslate");F(x+s,b+11,2,x+s*3,b+12,2,"deepslate");
 if(hat){S(x+s*2,b+11,3,BK);S(x+s*3,b+11,3,"calcite");S(x+s,b+11,3,"calcite");}
 F(x+s*4,b+6,0,x+s*4,b+13,0,"andesite");F(x+s*4,b+11,-1,x+s*4,b+13,-1,"andesite");F(x+s*6,5,0,x+s*6,b-2,1,"andesite");L(x+s*5,5,3,x+s*2,4,5,"stone");}
 if(hat){C(x,0,b+17,b+19,4,["granite","terracotta"]);C(x,0,b+20,b+20,2,"granite");}}
F(-23,2,7,23,2,8,()=>R()<.25&&"moss_carpet");
//// giant-robot excellent
const I="iron_block",K="polished_deepslate",Y="sea_lantern";
M(2,0,-6,9,2,4,K);M(3,3,-4,8,3,3,BL);M(2,2,-6,9,2,-6,st("polished_deepslate","s"));M(4,4,-1,7,5,2,GY);M(3,6,-3,8,14,3,BL);M(4,7,-4,7,13,-4,I);
M(4,15,-2,7,17,2,K);M(4,14,-5,7,17,-3,RD);M(3,18,-2,7,24,2,I);for(const s of PM)DX(s*8,s*9,16,0,1,YE);
F(-7,24,-3,7,26,3,K);F(-2,22,-4,2,26,-4,RD);F(-1,25,-5,1,26,-5,YE);N(27,31,y=>F(-4-y%2,y,-2-y%2,4+y%2,y,2+y%2,y%2?GY:LG));
N(32,41,y=>{const w=min(9,y-26);F(-w,y,-4,w,y,4,BL);});M(4,36,-5,8,40,-5,I);M(5,37,-6,7,39,-6,(x,y)=>y%2?K:0);
DZ(0,36,-5,-5,3,K);DZ(0,36,-6,-5,1.5,Y);F(-2,42,-2,2,43,2,GY);F(-4,44,-4,4,51,3,I);F(-3,52,-3,3,52,2,BL);F(-4,48,-4,4,49,-4,BK);
M(1,48,-5,3,49,-5,"ochre_froglight");F(-4,50,-5,4,50,-5,K);F(-2,45,-4,2,46,-4,x=>x%2?BK:LG);F(0,50,-5,0,54,-1,RD);
M(5,46,-1,5,49,1,RD);M(5,50,0,5,55,0,"end_rod");
for(const s of PM){E(s*12,39,0,3,3,3,GY);F(s*10,40,-4,s*16,43,4,RD);F(s*10,44,-3,s*14,44,3,I);F(s*12,31,-1,s*14,37,2,I);E(s*13,30,0,2,2,2,K);
 C(s*4,7,30,41,2,LG);C(s*4,7,27,29,2.5,K,1.5);C(s*4,7,42,44,2,RD,0);C(s*4,7,26,26,1,"shroomlight");}
F(11,21,-3,16,28,3,BL);F(11,22,-3,16,22,3,YE);F(12,18,-2,15,20,2,K);N(-2,2,z=>{F(15,15,z,15,17,z,I);S(14,15,z,I);},2);F(11,17,-2,11,19,-2,I);
DZ(-13,29,-10,-2,2.6,BL);DZ(-13,29,-11,-11,3,YE);DZ(-13,29,-15,-12,2,K,1);DZ(-13,29,-13,-12,1,Y);
//// crocodile-open huge
F(-62,0,-27,56,1,27,(x,y,z)=>y==0?"dirt":x+6*sin(z/7)<-22?"water":x+6*sin(z/7)<-12?"sand":G);
const g=[GN,"green_terracotta",GN,"moss_block"],cz=x=>x<-10?11*sin((x+10)/13)*(-x-10)/45:0;
N(-58,24,x=>{const r=x<0?1+9*((x+58)/58)**1.4:10-x*x/190,h=r*.62+.5,y=2+h+(x>-20?1:0),z=cz(x);
 E(x,y,z,1,h,r,(a,b)=>b<y-h*.45?"smooth_sandstone":g,2);if(x%3==0)for(const d of x<-30?[0]:[-.45,0,.45])F(x,y+h-1,z+d*r,x,y+h+(d?1:2),z+d*r,"dried_kelp_block");});
E(26,10,0,6,6,7,g);N(27,52,x=>{const w=round(6.5-(x-27)*.13),u=round(10+(x-27)*.52);F(x,3,-w,x,5,w,g);F(x,5,1-w,x,5,w-1,"pink_terracotta");
 F(x,u,-w,x,u+2,w,g);F(x,u+3,2-w,x,u+3,w-2,g);F(x,u,1-w,x,u,w-1,"pink_terracotta");if(x>31&&x%3==1){MZ(x,6,w,x,7,w,Q);MZ(x,u-2,w,x,u-1,w,Q);}});
F(31,6,-4,32,10,4,"red_terracotta");F(32,6,-1,43,6,1,"pink_wool");MZ(51,27,2,51,27,2,BK);
for(const s of PM){E(27,16,s*4,2,2,2,g);F(26,16,s*6,28,17,s*6,YE);F(27,16,s*6,27,17,s*6,BK);
 for(const x of[-10,15]){L(x,8,s*7,x-3,7,s*15,g,3,2.4);L(x-3,7,s*15,x+1,3,s*17,g,2);N(-1,1,i=>{L(x+1,2,s*17,x+7,2,s*17+i*3,g,.8);S(x+9,2,s*17+i*3,Q);});}}
N(1,35,i=>S(-58+R()*28,2,pick(PM)*(15+R()*11),"lily_pad"));
//// giant-spider ordinary
E(0,7,7,5,4,6,"black_wool");E(0,6,-2,3,2,4,BK);E(0,6,-7,2,2,2,BK);M(1,7,-9,1,7,-9,"redstone_block");M(2,6,-8,2,6,-8,"redstone_block");
M(1,3,-9,1,5,-9,Q);F(0,11,5,0,11,9,"red_wool");for(const s of PM)N(0,3,i=>{const z=-5+i*2;
 L(s*3,6,z,s*9,11,z+(i-1.5)*3,"coal_block");L(s*9,11,z+(i-1.5)*3,s*15,0,z+(i-1.5)*6,"coal_block");});
//// medieval-market crude
N(0,3,i=>{F(i*5,0,0,i*5+3,1,2,i%2?"dirt":"iron_block");F(i*5,2,0,i*5,6+i,0,"cobblestone");F(i*5,7+i,0,i*5+2,7+i,1,["lime_wool","magenta_wool"][i%2]);});
S(2,2,2,"melon");S(12,2,1,"chest");
//// army-tank excellent
const g="green_terracotta",cam=(x,y,z)=>{const n=sin(x*.5+z*.3)+cos(z*.6-y*.5+x*.1);return n>1.1?"brown_terracotta":n<-.7?GN:g;};
for(const s of PM){F(-16,0,s*6,16,5,s*9,(x,y,z)=>{const d=hypot(max(0,abs(x)-12.5),y-2.5);return d<3.1&&(d>2?(x%2?"deepslate_tiles":"polished_blackstone"):abs(z)<8&&BK);});
 N(-12,12,x=>{DZ(x,2,s*8,s*9,1,"cyan_terracotta");S(x,2,s*9,"iron_block");},4);F(-15,6,s*6,14,6,s*9,cam);F(-12,5,s*10,11,6,s*10,cam);
 F(15,6,s*6,15,6,s*9,st("mossy_stone_brick","w"));S(14,7,s*7,"ochre_froglight");F(-12,7,s*8,-9,7,s*8,"barrel");DZ(-16,7,s*2,s*5,1,GN);}
N(2,8,y=>F(-14,y,y>6?-7:-5,y<5?11+y:25-y*2,y,y>6?7:5,cam));F(-13,8,-4,-9,8,4,x=>x%2?"polished_deepslate":BK);
C(-1,0,9,9,4.5,BK);N(10,13,y=>{const i=y==13?1:0;N(-8+i,6-i,x=>{const w=min(6,9-x,x+12)-i;F(x,y,-w,x,y,w,cam);});});
F(6,10,-2,8,12,2,GN);DX(9,13,11,0,.7,g);F(14,11,0,27,11,0,g);DX(18,19,11,0,.7,GN);DX(27,28,11,0,.7,GY);S(28,11,0,BK);
C(-3,2,14,14,1.6,GN);S(-3,15,2,"iron_trapdoor");F(-2,14,-3,-1,14,-2,"polished_deepslate_slab");F(0,14,2,0,15,2,"polished_blackstone_wall");
F(-1,16,2,0,16,2,BK);F(1,16,2,3,16,2,"lightning_rod[facing=east]");F(-6,14,-3,-6,21,-3,"iron_bars");W(-11,11,-4,-8,12,4,"iron_bars");F(-11,10,-4,-9,10,4,g);
F(-10,11,-2,-9,11,2,"brown_wool");MZ(-2,11,6,0,11,6,WH);MZ(-1,10,6,-1,12,6,WH);F(10,8,2,10,8,3,"tinted_glass");
//// polar-bear excellent
F(-28,0,-21,28,0,21,(x,y,z)=>hypot(x/28,z/21)<1&&"water");
F(-23,0,-16,23,2,16,(x,y,z)=>{const a=atan2(z,x),d=hypot(x/19,z/12)+.07*sin(a*5)+.05*cos(a*9);return d<1-y*.03&&(y==2&&d<.6?"light_blue_concrete_powder":y?"packed_ice":"blue_ice");});
F(-17,2,-10,17,2,10,(x,y,z)=>hypot(x/16,z/9.5)<1&&(sin(x*.5)+cos(z*.7)>.9?"snow_block":"packed_ice"));
for(const[x,z,r]of[[-21,10,2],[15,15,2.5],[-10,-16,2],[22,-8,1.5]]){C(x,z,0,1,r,"packed_ice");C(x,z,2,2,r-1,"snow_block");}
const f=["white_wool","white_wool","snow_block"];E(1,14,0,10,4.6,4.6,f);E(7,14,0,5,5.4,5,f);E(-5,14,0,4,4.6,4.4,f);L(-7,15,0,-14,15,0,f,3.3,2.5);
E(-16,15,0,3.3,3,3,f);F(-22,13,-1,-18,15,1,"smooth_quartz");F(-23,15,0,-22,15,0,BK);S(-23,14,0,BK);F(-22,13,-1,-20,13,1,LG);F(-21,12,-1,-18,12,1,f);
MZ(-19,16,2,-18,16,2,f);MZ(-19,16,2,-19,16,2,BK);MZ(-15,18,2,-14,19,3,f);MZ(-15,18,3,-15,18,3,LG);E(13,14,0,1,1,1,f);
for(const[x,z,d]of[[-5,3,-3],[-4,-3,1],[7,3,3],[7,-3,-2]]){L(x,12,z,x+d*.4,8,z,f,2.5,1.9);L(x+d*.4,8,z,x+d,5,z,f,1.8);E(x+d-1,3,z,2.7,1.5,2,f,3);
 N(-1,1,i=>S(x+d-4,3,z+i,"polished_blackstone_slab"),2);}
F(-15,3,-3,-13,3,-3,"pink_terracotta");S(-12,3,-3,"prismarine_slab");
//// football-pitch excellent
F(-30,0,-20,30,0,20,GN);F(-27,0,-17,27,0,17,x=>floor((x+27)/5)%2?"lime_terracotta":"moss_block");W(-25,0,-16,25,0,16,WH);F(0,0,-16,0,0,16,WH);O(0,0,0,0,5,WH);
for(const s of PM){W(s*25,0,-9,s*17,0,9,WH);W(s*25,0,-5,s*22,0,5,WH);S(s*19,0,0,WH);F(s*13,0,-5,s*16,0,5,(x,y,z)=>abs(hypot(x-s*19,z)-4.6)<.5&&WH);
 F(s*26,4,-4,s*27,4,4,"cobweb");F(s*28,1,-4,s*28,3,4,"cobweb");MZ(s*26,1,4,s*27,3,4,"cobweb");MZ(s*25,1,4,s*25,4,4,Q);F(s*25,4,-4,s*25,4,4,Q);
 for(const t of PM){F(s*25,1,t*16,s*25,2,t*16,"birch_fence");S(s*25,3,t*16,"red_banner");F(s*29,1,t*19,s*29,13,t*19,"andesite_wall");
 F(s*28,14,t*20,s*30,16,t*20,GY);F(s*28,14,t*19,s*30,16,t*19,"sea_lantern");}
 F(s*4,1,20,s*10,3,20,"light_blue_stained_glass");F(s*4,4,18,s*10,4,20,"smooth_stone_slab");F(s*4,1,19,s*10,1,19,st(s>0?"mangrove":"warped","s"));}
F(-24,1,-19,24,1,-19,x=>[WH,BL,YE,RD][floor((x+24)/4)%4]);
N(0,4,i=>{F(-20,0,-21-i,20,i+1,-21-i,LG);F(-20,i+2,-21-i,20,i+2,-21-i,x=>st(x%10==0?"stone":abs(x)<10?"mangrove":"quartz","n"));});
F(-20,0,-26,20,7,-26,LG);N(-20,20,x=>F(x,8,-26,x,10,-26,"iron_block"),10);F(-21,11,-27,21,11,-21,x=>x%4?"quartz_slab":"mangrove_slab");
S(0,1,0,"mushroom_stem");M(2,1,20,2,5,20,"iron_bars");F(-3,6,20,3,9,20,BK);M(2,7,20,2,8,20,"shroomlight");
//// mine-entrance huge
const ht=(x,z)=>36*(1-(x/44)**2-((z+18)/28)**2)+3*sin(x*.25)*cos(z*.3)+1.5*sin(x*.6+z*.4);
N(-46,46,x=>N(-47,12,z=>{const h=floor(ht(x,z));if(h<0)return;F(x,0,z,x,h,z,"stone");S(x,h,z,sin(x*.2)+cos(z*.25)>.6?G:["stone","stone","andesite","cobblestone"]);
 if(R()<.02)S(x,h,z,["coal_ore","iron_ore","gold_ore"]);}));
F(-7,1,-30,7,15,14,A);F(-8,0,-30,8,0,46,"gravel");N(-26,10,z=>{M(7,1,z,8,15,z+1,"oak_log");F(-10,15,z,10,16,z+1,"oak_log[axis=x]");
 for(const s of PM){L(s*6,11,z+1,s*3,14,z+1,"spruce_planks");S(s*2,14,z+1,HL);}},9);F(-8,17,-2,8,17,12,"spruce_planks");
N(-29,45,z=>F(-5,1,z,5,1,z,"dark_oak_log[axis=x]"),3);M(3,2,-30,3,2,46,"iron_block");
F(-3,5,23,3,5,33,GY);W(-4,6,22,4,10,34,LG);W(-4,10,22,4,10,34,GY);E(0,10,28,3,2,5,["coal_block","raw_gold_block","cobblestone"]);
for(const z of[25,31])for(const s of PM)DX(s*3,s*4,4,z,1,BK);C(20,24,0,6,8,["gravel","cobblestone","coal_ore"],0);F(-16,0,15,-13,2,18,"barrel");
for(const[x,z]of[[-22,-12],[18,-20],[30,-8],[-8,-28],[-33,-20]])PINE(x,floor(ht(x,z)),z,13);
//// snowy-cabin plain
F(0,0,0,8,0,6,"spruce_planks");W(0,1,0,8,4,6,"spruce_log");N(0,4,i=>{F(-1,4+i,-1+i,9,4+i,7-i,"snow_block");if(i<4)F(0,4+i,i,8,4+i,6-i,"spruce_planks");});
D(8,1,3,"w","spruce");for(const z of[2,4]){S(9,0,z,"spruce_planks");S(9,1,z,"spruce_fence");S(9,2,z,"lantern");}S(9,0,3,st("spruce","w"));
for(const z of[0,6])F(3,2,z,5,2,z,GP);
//// saint-basil huge
const br="bricks";F(-36,0,-36,36,2,36,SB);F(-29,3,-29,29,14,29,br);W(-30,14,-30,30,14,30,Q);N(0,4,i=>RG(-30+i,-30+i,30-i,30-i,15+i,"oxidized_cut_copper"));
F(-25,19,-25,25,19,25,"oxidized_copper");N(-24,24,u=>{for(const s of PM){DZ(u,10,s*29,s*29,2,Q);F(u-1,5,s*29,u+1,10,s*29,BK);DX(s*29,s*29,10,u,2,Q);F(s*29,5,u-1,s*29,10,u+1,BK);}},6);
const cross=(x,y,z)=>{F(x,y,z,x,y+7,z,"gold_block");F(x-2,y+5,z,x+2,y+5,z,"gold_block");};
const on=(a,y0,c,r,p,q,k)=>{const h=round(r*2.4);N(0,h,i=>{const t=i/h,w=t<.55?r*(.62+.38*sin(t/.55*PI*.85)):r*.79*((1-t)/.45)**1.7;
 C(a,c,y0+i,y0+i,w,(x,y,z)=>floor(atan2(z-c,x-a)/PI*6+40+(k==2?i%4/2:i*k*.35))%2?p:q);});cross(a,y0+h,c);};
const tw=(a,c,h,r)=>{C(a,c,15,h-8,r,(x,y)=>y%8==0?Q:br);C(a,c,h-7,h,r*.65,(x,y)=>y==h?"gold_block":y==h-1?Q:br);
 N(0,7,i=>{const u=cos(i*PI/4),v=sin(i*PI/4);E(a+u*(r-1),h-8,c+v*(r-1),1.5,2,1.5,Q);F(a+u*r,h-16,c+v*r,a+u*r,h-13,c+v*r,BK);
 F(a+u*r*.65,h-5,c+v*r*.65,a+u*r*.65,h-3,c+v*r*.65,BK);});};
tw(0,0,60,10);C(0,0,61,83,7,(x,y,z)=>x==0||z==0?Q:(x+y+z)%4?"red_terracotta":GN,2);on(0,84,0,3.5,"gold_block","gold_block",0);
for(const[x,z,h,r,p,q,k]of[[21,0,46,7,BL,WH,1],[-21,0,46,7,RD,WH,2],[0,21,44,7,GN,YE,1],[0,-21,48,7,RD,GN,2],[17,17,34,5,OR,GN,-1],[-17,17,35,5,LB,YE,0],
 [17,-17,35,5,RD,YE,1],[-17,-17,34,5,GN,WH,-1]]){tw(x,z,h,r);on(x,h+1,z,r+.5,p,q,k);}
F(-5,3,30,5,12,35,br);F(-2,3,30,2,9,35,A);HIP(-6,29,6,36,13,"oxidized_cut_copper");N(0,2,i=>F(-4,i,39-i,4,i,39-i,st("stone_brick","n")));
//// campsite-tents huge
for(const[x,c]of[[-26,"orange_wool"],[26,"blue_wool"]]){N(0,18,y=>{const w=18-y;for(const s of PM)F(x+s*w,y,-34,x+s*w,y,0,c);F(x-w,y,-34,x+w,y,-34,c);
 F(x-w,y,0,x+w,y,0,c);if(y<12)F(x-(12-y)/2,y,0,x+(12-y)/2,y,0,A);});F(x,0,1,x,20,1,"oak_log");L(x,19,1,x,0,14,"oak_fence");F(x-7,0,-24,x-2,0,-6,"red_wool");}
O(0,24,0,1,8,"cobblestone");O(0,24,0,1,9,"cobblestone");L(-6,1,24,6,1,24,"oak_log[axis=x]",1);L(0,1,18,0,1,30,"oak_log[axis=z]",1);
C(0,24,3,12,4,["orange_wool","red_wool","glowstone"],0);for(const s of PM)DZ(s*18,2,17,33,2,"spruce_log[axis=z]");DX(-8,8,2,42,2,"spruce_log[axis=x]");
//// nether-fortress crude
F(0,0,0,12,0,9,"orange_wool");F(2,0,2,5,0,4,"lava");F(3,1,4,10,4,7,"netherrack");F(3,5,4,4,13,5,"nether_bricks");F(9,5,6,10,6,7,"obsidian");F(5,8,4,15,8,4,"bricks");
//// ocean-liner excellent
const wd=(z,y)=>{const e=36+y*.5;return (4+min(y,4)*.6)*(z>14?1-((z-14)/(e-14))**2:z<-26?sqrt(max(0,1-((z+26)/(8+y*.7))**2)):1);};
N(-41,41,z=>{N(0,9,y=>{const q=wd(z,y),w=round(q);if(q<=0)return;F(-w,y,z,w,y,z,y<3?"red_terracotta":y<9?BK:WH);
 if((y==5||y==7)&&z%3==0&&w>2)M(w,y,z,w,y,z,"ochre_froglight");if(y==9){if(w>1)F(1-w,9,z,w-1,9,z,"birch_planks");M(w,10,z,w,10,z,"iron_bars");}});});
N(0,1,i=>{const y=10+i*3,w=5-i,e=25-i*2;F(-w,y,-e,w,y+2,e,WH);W(-w,y+1,-e,w,y+1,e,(x,v,z)=>(x+z)%2?"gray_stained_glass":WH);
 F(-w-1,y+2,-e-1,w+1,y+2,e+1,Q);F(-w,y+2,-e,w,y+2,e,"birch_planks");W(-w-1,y+3,-e-1,w+1,y+3,e+1,"white_stained_glass_pane");});
F(-4,16,20,4,18,23,WH);F(-3,17,23,3,17,23,"blue_stained_glass");F(-6,19,20,6,19,23,"quartz_slab");
for(const z of[-17,-6,5,16]){F(-3,16,z-3,3,16,z+3,WH);N(17,27,y=>C(0,z-floor((y-17)/4),y,y,2,y>25?BK:"yellow_terracotta"));C(0,z-2,27,27,1,A);
 N(0,2,i=>E(0,30+i*2,z-3-i*2,.6+i*.3,.6,1,"light_gray_stained_glass"));M(3,17,z+3,3,17,z+3,st("quartz","s",1));}
N(-21,15,z=>{M(6,16,z,6,16,z+3,WH);M(6,17,z,6,17,z+3,"spruce_slab");},6);
for(const z of[31,-31]){F(0,10,z,0,27,z,"spruce_fence");F(-2,22,z,2,22,z,"spruce_fence");F(-1,10,z-3,1,10,z-2,"spruce_slab");}
S(0,18,31,"cauldron");F(0,10,-38,0,15,-38,"birch_fence");F(0,14,-41,0,15,-39,"blue_wool");F(0,0,-37,0,3,-34,"red_terracotta");M(3,1,-34,3,1,-32,"gold_block");
//// catapult good
const lx="oak_log[axis=x]",lz="oak_log[axis=z]";MZ(-10,2,4,10,3,4,lx);for(const x of[-10,-3,3,10])F(x,2,-4,x,2,4,lz);
for(const x of[-7,7]){F(x,2,-6,x,2,6,lz);for(const s of PM){DZ(x,2,s*5,s*5,2,"dark_oak_planks");S(x,2,s*6,"iron_block");}}
MZ(3,4,4,3,12,4,"oak_log");F(3,12,-5,3,12,5,lz);F(2,11,-1,3,12,1,"white_wool");for(const s of PM){L(4,11,s*4,10,4,s*4,"spruce_planks");L(2,8,s*4,-3,4,s*4,"spruce_planks");}
DZ(1,4,-3,3,1,"hay_block[axis=z]");for(const d of[0,1])L(1,4+d,0,-11,13+d,0,"stripped_spruce_wood");
F(-15,14,-1,-11,14,1,"spruce_planks");W(-15,15,-2,-11,15,2,"spruce_planks");E(-13,16,0,1.3,1.3,1.3,"cobblestone");
F(-8,5,0,-8,10,0,"chain");F(-8,4,-5,-8,4,5,"stripped_oak_log[axis=z]");MZ(-8,5,5,-8,6,5,"oak_fence");for(const[x,z]of[[-2,9],[1,10],[-1,12]])E(x,1,z,1,1,1,"stone");
//// grand-piano excellent
F(-18,0,-24,22,0,17,(x,y,z)=>(floor(x/4)+floor(z/4))%2?"oak_planks":"stripped_oak_wood");W(-18,0,-24,22,0,17,"dark_oak_planks");
const ins=(x,z)=>x>=-12&&z<=3&&(z>-4?x<=12:z>-15?x<=7+5*cos((z+4)/11*PI):hypot((x+5)/7.4,(z+15)/7)<=1);
N(-12,12,x=>N(-22,3,z=>{if(!ins(x,z))return;const e=!(ins(x+1,z)&&ins(x-1,z)&&ins(x,z+1)&&ins(x,z-1));F(x,8,z,x,e?12:9,z,BK);
 if(!e){S(x,10,z,x%2||z>0?"gold_block":"birch_planks");if(x%2==0&&z<0)S(x,11,z,"chain[axis=z]");}
 if(z<1){const y=13+floor((x+12)/2);S(x,y,z,x%2?"polished_blackstone":"polished_blackstone_slab");if(x%2)S(x,y,z,BK);}}));
L(11,13,-3,9,22,-3,"polished_blackstone_wall");F(-12,8,4,12,8,8,BK);F(-11,9,4,11,9,8,x=>x%2?"smooth_quartz":WH);M(12,9,4,12,10,8,BK);
M(12,11,4,12,11,5,st("blackstone","n"));N(-11,11,x=>{if([0,1,3,4,5].includes((x+14)%7))F(x,10,4,x,10,6,x%2?"blackstone_slab":"polished_blackstone_slab");});
F(-11,12,1,11,12,3,BK);F(-1,11,3,1,11,3,"gold_block");F(-5,13,1,5,16,1,BK);M(1,13,2,3,16,2,"white_wool");
for(const[x,z]of[[-11,3],[10,3],[-6,-18]]){F(x,2,z,x+1,7,z+1,BK);F(x,1,z,x+1,1,z+1,"gold_block");RG(x-1,z-1,x+2,z+2,7,"blackstone",1);}
M(1,3,3,1,7,3,"polished_blackstone_wall");F(-2,2,3,2,2,3,BK);N(-2,2,x=>F(x,2,4,x,2,5,"bamboo_slab"),2);
P(-6,1,11,6,4,14,BK);F(-6,4,11,6,4,14,BK);F(-6,5,11,6,5,14,"red_wool");C(18,-17,1,3,1,"terracotta",1.6);E(18,6,-17,2,3,2,"flowering_azalea_leaves[persistent=true]");
//// mongolian-yurt excellent
C(0,0,0,0,10,"spruce_planks");O(0,0,1,5,9,(x,y,z)=>y==1?"blue_wool":y==3?"brown_wool":y==5?(floor(atan2(z,x)*6+40)%2?"blue_wool":"white_wool"):"white_wool");
F(-10,6,-10,10,6,10,(x,v,z)=>{const d=hypot(x,z);if(d>10.1||d<1.5)return;const h=(10.2-d)*.5,y=6+floor(h),rib=x==0||z==0||abs(x)==abs(z);
 if(d<2.6)S(x,y,z,"orange_terracotta");else if(h%1<.5){S(x,y,z,rib?"warped_slab":"smooth_quartz_slab");if(d<9.4)S(x,y-1,z,"white_wool");}
 else S(x,y,z,rib?"blue_wool":"white_wool");});
O(0,0,10,10,2,"acacia_slab");F(-1,10,0,1,10,0,"acacia_fence");F(0,10,-1,0,10,1,"acacia_fence");M(2,1,0,2,9,0,"stripped_acacia_log");
S(0,1,0,"blast_furnace[facing=south]");F(0,2,0,0,12,0,"polished_blackstone_wall");
F(-2,1,9,2,4,9,"red_terracotta");F(-1,1,9,1,3,9,"orange_terracotta");M(1,2,9,1,2,9,"orange_glazed_terracotta");D(0,1,9,"n","acacia");
F(-2,4,9,2,4,9,"yellow_glazed_terracotta");F(-2,5,10,2,5,10,"mangrove_slab");M(2,1,10,2,4,10,"mangrove_fence");F(-1,0,11,1,0,11,st("spruce","n"));M(1,4,10,1,4,10,HL);
F(-4,1,2,4,1,6,(x,y,z)=>(x+z)%2?"red_carpet":"orange_carpet");BED(-6,1,-1);BED(6,1,-1,"orange");F(-2,1,-7,2,1,-7,"chest[facing=south]");S(4,1,-6,"loom");S(-4,1,-6,"barrel");
F(12,0,2,13,0,4,"oak_log[axis=z]");F(12,1,2,12,1,4,"oak_log[axis=z]");S(6,0,12,"campfire");S(8,0,11,"cauldron");
P(-12,0,4,-12,3,9,"spruce_fence");F(-12,3,5,-12,3,8,"chain[axis=z]");F(-12,0,6,-12,0,7,"hay_block");F(-6,0,11,-6,8,11,"spruce_fence");F(-8,7,11,-7,8,11,"light_blue_wool");
//// butcher-shop good
F(-3,0,-5,21,0,11,G);F(0,0,0,10,0,8,"smooth_stone");W(0,1,0,10,5,8,"white_terracotta");W(0,1,0,10,1,8,"cobblestone");W(0,5,0,10,5,8,"spruce_planks");
P(0,1,0,10,5,8,"spruce_log");GZ(-1,-1,11,9,6,"brick","white_terracotta");D(2,1,0,"s","spruce");F(4,2,0,8,3,0,A);F(4,1,0,8,1,0,"smooth_stone");
F(3,4,-2,9,4,-1,x=>x%2?"red_wool":"white_wool");P(3,1,-2,9,3,-2,"spruce_fence");for(const x of[5,7]){S(x,3,0,"chain");S(x,2,0,"nether_wart_block");}
F(4,7,0,6,8,0,GP);F(0,2,3,0,3,5,GP);F(3,2,8,6,3,8,GP);F(7,1,7,8,1,7,"smoker");F(8,2,7,8,12,7,"bricks");S(8,13,7,"campfire");F(2,0,-5,2,0,-1,"dirt_path");S(1,1,-1,"barrel");
W(10,1,0,19,1,9,(x,y,z)=>(x>10||z>8)&&"oak_fence");S(15,1,0,"oak_fence_gate");D(10,1,4,"w","spruce");F(11,0,1,18,0,8,[G,"coarse_dirt","mud"]);
F(17,1,8,18,1,8,"hay_block");S(12,1,8,"water_cauldron[level=3]");P(14,1,4,16,1,5,"pink_terracotta");F(14,2,4,17,2,5,"pink_wool");P(19,2,0,19,2,9,"lantern");
//// motorcycle tiny
for(const x of[1,6])F(x-1,0,0,x,1,0,"coal_block");F(3,1,0,4,1,0,"iron_block");S(2,1,0,"chain[axis=x]");F(1,2,0,2,2,0,"blackstone_slab");S(0,2,0,st("mangrove","w"));
F(3,2,0,4,2,0,RD);S(5,2,0,"andesite_wall");F(5,3,-1,5,3,1,"iron_bars");S(6,2,0,"sea_lantern");F(1,1,1,3,1,1,"lightning_rod[facing=west]");
//// statue-angel busy
F(-6,0,-6,6,1,6,"polished_blackstone");F(-4,2,-4,4,7,4,[SB,"chiseled_quartz_block","prismarine"]);RG(-4,-4,7,7,8,"quartz",1);P(-6,2,-6,6,9,6,"purpur_pillar");
P(-6,11,-6,6,11,6,"sea_lantern");C(1,0,10,21,4,[Q,"calcite","diorite"],2);E(-1,26,1,2,2,2,"white_terracotta");M(1,26,4,1,26,4,"lapis_block");DX(2,2,30,0,3,"gold_block",2.4);
N(0,6,i=>{L(4,20-i,-3,15-i,28-i*3,-3,i%2?"white_wool":"light_blue_stained_glass");L(-4,16-i,-2,-5,24-i*3,-14+i,i%2?"white_wool":"snow_block");});
L(4,20,0,8,16,4,Q,1);L(-5,20,2,-9,24,3,Q,1);F(-11,20,4,-11,31,4,"diamond_block");F(-13,24,4,-9,24,4,"gold_block");N(1,30,i=>S(R()*26-13,8+R()*24,R()*18-9,["glowstone","end_rod"]));
//// satellite-solar plain
F(-8,0,-19,8,0,19,"stone");F(0,1,0,0,4,0,"iron_bars");F(-2,5,-2,2,10,2,"iron_block");F(0,8,-5,0,8,5,GY);MZ(-3,8,5,3,8,16,BL);F(0,11,0,0,14,0,"iron_bars");C(0,0,12,12,2,WH);
//// red-dragon hasty
F(-1,2,-5,1,4,5,RD);P(-1,0,-3,1,1,3,RD);F(0,5,5,0,7,6,RD);F(-1,7,6,1,8,9,RD);F(0,3,-12,0,3,-6,RD);M(2,5,-2,10,5,2,"red_wool");
//// red-double excellent
F(-15,2,-5,15,15,5,RD);F(-14,4,-4,14,8,4,A);F(-14,10,-4,14,14,4,A);F(-14,16,-4,14,16,4,RD);RG(-15,-5,15,5,16,"mangrove");F(-12,17,-2,12,17,2,"white_carpet");
W(-15,9,-5,15,9,5,"smooth_sandstone");W(-15,2,-5,15,2,5,GY);const gl="light_blue_stained_glass";
N(-13,11,x=>{MZ(x,12,5,x+2,14,5,gl);MZ(x,6,5,x+2,8,5,gl);},4);for(const x of[-15,15]){MZ(x,12,1,x,14,4,gl);F(x,6,-4,x,8,4,gl);}
F(-15,10,-3,-15,11,3,BK);F(-15,10,-2,-15,10,2,(x,y,z)=>z==1?BK:"ochre_froglight");
F(-18,2,-2,-16,5,2,RD);F(-19,2,-1,-19,5,1,"iron_bars");F(-18,3,-1,-18,5,1,BK);MZ(-17,2,3,-16,4,5,RD);MZ(-18,4,4,-18,4,4,"sea_lantern");F(-19,1,-5,-19,1,5,"polished_blackstone_slab[type=top]");
MZ(-15,7,6,-15,7,6,"iron_bars");MZ(-15,7,7,-15,8,7,BK);MZ(-8,10,5,8,11,5,WH);MZ(-7,10,5,7,11,5,(x,y)=>x<-4?BL:y==11&&x%4?BK:0);
for(const x of[-10,8])for(const s of PM){DZ(x,2,s*5,s*5,3,A);DZ(x,2,s*3,s*5,2,"coal_block");DZ(x,2,s*5,s*5,.7,LG);S(x,2,s*6,`stone_button[facing=${s>0?"south":"north"}]`);}
N(-11,9,x=>{for(const y of[4,10])MZ(x,y,2,x,y,3,st("warped","e"));},3);F(12,3,5,14,8,3,A);F(12,2,2,15,2,5,GY);F(13,3,5,13,8,5,"end_rod");
N(0,5,i=>F(14,4+i,1-i,14,4+i,1-i,st("oak","n")));MZ(15,4,4,15,4,4,"shroomlight");F(15,3,-1,15,3,1,YE);S(-13,4,-3,st("blackstone","e"));
//// fort-logs hasty
W(0,0,0,16,3,16,"oak_log");F(7,0,0,9,2,0,A);for(const x of[0,16])for(const z of[0,16])F(x-1,0,z-1,x+1,6,z+1,"oak_log");
//// christ-redeemer excellent
N(-23,23,x=>N(-21,24,z=>{const d=hypot(x,z>0?z*.85:z)+1.4*sin(atan2(z,x)*5),h=min(22,floor(24*(max(0,1-(d-6)/15))**1.15+sin(x*.7)+cos(z*.6)));
 if(d>20.5||h<0)return;F(x,0,z,x,h,z,["stone","andesite","stone","tuff"]);if(h<12||sin(x*.4+z*.2)>.5&&h<20){S(x,h,z,"moss_block");
 if(R()<.07)E(x,h+1,z,1.5,1.3,1.5,"jungle_leaves[persistent=true]");}}));
C(0,0,21,22,7,SB);O(0,0,23,23,7,"andesite_wall");N(0,13,i=>{F(-1,23-i,7+i,1,27,7+i,A);F(-1,0,7+i,1,21-i,7+i,"stone");F(-1,22-i,7+i,1,22-i,7+i,st("stone_brick","n"));});
F(-3,23,-3,3,26,3,"polished_deepslate");RG(-3,-3,3,3,27,"polished_deepslate");F(-2,27,-2,2,27,2,"polished_deepslate");F(0,23,3,0,24,3,"gold_block");
const m="smooth_quartz";N(28,48,y=>{const w=y>40||y<31?3:2.6;E(0,y,0,w,0,2.2,(x,v,z)=>x%2&&y<41?"quartz_pillar":m);});F(-3,42,-1,3,48,1,m);
L(-2,38,2,2,46,2,"calcite");F(-2,40,2,2,40,2,"quartz_bricks");N(4,13,x=>M(x,x<7?43:x<11?44:45,-1,x,x<10?48:47,x<12?1:0,m));
M(14,46,0,16,47,0,"calcite");M(17,47,0,17,47,0,"quartz_slab");M(14,48,0,14,48,0,"quartz_slab");F(-1,49,-1,1,49,0,m);M(2,49,0,2,49,0,"quartz_slab");
F(-1,50,-1,1,53,1,m);M(2,50,-1,2,53,0,"polished_diorite");F(-1,50,-2,1,53,-2,"polished_diorite");F(-1,54,-1,1,54,1,"polished_diorite_slab");
M(1,52,1,1,52,1,st("quartz","n",1));S(0,49,1,"calcite");M(4,23,4,4,23,4,"lantern");
//// brick-clock excellent
const br=["bricks","bricks","bricks","bricks","granite"];F(-7,0,-7,7,0,7,SB);F(-5,1,-5,5,3,5,SB);W(-4,4,-4,4,26,4,br);RG(-5,-5,5,5,4,"stone_brick");F(-3,1,-3,3,3,3,A);
for(const s of PM)for(const t of PM){F(s*4,4,t*4,s*5,25,t*5,"bricks");F(s*5,1,t*5,s*6,5,t*6,SB);S(s*6,6,t*6,"lantern");}
for(const y of[11,18])RG(-5,-5,5,5,y,"stone_brick",1);RG(-6,-6,6,6,25,"stone_brick",1);F(-5,25,-5,5,37,5,"bricks");P(-6,26,-6,6,38,6,SB);
N(0,3,k=>{const p=(u,y,d,b)=>{const[x,z]=[[u,d],[d,-u],[-u,-d],[-d,u]][k];S(x,y,z,b);};
 N(-5,5,u=>N(-5,5,v=>{const d=hypot(u,v);if(d<5.3)p(u,31+v,5,WH);if(d>4.3&&d<5.3)p(u,31+v,6,"polished_blackstone");}));
 for(const[u,v]of[[0,4],[0,-4],[4,0],[-4,0]])p(u,31+v,5,"gold_block");N(0,3,i=>p(0,31+i,5,BK));N(1,2,i=>p(i,31,5,BK));p(0,31,6,"gold_block");
 for(const y of[6,13,20])for(const u of PM){N(0,2,i=>p(u,y+i,4,GP));p(u,y+3,4,"chiseled_stone_bricks");}});
F(-5,37,-5,5,37,5,SB);RG(-6,-6,6,6,37,"stone_brick",1);W(-6,38,-6,6,38,6,"stone_brick_wall");P(-6,39,-6,6,41,6,"brick_wall");
W(-3,38,-3,3,43,3,"bricks");F(-1,39,-3,1,42,3,A);F(-3,39,-1,3,42,1,A);F(-3,43,-3,3,43,3,"bricks");C(0,0,40,42,1,"gold_block",0);
N(0,3,i=>{const r=4-i;RG(-r-1,-r-1,r+1,r+1,44+i*2,"dark_prismarine");F(-r,44+i*2,-r,r,45+i*2,r,"dark_prismarine");});RG(-1,-1,1,1,52,"dark_prismarine");
F(0,52,0,0,53,0,"gold_block");F(0,54,0,0,56,0,"lightning_rod");F(-1,1,-5,1,3,-5,A);D(0,1,-4,"s","dark_oak");S(0,3,-5,HL);
//// row-terraced hasty
[RD,YE,BL].forEach((c,i)=>{W(i*5,0,0,i*5+4,5,6,c);F(i*5+1,0,0,i*5+1,1,0,A);S(i*5+3,3,0,"glass");});
//// fighter-jet wrong
F(-14,0,-14,14,0,14,G);C(0,0,0,0,9,["gravel","andesite"]);O(0,0,1,2,8,SB);O(0,0,3,3,8,"stone_brick_slab");C(0,0,1,1,7,"water");
C(0,0,1,6,1.5,"quartz_pillar");C(0,0,6,7,2,Q,4.5);O(0,0,8,8,4.5,"quartz_slab");C(0,0,8,8,3.5,"water");F(0,8,0,0,12,0,"chiseled_quartz_block");C(0,0,12,13,1,Q,2.4);
F(0,14,0,0,16,0,"water");for(const s of PM){F(s*5,2,0,s*5,8,0,"water");F(0,2,s*5,0,8,s*5,"water");F(s*3,9,0,s*3,13,0,"water");
 F(-2,1,s*12,2,1,s*12,st("spruce",s>0?"s":"n"));F(s*12,1,-2,s*12,1,2,st("spruce",s>0?"e":"w"));
 for(const t of PM){F(s*8,1,t*8,s*8,4,t*8,"dark_oak_fence");S(s*8,5,t*8,"lantern");F(s*10,1,t*10,s*13,1,t*13,FL);T(s*12,1,t*12,4,2);}}
//// dog-sitting busy
F(0,0,0,10,0,10,"spruce_planks");W(0,1,0,10,7,10,(x,y)=>y%2?"red_terracotta":"oak_planks");DZ(7,4,10,10,2.5,A);
N(0,5,i=>{F(-1+i,9+i,-1,-1+i,9+i,11,st("warped","w"));F(13-i,8+i,1,13-i,8+i,13,st("warped","e",1));});F(3,8,12,7,9,12,"gold_block");
const f=["brown_wool","brown_wool","white_wool","terracotta"];E(14,4,6,4,4,4,f);L(14,6,7,15,10,9,f,2.5);E(17,16,10,3,2.5,3,f);F(14,14,14,16,15,17,"white_wool");S(15,17,18,BK);
for(const x of[15,19]){S(x,17,14,BK);F(x+(x-17)*1.5,16,9,x+(x-17)*1.5,21,10,"black_wool");F(x-2,0,13,x-1,6,14,"brown_wool");}
DX(16,16,12,9,3,RD,2.4);F(15,11,16,15,13,16,"pink_wool");L(20,4,1,23,9,-2,"brown_wool");L(13,11,12,3,2,16,"chain");O(5,18,1,1,2,"iron_block");F(9,3,19,13,3,19,"bone_block");
N(1,20,i=>S(R()*26-2,R()*3,R()*24-2,[LV,"poppy","hay_block"]));
//// ruined-stone excellent
const k=[SB,SB,"mossy_stone_bricks","mossy_stone_bricks","cracked_stone_bricks","mossy_cobblestone"],solid=new Set(),put=(x,y,z)=>{solid.add([x,y,z]+"");S(x,y,z,k);};
F(-12,-1,-17,12,0,17,(x,y,z)=>hypot(x/13,z/18)<1.12&&(y?"dirt":[G,G,G,"moss_block"]));F(-5,0,-11,5,0,11,[SB,"moss_block","cracked_stone_bricks","gravel"]);
N(-11,11,z=>{for(const s of PM){const h=s<0?9-(z>3?R()*2:0):min(9,2+abs(z-1)*.65+R()*1.5),u=(z+22)%5-2;
 N(1,h,y=>{if(!(abs(z)<9&&abs(u)<=1&&y>2&&y<(u?7:8)))put(s*5,y,z);});
 if(u==-2){N(1,min(h,6),y=>put(s*6,y,z));S(s*6,floor(min(h,6))+1,z,st("mossy_stone_brick",s>0?"w":"e"));S(s*7,1,z,st("mossy_cobblestone",s>0?"w":"e"));}}});
N(-5,5,x=>N(1,16-abs(x)*1.3,y=>{if(!(abs(x)<3&&y>3&&y<12-abs(x)&&x))put(x,y,-11);
 if(!(abs(x)<2&&y<6-abs(x))&&hypot(x,y-10)>1.6&&!(x>1&&y>14-x*1.5))put(x,y,11);}));
F(0,17,-11,0,20,-11,"stone_brick_wall");F(-1,19,-11,1,19,-11,"stone_brick_wall");M(2,1,12,2,4,12,"mossy_stone_brick_wall");F(1,4,-11,1,6,-11,"blue_stained_glass_pane");
N(0,5,i=>N(-10,-3-i*.8-R()*2,z=>R()<.88&&S(-6+i,9+i,z,st("deepslate_tile","e"))));for(const z of[-6,-1,4]){L(-5,9,z,0,14,z,"dark_oak_wood");if(z<0)L(0,14,z,z<-2?5:2,z<-2?9:12,z,"dark_oak_wood");}
L(-2,1,5,4,4,2,"dark_oak_wood");F(-1,1,-9,1,2,-8,"chiseled_stone_bricks");S(0,3,-8,"candle[lit=true]");N(-4,8,z=>M(2,1,z,3,1,z,()=>R()<.7&&st("spruce","s")),3);
for(const p of[...solid]){const[x,y,z]=p.split(",").map(Number);for(const[a,b,d]of[[1,0,"west"],[-1,0,"east"],[0,1,"north"],[0,-1,"south"]])
 if(sin(x*1.3+z*.9)+sin(y*.3+z)>.45&&!solid.has([x+a,y,z+b]+""))S(x+a,y,z+b,`vine[${d}=true]`);if(!solid.has([x,y+1,z]+"")&&R()<.25)S(x,y+1,z,LV);}
E(-5,9,9,2,1.5,2,LV);E(7,1,1,2,1,3,["mossy_cobblestone","cobblestone",0,"stone_brick_slab"],1);T(9,1,-11,7,3);
for(const z of[-5,0,5]){F(-10,1,z,-10,2,z,"mossy_cobblestone_wall");S(-9,0,z,"podzol");}F(-7,1,13,7,1,16,()=>R()<.25&&["fern","short_grass","poppy"]);
//// angkor-wat excellent
const k=["tuff","andesite","tuff",SB,"mossy_stone_bricks"],rf="mud_brick";
F(-30,0,-30,30,1,30,k);const gal=(r,y)=>{F(-r,1,-r,r,y,r,k);W(2-r,y+1,2-r,r-2,y+3,r-2,"deepslate");W(3-r,y+1,3-r,r-3,y+3,r-3,k);
 N(-r,r,u=>{MZ(u,y+1,r,u,y+3,r,"mud_brick_wall");M(r,y+1,u,r,y+3,u,"mud_brick_wall");},2);RG(-r,-r,r,r,y+4,rf);N(1,3,i=>W(i-r,y+4,i-r,r-i,y+4,r-i,k));
 RG(1-r,1-r,r-1,r-1,y+5,rf);W(2-r,y+5,2-r,r-2,y+5,r-2,"mud_bricks");RG(-r-1,-r-1,r+1,r+1,y,"tuff_brick",1);};
const tw=(x,z,y,r,h)=>{const q=floor(r);F(x-q,y,z-q,x+q,y+6,z+q,k);for(const s of PM){F(x,y+1,z+s*q,x,y+4,z+s*q,BK);F(x+s*q,y+1,z,x+s*q,y+4,z,BK);}
 N(0,h,i=>{const w=(r+.4)*(1-(i/h)**2);C(x,z,y+6+i,y+6+i,max(0,w-(i%2)*.8),i%2?"tuff":"mud_bricks");
 if(i%2==0&&w>1.5)N(0,7,j=>S(x+w*cos(j*PI/4),y+7+i,z+w*sin(j*PI/4),"tuff_wall"));});S(x,y+h+7,z,"mud_brick_wall");};
gal(28,2);gal(20,6);gal(12,13);tw(0,0,14,4.4,24);for(const s of PM)for(const t of PM){tw(s*10,t*10,14,3,14);tw(s*18,t*18,6,2,5);
 F(s*24,3,t*24,s*28,8,t*28,k);HIP(s*26-3,t*26-3,s*26+3,t*26+3,9,rf);}
for(const[z,y]of[[28,2],[20,6],[12,13]]){F(-3,y+1,z-3,3,y+6,z+1,k);GZ(-4,z-4,4,z+2,y+6,rf,"chiseled_tuff");F(-1,y+1,z-3,1,y+4,z+1,A);}
N(0,3,i=>{F(-1,2,25-i,1,3+i,25-i,st("stone_brick","n"));F(-1,7,17-i,1,7+i*2,17-i,SB);});F(-3,0,30,3,1,46,k);M(3,2,31,3,2,46,"tuff_wall");M(3,2,46,3,4,46,"chiseled_tuff");
M(6,0,33,22,0,44,SB);M(7,0,34,21,0,43,"water");M(8,1,35,20,1,42,()=>R()<.08&&"lily_pad");
for(const s of PM)for(const z of[34,43]){F(s*26,0,z,s*26,9,z,"jungle_log");E(s*26,10,z,2,1,2,"jungle_leaves[persistent=true]");}
//// sitting-orange partly-wrong
const f=(x,y,z)=>(y+floor(abs(x)/3))%4==0?"gray_wool":"black_wool";E(0,4,2,5,4,5,f,0);L(0,6,1,0,12,-1,f,4,3);E(0,10,-3,2,4,1.5,"white_wool");E(0,18,-2,4.5,3.5,3.5,"black_wool");
M(1,0,-5,2,8,-4,"black_wool");M(1,0,-6,3,1,-4,"white_wool");M(4,0,-3,5,1,0,"white_wool");N(0,3,i=>M(1+i,21+i,-2,4,21+i,-1,"black_wool"));M(3,21,-3,3,22,-3,"pink_wool");
F(-1,16,-6,1,17,-5,"white_wool");S(0,17,-7,"pink_wool");M(2,18,-5,3,19,-5,"lime_concrete");M(2,18,-5,2,19,-5,BK);M(2,16,-6,5,16,-6,"end_rod[facing=east]");
C(0,-1,14,14,3.2,RD);S(0,13,-5,"gold_block");L(0,1,7,5,2,10,f,1);L(5,2,10,7,9,9,f,1);E(7,11,9,1,1,1,"white_wool");
//// ferris-wheel crude
F(0,0,0,0,9,0,"oak_log");F(-5,4,1,5,14,1,"cobblestone");F(-4,5,1,4,13,1,A);F(-4,9,1,4,9,1,"oak_planks");
for(const[x,y]of[[-6,14],[5,14],[5,3],[-6,3],[0,15]])F(x,y,1,x+1,y+1,2,"pink_wool");
//// moon-base excellent
const cr=[[-17,15,6],[2,19,4],[19,-16,5],[-22,-17,3],[-3,8,2.5]];
N(-28,28,x=>N(-25,25,z=>{if((x/29)**4+(z/26)**4>1)return;let h=3,lo=0;for(const[a,b,r]of cr){const d=hypot(x-a,z-b);
 if(d<r-.5){h=round(3*(d/r)**2);lo=1;}else if(d<r+1)h=r>3?5:4;else if(d<r+2)h=4;}F(x,0,z,x,h,z,lo?["tuff","deepslate"]:[LG,"andesite","stone","andesite"]);}));
DX(-16,6,5,-7,2,x=>x%3?WH:OR);DZ(-4,5,-19,-7,2,WH);
for(const[x,z,r,g]of[[-4,-7,7,0],[-19,-4,5,1],[9,-6,4,0],[-4,-19,4,0]]){
 E(x,5,z,r,r,r,(a,y,c)=>g?(a==x||c==z?WH:"glass"):y==7||y==8&&r>5?((a+c)%3?"light_blue_stained_glass":WH):WH,4);C(x,z,4,4,r+.4,GY);E(x,5,z,r-1.2,r-1.2,r-1.2,A,5);
 if(g){C(x,z,4,4,r-1,"moss_block");T(x,5,z,2,1.5);}else S(x,5+r,z,"sea_lantern");}
F(-6,4,-1,-2,7,2,WH);F(-5,4,2,-3,6,2,OR);D(-4,4,2,"n","iron");F(5,4,-16,5,12,-16,"iron_block");N(0,2,i=>O(5,-16,13+i,13+i,1+i,Q));F(5,13,-16,5,17,-16,"end_rod");
for(const x of[16,20,24]){F(x,4,-4,x,5,-4,"iron_bars");F(x-1,6,-7,x+1,6,-1,(a,y,z)=>z==-4?LG:"lapis_block");}
C(17,12,7,10,3,["gold_block","raw_gold_block"]);C(17,12,5,6,1.6,BK,.5);E(17,13,12,3,2.4,3,"iron_block");C(17,12,16,16,1,GY);S(17,17,12,"lightning_rod");
for(const s of PM){S(17+s,14,15,BK);for(const t of PM){L(17+s*2,9,12+t*2,17+s*5,5,12+t*5,"gold_block");C(17+s*5,12+t*5,4,4,.7,LG);}}F(17,4,16,17,10,16,"ladder[facing=south]");
F(8,4,10,8,10,10,"iron_bars");F(5,8,10,7,10,10,(x,y)=>y%2?WH:RD);S(7,10,10,BL);P(3,4,2,6,4,4,BK);F(3,5,2,6,5,4,"quartz_slab");S(4,5,3,st("quartz","w"));
//// fire-engine busy
F(0,2,0,22,7,7,[RD,RD,RD,"red_wool","redstone_block"]);F(23,3,2,29,10,9,RD);F(30,7,0,30,9,7,"light_blue_stained_glass");F(0,4,-1,25,4,-1,WH);
for(const x of[4,10,25])for(const z of[-1,9])DX(x,x+1,z>0?1:3,z,2,BK);N(2,18,x=>{F(x,4,7,x+2,6,7,"iron_block");S(x+1,5,9,"lever");},4);
L(3,10,2,27,20,2,"iron_block");L(3,10,6,25,24,6,"iron_block");N(0,7,i=>F(4+i*3,11+i*2,2,4+i*3,11+i*2,5,"iron_bars"));W(30,22,2,33,23,6,YE);
F(24,12,1,25,12,8,["lapis_block","glowstone"]);MZ(31,4,4,31,4,4,"sea_lantern");C(4,4,8,8,3,GY);DZ(14,7,8,8,2,"yellow_wool",1);L(14,5,9,6,0,16,"yellow_wool");
N(1,18,i=>S(R()*10,R()*6,13+R()*6,["blue_stained_glass","orange_wool"]));
//// rubik-cube plain
F(-3,0,-3,15,0,15,"smooth_stone");F(0,1,0,12,13,12,BK);N(1,9,a=>N(1,9,b=>{F(a,b+1,0,a+2,b+3,0,RD);F(a,b+1,12,a+2,b+3,12,OR);F(0,b+1,a,0,b+3,a+2,BL);
 F(12,b+1,a,12,b+3,a+2,"lime_concrete");F(a,13,b,a+2,13,b+2,WH);},4),4);
//// stave-church ordinary
const d="dark_oak_planks";F(-5,0,-8,5,0,8,"cobblestone");W(-5,1,-8,5,4,8,d);P(-5,1,-8,5,4,8,"dark_oak_log");N(0,2,i=>RG(-6+i,-9+i,6-i,9-i,5+i,"spruce"));
W(-3,5,-6,3,10,6,d);GZ(-4,-7,4,7,11,"spruce",d);F(-1,13,-1,1,18,1,d);HIP(-2,-2,2,2,19,"spruce");F(0,21,0,0,24,0,"dark_oak_fence");F(-1,23,0,1,23,0,"dark_oak_fence");
D(0,1,8,"n","dark_oak");N(-4,4,z=>{M(5,2,z,5,3,z,GP);M(3,9,z,3,9,z,GP);},4);MZ(0,15,7,0,16,7,"dark_oak_log");
//// formula-one excellent
N(-17,22,x=>{const w=x>14?1:x>7?1.6:x>-10?2.4:1.4,h=x>17?2:x>11?3:x>5?4:5;F(x,x>12?2:1,-floor(w),x,h,floor(w),RD);if(x>5)S(x,h,0,WH);});
F(-12,1,-6,7,1,6,BK);N(-10,4,x=>{const w=x<-6?3:x<-3?5:6;MZ(x,2,3,x,x<-4?3:4,w,RD);});MZ(4,3,4,4,3,5,BK);MZ(-2,3,6,2,3,6,WH);MZ(0,3,6,0,3,6,YE);
F(0,4,-1,5,5,1,A);F(0,3,-1,5,3,1,BK);F(1,4,-1,1,4,1,WH);E(1,6,0,1,1,1,YE);S(2,6,0,BK);S(4,4,0,"polished_blackstone_wall");
F(6,5,0,6,6,0,"polished_blackstone_wall");F(5,7,-1,6,7,1,"blackstone_slab");MZ(-1,7,2,4,7,2,"blackstone_slab");MZ(-1,6,2,-1,6,2,BK);MZ(6,5,3,6,5,3,"mangrove_slab");
N(-13,-2,x=>{const h=9+(x+2)*.35;F(x,5,-1,x,h-1,1,RD);F(x,5,0,x,max(h,7),0,x<-6?WH:RD);});S(-2,8,0,BK);S(-3,10,0,"blackstone_slab");
for(const s of PM){for(const[x,a]of[[13,6],[-14,5]]){DZ(x,3,s*a,s*8,3,"coal_block");DZ(x,3,s*8,s*8,2,YE,1.6);DZ(x,3,s*8,s*8,1,GY);S(x,3,s*8,"iron_block");
 L(x-2,3,s*2,x,3,s*5,"blackstone_slab");L(x+2,3,s*2,x,3,s*5,"blackstone_slab");}
 F(19,1,s*8,23,2,s*8,RD);F(-21,6,s*5,-17,10,s*5,RD);F(-20,8,s*5,-18,8,s*5,WH);F(-18,3,s,-18,8,s,BK);}
F(20,1,-7,23,1,7,"quartz_slab");F(19,1,-7,19,1,7,st("mangrove","w"));F(20,1,-1,22,1,1,BK);F(-20,9,-4,-17,9,4,"blackstone_slab");F(-21,9,-4,-21,10,4,WH);
F(-20,6,-4,-19,6,4,"blackstone_slab");S(-18,2,0,"redstone_block");F(-18,1,-3,-16,1,3,BK);
//// suburban-house good
F(-4,0,-3,25,0,20,G);F(0,0,0,21,0,9,"oak_planks");W(0,1,0,13,8,9,"light_blue_terracotta");W(0,1,0,13,1,9,"bricks");P(0,1,0,13,8,9,Q);F(0,5,0,13,5,9,Q);
GX(-1,-1,14,10,9,"deepslate_tile","light_blue_terracotta");for(const y of[2,6]){for(const x of[2,10]){for(const z of[0,9])F(x,y,z,x+1,y+1,z,GP);
 for(const u of[x-1,x+2])F(u,y,10,u,y+1,10,td("birch","s"));}F(0,y,4,0,y+1,5,GP);}F(6,6,9,7,7,9,GP);D(6,1,9,"n","dark_oak");
P(5,1,11,8,3,11,"birch_fence");F(5,4,10,8,4,11,"deepslate_tile_slab");W(14,1,1,21,4,9,"smooth_sandstone");GZ(13,0,22,10,5,"deepslate_tile","smooth_sandstone");
F(15,1,9,20,3,9,(x,y)=>y==3&&x%2?"glass":"iron_block");F(15,0,10,20,0,20,LG);F(6,0,10,7,0,20,"smooth_stone");F(2,9,3,3,15,3,"bricks");
W(-3,1,-2,24,1,19,"diorite_wall");W(-3,2,-2,24,2,19,(x,y,z)=>(x+z)%2?"white_carpet":0);F(15,1,19,20,2,19,A);F(6,1,19,7,2,19,A);F(6,1,19,7,1,19,"birch_fence_gate");
F(1,1,11,3,1,11,FL);F(10,1,11,13,1,11,LV);T(0,1,15,4,2);BED(2,6,2);
//// blacksmith-forge tiny
F(0,0,0,6,0,5,"cobblestone");F(0,1,0,6,3,0,SB);P(0,1,5,6,3,5,"oak_fence");F(0,4,0,6,4,5,"spruce_slab");F(0,1,1,3,1,3,"cobblestone");F(1,1,1,2,1,2,"lava");
F(1,3,0,2,6,1,"bricks");S(1,7,1,"campfire");S(4,1,4,"anvil");S(5,1,1,"blast_furnace[facing=south]");S(6,1,1,"smithing_table");S(5,3,4,HL);
//// cartographer-house good
F(0,0,-4,10,0,4,"cobblestone");W(0,1,-4,10,5,4,"birch_planks");W(0,1,-4,10,1,4,"cobblestone");P(0,1,-4,10,5,4,"oak_log");MZ(1,5,4,9,5,4,"oak_log[axis=x]");
N(0,4,i=>{const y=5+i*2,z=5-i;F(-1,y,z,11,y,z,st("dark_oak","n"));F(-1,y,-z,11,y,-z,st("dark_oak","s"));MZ(-1,y+1,z-1,11,y+1,z-1,"dark_oak_planks");
 if(z>1)for(const x of[0,10])F(x,y+1,2-z,x,y+2,z-2,"white_terracotta");});F(-1,15,0,11,15,0,"dark_oak_slab");
for(const x of[2,7]){MZ(x,2,4,x+1,3,4,GP);MZ(x,1,5,x+1,1,5,"flowering_azalea_leaves[persistent=true]");}for(const x of[0,10])F(x,7,0,x,9,0,GP);
D(0,1,0,"e");F(-2,0,-2,-1,0,2,"oak_planks");MZ(-2,1,2,-2,3,2,"oak_fence");F(-2,4,-2,-1,4,2,"dark_oak_slab");S(-1,3,1,HL);S(-1,1,-1,"cartography_table");
MZ(0,2,3,0,3,3,GP);S(8,1,0,"cartography_table");F(9,1,-3,9,3,-2,"bookshelf");F(9,2,-1,9,4,2,["blue_wool","green_wool","sand"]);BED(3,1,-3);S(7,1,3,"chest");
F(8,6,2,8,15,2,"bricks");F(0,16,0,0,17,0,"lightning_rod");
//// small-stone excellent
const k=[SB,SB,SB,"andesite","cobblestone"];F(-13,0,-9,16,0,10,G);F(-4,0,-4,12,0,4,"polished_andesite");W(-4,1,-4,12,6,4,k);GX(-5,-5,13,5,6,"deepslate_tile",k);
N(-4,12,x=>{for(const s of PM){F(x,1,s*5,x,4,s*5,SB);S(x,5,s*5,st("stone_brick",s>0?"n":"s"));S(x,1,s*6,st("stone_brick",s>0?"n":"s"));
 if(x<12){F(x+2,3,s*4,x+2,5,s*4,(a,y)=>["blue","yellow","red"][y-3]+"_stained_glass_pane");S(x+2,2,s*5,"stone_brick_slab[type=top]");}}},4);
F(12,3,-1,12,6,1,["blue_stained_glass_pane","purple_stained_glass_pane"]);F(12,3,0,12,7,0,"yellow_stained_glass_pane");
W(-8,1,-2,-4,17,2,k);P(-8,1,-2,-4,17,2,"polished_andesite");for(const y of[7,12,17])RG(-9,-3,-3,3,y,"stone_brick",1);F(-7,12,-1,-5,12,1,"spruce_planks");
F(-8,14,-1,-4,16,1,A);F(-7,14,-2,-5,16,2,A);F(-8,17,-2,-4,17,2,SB);S(-6,16,0,"chain");S(-6,15,0,"bell[attachment=ceiling]");
for(const x of[-8,-4]){S(x,16,-1,st("stone_brick","n",1));S(x,16,1,st("stone_brick","s",1));}MZ(-7,16,2,-7,16,2,st("stone_brick","w",1));MZ(-5,16,2,-5,16,2,st("stone_brick","e",1));
N(0,2,i=>{RG(-9+i,-3+i,-3-i,3-i,18+i*2,"deepslate_tile");F(-8+i,18+i*2,-2+i,-4-i,19+i*2,2-i,"deepslate_tiles");});F(-6,24,0,-6,27,0,"andesite_wall");F(-6,26,-1,-6,26,1,"andesite_wall");
D(-8,1,0,"e","spruce");MZ(-9,1,1,-9,2,1,"stone_brick_wall");GX(-9,-1,-9,1,3,"stone_brick");F(-8,9,0,-8,10,0,GP);F(-4,1,0,-4,3,0,A);F(-13,0,-1,-9,0,1,["gravel","dirt_path"]);
N(-1,7,x=>MZ(x,1,1,x,1,3,st("spruce","w")),2);F(-7,1,0,9,1,0,"red_carpet");F(10,1,-1,10,1,1,Q);MZ(10,2,1,10,2,1,"candle[lit=true]");
W(-13,1,-9,16,1,10,["cobblestone_wall","mossy_cobblestone_wall"]);F(-13,1,-1,-13,1,1,A);MZ(-13,2,2,-13,2,2,"lantern");
N(1,13,x=>{S(x,1,8,st("andesite","e"));S(x-1,1,8,FL);},3);PINE(-9,1,7,9);F(-10,1,-8,14,1,-7,()=>R()<.25&&FL);
//// astronaut-planting partly-wrong
M(1,0,-2,4,2,3,GY);M(1,3,-2,4,11,1,OR);M(1,6,2,4,7,2,LG);F(-4,12,-2,4,21,2,OR);F(-4,12,-3,4,12,3,GY);F(-3,13,-6,3,22,-3,LG);M(2,14,-7,2,21,-7,WH);
F(-2,15,3,2,19,3,WH);S(-1,18,4,RD);S(1,18,4,BL);F(-1,16,4,1,16,4,BK);C(0,0,22,22,3,GY);E(0,26,0,4,4,4,(x,y,z)=>z>1&&abs(x)<4&&y>23&&y<29?"gold_block":WH);
L(6,20,0,7,13,1,OR,1.5);E(7,11,1,1.4,1.4,1.4,WH);L(-6,20,0,-10,20,0,OR,1.5);L(-10,20,0,-11,25,1,OR,1.4);E(-11,27,1,1.4,1.6,1,WH);F(3,23,-5,3,30,-5,"iron_bars");
//// yellow-rubber good
C(0,0,0,0,17,WH);C(0,0,1,1,16,"water");O(0,0,1,2,17,Q);E(0,5,0,10,5.5,7,YE,1);L(6,7,0,12,12,0,YE,4,.8);E(-5,15,0,5,5,5,YE);
E(-11,14,0,3,.8,3,OR);E(-10,12,0,2.5,.5,2,OR);for(const s of PM){E(1,6,s*7,5,2.4,1,"yellow_wool");L(3,7,s*7,7,9,s*6,"yellow_wool",1);
 F(-8,16,s*4,-7,17,s*4,BK);S(-7,17,s*4,WH);}
for(const[x,z,r]of[[-9,10,1.5],[-6,12,1],[8,-11,2],[11,8,1]])E(x,2,z,r,r,r,"white_stained_glass",1);
//// tropical-island hasty
F(-10,0,-10,10,0,10,"water");C(0,0,1,1,5,"sand");F(0,2,0,0,7,0,"jungle_log");F(-2,8,0,2,8,0,LV);F(0,8,-2,0,8,2,LV);F(6,1,-3,8,2,4,"oak_planks");F(7,3,0,7,5,0,"oak_fence");
//// united-states busy
F(-38,0,-16,38,0,22,G);F(-16,1,-7,16,10,7,Q);F(17,1,-5,34,8,9,"calcite");F(-36,3,-9,-19,11,5,[WH,"diorite"]);
N(-34,33,x=>{for(const y of[3,7])F(x,y,8,x,y+1,8,"light_blue_stained_glass");},3);N(-9,9,x=>F(x,1,12,x,8+abs(x)%4,12,"quartz_pillar"),3);
N(0,4,i=>F(-3-i*2,12+i,8,3+i*2,12+i,13,"smooth_sandstone"));N(0,4,i=>F(-7,1+i,14+i,7,1+i,14+i,st("quartz","n")));
C(3,0,11,17,6,WH);N(0,15,i=>F(9*cos(i*PI/8),12,9*sin(i*PI/8),9*cos(i*PI/8),19,9*sin(i*PI/8),"quartz_pillar"));
E(1,21,-2,8,9,8,()=>R()<.82&&[Q,"iron_block"],21);C(-2,0,32,35,1.5,"sea_lantern");F(-2,37,0,-2,40,0,"oxidized_copper");GZ(19,-8,31,6,11,"prismarine");
F(-27,12,0,-27,19,0,"iron_bars");F(-25,17,0,-20,20,0,[RD,WH,BL]);for(const x of[-28,-14,20,30])T(x,x>0?3:1,x==20?8:16,4,2);F(-4,1,19,10,1,22,"water");
