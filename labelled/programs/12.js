const {sin,cos,abs,sqrt,hypot,round,floor,ceil,max,min,PI,atan2}=Math, R=Math.random;
const W="white_concrete",K="black_concrete",G="gray_concrete",LG="light_gray_concrete",RD="red_concrete",A="air",AU="gold_block",FE="iron_block";
const LV="oak_leaves[persistent=true]",HL="lantern[hanging=true]";
function S(x,y,z,n){x=round(x);y=round(y);z=round(z);if(typeof n=="function")n=n(x,y,z);if(n)safeSetBlock(x,y,z,n);}
function rg(a,b,f,s=1){for(let i=a;i<=b+1e-6;i+=s)f(i);}
function F(a,b,c,d,e,f,n){[a,b,c,d,e,f]=[min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f)].map(round);
 if(typeof n=="string")safeFill(a,b,c,d,e,f,n);else rg(a,d,x=>rg(b,e,y=>rg(c,f,z=>S(x,y,z,n))));}
function H(a,b,c,d,e,f,n){F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n);}
const mix=(...a)=>()=>a[floor(R()*a.length)], two=f=>{f(1);f(-1);}, four=f=>two(a=>two(b=>f(a,b)));
const val=(n,x,y,z)=>typeof n=="function"?n(x,y,z):n;
function E(x,y,z,a,b,c,n){F(x-a,y-b,z-c,x+a,y+b,z+c,(i,j,k)=>((i-x)/a)**2+((j-y)/b)**2+((k-z)/c)**2<=1&&val(n,i,j,k));}
function C(x,y,z,r,y2,n,q=-1){F(x-r,y,z-r,x+r,y2,z+r,(i,j,k)=>{const d=hypot(i-x,k-z);return d<=r&&d>q&&val(n,i,j,k);});}
function CZ(x,y,z,r,z2,n,q=-1){F(x-r,y-r,z,x+r,y+r,z2,(i,j,k)=>{const d=hypot(i-x,j-y);return d<=r&&d>q&&val(n,i,j,k);});}
function CX(x,y,z,r,x2,n,q=-1){F(x,y-r,z-r,x2,y+r,z+r,(i,j,k)=>{const d=hypot(k-z,j-y);return d<=r&&d>q&&val(n,i,j,k);});}
function L(a,b,c,d,e,f,n,r=0,r2=r){const m=ceil(max(abs(d-a),abs(e-b),abs(f-c),1))*2;
 rg(0,m,i=>{const t=i/m,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t,q=r+(r2-r)*t;S(x,y,z,n);if(q>.5)E(x,y,z,q,q,q,n);});}
const st=(m,f,t)=>`${m}_stairs[facing=${f}${t?",half=top":""}]`;
const ZI=s=>s>0?"north":"south", XI=s=>s>0?"west":"east";
function door(x,y,z,m,f){S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`);}
function bed(x,y,z,c){S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]");}
function GX(a,c,d,f,y,m,w){for(let i=0;c<=f;c++,f--,y++,i++){if(w&&i){F(a+1,y,c,a+1,y,f,w);F(d-1,y,c,d-1,y,f,w);}
 if(c==f)F(a,y,c,d,y,c,m+"_slab");else{F(a,y,c,d,y,c,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"));}}}
function GZ(a,c,d,f,y,m,w){for(let i=0;a<=d;a++,d--,y++,i++){if(w&&i){F(a,y,c+1,d,y,c+1,w);F(a,y,f-1,d,y,f-1,w);}
 if(a==d)F(a,y,c,a,y,f,m+"_slab");else{F(a,y,c,a,y,f,st(m,"east"));F(d,y,c,d,y,f,st(m,"west"));}}}
function hip(a,c,d,f,y,m,n=99,t){for(;a<=d&&c<=f&&n--;a++,c++,d--,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break;}
 F(a,y,c,a,y,f,st(m,"east",t));F(d,y,c,d,y,f,st(m,"west",t));F(a,y,c,d,y,c,st(m,"south",t));F(a,y,f,d,y,f,st(m,"north",t));}}
function tree(x,y,z,h,r,w="oak"){E(x,y+h,z,r,r*.75,r,w+"_leaves[persistent=true]");F(x,y,z,x,y+h,z,w+"_log");}
function fir(x,y,z,h){rg(2,h,i=>C(x,y+i,z,(h-i)*.3+(i%2?.3:1),y+i,"spruce_leaves[persistent=true]"));F(x,y,z,x,y+h-2,z,"spruce_log");}
function pix(rows,f){rows.forEach((r,j)=>[...r].forEach((c,i)=>c!=" "&&f(i,j,c)));}
//// paddle-steamer huge
F(-54,0,-22,52,1,22,"water");
const w=x=>x>20?11*(1-((x-20)/27)**2):x<-36?11-(-36-x)*.5:11;
F(-44,0,-11,46,6,11,(x,y,z)=>abs(z)<=w(x)-(6-y)*.4&&(y<3?RD:y<6?K:abs(z)>w(x)-1?W:"spruce_planks"));
F(-44,7,-11,46,7,11,(x,y,z)=>abs(z)<=w(x)&&(abs(z)>w(x)-1.6||x==-44)&&"birch_fence");
[[-36,25,7,7],[-32,20,6,13],[-24,4,4,19]].forEach(([a,b,d,y],k)=>{
 H(a,y,-d,b,y+4,d,W);F(a-3,y+5,-d-3,b+3,y+5,d+3,"smooth_quartz");F(a-2,y+5,-d-2,b+2,y+5,d+2,k>1?LG:"oak_planks");
 if(k<2)H(a-3,y+6,-d-3,b+3,y+6,d+3,"birch_fence");
 rg(a+2,b-2,x=>two(s=>{F(x,y+1,s*d,x+1,y+3,s*d,"light_blue_stained_glass");F(x-1,y,s*(d+3),x-1,y+4,s*(d+3),"diorite_wall");}),4);
 F(b,y+1,-d+2,b,y+3,d-2,"glass");});
two(s=>{CZ(-5,9,s*12,10.4,s*17,(x,y,z)=>y>9&&W);CZ(-5,9,s*12,10.5,s*18,(x,y)=>y>8&&RD,9.3);
 for(const z of[13,17])CZ(-5,9,s*z,8.4,s*z,RD,7.3);
 rg(0,11,i=>{const c=cos(i*PI/6),n=sin(i*PI/6);L(-5,9,s*17,-5+8*c,9+8*n,s*17,RD);L(-5+8*c,9+8*n,s*12,-5+8*c,9+8*n,s*16,"dark_oak_planks");});
 CZ(-5,9,s*7,1.6,s*18,AU);F(-34,1,s*13,-11,1,s*17,()=>R()<.4&&"snow_block");
 C(12,19,s*4,2.3,40,(x,y)=>y==35||y==36?RD:K,1);C(12,41,s*4,3.2,41,AU,1.5);
 rg(0,3,i=>E(10-i*6,44+i*1.5,s*4,2+i*.5,1.6+i*.3,2,mix("white_wool","light_gray_wool")));});
F(12,32,-2,12,32,2,"iron_bars");H(-4,25,-3,2,29,3,W);H(-4,27,-3,2,28,3,"glass_pane");hip(-5,-4,3,4,30,"mangrove",2);F(-3,31,-2,1,31,2,RD);
F(37,7,0,37,24,0,"spruce_fence");F(31,21,0,36,24,0,"blue_wool");F(-43,7,0,-43,16,0,"spruce_fence");F(-49,13,0,-44,16,0,"red_wool");F(29,7,-3,31,8,-1,"barrel");
//// ice-cream-cone excellent
rg(0,21,y=>C(0,y,0,.6+y*.3,y,(x,y,z)=>{const a=round(atan2(z,x)/PI*15)+60;return (a+y)%6==0||(a-y)%6==0?"stripped_jungle_wood":"stripped_oak_wood";}));
C(0,21,0,7.5,22,"stripped_birch_wood");
[[0,26,7.6,"brown_concrete","brown_wool"],[1,35,7,"white_wool","smooth_sandstone"],[0,43,6.4,"pink_concrete","pink_wool"]].forEach(([x,y,r,a,b],k)=>{
 const m=k==1?W:a;
 E(x,y,0,r,r*.85,r,(i,j)=>j>=y-3&&(R()<.1?b:m));
 rg(0,11,i=>{const t=i*PI/6+k,u=x+cos(t)*(r-.9),v=sin(t)*(r-.9);E(u,y-2.6,v,1.9,1.5,1.9,m);
  if(i%4==k)L(u,y-3,v,x+cos(t)*(r-.5),y-5.5-R()*2,sin(t)*(r-.5),m,1,.6);});
});
rg(0,23,i=>{const t=i*2.4,p=.35+(i%6)*.17;
 S(6*sin(p)*cos(t),43+5.2*cos(p),6*sin(p)*sin(t),["yellow_concrete","light_blue_concrete","lime_concrete",W][i%4]);});
E(0,50,0,2.3,2.2,2.3,RD);L(0,52,0,1,55,0,"green_concrete");S(2,55,0,"green_concrete");
L(-3,45,2,-7,53,4,(x,y)=>y%3?"stripped_birch_wood":"brown_terracotta",1.1);
//// london-eye good
CX(0,31,0,27.4,0,W,26.4);two(s=>CX(s,31,0,24.4,s,W,23.5));
rg(0,23,i=>{const t=i*PI/12,c=cos(t),n=sin(t);L(0,31,0,0,31+27*n,27*c,i%2?"iron_bars":"white_stained_glass");
 L(0,31+24*n,24*c,0,31+28*n,28*c,W);const y=round(31+29*n),z=round(29*c);
 E(0,y,z,3.2,1.6,1.6,(a,b)=>b<y||a==0?W:"light_blue_stained_glass");});
CX(-2,31,0,2.3,6,FE);two(s=>{L(5,31,0,15,0,s*11,W,1.3);F(13,0,s*9,17,1,s*13,"stone_bricks");L(6,31,0,25,0,s*2,LG);});
F(-6,-1,-17,26,-1,17,(x,y,z)=>(x<7||abs(z)<14)&&"smooth_stone");
two(s=>{F(s*4,0,-14,s*6,0,14,"smooth_quartz");F(s*6,1,-14,s*6,1,14,"glass_pane");});
F(10,0,-3,15,3,3,"glass");F(9,4,-4,16,4,4,"quartz_slab");
//// phoenix-rising good
const O="orange_concrete",Y="yellow_concrete";
C(0,0,0,14.5,1,mix("blackstone","netherrack","blackstone","magma_block"));
rg(0,33,i=>{const t=i*2.4,r=2+i*.26,h=15-r+R()*3;
 L(r*cos(t),3,r*sin(t),r*cos(t+.3),2+h,r*sin(t+.3),(x,y)=>y<5?"shroomlight":y<h-1?"orange_stained_glass":"red_stained_glass",1.5,0);});
rg(-2,2,i=>L(0,20,0,i*3,9+abs(i),2,i%2?AU:RD,1.3,.6));
E(0,24,0,3.5,6.5,3.3,(x,y,z)=>z<-1?O:RD);L(0,28,0,0,34,-1,RD,2.2,1.5);E(0,35,-2,2.3,2.2,2.7,RD);
L(0,35,-4,0,35,-7,AU,1.2,0);S(0,34,-7,AU);rg(0,2,i=>L(0,37,i-2,0,41-i,i*2,Y));
two(s=>{S(s*2,36,-3,K);rg(0,9,i=>{const x=3+i*1.2,y=26+i*1.1,t=-1+i*.21,l=7+i*.7,u=x+l*cos(t),v=y+l*sin(t);
 L(s*x,y,1,s*u,v,2,Y,1.3,.6);L(s*x,y,1,s*(x+(u-x)*.55),y+(v-y)*.55,1,O,1.4);});
 L(s*2,26,0,s*14,37,0,RD,1.9,1.3);L(s*2,20,-1,s*2,16,-4,AU);});
//// fox-white busy
const O=mix("orange_wool","orange_concrete","orange_terracotta","orange_wool","acacia_planks");
E(0,9,0,9,3.5,4,O);E(0,6,0,7,1.5,3,"white_wool");
four((a,b)=>{F(a*6,1,b*5,a*6+1,5,b*5,O);F(a*6+1,0,b*5+1,a*6+3,0,b*5+1,"black_wool");});
F(10,12,-3,15,17,3,O);F(13,12,4,15,13,8,"white_wool");S(14,14,9,K);
two(s=>{S(16,16,s*2,"emerald_block");F(12,19,s*3-1,12,21,s*3+1,O);S(13,20,s*3,"pink_wool");S(12,22,s*3,K);F(17,13,s*2,17,13,s*6,"iron_bars");});
rg(0,4,i=>E(-12-i*2,9+i*2,i,2,2,2,O));E(-25,21,0,2.5,2.5,2.5,"snow_block");
rg(0,35,i=>S(R()*24-12,5+R()*10,R()*12-6,mix("orange_wool","red_wool","brown_wool")));
//// clownfish crude
F(0,0,0,12,3,3,"orange_wool");F(4,0,0,4,3,3,"white_wool");F(9,0,0,9,3,3,"iron_block");
F(13,1,1,15,1,1,"orange_wool");F(6,4,1,6,6,1,"red_wool");S(0,3,0,"coal_block");S(0,3,3,"coal_block");
//// unicorn-rainbow excellent
const RB=["red","orange","yellow","lime","light_blue","blue","purple"].map(c=>c+"_concrete");
E(0,16,0,10,4.8,4.2,W);E(-6,16.5,0,5,5.2,4.6,W);E(6,16.5,0,4.6,5.2,4.4,W);
two(s=>{const z=s*2.6;L(-7,15,z,-6,10,z,W,2.8,1.8);L(-6,10,z,-9-s,7,z,W,1.8,1.2);L(-9-s,7,z,-9-s,2,z,W,1.2);C(-9-s,0,z,1.7,1,AU);});
L(7,14,-2.6,7,8,-2.6,W,2.2,1.3);L(7,8,-2.6,7,2,-2.6,W,1.3);C(7,0,-2.6,1.7,1,AU);
L(7,14,2.6,13,11,2.6,W,2.2,1.3);L(13,11,2.6,12,6,2.6,W,1.3);C(12,4,2.6,1.7,5,AU);
rg(0,13,i=>{const x=10.5-i*.68,y=31.5-i*.8,c=RB[floor(i/2)];
 L(x,y,0,x-3.5,y+.5,0,c,1.3);L(x-3.5,y+.5,0,x-6,y-1,1,c,1.2,.6);two(s=>L(x-1,y,s,x-1.5,y-3,s*3,c,.9));});
L(7,19,0,11,27,0,W,3.7,2.4);E(13,29,0,3.6,3,2.8,W);L(14,28.5,0,19,25.5,0,W,2.4,1.8);E(19.5,25,0,1.7,1.7,1.9,"white_terracotta");
two(s=>{S(15,29,s*2,K);S(15,30,s*2,"purple_concrete");S(20,26,s,"pink_concrete");F(11,31,s*2,12,33,s*2,W);S(11,34,s*2,W);S(12,33,s*2,"pink_concrete");
 pix([" x ","xxx"," x "],(i,j)=>S(i-7,18-j,s*4,"pink_concrete"));});
L(14,31,0,18,39,0,(x,y)=>y%3?AU:"yellow_concrete",1.2,0);E(14,32,1,1.5,1,1,"magenta_concrete");
RB.forEach((c,i)=>rg(0,1,t=>E(-10-(9-i*.85)*sin(t*1.9)-t*t*2,19+(4-i*.5)*sin(t*PI)-t*t*(13-i*.5),0,1,1,1.2+sin(t*PI),c),.04));
//// vegetable-plot busy
F(-11,0,-9,11,0,9,"grass_block");H(-8,1,-6,8,1,6,"oak_log[axis=y]");
F(-7,1,-5,7,1,5,mix("farmland","farmland","coarse_dirt","podzol"));F(-10,2,0,5,2,0,"water");F(2,1,-8,2,1,3,"water");
F(-7,3,-5,7,3,-2,mix("carrots[age=7]","potatoes[age=7]",A));F(-7,2,2,9,2,5,mix("beetroots[age=3]","wheat[age=7]","melon","pumpkin",A,A));
H(-9,2,-4,12,2,9,"oak_fence");F(9,3,-7,10,3,-7,"composter[level=5]");
F(-6,1,-8,-6,5,-8,"spruce_fence");F(-8,4,-7,-4,4,-7,"spruce_fence");S(-6,7,-8,"carved_pumpkin");
four((a,b)=>F(8+a*2,1,-6+b*2,8+a*2,4,-6+b*2,"birch_fence"));hip(4,-8,10,-2,6,"brick",3,1);
rg(0,22,i=>S(R()*22-11,1+R()*3,R()*18-9,mix("hay_block","lantern",LV,"barrel","red_wool","poppy")));
//// open-air excellent
const T=mix("smooth_sandstone","smooth_sandstone","cut_sandstone"),P="quartz_pillar";
F(-24,0,-24,24,0,2,(x,y,z)=>{const r=hypot(x,min(z,0));if(r>24.4)return;
 if(r<7.5)return r<1.5||r>4&&r<5?"red_terracotta":"polished_diorite";
 const a=atan2(-z,x),ai=[1,2,3].some(k=>abs(a-k*PI/4)*r<1.1),h=min(8,floor((r-7.5)/1.8)+1),f=abs(x)>-z?XI(-x):"north";
 F(x,0,z,x,h-1,z,T);S(x,h,z,z==2?"cut_sandstone":r<21.5&&(r-7.5)%1.8<.9?st(ai?"stone_brick":"smooth_quartz",f):ai?"stone_bricks":T);
 if(r>21.8){S(x,14,z,"cut_sandstone");S(x,15,z,r>23?"brick_slab":"bricks");}
 if(r>23.3&&z<0&&abs((a*18/PI)%1-.5)<.24)F(x,1,z,x,4,z,A);});
rg(0,18,i=>{const x=23*cos(i*PI/18),z=-23*sin(i*PI/18);F(x,9,z,x,12,z,P);S(x,13,z,"chiseled_quartz_block");});
two(s=>{F(s*23,9,2,s*23,13,2,P);F(s*8,3,2,s*8,2,2,"sandstone_wall");S(s*8,4,2,"lantern");});
F(-18,0,3,18,0,14,"polished_andesite");F(-14,1,6,14,1,13,"stripped_spruce_wood");F(-4,1,5,4,1,5,st("sandstone","south"));
F(-15,1,13,15,7,14,T);F(-15,8,11,15,8,14,"smooth_quartz");
for(const x of[-14,-11,-6,-3,3,6,11,14]){F(x,2,11,x,7,11,P);S(x,7,11,"chiseled_quartz_block");}
F(-1,2,13,1,6,14,A);two(s=>{F(s*8,2,13,s*9,5,14,A);F(s*4,3,12,s*5,7,12,"red_wool");F(s*13,2,7,s*13,3,7,P);S(s*13,4,7,"campfire");
 E(s*17,3,9,1.5,3,1.5,LV);});
rg(0,3,i=>{F(-7+i*2,9+i,11,7-i*2,9+i,14,"smooth_quartz");two(s=>F(s*(8-i*2),9+i,11,s*(8-i*2),9+i,14,"brick_slab"));});S(0,10,11,AU);
//// helicopter excellent
E(0,7,0,4.6,4.6,10.5,(x,y,z)=>z<-3&&y>=7&&x!=0&&z!=-5?"light_blue_stained_glass":abs(x)>2&&y>=7&&y<10&&z>-3&&z<5&&z!=1?"light_blue_stained_glass":y==5||y==6?W:RD);
E(0,7,-1,3.3,3.3,8,(x,y)=>y>5&&A);two(s=>{S(s,6,-5,st("blackstone","south"));S(s*2,6,2,st("blackstone","south"));});F(-1,6,-8,1,6,-8,K);
L(0,8,9,0,10,25,(x,y,z)=>z==17||z==18||z==21?W:RD,2.4,1);
rg(0,6,i=>F(0,10+i,23+i*.6,0,10+i,26+i*.3,i>4?W:RD));L(0,9,25,0,6,27,RD);F(-4,10,20,4,10,21,"quartz_slab");two(s=>F(s*4,10,20,s*4,11,22,RD));
F(1,13,26,2,13,26,FE);L(2,10,23,2,16,29,G);L(2,16,23,2,10,29,G);S(2,13,26,FE);
E(0,11,2,2.6,2.3,6,RD);two(s=>{F(s*2,12,0,s*2,12,5,LG);S(s*2,12,-1,K);F(s*2,12,6,s*2,12,8,"polished_basalt[axis=z]");});
F(0,13,0,0,15,0,G);
two(s=>{const b=(x,y,z)=>hypot(x,z)>17.5?"quartz_slab":"polished_blackstone_slab";F(s*2,16,0,s*19,16,s,b);F(0,16,s*2,-s,16,s*19,b);});
C(0,16,0,1.5,16,FE);S(0,17,0,"smooth_stone_slab");
two(s=>{F(s*5,0,-8,s*5,0,7,G);S(s*5,0,-9,st("polished_deepslate","south",1));S(s*5,1,-9,"polished_deepslate_slab");
 for(const z of[-4,4]){F(s*5,1,z,s*5,2,z,"polished_deepslate_wall");L(s*5,3,z,s*2,4,z,G);}});
S(0,5,-10,"sea_lantern");S(0,17,28,"redstone_block");
//// glass-skyscraper hasty
F(0,0,0,8,34,8,"glass");F(0,35,0,8,35,8,"stone");F(4,36,4,4,42,4,"iron_bars");
//// empire-state excellent
F(-22,0,-17,22,0,17,G);F(-18,1,-13,18,1,13,"smooth_stone");
rg(-21,20,x=>two(s=>F(x,0,s*16,x+1,0,s*16,W)),4);
const T="smooth_sandstone";
function tier(a,b,y,h,o=0){F(o-a,y,-b,o+a,h,b,T);
 H(o-a,y,-b,o+a,h-1,b,(x,j,z)=>{const e=abs(x-o)==a,f=abs(z)==b;return !(e&&f)&&(f?x-o+a:z+b)%2&&(j%3?"gray_stained_glass":"polished_andesite");});
 F(o-a+1,h,1-b,o+a-1,h,b-1,"smooth_stone");H(o-a,h+1,-b,o+a,h+1,b,"smooth_sandstone_slab");}
tier(16,11,2,7);two(s=>{tier(4,9,8,17,s*8);tier(2,6,8,21,s*12);});tier(10,5,8,24);
two(s=>{tier(3,7,18,24,s*7);tier(3,6,25,58,s*6);tier(2,5,59,66,s*5);});
tier(6,4,25,70);tier(5,3,71,74);
H(-5,75,-3,5,75,3,"iron_bars");F(-3,75,-2,3,77,2,T);F(-2,78,-2,2,79,2,FE);
F(-1,80,-1,1,88,1,(x,y,z)=>x&&z?FE:"sea_lantern");two(s=>{F(s*2,80,0,s*2,83,0,FE);F(0,80,s*2,0,83,s*2,FE);S(s*2,84,0,"diorite_wall");S(0,84,s*2,"diorite_wall");});
C(0,89,0,2.3,89,LG);C(0,90,0,1.2,91,FE);F(0,92,0,0,97,0,"andesite_wall");F(0,98,0,0,103,0,"iron_bars");S(0,104,0,"lightning_rod");
two(s=>{F(-2,2,s*11,2,7,s*11,"chiseled_sandstone");F(-1,2,s*11,1,6,s*11,"glass");door(0,2,s*11,"birch",ZI(s));F(-2,5,s*12,2,5,s*12,AU);
 F(s*9,1,s*14,s*12,1,s*15,"yellow_concrete");F(s*10,2,s*14,s*11,2,s*15,"black_stained_glass");});
four((a,b)=>tree(a*18,2,b*13,3,1.7));
//// hagia-sophia ordinary
F(-15,0,-15,15,9,15,"terracotta");F(-14,1,-14,14,8,14,A);F(-9,10,-9,9,15,9,"terracotta");
E(0,16,0,9,8,9,(x,y)=>y>15&&LG);F(0,24,0,0,27,0,AU);
two(s=>E(0,10,s*9,6,6,6,(x,y)=>y>9&&LG));
rg(0,11,i=>S(8.5*cos(i*PI/6),17,8.5*sin(i*PI/6),"glass"));
four((a,b)=>{C(a*19,0,b*19,1.5,27,"sandstone");C(a*19,20,b*19,2.5,20,"sandstone");F(a*19,28,b*19,a*19,32,b*19,G);E(a*12,10,b*12,3,3,3,(x,y)=>y>9&&LG);});
rg(-12,12,i=>two(s=>{F(i,4,s*15,i,6,s*15,"glass");F(s*15,4,i,s*15,6,i,"glass");}),4);
F(-1,1,15,1,5,15,A);
//// tugboat wrong
const GR="green_concrete";
F(-13,3,-3,12,3,3,K);F(13,2,-4,13,3,4,RD);CX(-5,7,0,3.3,10,(x)=>x%4==0?AU:GR);CX(10,7,0,3.3,12,K);S(13,7,0,FE);S(12,11,0,"lantern");
C(9,10,0,1.5,13,K);C(9,14,0,2.3,14,K,.5);E(3,11,0,1.6,2,1.6,AU);E(-2,11,0,1.6,1.5,1.6,GR);
H(-13,4,-4,-6,11,4,GR);F(-13,4,-2,-13,10,2,A);F(-14,12,-4,-5,12,4,"blackstone_slab");F(-14,12,-2,-5,12,2,K);
two(s=>{F(-11,8,s*4,-8,10,s*4,"glass_pane");F(-6,9,s*3,-6,10,s*3,"glass");
 for(const x of[-9,-2,5]){CZ(x,3,s*4,3.2,s*4,K);CZ(x,3,s*4,2.2,s*4,RD);}CZ(10,1,s*4,1.5,s*4,K);F(-9,2,s*5,7,2,s*5,FE);CX(7,3,s*5,1.2,10,G);S(14,3,s*3,FE);});
F(-25,2,-3,-16,7,3,GR);F(-24,8,-2,-17,8,2,"coal_block");F(-15,3,0,-14,3,0,K);two(s=>{for(const x of[-23,-18])CZ(x,1,s*4,1.5,s*4,K);});
rg(0,2,i=>E(8-i*4,16+i*2,0,1.6+i*.6,1.5,1.6+i*.3,"white_wool"));
//// camel-humps excellent
const T=mix("stripped_oak_wood","stripped_oak_wood","oak_planks"),D=mix("stripped_spruce_wood","spruce_planks");
E(0,16,0,4.7,5,11.5,T);
for(const z of[-5,6])E(0,20,z,3.3,7,3.7,(x,y)=>y>24?D():T());
four((a,b)=>{const x=a*3,z=b*7,k=a*b*1.5;L(x*.85,15,z,x,8,z+k+1,T,2.6,1.2);E(x,7,z+k+1,1.6,1.6,1.6,D);L(x,6,z+k+1,x,1,z+k*1.5,T,1.1);
 F(x-1,0,z+k*1.5-2,x+1,0,z+k*1.5+1,"brown_terracotta");S(x,0,z+k*1.5-2,A);});
L(0,14,-10,0,13,-15,D,2.4);L(0,13,-15,0,19,-19,D,2.3,1.2);
L(0,16,-9,0,15,-15,T,3.2,2.4);L(0,15,-15,0,20,-18,T,2.4,2.1);L(0,20,-18,0,25,-18,T,2.1);
E(0,26,-19,2.7,2.5,3.4,T);F(-1,24,-25,1,26,-21,"stripped_birch_wood");F(-1,27,-23,1,27,-22,"oak_slab");F(-1,24,-25,1,24,-25,"birch_slab");E(0,28,-18,1.4,1.3,2,D);
two(s=>{S(s*2,27,-20,K);S(s,26,-25,"brown_concrete");F(s*3,27,-17,s*3,28,-17,D);S(s*2,27,-17,T);L(s*2,25,-22,s*3,21,-10,"red_wool");});
L(0,17,11,0,14,13,T);F(0,11,13,0,14,13,T);F(0,9,13,0,11,13,"brown_wool");
F(-6,14,-2,6,22,3,(x,y,z)=>hypot(x/5.6,(y-16)/5.9)<=1&&(y==14?(z%2?AU:"red_wool"):z==-2||z==3?"yellow_wool":y==17?"cyan_wool":"red_wool"));
two(s=>F(s*6,15,0,s*6,16,1,"barrel"));
//// green-tractor excellent
const GR="green_concrete",Y="yellow_concrete";
F(-19,-1,-13,19,-1,13,"dirt");F(-19,0,-13,19,0,13,(x,y,z)=>abs(z)>9?"grass_block":z%2?"coarse_dirt":"farmland");
F(-9,5,-2,13,6,2,G);F(0,7,-3,13,11,3,GR);F(0,12,-2,12,12,2,GR);F(14,7,-2,14,11,2,K);F(15,7,-1,15,10,1,"iron_bars");F(14,4,-2,16,5,2,G);
function wh(x,y,r,a,b){CZ(x,y,a,r,b,(i,j,k)=>hypot(i-x,j-y)<r-.9||(floor(atan2(j-y,i-x)*r/1.6)+abs(k))%2==0?K:"coal_block");
 CZ(x,y,a,r*.58,b,Y);CZ(x,y,b,r*.58-1,b,A);S(x,y,b,G);}
two(s=>{wh(-7,7,6.5,s*4,s*7);wh(10,4,3.6,s*4,s*6);F(10,4,0,10,4,s*4,G);
 CZ(-7,7,s*4,8.3,s*7,(x,y)=>y>10&&GR,7.2);F(1,10,s*3,12,10,s*3,Y);F(2,7,s*3,7,8,s*3,G);rg(3,7,x=>S(x,8,s*3,FE),2);S(14,11,s*2,"sea_lantern");
 F(0,4,s*3,2,4,s*4,"polished_deepslate_slab");S(-14,11,s*5,"redstone_block");});
F(-10,7,-3,-1,12,3,GR);F(-9,11,-2,-2,12,2,A);H(-10,13,-3,-1,18,3,"light_blue_stained_glass_pane");
two(s=>{for(const x of[-10,-1])F(x,13,s*3,x,18,s*3,K);S(0,19,s*3,"sea_lantern");F(-1,16,s*4,-1,16,s*5,"iron_bars");F(-1,15,s*5,-1,15,s*5,K);});
F(-11,19,-4,-1,19,4,GR);F(0,19,-2,0,19,2,GR);F(-10,20,-3,-2,20,3,"yellow_carpet");S(-10,20,3,"orange_stained_glass");
F(-7,11,-1,-5,12,1,Y);F(-8,11,-1,-8,15,1,Y);F(-3,11,0,-3,13,0,K);S(-3,14,0,"dark_oak_trapdoor");
F(5,13,2,5,15,2,G);F(5,16,2,5,20,2,"polished_blackstone_wall");F(-14,5,0,-10,5,0,G);S(-14,6,0,"anvil");
F(-17,1,10,-14,2,12,"hay_block");F(-18,1,-12,18,1,-11,"wheat[age=7]");F(-18,0,-12,18,0,-11,"farmland");
//// electric-guitar good
E(0,7,0,10,7.5,2.4,(x,y,z)=>abs(z)<2&&RD);CZ(0,15,-1,7.2,1,RD);
L(-5,17,0,-6,26,0,RD,2,1);L(5,16,0,6,23,0,RD,2,1);two(s=>CZ(s*3,22,-2,2,2,A));
CZ(0,14,1,4.6,1,W);CZ(4,8,1,3.6,1,W);
F(-1,19,0,1,46,1,"stripped_birch_wood");F(-1,19,2,1,45,2,(x,y)=>y%3?"dark_oak_planks":"andesite");
F(-2,47,0,2,53,1,"stripped_birch_wood");CZ(1,53,0,2.3,1,"stripped_birch_wood");
rg(47,53,y=>{S(-3,y,1,FE);S(-1,y,2,"stone_button[facing=south]");},2);
for(const y of[10,13,16])F(-2,y,2,2,y,2,K);F(-2,6,2,2,7,3,FE);F(-1,46,2,1,46,3,W);
rg(-1,1,x=>F(x,8,3,x,45,3,"chain"));S(4,10,2,AU);S(5,8,2,AU);S(6,6,2,AU);L(2,7,4,5,12,4,LG);
//// grand-hall hasty
F(-3,0,-3,21,0,33,"stone");H(0,1,0,18,9,30,"deepslate_bricks");H(0,10,0,18,10,30,AU);F(7,1,0,11,6,0,A);
rg(6,24,z=>{F(5,1,z,5,9,z,"deepslate");F(13,1,z,13,9,z,"deepslate");},9);F(8,1,28,10,3,28,AU);
//// shepherd-house plain
F(-2,0,-3,20,0,10,"grass_block");F(0,0,0,6,0,7,"cobblestone");H(0,1,0,6,4,7,"oak_planks");GZ(-1,-1,7,8,4,"spruce","oak_planks");
door(3,1,0,"oak","south");S(1,2,0,"glass");S(5,2,0,"glass");F(0,2,3,0,2,4,"glass");F(6,2,3,6,2,4,"glass");bed(1,1,5,"white");S(5,1,6,"loom");
H(8,1,-1,18,1,8,"oak_fence");S(13,1,-1,"oak_fence_gate");
for(const[x,z]of[[10,2],[14,5]]){F(x,2,z,x+2,2,z,"white_wool");S(x,1,z,"birch_fence");S(x+2,1,z,"birch_fence");S(x+3,2,z,"light_gray_wool");}
S(17,1,0,"hay_block");
//// adobe-pueblo busy
const T=mix("terracotta","packed_mud","mud_bricks","terracotta","orange_terracotta");
[[0,0,0,14,10],[12,0,4,12,11],[3,5,-3,10,9],[15,7,6,11,7],[-2,11,-4,8,7],[8,14,1,6,6],[-11,0,3,8,7]].forEach(([x,y,z,w,d],k)=>{
 H(x,y,z,x+w,y+4,z+d,T);F(x+k%3,y+4,z,x+w-k%2*3,y+4,z+d,"sandstone");
 rg(1,w,i=>F(x+i,y+3,z+d+k%2,x+i,y+3,z+d+3,"oak_log"),3);door(x+3,y+1,z+d+1,"warped","north");
 F(x+5,y+2,z+d,x+6,y+2,z+d,"cyan_wool");F(x+w-1,y,z+d+3,x+w-1,y+7,z+d+3,"ladder[facing=east]");S(x+2,y+6,z+2,"decorated_pot");});
E(4,1,15,3,3,3,"red_sandstone");F(-6,0,14,-6,7,14,"cactus");
rg(0,24,i=>S(R()*36-10,R()*14,R()*18-2,mix("red_terracotta","hay_block","torch","sand")));
//// railway-station excellent
const B="bricks",T="smooth_sandstone";
F(-22,0,-7,22,1,11,"stone_bricks");F(-22,1,5,22,1,10,"smooth_stone");F(-22,1,11,22,1,11,"yellow_terracotta");
F(-25,0,12,25,0,18,(x,y,z)=>x%2==0&&z>12&&z<18?"dark_oak_planks":"gravel");for(const z of[14,16])F(-25,1,z,25,1,z,"rail[shape=east_west]");
H(-16,2,-5,16,8,4,B);H(-16,8,-5,16,8,4,T);F(-15,1,-4,15,1,3,"oak_planks");GX(-17,-6,17,5,8,"deepslate_tile",B);
two(s=>{for(const z of[-5,4]){for(const x of[5,9,13]){F(s*x,3,z,s*(x+1),5,z,"glass_pane");F(s*x,6,z,s*(x+1),6,z,T);}F(s*16,2,z,s*16,7,z,T);}
 F(s*16,3,-2,s*16,6,1,"glass_pane");F(s*12,9,-1,s*12,15,0,B);S(s*12,16,0,"flower_pot");F(s*6,2,-1,s*11,2,-1,st("oak","north"));});
H(-4,2,-6,4,24,2,B);for(const y of[8,15,24])H(-4,y,-6,4,y,2,T);four((a,b)=>F(a*4,2,b*4-2,a*4,24,b*4-2,T));
two(s=>{const z=-2+s*5,x=s*5;CZ(0,20,z,3.7,z,AU);CZ(0,20,z,2.9,z,W);F(0,20,z,0,22,z,K);F(0,20,z,s*2,20,z,K);
 CX(x,20,-2,3.7,x,AU);CX(x,20,-2,2.9,x,W);F(x,20,-2,x,22,-2,K);F(x,20,-2,x,20,-2-s*2,K);});
hip(-5,-7,5,3,25,"oxidized_cut_copper");F(0,30,-2,0,32,-2,"lightning_rod");F(-1,10,-6,1,13,-6,"glass_pane");
F(-1,2,2,1,4,2,A);for(const z of[-6,4]){F(-2,2,z,2,6,z,T);F(-1,4,z,1,5,z,"glass_pane");door(0,2,z,"dark_oak",ZI(z));}
F(-3,1,-8,3,1,-8,st("stone_brick","south"));F(-3,0,-8,3,0,-8,"stone_bricks");F(-3,0,-9,3,0,-9,st("stone_brick","south"));
F(-18,7,5,18,7,7,(x)=>x%6?"glass":"dark_prismarine");F(-18,7,8,18,7,10,"dark_prismarine_slab");
rg(-18,18,x=>{if(!x)return;F(x,2,9,x,6,9,"dark_oak_fence");S(x-Math.sign(x)*2,6,9,HL);},6);
two(s=>{F(s*7,2,6,s*10,2,6,st("spruce","north"));F(s*21,2,9,s*21,5,9,"dark_oak_fence");S(s*21,6,9,"lantern");F(s*19,2,-4,s*20,2,2,"flowering_azalea_leaves");});
F(14,2,6,15,2,6,"barrel");F(24,1,12,24,8,12,"diorite_wall");F(24,8,13,24,8,14,RD);
//// brandenburg-gate crude
F(-3,0,-3,19,0,5,"stone");rg(0,16,x=>F(x,1,1,x,13,1,"sandstone"),4);F(0,14,0,16,14,2,"cobblestone");F(7,15,1,9,16,1,"emerald_block");S(8,17,1,AU);
//// witch-hut hasty
F(-5,0,-5,10,0,10,"grass_block");F(-4,0,-4,3,0,7,"water");four((a,b)=>F(2+a*2,1,2+b*2,2+a*2,2,2+b*2,"oak_log"));
F(0,3,0,4,6,4,"spruce_planks");F(1,4,1,3,5,3,A);F(4,4,2,4,5,2,A);F(-1,7,-1,5,7,5,"dark_oak_planks");S(7,1,3,"cauldron");
//// stag-antlers excellent
E(0,0,0,18,1.6,12,(x,y)=>y<1?y==0&&"dirt":R()<.2?"moss_block":"grass_block");
const B="stripped_spruce_wood",D="brown_terracotta",N="bone_block",U="white_terracotta";
E(0,15,0,9.5,4.2,3.6,(x,y)=>y<13?U:B);E(-5,15.5,0,4.4,4.8,3.9,B);E(6,15.5,0,4,4,3.7,(x)=>x>8?"white_wool":B);
two(s=>{const z=s*2;L(-6,13,z,-6-s,8,z,B,1.9,1);L(-6-s,8,z,-6-s,3,z,B,1,.7);F(-7-s,2,z,-6-s,2,z,K);
 L(6,14,z,6+s,10,z,B,2.4,1.4);L(6+s,10,z,9+s,7,z,B,1.4,1);L(9+s,7,z,8+s,3,z,B,1,.7);F(7+s,1,z,8+s,2,z,K);});
L(-7,17,0,-10,24,0,D,3.2,2);E(-10,17,0,1.8,3,2,"brown_wool");E(-11,26,0,3,2.4,2.5,B);L(-13,25.5,0,-17,25,0,(x,y)=>y<25?"white_wool":B,1.8,1.2);S(-18,25,0,K);
L(9,18,0,11,17,0,B,1);S(11,16,0,"white_wool");
two(s=>{S(-12,27,s*2,K);L(-9,27,s*2,-9,28,s*5,B,1,0);S(-10,28,s*4,U);
 const p=[[-11,28,1],[-10,31,3],[-8,33,6],[-6,36,8],[-6,39,8],[-7,42,6]];
 rg(0,4,i=>{const[a,b,c]=p[i],[d,e,f]=p[i+1];L(a,b,s*c,d,e,s*f,N,.75);if(i<4)L(d,e,s*f,d-5+i*.4,e+2,s*(f-i%2),N);});
 L(-6,38,s*8,-3,41,s*10,N);L(-8,33,s*6,-7,37,s*3,N);});
rg(0,34,i=>{const t=i*2.4,r=4+i*.15;S(cos(t)*r*1.4,2,sin(t)*r,(x,y,z)=>abs(z)>3&&mix("fern","short_grass","short_grass","oxeye_daisy")());});
E(3,2,-7,2.3,1.6,1.6,"mossy_cobblestone");
//// petrol-station hasty
F(0,0,0,16,0,12,G);F(3,6,3,13,6,9,W);F(3,1,6,3,5,6,FE);F(13,1,6,13,5,6,FE);F(6,1,6,6,2,6,RD);F(10,1,6,10,2,6,RD);
//// mediterranean-villa good
F(-2,0,-10,22,0,11,"smooth_sandstone");H(0,1,0,12,9,9,W);F(1,5,1,11,5,8,"birch_planks");hip(-1,-1,13,10,10,"acacia");
H(12,1,1,20,5,9,W);hip(12,0,21,10,6,"acacia");F(12,6,0,12,9,9,W);
for(const x of[2,6,10])for(const y of[2,7])for(const z of[0,9]){F(x,y,z,x,y+1,z,"glass_pane");
 two(s=>F(x+s,y,z?10:-1,x+s,y+1,z?10:-1,`warped_trapdoor[open=true,facing=${z?"south":"north"}]`));}
for(const y of[2,7])F(0,y,4,0,y+1,5,"glass_pane");F(15,1,1,17,3,1,"glass_pane");F(20,2,4,20,3,6,"glass_pane");
door(6,1,0,"spruce","south");F(0,5,-3,12,5,-1,W);F(0,6,-3,12,6,-3,"iron_bars");
rg(0,12,x=>{F(x,1,-3,x,4,-3,W);if(x)S(x-1,4,-3,st("quartz","east",1));if(x<12)S(x+1,4,-3,st("quartz","west",1));},4);
F(13,0,-8,20,0,-3,"smooth_quartz");F(14,0,-7,19,0,-4,"water");F(2,11,6,2,15,6,W);S(2,16,6,"acacia_slab");
for(const x of[0,10]){F(x,1,-8,x,2,-8,"spruce_log");E(x,5,-8,1.4,4,1.4,"spruce_leaves[persistent=true]");}F(-1,1,0,-1,5,1,"flowering_azalea_leaves");
//// jack-o excellent
const face=["    x         x    ","   xxx       xxx   ","  xxxxx     xxxxx  "," xxxxxxx   xxxxxxx ","                   ","         x         ",
"        xxx        ","x                 x","xxx             xxx"," xxxx  xxxxx  xxxx "," xxxxxxxxxxxxxxxxx ","  xxxxxxxxxxxxxxx  ","    xxxx   xxxx    "];
F(-16,0,-16,16,23,16,(x,y,z)=>{const r=hypot(x,z),k=abs(cos(atan2(x,z)*5)),q=13.6+1.6*k,h=11.8-2.2*Math.exp(-r*r/18),d=(r/q)**2.3+(abs(y-11)/h)**2.3;
 if(d>1)return;const cut=z>0&&(face[17-y]||"")[x+9]=="x";
 if(cut)return d<.42?"ochre_froglight":null;
 if(d<.42)return "shroomlight";if(d<.62)return "yellow_concrete";
 return k<.3?"orange_terracotta":"orange_concrete";});
C(0,21,0,3.2,21,"green_terracotta");L(0,21,0,0,25,0,"green_terracotta",2.1,1.5);L(0,25,0,3,28,0,"green_terracotta",1.5,1.2);S(4,28,0,"stripped_oak_wood");
E(-6,23,2,4,.9,2.4,"green_concrete");L(-1,22,0,-8,23,3,"lime_terracotta");E(3,23,-6,2,.9,3.4,"green_concrete");
rg(0,12,t=>S(2+t*.7,24-t*.15+sin(t*1.2)*1.2,1+cos(t*1.2)*1.5,"green_concrete"),.15);
//// colosseum excellent
const T=mix("smooth_sandstone","sandstone","smooth_sandstone","cut_sandstone"),O=mix("mud_bricks","packed_mud","sandstone");
rg(-38,38,x=>rg(-31,31,z=>{const r=hypot(x/36,z/29),d=(1-r)*32,a=atan2(z/29,x/36),u=((a+PI)/(2*PI)*36)%1,c=abs(u-.5);
 if(d<-1.5)return;S(x,0,z,"smooth_stone");
 const arch=y=>{const k=(y-1)%7;return y<22&&(k<4?c<.28:k==4&&c<.16);};
 const top=z<0?27:max(0,27-floor(max(0,(min(a,PI-a)-.15))*48));
 if(d<0){if(d>-.9)rg(1,top,y=>{if(y%7==0||y==27)S(x,y,z,"smooth_sandstone");else if(c>.41)S(x,y,z,"sandstone_wall");});}
 else if(d<1.8)rg(1,top,y=>{if(!arch(y)&&!(y>22&&y<25&&c<.13))S(x,y,z,y%7?T:"chiseled_sandstone");});
 else if(d<4)rg(7,top-3,y=>S(x,y,z,T),7);
 else if(d<5.6)rg(1,z<0?21:15+floor(R()*2),y=>{if(!arch(y))S(x,y,z,z>0&&y>7?T:O);});
 else if(d<18){const h=floor(4+(18-d)*.8);if(d<7){F(x,h-1,z,x,h,z,T);return;}
  F(x,1,z,x,h,z,O);S(x,h,z,c>.42?"bricks":h%2?"smooth_sandstone":z>3?O:"sandstone");if(abs(z)<2)F(x,1,z,x,3,z,A);}
 else if(x>4)F(x,1,z,x,2,z,"sand");
 else if(z%3==0&&x%6||x%7==0)F(x,1,z,x,2,z,mix("mud_bricks","mossy_stone_bricks"));
 else S(x,0,z,"moss_block");}));
//// aircraft-carrier tiny
F(-1,0,-2,8,0,4,"water");F(1,1,0,6,1,2,LG);S(7,1,1,st("andesite","west",1));F(0,2,0,7,2,2,G);F(1,2,-1,4,2,-1,G);
rg(1,7,x=>S(x,2,1,W),2);F(2,3,-1,3,3,-1,LG);S(3,4,-1,"gray_stained_glass");S(2,4,-1,"andesite_wall");S(2,5,-1,"iron_bars");S(5,3,2,"iron_trapdoor");
//// beach-bungalow excellent
const P="stripped_jungle_log";
for(const x of[-7,-5,0,5,7])for(const z of[-4,4,8])F(x,0,z,x,1,z,P);
F(-7,2,-5,7,2,8,"jungle_planks");H(-5,3,-4,5,7,4,"stripped_birch_wood");H(-5,3,-4,5,3,4,"bamboo_mosaic");four((a,b)=>F(a*5,3,b*4,a*5,7,b*4,P));
H(-7,3,-5,7,3,8,"bamboo_fence");F(-1,3,8,1,3,8,A);
two(s=>{for(const z of[-4,4])F(s*2,4,z,s*3,5,z,"glass_pane");F(s*5,4,-1,s*5,5,1,"glass_pane");
 for(const z of[-2,2])F(s*6,4,z,s*6,5,z,`warped_trapdoor[open=true,facing=${XI(-s)}]`);
 for(const x of[2,7])F(s*x,3,8,s*x,7,8,"jungle_fence");F(s*7,3,-5,s*7,7,-5,"jungle_fence");S(s*4,7,7,HL);
 F(s*3,0,12,s*3,2,12,"bamboo_fence");S(s*3,3,12,"torch");});
door(0,3,4,"bamboo","north");rg(0,2,i=>F(-1,2-i,9+i,1,2-i,9+i,st("jungle","north")));
rg(0,6,i=>{F(-7+i,8+i,-6+i,7-i,8+i,8-i,"hay_block");hip(-8+i,-7+i,8-i,9-i,8+i,"bamboo_mosaic",i%2?0:1);});
H(-8,7,-7,8,7,9,()=>R()<.7&&"bamboo_mosaic_slab[type=top]");F(-2,15,1,2,15,1,"jungle_slab");
bed(-3,3,-3,"cyan");S(-4,3,-3,"barrel");S(-4,4,-3,"lantern");S(4,3,-3,"smoker");S(3,3,-3,"crafting_table");F(-1,3,-1,1,3,1,"light_blue_carpet");
S(4,3,6,st("birch","north"));S(6,3,6,st("birch","north"));S(5,3,6,"scaffolding");S(-5,3,6,"potted_fern");
F(-5,0,9,-5,4,9,(x,y)=>y==2?W:"cyan_concrete");
L(11,0,8,12,7,8,"jungle_wood");L(12,7,8,14,13,9,"jungle_wood");
rg(0,6,i=>rg(0,5.5,r=>S(14+r*cos(i*.9),14+r*.7-r*r*.2,9+r*sin(i*.9),"jungle_leaves[persistent=true]"),.4));S(15,12,9,"brown_wool");
F(-12,0,8,-11,0,11,(x,y,z)=>z%2?"red_carpet":"white_carpet");
//// chinese-courtyard busy
F(-18,0,-18,18,0,18,mix("stone_bricks","andesite","gravel"));H(-15,1,-15,15,3,15,W);H(-14,5,-15,16,5,14,"deepslate_tile_slab");
[[-9,-14,9,-7],[-15,-9,-8,8],[9,-4,17,9],[-4,12,4,16]].forEach(([a,c,d,f],k)=>{H(a,1,c,d,5,f,mix("white_concrete","red_terracotta","white_concrete"));
 rg(a,d,x=>F(x,1,f+2,x,7,f+2,RD),4);F(a+2,3,f,d-2,3,f,"acacia_trapdoor");
 if(k%2)rg(0,3,i=>hip(a+2-i,c+2-i,d-2+i,f-2+i,7+i,"deepslate_tile",1));else rg(0,2,i=>hip(a+i*2,c-2+i*2,d+3-i*2,f+1-i*2,7+i*2,"stone_brick",1));
 for(const x of[a-2,d+2]){S(x,9,f+2,AU);S(x,5,f+3,"shroomlight");}});
F(-3,1,-2,3,1,3,"water");tree(-7,2,2,5,4,"cherry");F(-5,3,0,1,3,0,"mangrove_slab");F(5,1,15,7,3,15,A);
rg(0,20,i=>S(R()*30-15,1+R()*6,R()*30-15,mix("red_wool","bamboo","lantern")));
//// castle-gatehouse partly-wrong
const T=mix("stone_bricks","stone_bricks","cracked_stone_bricks","andesite","mossy_stone_bricks");
F(-7,0,-4,7,13,4,T);CZ(0,4,4,4.5,5,(x,y)=>y>=0&&"polished_andesite");F(-4,0,5,4,3,5,"polished_andesite");CZ(0,4,-4,3.3,5,A);F(-3,0,-4,3,4,5,A);
two(s=>{C(s*10,0,1,5.3,1,"cobblestone");C(s*10,0,1,4.4,17,T);C(s*10,17,1,5.3,18,"polished_andesite");
 rg(0,9,i=>C(s*10,19+i,1,5.8-i*.6,19+i,"blue_terracotta"));F(s*10,29,1,s*10,31,1,"oak_fence");F(s*10+1,30,1,s*10+3,31,1,"yellow_wool");
 for(const y of[6,12])two(b=>F(s*10,y,1+b*4,s*10,y+2,1+b*4,K));
 F(s*14,0,-1,s*22,8,1,T);rg(16,22,x=>two(b=>S(s*x,9,b,T)),2);
 F(-6,12,s*5,6,12,s*5,st("stone_brick",ZI(s),1));F(-6,13,s*5,6,14,s*5,(x,y)=>(y==13||x%2==0)&&"stone_bricks");
 F(s*3,9,5,s*3,11,5,"blue_wool");S(s*5,4,5,"wall_torch[facing=south]");});
F(0,10,4,0,11,4,"glass_pane");
//// stone-bridge huge
const T=mix("stone_bricks","stone_bricks","stone_bricks","cracked_stone_bricks","mossy_stone_bricks"),top=x=>floor(24-x*x/330);
rg(-58,58,x=>{const h=top(x),c=abs(x)<17?0:Math.sign(x)*33,r=c?12:15;
 rg(0,h,y=>{const d=hypot(x-c,max(0,y-4));if(d<r)return;F(x,y,-6,x,y,6,T);if(d<r+2)two(s=>S(x,y,s*7,"polished_andesite"));});
 F(x,h,-5,x,h,5,mix("cobblestone","andesite","stone"));if(top(abs(x)-1)>h)F(x,h+1,-5,x,h+1,5,"cobblestone_slab");
 two(s=>{S(x,h,s*7,st("stone_brick",ZI(s),1));S(x,h+1,s*6,T);S(x,h+2,s*6,"stone_brick_slab");
  if(x%14==0){F(x,h+2,s*6,x,h+5,s*6,"stone_brick_wall");S(x,h+6,s*6,"lantern");}});});
four((a,b)=>{rg(0,3,i=>F(a*18-3+i,0,b*(7+i),a*18+3-i,9-i,b*(7+i),T));F(a*17,9,b*7,a*19,24,b*7,T);F(a*47,0,b*7,a*50,17,b*8,T);});
//// snail-spiral tiny
F(0,0,0,7,0,2,"lime_terracotta");F(7,1,0,7,2,2,"lime_terracotta");for(const z of[0,2]){S(7,3,z,"birch_fence");S(7,4,z,"coal_block");}
pix([" bbb ","boooo","bobbo","booob"," bbb "],(i,j,c)=>F(1+i,5-j,0,1+i,5-j,2,c=="b"?"brown_terracotta":"orange_terracotta"));
//// desk-lamp good
F(-11,0,-9,19,1,9,"oak_planks");C(-2,2,0,6.4,2,G);C(-2,3,0,5.4,3,RD);C(-2,4,0,2,5,RD);S(1,4,2,W);
two(s=>{L(-2,5,s,-8,18,s,LG,.7);L(-8,18,s,4,28,s,LG,.7);});
for(const[x,y]of[[-2,6],[-8,18],[4,28]])CZ(x,y,-2,1.5,2,K);L(-1,7,0,-5,16,0,"chain");
F(2,13,-8,20,32,8,(x,y,z)=>{const t=(x-7)*.5-(y-29)*.866,r=hypot((x-7)*.866+(y-29)*.5,z),q=t<2?2.5:2.5+(t-2)*.62;
 return t>-1.5&&t<9.5&&r<q&&(t<2||r>q-1.5)&&(t>8.5?W:RD);});
E(10.5,23,0,2.4,2.4,2.4,"glowstone");L(-8,2,0,-11,2,5,K);
//// stepped-pyramid excellent
const T=mix("mossy_stone_bricks","mossy_stone_bricks","mossy_cobblestone","stone_bricks","cracked_stone_bricks");
rg(0,5,i=>{const r=21-i*3,y=i*3;F(-r,y,-r,r,y+2,r,T);H(-r,y+1,-r,r,y+1,r,(x,j,z)=>(abs(x)+abs(z)-r)%3==0&&"chiseled_stone_bricks");
 H(-r-1,y+2,-r-1,r+1,y+2,r+1,"mossy_stone_brick_slab[type=top]");
 H(-r+1,y+3,-r+1,r-1,y+3,r-1,()=>R()<.3&&"moss_carpet");
 rg(0,4,k=>{const u=round((R()*2-1)*r),s=k%2?r:-r;k<2?F(u,y+3,s,u+1,y+3,s,LV):F(s,y+3,u,s,y+3,u+1,LV);});
 four((a,b)=>{if(i%2==0){S(a*r,y+3,b*r,"mossy_stone_brick_wall");S(a*r,y+4,b*r,"lantern");}});});
rg(0,17,y=>two(s=>{const d=s*(24-y);F(-3,0,d,3,y,d,T);F(d,0,-3,d,y,3,T);
 F(-2,y+1,d,2,y+2,d,A);F(d,y+1,-2,d,y+2,2,A);F(-2,y,d,2,y,d,st("stone_brick",ZI(s)));F(d,y,-2,d,y,2,st("stone_brick",XI(s)));
 two(b=>{S(b*3,y+1,d,st("mossy_cobblestone",ZI(s)));S(d,y+1,b*3,st("mossy_cobblestone",XI(s)));});}));
H(-4,18,-4,4,23,4,T);F(-1,18,-5,1,21,5,A);F(-5,18,-1,5,21,1,A);four((a,b)=>{F(a*4,18,b*4,a*4,23,b*4,"chiseled_stone_bricks");S(a*5,23,b*5,HL);});
H(-4,23,-4,4,23,4,(x,y,z)=>(x+z)%2?"dark_prismarine":AU);F(-5,24,-5,5,24,5,T);hip(-5,-5,5,5,25,"mossy_stone_brick",2);F(-3,25,-3,3,26,3,T);
F(-2,27,0,2,29,0,(x,y)=>(y<29||x%2==0)&&"chiseled_stone_bricks");S(0,28,0,"emerald_block");
S(0,18,0,"chiseled_stone_bricks");S(0,19,0,AU);S(0,20,0,"lantern");
four((a,b)=>{F(a*3,0,b*25,a*3,1,b*25,"chiseled_stone_bricks");S(a*3,2,b*25,"campfire");});
//// monster-truck hasty
F(-3,0,-3,14,0,9,"dirt");for(const x of[0,8])for(const z of[-1,5])F(x,1,z,x+3,4,z+1,"black_wool");
F(0,5,0,11,6,5,"purple_wool");F(4,7,0,7,8,5,"glass");
//// blue-pickup ordinary
const B="blue_concrete";F(0,1,0,6,1,16,G);F(0,2,0,6,3,16,B);F(1,3,1,5,3,6,A);H(0,4,0,6,4,7,B);
F(0,4,7,6,6,11,B);F(1,4,8,5,5,10,A);F(1,4,11,5,5,11,"glass");F(1,5,7,5,5,7,"glass");
for(const x of[0,6]){F(x,4,8,x,5,10,"glass");for(const z of[3,13]){F(x,0,z-1,x,2,z+1,K);S(x,1,z,FE);}S(x,3,16,"glowstone");S(x,3,0,RD);}
F(2,2,16,4,3,16,"iron_bars");F(0,1,17,6,1,17,LG);F(0,1,-1,6,1,-1,LG);S(2,4,8,st("oak","north"));S(4,4,8,st("oak","north"));
//// giant-skull ordinary
F(-14,0,-14,14,0,14,"sand");const B="bone_block";
E(0,15,0,10,9,10,B);F(-6,5,-9,6,11,-1,B);F(-6,1,-9,6,2,1,B);
two(s=>{F(s*6,3,-1,s*6,8,1,B);E(s*4,14,-8,2.8,2.8,4,A);F(s*4-2,12,-4,s*4+2,16,-4,K);});
F(-1,8,-10,1,9,-7,A);F(0,10,-10,0,11,-7,A);F(-1,8,-6,1,11,-6,K);
rg(-5,5,x=>{S(x,4,-9,"quartz_block");S(x+1,3,-9,"quartz_block");},2);
//// police-car excellent
F(-11,0,-19,11,0,19,G);rg(-18,16,z=>F(-8,0,z,-8,0,z+2,"yellow_concrete"),6);F(9,1,-19,11,1,19,"smooth_stone_slab");
const GL="light_blue_stained_glass";
F(-5,2,-13,5,5,13,(x,y,z)=>!(abs(x)==5&&abs(z)==13)&&(z>-5&&z<6?W:K));F(-4,6,6,4,6,11,K);F(-4,6,12,4,6,12,"blackstone_slab");F(-4,6,-12,4,6,-8,K);
F(-5,6,-7,5,6,6,(x,y,z)=>z>-5&&z<6?W:K);
rg(0,2,i=>H(-4,7+i,-8+i,4,7+i,6-i,(x,y,z)=>abs(x)==4&&(z==-8+i||z==6-i||z==-1)?W:GL));F(-3,5,-5,3,6,4,A);
F(-4,10,-5,4,10,3,W);F(-3,10,4,3,10,4,"smooth_quartz_slab");F(-3,10,-6,3,10,-6,"smooth_quartz_slab");
F(-4,11,-1,4,11,0,(x)=>x<0?RD:x>0?"blue_concrete":"sea_lantern");F(-3,12,-1,3,12,0,x=>x<0?"red_stained_glass":x>0?"blue_stained_glass":null);
two(s=>{for(const z of[-8,8]){CX(s*4,3,z,3.2,s*5,(x,y)=>y>0&&y<6&&A);CX(s*4,3,z,2.4,s*6,"coal_block");CX(s*6,3,z,1.2,s*6,FE);S(s*6,3,z,LG);}
 F(s*5,3,-4,s*5,3,4,"blue_concrete");CX(s*5,5,1,1.1,s*5,AU);S(s*6,5,-2,`stone_button[facing=${XI(-s)}]`);F(s*5,7,5,s*6,7,5,K);
 F(s*3,5,13,s*4,5,13,"sea_lantern");S(s*4,4,13,"orange_concrete");F(s*3,5,-13,s*4,5,-13,"redstone_block");
 F(s*2,2,15,s*2,5,15,"polished_blackstone_wall");F(s*2,5,0,s*2,7,0,G);S(s*2,5,1,G);F(-5,2,s*14,5,2,s*14,"polished_andesite");});
F(-2,3,13,2,5,13,"iron_bars");F(-1,4,15,1,4,15,"polished_blackstone_wall");F(-1,4,-13,1,4,-13,W);F(3,7,-11,3,10,-11,"chain");
for(const z of[-16,17]){S(7,1,z,"orange_concrete");S(7,2,z,"diorite_wall");S(7,3,z,"acacia_fence");}
//// pirate-ship good
F(-14,0,-27,14,1,32,"water");const D="dark_oak_planks";
rg(-20,23,z=>{const w=z>8?6.4*(1-((z-8)/15.5)**2):min(6.4,5+(z+20)*.2),h=z<-11?10:z>14?8:6;
 rg(0,h,y=>{const q=w*min(1,.45+y*.13);F(-round(q),y,z,round(q),y,z,y==5?"red_terracotta":y==h?"spruce_planks":D);});
 two(s=>{S(s*round(w),h+1,z,"dark_oak_fence");if(z%4==0&&abs(z)<13)F(s*6,4,z,s*7,4,z,K);});});
F(-4,11,-20,4,11,-20,"dark_oak_fence");rg(-3,3,x=>F(x,7,-20,x,8,-20,"yellow_stained_glass"),2);door(0,7,-12,"spruce","north");
[[-13,29],[0,35],[13,28]].forEach(([z,h])=>{F(0,6,z,0,h+3,z,"spruce_log");
 [[h-7,6,5],[h-16,7,8]].forEach(([y,n,w])=>{F(-w-1,y+n,z+1,w+1,y+n,z+1,"spruce_log[axis=x]");
 rg(0,n-1,j=>F(-w,y+j,z+1+sin((j+.5)/n*PI)*2,w,y+j,z+1+sin((j+.5)/n*PI)*2,"black_wool"));});});
pix([" xxx ","x x x"," xxx ","x   x"],(i,j)=>S(i-2,24-j,3,"white_wool"));
L(0,8,21,0,12,30,"spruce_wood");F(0,36,-5,0,38,-1,"black_wool");S(0,37,-3,W);two(s=>S(s*4,12,-20,"lantern"));
//// santa-sleigh busy
F(0,3,-4,16,3,4,"red_wool");H(0,4,-4,16,6,4,mix(RD,"red_wool","red_nether_bricks"));F(-2,6,-4,-1,11,4,RD);H(1,8,-3,17,8,5,AU);
two(s=>{F(8+s*6,0,-9,8+s*6,0,9,AU);rg(0,6,t=>S(20+2.5*cos(t),3+2.5*sin(t),s*5,AU),.7);F(3,1,s*6,3,2,s*6,"oak_fence");});
rg(0,11,i=>{const x=R()*10-2,y=5+R()*10,z=R()*10-6;F(x,y,z,x+2,y+2,z+2,["lime","blue","magenta","yellow","cyan"][i%5]+"_wool");F(x+1,y,z-1,x+1,y+4,z-1,"white_wool");});
E(4,8,3,3,4,3,"brown_wool");F(12,5,-1,14,8,1,"red_wool");S(13,11,0,"white_terracotta");F(14,9,0,15,10,0,"white_wool");S(12,13,0,RD);
F(25,4,2,30,6,4,"brown_terracotta");four((a,b)=>F(27+a*2,0,b,27+a*2,2,b,"spruce_fence"));F(32,8,3,33,9,3,"brown_wool");S(35,8,3,"redstone_block");L(17,7,0,27,9,0,"chain");
//// temple-heaven excellent
const B="blue_concrete",Q="smooth_quartz";
[25,21,17].forEach((r,i)=>{const y=i*2;C(0,y,0,r+.4,y+1,Q);C(0,y+1,0,r-.7,y+1,"polished_diorite");
 C(0,y+2,0,r+.4,y+2,(x,j,z)=>abs(x)>2&&abs(z)>2&&"diorite_wall",r-.8);
 two(s=>rg(0,1,k=>{const d=s*(r+2-k);F(-2,y+k,d,2,y+k,d,st("quartz",ZI(s)));F(d,y+k,-2,d,y+k,2,st("quartz",XI(s)));}));});
function drum(r,y,h){C(0,y,0,r,h,(x,j,z)=>{const u=(atan2(z,x)+PI)*6/PI%1;
 return j==h?(u<.5?"warped_planks":"lapis_block"):j==h-1?(u>.35&&u<.65?AU:"dark_prismarine"):j==h-2?"cyan_concrete":
 abs(u-.5)<.26&&y==6&&j>7&&j<12?(j==11?AU:"stripped_mangrove_wood"):RD;},r-1.6);}
function roof(r,y,n,q){C(0,y,0,r,y,"warped_slab[type=top]",r-1.2);
 rg(0,n,i=>{const k=q+(r-q)*(1-i/(n+.6))**1.6;C(0,y+1+i,0,k,y+1+i,(x,j,z)=>floor((atan2(z,x)+PI)*16/PI)%2?B:"lapis_block");});C(0,y,0,r-1.2,y,"dark_prismarine");}
drum(11.4,6,15);roof(15.4,15,3,8);drum(8.6,19,23);roof(12.4,23,3,5.5);drum(6.3,27,31);roof(10,31,7,.8);
rg(0,11,i=>{const t=i*PI/6+PI/12;F(12*cos(t),6,12*sin(t),12*cos(t),14,12*sin(t),RD);});
C(0,39,0,1.5,40,AU);E(0,42,0,1.6,1.9,1.6,AU);F(-1,6,9,1,10,11,A);F(-1,27,7,1,30,7,AU);F(0,28,7,0,29,7,B);
F(-2,6,-3,2,6,0,"red_wool");F(-1,7,-3,1,9,-3,AU);four((a,b)=>{F(a*4,6,b*4,a*4,14,b*4,RD);S(a*5,6,b*14,"cauldron");});
//// hospital-red crude
F(-2,0,-4,22,0,9,"grass_block");F(0,1,0,9,5,6,"white_wool");F(4,1,0,4,2,0,A);F(4,6,0,4,11,0,"red_wool");F(3,10,0,5,10,0,"red_wool");
S(1,4,0,"glass");S(7,3,0,"glass");F(14,1,1,17,1,4,"cobblestone");F(15,2,2,16,2,3,"yellow_wool");
//// himeji-castle excellent
F(-29,0,-22,24,0,22,"grass_block");F(-29,0,16,24,0,18,"gravel");
const T=mix("stone","cobblestone","andesite","mossy_cobblestone","tuff"),M="polished_andesite",D="deepslate_tile";
function base(x,z,a,b,h){rg(1,h,y=>{const k=round((h-y)**2/20);F(x-a-k,y,z-b-k,x+a+k,y,z+b+k,T);});}
function lev(x,z,a,b,y,last){F(x-a,y,z-b,x+a,y+5,z+b,W);F(x-a+1,y+1,z-b+1,x+a-1,y+4,z+b-1,A);
 two(s=>{rg(2-a,a-2,i=>S(x+i,y+2,z+s*b,K),2);rg(2-b,b-2,i=>S(x+s*a,y+2,z+i,K),2);});
 H(x-a-1,y+4,z-b-1,x+a+1,y+4,z+b+1,"smooth_quartz");H(x-a-2,y+4,z-b-2,x+a+2,y+4,z+b+2,D+"_slab[type=top]");hip(x-a-1,z-b-1,x+a+1,z+b+1,y+5,D,2);
 four((p,q)=>S(x+p*(a+2),y+5,z+q*(b+2),M+"_slab"));
 if(last){F(x-a+1,y+6,z-b+1,x+a-1,y+6,z+b-1,W);GX(x-a,z-b+1,x+a,z+b-1,y+7,D,W);F(x-a,y+5+b,z,x+a,y+5+b,z,M);
  two(s=>S(x+s*a,y+6+b,z,st("oxidized_cut_copper",XI(-s))));}}
base(3,0,12,10,9);[[12,10],[11,9],[9,7],[7,5],[5,4]].forEach(([a,b],i)=>lev(3,0,a,b,10+i*6,i==4));
function gz(x,z,y,w,s){rg(0,w,i=>{F(x-w+i,y+i,z,x+w-i,y+i,z-s*3,W);two(p=>F(x+p*(w-i),y+i,z+s,x+p*(w-i),y+i,z-s*3,i==w?D+"_slab":st(D,XI(p))));});S(x,y+1,z,K);}
two(s=>{gz(3,s*10,15,4,s);gz(-2,s*9,21,3,s);gz(8,s*9,21,3,s);gz(3,s*7,27,4,s);
 for(const[d,y,w]of[[11,21,6],[7,33,3]])rg(0,w,i=>{const x=3+s*d;F(x,y+i,i-w,x-s*3,y+i,w-i,W);
  two(p=>F(x+s,y+i,p*(w-i),x-s*3,y+i,p*(w-i),i==w?D+"_slab":st(D,ZI(p))));});});
base(-20,4,5,5,7);lev(-20,4,5,5,8);lev(-20,4,4,4,14);lev(-20,4,3,3,20,1);
F(-15,1,1,-9,8,7,T);F(-15,9,1,-9,12,7,W);GX(-15,0,-10,8,13,D);
F(2,1,11,4,3,14,A);F(2,1,10,4,3,10,"dark_oak_planks");F(-27,1,20,22,2,20,W);F(-27,3,20,22,3,20,D+"_slab");F(1,1,20,5,3,20,A);
for(const[x,z]of[[20,15],[-14,15],[-22,-13],[19,-17]])tree(x,1,z,5,3.6,"cherry");
//// sleek-starship excellent
F(-26,0,-6,28,10,6,(x,y,z)=>{const k=x>-8?1-((x+8)/37)**1.6:1-((-8-x)/26)**2,d=(z/(5.4*k+.3))**2+((y-4)/(3.4*k+.2))**2;
 return d<=1&&(y<3?G:y==4&&abs(z)>1?"cyan_concrete":z==0&&x<0?LG:W);});
E(8,6.5,0,8,3,2.6,(x,y)=>y>5&&(x==4?LG:"blue_stained_glass"));F(6,6,-1,11,6,1,"blue_concrete");S(7,7,0,st("blackstone","west"));S(10,7,0,"sea_lantern");
two(s=>{rg(4,21,z=>{const a=8-(z-4)*1.55,b=-17-(z-4)*.4,y=z>17?5:4;F(b,y,s*z,a,y,s*z,W);F(a-1,y,s*z,a,y,s*z,"blue_concrete");S(b,y,s*z,G);
  if(z<14)F(b+1,3,s*z,a-3,3,s*z,"smooth_stone_slab[type=top]");if(z==18)F(b,4,s*z,a,4,s*z,W);});
 rg(0,3,i=>F(-24-i,5+i,s*21,-19-i*2,5+i,s*21,i==3?"blue_concrete":W));F(-18,5,s*21,-13,5,s*21,"end_rod[facing=east]");
 CX(-25,5,s*9,3.2,-9,x=>x==-12||x==-21?"blue_concrete":x<-22?G:x>-20&&x<-13?W:LG);CX(-8,5,s*9,2.5,-7,G);CX(-7,5,s*9,1.5,-7,K);S(-6,5,s*9,FE);
 CX(-26,5,s*9,2.9,-27,"polished_deepslate",1.9);CX(-26,5,s*9,1.9,-27,"sea_lantern");L(-28,5,s*9,-34,5,s*9,"light_blue_stained_glass",1.8,0);
 rg(0,3,i=>F(13,4,s*(3+i),18-i*1.6,4,s*(3+i),"smooth_quartz_slab"));rg(-12,-4,x=>S(x,7,s*2,G),2);});
rg(0,7,i=>F(-23-i*.5,7+i,0,-12-i*1.8,7+i,0,i==5||i==6?"blue_concrete":W));
//// small-sailing good
rg(-8,9,x=>{const w=x>1?3.3*(1-((x-1)/8.4)**2):min(3.3,2.3+(x+8)*.25);
 rg(0,2,y=>{const q=floor(w-(2-y)*.7);if(q<0)return;F(x,y,-q,x,y,q,y==2?"oak_planks":"spruce_planks");if(y==2&&q>0&&x>-8&&x<5)F(x,y,1-q,x,y,q-1,A);});
 two(s=>S(x,3,s*floor(w),"dark_oak_slab"));});
F(-8,3,-2,-8,3,2,"dark_oak_slab");for(const x of[-5,-2])F(x,2,-2,x,2,2,"oak_slab");
F(2,2,0,2,18,0,"stripped_spruce_log");F(-7,5,0,1,5,0,"spruce_fence");
rg(6,17,y=>F(1-(17-y)*.72,y,0,1,y,0,"white_wool"));rg(5,14,y=>F(4,y,0,4+(14-y)*.55,y,0,"white_wool"));S(3,15,0,"spruce_fence");
F(9,3,0,11,3,0,"spruce_fence");S(9,4,0,"spruce_fence");F(-9,0,0,-9,3,0,"dark_oak_planks");F(-8,4,0,-7,4,0,"oak_fence");F(0,19,0,2,19,0,"red_wool");S(0,2,1,"barrel");
//// covered-wagon excellent
F(-4,5,-11,4,5,11,"dark_oak_planks");H(-4,6,-11,4,8,11,(x,y,z)=>y==7?"stripped_spruce_wood":"spruce_planks");
rg(-11,8,z=>{const rib=(z+11)%5==0||z==8,e=z<-9||z>6?.6:0;
 F(-6,9,z,6,19,z,(x,y)=>{const d=hypot(x/5.5,(y-11.5)/(6+e));return d<=1&&d>(z==-11?.5:.76)&&(rib?"smooth_sandstone":"white_wool");});
 two(s=>{S(s*4,9,z,"white_wool");if(rib)F(s*5,6,z,s*5,8,z,"dark_oak_fence");});});
two(s=>{for(const[z,r]of[[-7,5],[7,4]]){CX(s*6,r,z,r+.45,s*6,"dark_oak_wood",r-.6);
 F(s*6,1,z,s*6,r*2-1,z,"oak_fence");F(s*6,r,z-r+1,s*6,r,z+r-1,"oak_fence");
 four((a,b)=>L(s*6,r+a,z+b,s*6,r+a*floor(r*.65),z+b*floor(r*.65),"stripped_oak_wood"));
 F(0,r,z,s*6,r,z,"dark_oak_log[axis=x]");S(s*7,r,z,"polished_blackstone");}
 F(s*5,7,0,s*5,8,1,"barrel[facing=up]");F(s*5,6,0,s*5,6,1,"spruce_slab[type=top]");S(s*4,9,11,"spruce_fence");S(s*4,10,11,"lantern");});
F(-3,9,9,3,9,9,st("oak","north"));F(-3,8,9,3,8,10,"oak_planks");F(-3,6,12,3,6,13,"spruce_slab");F(-3,7,13,3,7,13,"spruce_trapdoor[open=true,facing=north]");
L(0,4,8,0,2,22,"stripped_dark_oak_wood");F(-4,2,20,4,2,20,"spruce_fence");F(0,0,22,0,1,22,"spruce_fence");
F(-3,6,-10,-1,9,-8,"hay_block");F(1,6,-10,3,9,-9,"barrel");F(-2,6,2,2,9,4,"barrel");S(0,10,4,"chest");F(-2,6,-12,2,6,-12,"spruce_slab[type=top]");S(1,7,-12,"chest");
//// spruce-log good
F(-6,-1,-6,17,-1,14,"dirt");F(-6,0,-6,17,0,14,mix("grass_block","grass_block","grass_block","podzol"));F(0,1,-1,11,1,9,"spruce_planks");H(0,1,-1,8,1,9,"cobblestone");
rg(2,5,y=>{const e=y%2;for(const z of[0,8])F(-e,y,z,8+e,y,z,"spruce_log[axis=x]");for(const x of[0,8])F(x,y,e-1,x,y,9-e,"spruce_log[axis=z]");});
GZ(-1,-1,9,9,5,"dark_oak","spruce_planks");F(9,5,-1,12,5,9,"dark_oak_slab[type=top]");
F(11,2,-1,11,2,9,"spruce_fence");for(const z of[-1,9])F(9,2,z,11,2,z,"spruce_fence");for(const z of[-1,3,5,9])F(11,2,z,11,4,z,"spruce_fence");
S(11,2,4,A);F(12,1,3,12,1,5,st("spruce","west"));door(8,2,4,"spruce","west");F(13,0,4,17,0,4,"dirt_path");
for(const z of[2,6]){F(8,3,z,8,4,z,"glass_pane");S(0,3,z,"glass_pane");S(10,4,z,HL);}for(const z of[0,8]){F(3,3,z,5,4,z,"glass_pane");S(4,7,z,"glass_pane");}
F(-1,1,4,0,9,4,"cobblestone");S(-1,10,4,"campfire");bed(2,2,1,"red");S(1,2,7,"crafting_table");S(1,2,4,"furnace");S(9,2,7,st("oak","west"));fir(-3,1,11,11);fir(14,1,-3,9);
//// tyrannosaurus-rex wrong
F(-16,0,-11,18,0,11,mix("sand","sand","coarse_dirt"));const T=mix("light_gray_wool",LG,LG);
E(-2,13,0,10,6.5,6,T);four((a,b)=>{C(-2+a*6,1,b*3.5,2.3,10,T);S(a*6,1,b*3.5,"bone_block");});E(9,16,0,4.5,4.7,4,T);
L(12,15,0,15,10,0,T,2.3,1.6);L(15,10,0,15,5,0,T,1.6,1.2);L(15,5,0,18,4,0,T,1.1);
two(s=>{E(7,16,s*7,1.2,5.5,4,T);E(8,16,s*7,.8,3.6,2.4,"white_terracotta");S(12,17,s*3,K);L(12,13,s*2,15,11,s*3,"bone_block",.8);L(15,11,s*3,18,13,s*3,"bone_block");});
L(-12,14,0,-14,8,0,T);S(-14,7,0,K);S(-10,1,8,"dead_bush");S(12,1,-8,"dead_bush");
//// camera-large ordinary
F(-10,0,0,10,11,6,K);F(-10,10,0,10,11,6,LG);F(-3,12,1,3,14,5,K);F(-1,13,0,1,13,0,"sea_lantern");F(-10,0,-2,-7,9,-1,G);
CZ(1,5,-1,5.3,-9,G);CZ(1,5,-4,5.3,-5,K);CZ(1,5,-8,5.3,-8,FE);CZ(1,5,-10,5.3,-10,K,4);CZ(1,5,-9,4,-9,"light_blue_stained_glass");
F(-8,12,2,-7,12,3,RD);C(7,12,3,1.5,12,G);F(-4,2,6,7,8,6,"blue_stained_glass");F(-1,13,6,1,13,6,"glass");
//// brick-fire good
F(0,0,-5,22,0,12,"smooth_stone");H(0,1,0,17,11,12,"bricks");F(1,7,1,16,7,11,"oak_planks");F(0,11,0,17,11,12,G);
H(0,7,0,17,7,12,"stone_bricks");H(0,11,0,17,12,12,"bricks");H(0,13,0,17,13,12,"stone_brick_slab");
for(const x of[2,10]){F(x-1,1,-1,x+6,6,-1,"stone_bricks");F(x,1,-1,x+5,5,-1,A);F(x,1,0,x+5,5,0,RD);F(x+1,4,0,x+4,4,0,"glass");
 for(const i of[x,x+5])F(i,0,-5,i,0,-1,"yellow_concrete");S(x+2,7,-1,"redstone_lamp[lit=true]");
 for(const i of[x,x+4])for(const z of[0,12])F(i,9,z,i+1,10,z,"glass_pane");}
for(const z of[3,8])for(const y of[3,9])F(0,y,z,0,y+1,z+1,"glass_pane");
H(18,1,0,22,15,4,"bricks");F(18,16,0,22,16,4,"stone_bricks");four((a,b)=>F(20+a*2,17,2+b*2,20+a*2,19,2+b*2,"bricks"));
hip(17,-1,23,5,20,"deepslate_tile");S(20,17,2,"bell");door(20,1,0,"dark_oak","south");for(const y of[6,11]){F(20,y,0,20,y+1,0,"glass_pane");F(22,y,2,22,y+1,2,"glass_pane");}
F(5,12,-1,12,13,-1,RD);F(8,12,-1,9,13,-1,AU);S(22,1,-4,RD);S(22,2,-4,"red_nether_brick_wall");
//// saguaro-cactus good
const rib=(x,y,z)=>(x+z)%2?"green_concrete":"lime_terracotta";
C(0,0,0,2.9,28,rib);E(0,28,0,2.9,3.4,2.9,rib);
[[1,0,11,24],[-1,0,15,27],[0,-1,8,16]].forEach(([a,b,y,h])=>{const d=b?6:8;
 L(0,y,0,a*(d-2),y,b*(d-2),rib,1.9);L(a*(d-2),y,b*(d-2),a*d,y+2,b*d,rib,1.9);L(a*d,y+2,b*d,a*d,h,b*d,rib,2.1);S(a*d,h+3,b*d,"pink_wool");});
rg(2,27,y=>{const k=y%4;if(k==0)S(1,y,3,"birch_button[facing=south]");if(k==1)S(3,y,2,"birch_button[facing=east]");
 if(k==2)S(-2,y,-3,"birch_button[facing=north]");if(k==3)S(-3,y,2,"birch_button[facing=west]");});
C(0,32,0,1,32,"white_wool");S(0,32,0,"yellow_wool");
//// white-rabbit excellent
const U="white_wool",P="pink_wool";
E(0,8,-3,7,8,9,U);E(0,11,3,5.4,7.5,5.2,U);E(0,13,6,3.6,4,3,"snow_block");E(0,5,-13,3.2,3.2,3,"snow_block");
two(s=>{E(s*5.5,5.5,-4,3.3,5.5,6,U);E(s*6.5,1,1,2.2,1.8,6,U);L(s*2.6,9,6,s*2.6,2,7,U,2,1.6);E(s*2.6,1,8.5,1.8,1.6,2.8,U);});
E(0,20,6,5.2,4.8,5.6,U);two(s=>{E(s*2.6,18,8,3,2.5,3,U);E(s*1.2,18,11,1.8,1.6,1.7,"snow_block");});
F(-1,20,11,1,20,12,P);S(0,19,12,P);S(0,19,13,"pink_concrete");F(0,16,11,0,17,12,"quartz_block");
two(s=>{rg(0,17,i=>{const x=s*(2.6+i*.17),y=23+i,z=round(4-i*.13),w=.7+1.8*sin(PI*(i+1.5)/19.5);
 F(x-w,y,z-1,x+w,y,z,U);if(i>2&&i<16){F(x-w+1,y,z,x+w-1,y,z,P);S(x-w,y,z+1,U);S(x+w,y,z+1,U);}});
 F(s*3,21,9,s*4,22,9,K);F(s*3,21,10,s*3,22,10,K);S(s*4,22,8,K);
 F(s*3,18,11,s*7,18,11,"chain[axis=x]");F(s*3,17,10,s*7,17,10,"chain[axis=x]");S(s*6,1,7,P);});
L(2,1,14,-6,0,15,(x,y)=>y>=0&&"orange_concrete",1.6,.4);rg(-1,1,k=>L(4,1,14,7,2,14+k*2,"green_concrete"));
//// teapot-cup good
const B="blue_concrete";
C(0,0,0,5.4,1,B);E(0,7,0,8.6,7,8.6,(x,y,z)=>y==5||y==9||y==7&&floor(atan2(z,x)*4)%2?B:W);
C(0,13,0,4.6,13,AU);E(0,14,0,4,1.8,4,(x,y)=>y>13&&W);E(0,17,0,1.5,1.6,1.5,B);
L(0,5,7,0,7,11,W,2.4,1.8);L(0,7,11,0,12,13,W,1.8,1.2);L(0,12,13,0,13,15,W,1.2);S(0,13,16,AU);
CX(-1,8,-9,4.9,1,(x,y,z)=>z<-6&&B,3.3);
C(6,0,21,5.5,0,W);C(6,1,21,6.4,1,B,5.2);
[2.3,3.2,3.7,4.2,4.2,4.3].forEach((r,i)=>C(6,1+i,21,r,1+i,i==3?B:i==5?AU:W,i==5?3.2:-1));C(6,5,21,3.2,5,"brown_terracotta");
CZ(11,4,21,2.3,21,x=>x>9&&W,1.2);
//// throne-gold busy
rg(0,2,i=>F(-8+i*2,i,-7+i,8,i,8-i*3,i%2?"quartz_block":"polished_blackstone"));
four((a,b)=>F(a*4,3,b*3-1,a*4,5,b*3-1,AU));F(-3,7,-3,5,7,3,AU);F(-4,8,-1,2,8,5,"red_wool");
F(-4,9,-6,4,20,-6,mix(AU,"raw_gold_block","yellow_wool"));F(-1,10,-4,5,18,-4,mix("red_wool","red_wool","nether_wart_block"));
two(s=>{F(s*5,11+s,0,s*10,11+s,0,AU);E(s*8,14,3,1.6,1.6,1.6,AU);F(s*9,0,-6,s*9,12,-6,"quartz_pillar");S(s*9,14,-6,"campfire");});
rg(-4,4,x=>{F(x+2,22,-6,x+2,26-abs(x),-6,AU);S(x,27-abs(x),-6,mix("diamond_block","emerald_block"));},2);
F(-1,3,3,1,3,13,"red_carpet");rg(0,24,i=>S(R()*18-9,2+R()*14,R()*12-6,mix(AU,"redstone_block","glowstone","lapis_block")));
//// red-crab good
E(0,6,0,8.5,3.6,6.3,(x,y)=>y<5?"white_terracotta":y>7&&R()<.15?"red_terracotta":RD);
two(s=>{rg(0,3,i=>{const z=-1+i*1.7,k=-2+i*3.4;L(s*6,5,z,s*12,7,k,RD,1);L(s*12,7,k,s*15,3,k*1.2,RD,.9);L(s*15,3,k*1.2,s*15,0,k*1.2,"orange_terracotta");});
 L(s*6,6,-3,s*10,6,-7,RD,1.4);L(s*10,6,-7,s*8,8,-10,RD,1.4);E(s*8,8,-12,2.4,3.2,3,RD);
 L(s*8,10,-13,s*7,11,-17,RD,1.6,1);L(s*7,11,-17,s*7,10,-19,W);L(s*8,6,-13,s*7,6,-17,RD,1.4,.8);S(s*7,7,-18,W);
 F(s*2,8,-5,s*2,10,-5,RD);F(s*2,11,-5,s*3,12,-4,W);S(s*2,11,-5,K);});
F(-1,5,-6,1,5,-6,K);
//// rope-bridge busy
const T=["terracotta","orange_terracotta","red_sandstone","yellow_terracotta","granite"];
two(s=>F(s*13,0,-9,s*23,s>0?17:13,9,(x,y,z)=>R()<.87&&T[floor(y/2+R()*1.5)%5]));F(-12,0,-2,12,0,2,"water");
rg(-10,14,x=>{const y=15-4*cos(x/8);if(x%4)F(x,y,-1,x,y,2,mix("oak_slab","spruce_planks","jungle_slab[type=top]"));
 two(s=>{S(x,17+3*cos(x/8),s*3,"chain");if(x%3==0)F(x,y+2,s*4,x,y+4,s*4,"oak_fence");});});
four((a,b)=>{F(a*14,16,b*3,a*14,21,b*3,"dark_oak_log");S(a*14,23,b*3,"lantern");});tree(-19,16,5,4,3);F(19,18,-5,19,21,-5,"cactus");
rg(0,24,i=>S(R()*24-12,R()*11,R()*18-9,mix("cobblestone",LV,"red_sand")));
//// tiered-stone ordinary
F(-11,0,-11,11,0,11,"smooth_stone");C(0,1,0,8.4,2,"stone_bricks");C(0,2,0,7.3,2,"water");C(0,1,0,1.5,9,"stone_bricks");
C(0,5,0,4.5,6,"stone_bricks");C(0,6,0,3.4,6,"water",1.5);C(0,9,0,2.5,10,"stone_bricks");C(0,10,0,1.5,10,"water");
F(0,10,0,0,12,0,"chiseled_stone_bricks");S(0,13,0,"water");
two(s=>{F(s*5,3,0,s*5,6,0,"water");F(0,3,s*5,0,6,s*5,"water");});
four((a,b)=>{F(a*9,1,b*9,a*9,2,b*9,"stone_brick_wall");S(a*9,3,b*9,"lantern");});
//// wheat-farm good
F(-11,0,-9,11,0,9,"dirt_path");F(-10,0,-8,10,0,8,(x,y,z)=>{if(x==0)return;if(abs(x)==5)return "water";S(x,1,z,"wheat[age=7]");return "farmland[moisture=7]";});
H(-11,1,-9,11,1,9,"oak_fence");S(0,1,9,"oak_fence_gate");S(0,1,-9,"oak_fence_gate");
four((a,b)=>{F(a*11,0,b*9,a*11,2,b*9,"oak_log");S(a*11,3,b*9,"lantern");});
F(0,1,0,0,3,0,"spruce_fence");S(0,4,0,"blue_wool");S(0,5,0,"red_wool");F(-1,6,0,1,6,0,"red_wool");
two(s=>{S(s*2,6,0,"spruce_fence");S(s*3,6,0,"hay_block[axis=x]");});S(0,7,0,"carved_pumpkin[facing=south]");F(-1,8,-1,1,8,1,"brown_carpet");S(0,8,0,"hay_block");
four((a,b)=>F(15+a*2,0,-4+b*3,15+a*2,3,-4+b*3,"spruce_log"));GZ(12,-8,18,0,4,"spruce","oak_planks");
F(14,0,-6,16,1,-3,"hay_block");F(15,2,-6,16,2,-5,"hay_block");S(13,0,2,"composter");S(13,0,3,"barrel");S(15,0,4,"hay_block[axis=z]");
