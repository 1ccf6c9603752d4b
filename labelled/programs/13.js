const {abs,sin,cos,min,max,round,floor,ceil,sqrt,hypot,atan2,PI,random:rnd}=Math;
const A="air",cc=c=>c+"_concrete",tc=c=>c+"_terracotta",wl=c=>c+"_wool",gl=c=>c+"_stained_glass",lv=c=>c+"_leaves[persistent=true]";
const WH=cc("white"),BK=cc("black"),GO="gold_block",Q="smooth_quartz",HL="lantern[hanging=true]",PM=[-1,1];
const st=(m,f,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[f]},half=${t?"top":"bottom"}]`;
const R=(...a)=>a[floor(rnd()*a.length)];
function N(a,b,f,s=1){for(let i=a;i<=b;i+=s)f(i);}
function S(x,y,z,n){if(typeof n=="function")n=n(x,y,z);if(n)safeSetBlock(round(x),round(y),round(z),n);}
function F(a,b,c,d,e,f,n){const p=[min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f)].map(round);
 if(typeof n=="string")safeFill(...p,n);else N(p[0],p[3],x=>N(p[1],p[4],y=>N(p[2],p[5],z=>S(x,y,z,n))));}
const ev=(n,x,y,z)=>typeof n=="function"?n(x,y,z):n;
function W(a,b,c,d,e,f,n){F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n);}
function E(a,b,c,p,q,r,n){F(a-p,b-q,c-r,a+p,b+q,c+r,(x,y,z)=>hypot((x-a)/(p+.3),(y-b)/(q+.3),(z-c)/(r+.3))<=1&&ev(n,x,y,z));}
function C(a,c,r,y1,y2,n,i=-1){F(a-r,y1,c-r,a+r,y2,c+r,(x,y,z)=>{const d=hypot(x-a,z-c);return d<=r+.4&&d>i+.4&&ev(n,x,y,z);});}
function CZ(a,b,r,z1,z2,n,i=-1){F(a-r,b-r,z1,a+r,b+r,z2,(x,y,z)=>{const d=hypot(x-a,y-b);return d<=r+.4&&d>i+.4&&ev(n,x,y,z);});}
function CX(b,c,r,x1,x2,n,i=-1){F(x1,b-r,c-r,x2,b+r,c+r,(x,y,z)=>{const d=hypot(y-b,z-c);return d<=r+.4&&d>i+.4&&ev(n,x,y,z);});}
function K(a,c,r,r2,y1,y2,n){N(y1,y2,y=>C(a,c,r+(r2-r)*(y-y1)/(y2-y1),y,y,n));}
function L(a,b,c,d,e,f,n,r=0,r2=r){const k=ceil(max(abs(d-a),abs(e-b),abs(f-c),1)*1.5);
 N(0,k,i=>{const t=i/k,q=r+(r2-r)*t,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t;q>.55?E(x,y,z,q,q,q,n):S(round(x),round(y),round(z),n);});}
function P(p,n){N(1,p.length-1,i=>L(...p[i-1].slice(0,3),...p[i].slice(0,3),n,p[i-1][3]||0,p[i][3]||0));}
function GX(a,c,d,f,y,m,w){for(let i=0;c+i<=f-i;i++){if(w&&i)for(const x of[a+1,d-1])F(x,y+i-1,c+i,x,y+i-1,f-i,w);
 if(c+i==f-i)F(a,y+i,c+i,d,y+i,c+i,m+"_slab");else{F(a,y+i,c+i,d,y+i,c+i,st(m,"s"));F(a,y+i,f-i,d,y+i,f-i,st(m,"n"));}
 if(i)for(const x of[a,d]){S(x,y+i-1,c+i,st(m,"n",1));S(x,y+i-1,f-i,st(m,"s",1));}}}
function GZ(a,c,d,f,y,m,w){for(let i=0;a+i<=d-i;i++){if(w&&i)for(const z of[c+1,f-1])F(a+i,y+i-1,z,d-i,y+i-1,z,w);
 if(a+i==d-i)F(a+i,y+i,c,a+i,y+i,f,m+"_slab");else{F(a+i,y+i,c,a+i,y+i,f,st(m,"e"));F(d-i,y+i,c,d-i,y+i,f,st(m,"w"));}
 if(i)for(const z of[c,f]){S(a+i,y+i-1,z,st(m,"w",1));S(d-i,y+i-1,z,st(m,"e",1));}}}
function H(a,c,d,f,y,m){for(;a<=d&&c<=f;a++,c++,d--,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break;}
 F(a,y,c,a,y,f,st(m,"e"));F(d,y,c,d,y,f,st(m,"w"));F(a,y,c,d,y,c,st(m,"s"));F(a,y,f,d,y,f,st(m,"n"));}}
function HS(a,c,d,f,y,m){for(let i=0;a+i<=d-i&&c+i<=f-i;i++)W(a+i,y+(i>>1),c+i,d-i,y+(i>>1),f-i,m+"_slab[type="+(i%2?"double":"bottom")+"]");}
function D(x,y,z,m,f){S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`);}
function T(x,y,z,h,m="oak"){E(x,y+h,z,2.6,2.2,2.6,lv(m));F(x,y,z,x,y+h,z,m+"_log");}
const X2=(p,q,f)=>{for(const a of p)for(const b of q)f(a,b);};
const td=(m,f)=>`${m}_trapdoor[facing=${f},open=true]`;
//// sleek-starship excellent
const wd=z=>z<30?.4+5*sin(z/30*PI/2):5.4-(z-30)*.15;
N(0,44,z=>{const w=wd(z),h=w*.55+.3;F(-6,2,z,6,10,z,(x,y)=>hypot(x/w,(y-6)/h)<=1&&(y<6?cc("light_gray"):y==6&&z>8&&z<26?cc("blue"):z%12==11?"iron_block":WH));});
E(0,8,15,2,2,6,gl("blue"));E(0,8,15,1,1,4,gl("light_blue"));F(0,7,12,0,7,18,"sea_lantern");S(0,8,15,st("blackstone","s"));
L(0,10,20,0,9,40,cc("gray"));F(0,6,-3,0,6,0,"end_rod[facing=north]");
for(const s of PM){
 N(4,20,x=>{const a=round(17+(x-4)*1.35),b=round(38+x*.3);F(s*x,6,a,s*x,6,b,x==16||x==17?cc("blue"):WH);S(s*x,6,a,cc("gray"));
  S(s*x,6,a-1,"smooth_quartz_slab");if(x<13)F(s*x,7,a+3,s*x,7,b-2,"smooth_quartz_slab");});
 N(0,3,i=>F(s*20,7+i,40+i*2,s*20,7+i,45+i,i==3?cc("blue"):WH));S(s*20,6,37,s<0?"redstone_block":"emerald_block");
 CZ(s*9,7,2,26,29,cc("gray"));CZ(s*9,7,1,26,26,BK);CZ(s*9,7,3,29,44,(x,y,z)=>z==32||z==41?cc("blue"):z==43?cc("gray"):"iron_block");
 CZ(s*9,7,3,45,47,"polished_deepslate",2);CZ(s*9,7,2,45,46,"sea_lantern");CZ(s*9,7,1,47,51,gl("light_blue"));F(s*9,7,47,s*9,7,54,gl("cyan"));
 F(s*9,11,34,s*9,11,39,"smooth_stone_slab");N(0,3,i=>F(s*(3+i),6,10+i*2,s*(3+i),6,17,"smooth_quartz_slab"));
 F(s*14,5,28,s*14,5,36,cc("gray"));F(s*14,5,25,s*14,5,27,"end_rod[facing=north]");N(23,29,z=>S(s*4,8,z,gl("blue")),2);}
N(0,6,i=>F(0,9+i,31+i*2,0,9+i,42+round(i*.6),i>4?cc("blue"):WH));
//// throne-gold huge
const r=wl("red");F(-38,0,-34,38,1,40,(x,y,z)=>((x>>2)+(z>>2))&1?"polished_blackstone":"polished_diorite");
N(0,5,i=>{F(-31+i,2+i,-28+i,31-i,2+i,34-i*2,i%2?GO:Q);F(-7,2+i,10,7,2+i,34-i*2,r);});F(-7,1,34,7,1,40,r);
X2([-17,17],[-15,14],(x,z)=>{K(x,z,2,4,8,20,GO);E(x,10,z,4,2,4,"raw_gold_block");});
F(-20,20,-18,20,24,17,GO);E(0,26,1,17,3,16,r);F(-15,25,-14,15,26,16,r);N(-15,15,x=>E(x,20,17,2,2,1,x%10?GO:"emerald_block"),5);
N(-19,19,x=>{const h=round(62+16*cos(x/19*PI/2));F(x,25,-18,x,h,-15,GO);if(abs(x)<15)F(x,28,-14,x,h-5,-13,r);});
N(33,63,y=>N(-12,12,x=>{if((x/4+(y-33)/5)%2==0)S(x,y,-13,GO);},4),5);
for(const s of PM){C(s*19,-15,3,25,70,GO);E(s*19,73,-15,4,4,4,GO);K(s*19,-15,2,0,77,83,GO);F(s*16,36,-14,s*21,38,15,GO);F(s*17,39,-11,s*20,40,10,r);
 CX(37,15,4,s*16,s*21,GO);N(-8,14,z=>C(s*18,z,1,25,36,GO),7);C(s*33,33,1,2,14,GO);K(s*33,33,1,3,14,17,GO);C(s*33,33,2,18,18,"shroomlight");}
N(0,8,i=>L(0,78,-16,13*cos(i*PI/8),78+13*sin(i*PI/8),-16,GO,1.2,.6));E(0,78,-14,3,3,2,"redstone_block");
//// mediterranean-villa excellent
F(-4,-1,-4,33,0,28,"grass_block");F(0,0,10,29,0,25,()=>R("smooth_sandstone","smooth_sandstone","cut_sandstone"));
function wing(a,c,d,f,h){W(a,1,c,d,h,f,WH);W(a,1,c,d,1,f,"smooth_sandstone");N(0,h,y=>F(a+1,y,c+1,d-1,y,f-1,"birch_planks"),5);HS(a-1,c-1,d+1,f+1,h+1,"acacia");
 N(2,h-2,y=>{N(a+3,d-2,x=>{for(const[z,o,k]of[[c,-1,"north"],[f,1,"south"]]){F(x,y+1,z,x,y+2,z,"glass_pane");
  for(const s of PM)F(x+s,y+1,z+o,x+s,y+2,z+o,td("warped",k));S(x,y,z+o,st("smooth_sandstone",o>0?"n":"s",1));}},4);
  N(c+3,f-2,z=>{for(const x of[a,d])F(x,y+1,z,x,y+2,z,"glass_pane");},4);},5);}
wing(0,4,8,20,5);wing(8,0,22,10,10);wing(22,3,28,11,15);
F(9,5,11,21,5,14,Q);N(9,21,x=>{F(x,1,14,x,4,14,"quartz_pillar");if(x<21){S(x+1,4,14,st("quartz","w",1));S(x+3,4,14,st("quartz","e",1));S(x+2,4,12,HL);}},4);
F(9,6,14,21,6,14,"iron_bars");N(9,21,x=>{S(x,6,14,WH);S(x,7,14,"potted_red_tulip");},4);
F(15,1,11,15,2,11,A);D(15,1,10,"dark_oak","north");S(15,7,11,A);D(15,6,10,"dark_oak","north");F(11,11,3,11,15,3,WH);S(11,16,3,"brick_slab");
W(12,0,17,23,0,23,Q);F(13,0,18,22,0,22,"water");F(13,-1,18,22,-1,22,"prismarine_bricks");
for(const z of[18,21]){F(25,1,z,26,1,z,"birch_slab");S(27,1,z,st("birch","e"));}
X2([-2,31],[1,12,24],(x,z)=>{E(x,6,z,1.1,4.6,1.1,lv("spruce"));F(x,1,z,x,4,z,"spruce_log");});
X2([1,7],[22,26],(x,z)=>F(x,1,z,x,3,z,"oak_fence"));N(1,7,x=>F(x,4,21,x,4,27,"oak_slab"),2);F(1,4,22,7,5,26,(x,y)=>y==4&&rnd()<.4&&lv("flowering_azalea"));
F(10,1,26,29,1,26,()=>R(lv("azalea"),lv("flowering_azalea")));F(21,1,15,22,6,15,()=>rnd()<.6&&lv("cherry"));
F(10,1,1,12,3,1,"bookshelf");F(17,1,2,20,1,2,st("quartz","n"));F(16,1,4,20,1,6,"orange_carpet");
S(11,6,5,"blue_bed[part=head,facing=north]");S(11,6,6,"blue_bed[part=foot,facing=north]");
//// tugboat busy
N(0,4,y=>E(0,y+2,0,13,1,2+y,y<2?cc("red"):BK));F(-12,7,-6,9,7,6,"oak_planks");W(-14,9,-7,11,9,7,"oak_fence");
F(-3,8,-3,6,11,4,WH);F(2,13,-1,9,16,6,cc("yellow"));F(3,15,7,8,15,7,"glass");F(10,14,0,10,15,4,gl("blue"));
for(let i=0;i<3;i++){F(1,17+i,2-i*2,10,17+i,2-i*2,st("brick","s"));F(1,17+i,3+i*2,10,17+i,3+i*2,st("brick","n"));}
CX(15,-2,2,-10,-2,cc("orange"));CX(15,-2,2,-8,-7,BK);N(0,25,i=>S(-10+rnd()*9,19+rnd()*7,-5+rnd()*8,R("cobweb",wl("gray"))));
N(-10,12,x=>{CX(5,8,1,x,x,"coal_block",0);CZ(x,4,1,-9,-9,"coal_block",0);},5);
F(12,10,0,12,22,0,"oak_log");F(12,23,1,12,25,4,wl("lime"));L(-8,8,0,-20,13,4,"chain");F(-18,0,0,-18,4,0,GO);F(-18,2,-2,-18,2,2,GO);
F(-10,8,2,-7,9,4,()=>R("barrel","copper_block","lapis_block"));S(15,12,2,"glowstone");
//// unicorn-rainbow excellent
const rb=["red","orange","yellow","lime","light_blue","blue","purple"].map(wl);
E(2,0,0,22,0,11,"grass_block");F(-16,1,-8,20,1,8,(x,y,z)=>hypot((x-2)/21,z/10)<1&&rnd()<.14&&R("short_grass","allium","pink_tulip","oxeye_daisy","cornflower"));
E(0,16,0,9,4.3,3.6,WH);E(-6,16.5,0,4.5,4.7,4,WH);E(6,16.5,0,4,5,3.8,WH);
P([[7,18,0,3.4],[10,24,0,2.6],[12,29,0,2.2]],WH);P([[13,29,0,2.6],[17,27,0,1.9],[20,25,0,1.5]],WH);E(20.5,25,0,1,1,1,tc("white"));
for(const s of PM){const z=s*2.5,o=s>0?0:-2;
 P([[-6,15,z,2.6],[-6+o,10,z,1.5],[-9+o,7,z,1],[-8+o,2,z,.9]],WH);C(-8+o,z,1.2,1,2,GO);
 F(14,29,s*2,15,29,s*2,BK);S(15,30,s*2,cc("purple"));F(14,29,s*3,15,29,s*3,A);F(12,31,s*2,12,34,s*2,WH);F(13,32,s*2,13,33,s*2,cc("pink"));S(21,25,s,cc("pink"));}
P([[6,14,-2.5,2],[7,8,-2.5,1.1],[7,2,-2.5,.9]],WH);C(7,-2.5,1.2,1,2,GO);P([[7,14,2.5,2],[13,12,2.5,1.1],[12,8,2.5,.9]],WH);E(12,7,2.5,1,.8,1,GO);
L(15,31,0,19,39,0,(x,y)=>y%2?GO:"ochre_froglight",1,0);
N(0,13,i=>{const x=11-i*.55,y=32-i*.85,m=rb[i>>1];P([[x,y,0,1],[x-2.5,y-.3,0,1],[x-4,y-1.5,0,0]],m);
 for(const s of PM)L(x-.5,y-.5,s,x-1,y-2,s*2.6,m);});
rb.forEach((m,i)=>{const z=(i-3)*.7,o=i*.6;P([[-10,19,0,.7],[-14,22-o,z,.9],[-18+o,17-o*.3,z,1],[-18+o,11,z,1],[-20+o,7,z,0]],m);});
for(const z of[-4,4]){F(-7,17,z,-5,17,z,cc("pink"));F(-6,16,z,-6,18,z,cc("pink"));}
//// london-eye excellent
F(-34,0,-16,34,1,-1,"smooth_stone");F(-34,0,0,34,0,12,"blue_concrete");F(-34,1,0,34,1,12,"water");F(-34,1,-16,34,1,-9,"grass_block");
F(-34,2,-1,34,2,-1,"stone_brick_wall");F(-12,2,-3,12,2,0,"polished_andesite");const cy=35;
N(0,359,i=>{const a=i*PI/180;for(const z of[1,3])S(27*cos(a),cy+27*sin(a),z,WH);S(24*cos(a),cy+24*sin(a),2,WH);},.5);
N(0,23,i=>{const a=i*PI/12,c=cos(a),s=sin(a),b=a+PI/24;
 L(0,cy,i%2?0:4,24*c,cy+24*s,2,"white_stained_glass_pane");L(24*cos(b),cy+24*sin(b),2,27*c,cy+27*s,2,WH);
 const x=round(30*c),y=round(cy+30*s);L(27*c,cy+27*s,2,x,y,2,"iron_block");
 E(x,y,2,1.2,1.2,2.4,(p,q,z)=>q<y||z==2&&q>y?Q:gl("light_blue"));S(x,y,2,"sea_lantern");});
CZ(0,cy,2,-3,5,"iron_block");CZ(0,cy,1,6,6,cc("red"));
for(const s of PM){P([[s*11,2,-10,.9],[s*6,18,-6.5,1.3],[s,cy,-3,.9]],WH);F(s*9,1,-12,s*13,2,-8,"polished_andesite");L(0,cy,-3,s*2,2,-15,"iron_bars");
 L(s*14,2,2,s*13,10,2,"iron_block");T(s*20,2,-12,4);T(s*29,2,-12,5);N(16,32,x=>{F(s*x,2,-3,s*x,5,-3,"dark_oak_fence");S(s*x,6,-3,"lantern");},8);}
F(-15,2,0,15,2,6,Q);F(-15,3,6,15,3,6,"glass_pane");F(-3,1,-16,3,2,-14,"polished_andesite");
F(18,2,9,28,2,11,cc("red"));S(29,2,10,cc("red"));F(20,3,9,26,3,11,gl("gray"));F(19,4,9,26,4,11,"quartz_slab");
//// tiered-stone good
F(-12,0,-12,12,0,12,"grass_block");C(0,0,11,0,0,()=>R("andesite","polished_andesite","cobblestone"));
const m=()=>R("stone_bricks","stone_bricks","stone_bricks","mossy_stone_bricks");
C(0,0,9,1,1,"stone_brick_slab");C(0,0,8,1,2,m);C(0,0,7,2,2,"water");C(0,0,8,3,3,"smooth_stone_slab",7);
C(0,0,2,2,3,"chiseled_stone_bricks");C(0,0,1,4,10,m);C(0,0,3,5,5,m);C(0,0,4,6,6,m);C(0,0,5,7,7,m,1);C(0,0,4,7,7,"water",1);
C(0,0,2,11,11,m);C(0,0,3,12,12,m);C(0,0,2,12,12,"water");F(0,12,0,0,14,0,"chiseled_stone_bricks");C(0,0,1,15,15,"smooth_stone_slab");F(0,15,0,0,17,0,"water");
for(const[x,z]of[[1,0],[-1,0],[0,1],[0,-1]]){F(x*6,3,z*6,x*6,7,z*6,"water");S(x*5,7,z*5,"water");F(x*4,8,z*4,x*4,12,z*4,"water");S(x*8,3,z*8,"chiseled_stone_bricks");}
X2([-10,10],[-10,10],(x,z)=>{F(x,1,z,x,3,z,"stone_brick_wall");S(x,4,z,"lantern");S(x*.9,1,z,"flowering_azalea");S(x,1,z*.9,"poppy");});
//// snail-spiral wrong
F(-9,0,-8,9,1,18,"grass_block");F(-9,1,-8,9,1,-2,"gravel");
N(-9,9,x=>S(x,2,-5,"rail[shape=east_west]"));
X2([-4,4],[2,10],(x,z)=>{F(x,2,z,x,2,z,"stone_bricks");F(x,3,z,x,12,z,"spruce_log");});
for(const s of PM){L(-4,3,6+s*4,4,11,6+s*4,"spruce_fence");L(4,3,6+s*4,-4,11,6+s*4,"spruce_fence");F(s*4,7,3,s*4,7,9,"spruce_log[axis=z]");}
F(-6,13,0,6,13,12,"spruce_planks");W(-6,14,0,6,14,12,"spruce_fence");
C(0,6,4,14,21,(x,y)=>y==15||y==20?"polished_deepslate":"stripped_oak_log");K(0,6,5,0,22,26,"oxidized_cut_copper");S(0,27,6,"lightning_rod");
F(4,2,11,4,12,11,"ladder[facing=south]");P([[0,16,1],[0,16,-4],[0,13,-5]],"copper_block");T(-6,2,15,4,"birch");F(6,2,14,7,2,15,"barrel");
//// golden-crown crude
W(0,0,0,11,5,6,wl("yellow"));F(0,6,0,0,11,0,GO);F(11,6,0,11,8,0,GO);F(5,6,6,6,9,6,"sponge");F(11,6,6,11,7,6,GO);
F(2,2,7,3,3,7,"netherrack");S(8,1,7,wl("blue"));S(0,12,0,wl("red"));
//// colosseum plain
F(-24,0,-19,24,15,19,(x,y,z)=>{const r=hypot(x/24,z/19),a=(atan2(z/19,x/24)+PI)/(2*PI)*28%1;if(r>1)return;if(y==0)return r<.45?"sand":"sandstone";
 if(r>.93){if(z>5&&y>10)return;const k=y%5;return (k>0&&k<4&&a>.25&&a<.75)?0:"sandstone";}
 if(r>.45&&r<.85&&y<=(r-.4)*20)return "stone";});
//// hospital-red good
F(-4,0,-3,32,0,24,"grass_block");F(-2,0,13,30,0,22,cc("gray"));const r=cc("red");
function bl(a,d,h){W(a,1,0,d,h,12,WH);N(0,h,y=>F(a,y,0,d,y,12,Q),4);N(2,h-2,y=>{N(a+1,d-2,x=>{for(const z of[0,12])F(x,y,z,x+1,y+1,z,gl("light_blue"));},3);
 for(const x of[a,d])F(x,y,2,x,y+1,10,gl("light_blue"));},4);W(a,h+1,0,d,h+1,12,"smooth_stone_slab");}
bl(15,28,12);bl(0,15,20);F(4,13,13,10,21,13,WH);F(7,14,14,7,20,14,r);F(4,17,14,10,17,14,r);
C(22,6,6,13,13,cc("gray"));C(22,6,6,13,13,cc("yellow"),5);F(20,13,4,20,13,8,WH);F(24,13,4,24,13,8,WH);F(20,13,6,24,13,6,WH);
F(3,4,13,11,4,16,r);for(const x of[3,11])F(x,1,16,x,3,16,"quartz_pillar");F(6,1,12,8,3,12,"glass");D(7,1,12,"iron","north");F(2,21,2,5,22,4,"iron_block");
F(18,2,17,22,4,19,WH);F(23,2,17,24,2,19,WH);F(23,3,17,23,3,19,"glass");F(18,3,17,22,3,19,r);X2([19,23],[17,19],(x,z)=>S(x,1,z,BK));S(22,5,18,gl("blue"));T(30,1,3,4);
//// glass-skyscraper partly-wrong
let y=0;for(const[r,h]of[[9,16],[7,16],[5,12]]){F(-r,y,-r,r,y+h,r,"bricks");
 N(y+2,y+h-2,j=>N(-r+2,r-2,i=>{for(const s of PM){F(i,j,s*r,i,j+1,s*r,"black_stained_glass_pane");F(s*r,j,i,s*r,j+1,i,"black_stained_glass_pane");}},3),4);
 X2([-r,r],[-r,r],(x,z)=>F(x,y,z,x,y+h+1,z,"cut_sandstone"));W(-r-1,y+h,-r-1,r+1,y+h,r+1,"smooth_sandstone_slab[type=top]");y+=h;}
H(-5,-5,5,5,45,"oxidized_cut_copper");F(-2,0,-10,2,4,-10,"cut_sandstone");F(-1,0,-10,1,3,-10,A);D(0,0,-9,"dark_oak","south");
//// santa-sleigh excellent
F(-16,0,-9,30,0,9,"snow_block");const r=cc("red");
for(const z of[-4,4]){P([[-13,2,z],[-12,1,z],[9,1,z],[12,3,z],[13,6,z],[11,8,z],[10,6,z]],GO);for(const x of[-8,-1,6])F(x,2,z,x,3,z,GO);}
const tp=[13,13,13,12,12,11,11,10,10,9,8,7,6,6,6,7,8,9,10,10];
tp.forEach((h,i)=>{const x=i-11,b=i==0||i==19?6:i==1||i==18?5:4;F(x,b,-4,x,b,4,r);for(const z of[-4,4]){F(x,b,z,x,h,z,r);S(x,h,z,GO);}
 if(i==0||i==19){F(x,b,-3,x,h,3,r);F(x,h,-4,x,h,4,GO);}});
F(-10,5,-3,-3,10,3,wl("green"));F(-2,5,-3,-2,9,3,wl("green"));F(-1,5,-3,1,6,3,wl("green"));
function gift(x,y,z,c,b){F(x-1,y,z-1,x+1,y+2,z+1,(p,q,w)=>p==x||w==z?wl(b):cc(c));S(x,y+3,z,wl(b));}
gift(-9,11,-2,"blue","white");gift(-9,11,2,"lime","red");gift(-5,11,2,"purple","yellow");gift(-5,11,-2,"yellow","red");gift(-7,14,0,"light_blue","white");
gift(-9,14,3,"magenta","white");gift(-13,1,7,"orange","blue");
F(-1,7,-1,1,10,1,wl("red"));F(-1,8,-1,1,8,1,BK);S(2,8,0,GO);F(-1,11,-1,1,12,1,tc("white"));F(1,11,-1,2,11,1,wl("white"));S(2,10,0,wl("white"));
F(-1,13,-1,1,13,1,wl("white"));F(-1,14,-1,0,14,1,wl("red"));S(-1,15,0,wl("red"));S(-2,15,0,wl("white"));
for(const s of PM){F(0,10,s*2,3,10,s*2,wl("red"));F(2,7,s,3,7,s,wl("red"));F(3,5,s,3,6,s,BK);S(8,11,s*4,"lantern");L(4,10,s*2,21,6,s,"dark_oak_fence");
 for(const x of[18,23]){F(x,1,s,x,4,s,wl("brown"));S(x,1,s,BK);}P([[25,10,s],[25,12,s*2],[24,14,s*3]],"birch_fence");F(25,12,s*2,27,12,s*2,"birch_fence");}
F(18,4,-1,23,6,1,wl("brown"));L(23,6,0,25,9,0,wl("brown"),1);F(25,9,0,28,9,0,wl("brown"));S(29,9,0,"redstone_block");S(17,6,0,wl("white"));F(21,4,-1,21,6,1,r);
//// white-rabbit excellent
const w=wl("white"),p=wl("pink");
E(0,7,4,6.5,7,8,w);E(0,10,-1,5,6,5,w);E(0,18,-4,4.6,4.3,5,w);E(0,16.5,-8,2.8,2.2,2.4,w);E(0,5,13,2.6,2.6,2.6,"snow_block");
for(const s of PM){E(s*5,5,5,3,5,5.5,w);E(s*6,1,0,1.8,1.2,5,w);L(s*2.6,9,-4,s*2.6,2,-5,w,1.7,1.3);E(s*2.6,1,-6,1.4,1,2.2,w);E(s*2.5,16,-6,2.4,2,2.4,w);
 N(0,15,i=>{const x=s*(2+i*.2),z=-3+floor(i/6),q=.6+1.4*sin((i+1)/17*PI);F(x-q,21+i,z,x+q,21+i,z+1,w);
  if(i>2&&i<14){F(x-q+1,21+i,z,x+q-1,21+i,z,p);}});
 F(s*3,19,-7,s*4,20,-6,BK);S(s*4,20,-7,A);S(s*3,19,-8,BK);
 F(s*3,17,-9,s*6,17,-9,"white_stained_glass_pane");F(s*3,15,-8,s*7,15,-8,"white_stained_glass_pane");S(s*6,1,-5,p);}
F(-1,18,-10,1,18,-10,p);S(0,17,-11,p);S(0,16,-11,wl("light_gray"));F(0,14,-10,0,15,-10,"quartz_block");
L(-5,1,-12,3,0,-13,cc("orange"),1.2,0);for(const d of[-2,0,2])L(-6,1,-12,-9,2,-12+d,wl("lime"));
//// adobe-pueblo excellent
const m=()=>R(...Array(9).fill("terracotta"),tc("white")),mud="packed_mud";
function rm(a,c,d,f,y,k){const n=k?mud:m;W(a,y,c,d,y+5,f,n);F(a,y+4,c,d,y+4,f,n);F(a+1,y+4,c+1,d-1,y+4,f-1,"smooth_sandstone");
 N(a+1,d-1,x=>F(x,y+3,c-1,x,y+3,f+1,"stripped_spruce_log[axis=z]"),2);X2([a,d],[c,f],(x,z)=>S(x,y+6,z,k?"mud_brick_slab":"granite_slab"));
 D(a+2,y,f,"warped","north");N(a+5,d-2,x=>{S(x,y+1,f,"cyan_stained_glass_pane");S(x,y+1,c,A);},3);
 N(c+2,f-2,z=>{S(a,y+2,z,A);S(d,y+2,z,A);},3);S(a+3,y+2,f+1,HL);S(a+1,y,c+1,"barrel");}
const ld=(x,y,z)=>{F(x,y,z,x,y+5,z,"ladder[facing=south]");};
rm(0,0,12,18,0,0);rm(12,0,24,21,0,1);rm(24,2,34,16,0,0);rm(-8,5,0,15,0,1);
rm(2,0,12,12,5,1);rm(12,0,22,15,5,0);rm(22,2,31,10,5,1);rm(5,0,15,7,10,0);rm(15,0,22,10,10,1);rm(12,0,20,5,15,0);
ld(6,0,19);ld(22,0,22);ld(30,0,17);ld(-2,0,16);ld(8,5,13);ld(18,5,16);ld(28,5,11);ld(9,10,8);ld(21,10,11);ld(18,15,6);
for(const[x,y,z]of[[2,5,16],[3,5,17],[14,5,19],[32,5,14],[14,10,13],[25,10,7],[1,0,20],[16,15,8]])S(x,y,z,"decorated_pot");
for(const[x,z]of[[29,22],[-5,20]]){E(x,0,z,2,2.5,2,(p,y)=>y>=0&&mud);F(x,0,z+1,x,0,z+2,A);S(x,0,z,"campfire");}
X2([-7,-2],[7,12],(x,z)=>F(x,5,z,x,7,z,"spruce_fence"));N(7,12,z=>F(-7,8,z,-2,8,z,z%2?"spruce_slab":"bamboo_slab"));
F(15,5,17,17,5,19,(x)=>x%2?"red_carpet":"cyan_carpet");F(17,1,22,17,2,22,"red_wool");F(36,0,18,36,2,18,"cactus");F(10,0,21,10,1,21,"hay_block");S(27,10,5,"potted_cactus");
//// laptop-computer excellent
const al=cc("light_gray");F(-17,0,0,17,1,23,al);X2([-17,17],[0,23],(x,z)=>F(x,0,z,x,1,z,A));F(-15,1,3,15,1,14,cc("gray"));
N(0,4,j=>N(0,9,i=>{const x=-14+i*3+(j%2),z=4+j*2;F(x,2,z,min(x+1,14),2,z,"polished_blackstone_slab");}));
F(-6,2,14,6,2,14,"polished_blackstone_slab");for(const x of[-14,-11,9,12])F(x,2,14,x+1,2,14,"polished_blackstone_slab");
F(-5,1,16,5,1,22,"smooth_stone");F(-4,1,17,4,1,21,"iron_block");F(-14,2,0,14,2,0,cc("gray"));S(15,1,2,"verdant_froglight");
for(const z of[4,7,8,11]){S(17,1,z,BK);S(-17,1,z,BK);}
N(0,22,v=>{const z=-floor(v/6),y=v+2;N(-17,17,x=>{if(v==22&&abs(x)==17)return;let m=cc("light_blue");
 if(v<7+2*sin(x/5))m=cc("lime");if(hypot(x-11,v-17)<2.4)m=cc("yellow");
 if(x>=-10&&x<=4&&v>=8&&v<=18)m=v==18?(x==4?cc("red"):cc("blue")):(v%2==0&&v>9&&v<17&&x>-9&&x<3-v%3*2)?al:WH;
 if(x==-14&&v>9&&v%3==1)m=cc(R("yellow","orange","white"));if(v==2)m=x<-6&&x%2?cc(R("white","orange","lime")):cc("blue");
 if(v<2||v>20||abs(x)>15)m=BK;if(v==22&&x==0)m="observer";S(x,y,z,m);S(x,y,z-1,hypot(x,v-12)<2.5?"sea_lantern":al);});});
E(24,0,16,2.5,2,4,(x,y)=>y>=0&&WH);F(24,2,14,24,2,15,cc("gray"));P([[24,0,12],[24,0,7],[21,0,4],[18,0,4]],BK);
//// saguaro-cactus hasty
F(-4,0,-4,4,0,4,"sand");const g=cc("green");F(0,1,0,0,9,0,g);F(-2,4,0,2,4,0,g);F(-2,4,0,-2,6,0,g);F(2,4,0,2,7,0,g);
//// vegetable-plot partly-wrong
F(-2,0,-2,16,0,14,"grass_block");W(0,1,0,14,1,12,"birch_fence");F(7,0,0,7,0,14,"dirt_path");F(1,0,6,13,0,6,"dirt_path");S(7,1,12,"birch_fence_gate[facing=south]");
const fl=["red_tulip","allium","cornflower","oxeye_daisy"];let k=0;
X2([1,9],[1,8],(x,z)=>{F(x,1,z,x+4,1,z+3,"spruce_slab");F(x+1,1,z+1,x+3,1,z+2,"podzol");F(x+1,2,z+1,x+3,2,z+2,fl[k++]);});
for(const x of[6,8])F(x,1,12,x,3,12,"birch_fence");F(6,4,12,8,4,12,lv("flowering_azalea"));X2([0,14],[0,12],(x,z)=>{S(x,1,z,"spruce_log");S(x,2,z,"lantern");});
S(7,1,6,"stone_brick_wall");S(7,2,6,"daylight_detector");S(7,1,1,st("oak","n"));
//// brandenburg-gate huge
const s="smooth_sandstone",c="cut_sandstone",o="oxidized_copper";F(-58,0,-12,58,0,12,"polished_andesite");
for(const x of[-30,-19,-8,8,19,30]){F(x-1,1,-6,x+1,32,6,"sandstone");for(const z of[-8,8]){F(x-2,1,z-2,x+2,2,z+2,c);C(x,z,2,3,30,s);F(x-3,31,z-3,x+3,32,z+3,c);}}
F(-33,33,-10,33,38,10,s);N(-32,32,x=>F(x,36,-11,x,38,11,"chiseled_sandstone"),2);F(-35,39,-12,35,40,12,c);F(-32,41,-9,32,44,9,s);
N(0,3,i=>F(-28+i*4,45+i,-8,28-i*4,45+i,8,s));F(-11,41,-10,11,49,10,c);F(-9,43,11,9,47,11,"chiseled_sandstone");
for(const x of[-7,-3,3,7]){X2([x-.5,x+.5],[1,6],(p,z)=>F(p,50,z,p,53,z,o));E(x,54,3,1,1.3,4,o);L(x,55,6,x,58,7,o,.9);L(x,59,7,x,58,10,o);}
F(-3,51,-7,3,55,-2,o);for(const x of[-4,4])CX(52,-5,2,x,x,o);K(0,-4,2,1,55,62,o);E(0,64,-4,1,1,1,o);F(2,56,-2,2,68,-2,o);CZ(2,69,2,-2,-2,o,1);
for(const k of PM){N(0,3,i=>L(k,59+i,-5,k*(4+i*.6),60+i*2,-6,o));
 F(k*33,1,-5,k*54,16,3,"sandstone");N(36,56,x=>{for(const z of[-9,9])C(k*x,z,1,1,16,s);},5);F(k*33,17,-11,k*58,19,11,c);
 N(0,5,i=>F(k*(34+i*2),20+i,-11,k*(57-i*2),20+i,11,(x,y,z)=>abs(z)==11?s:o));}
//// arc-de good
C(0,0,21,0,0,"andesite");C(0,0,17,0,0,"smooth_stone");const s="smooth_sandstone",c="cut_sandstone";
F(-13,1,-6,13,29,6,s);F(-14,1,-7,14,2,7,c);W(-14,14,-7,14,14,7,"sandstone_slab");W(-13,22,-6,13,23,6,"chiseled_sandstone");F(-14,24,-7,14,24,7,c);W(-14,29,-7,14,29,7,c);
CZ(0,14,6,-7,7,c);F(-5,1,-7,5,14,7,A);CZ(0,14,5,-7,7,A);for(const z of[-7,7]){F(-6,3,z,-6,13,z,A);F(6,3,z,6,13,z,A);}F(-14,1,-2,14,8,2,A);CX(8,0,2,-14,14,A);
N(-12,12,x=>F(x,26,-7,x,27,7,"chiseled_sandstone"),3);
X2([-10,10],[-7,7],(x,z)=>{F(x-2,3,z,x+2,4,z,c);F(x-2,5,z,x+2,10,z,(p,y)=>y<11-abs(p-x)*1.5&&R("calcite","bone_block","diorite_wall"));F(x-2,17,z,x+2,19,z,"chiseled_quartz_block");});
S(0,1,4,"campfire");N(0,23,i=>S(19*cos(i*PI/12),1,19*sin(i*PI/12),"andesite_wall"));
["blue","white","red"].forEach((k,i)=>F(i-1,12,0,i-1,19,0,wl(k)));
//// petrol-station partly-wrong
F(0,0,0,22,0,16,cc("gray"));W(1,1,8,21,6,15,WH);F(1,6,8,21,6,15,"smooth_stone");W(1,5,8,21,5,15,cc("red"));W(1,7,8,21,7,15,"quartz_slab");
F(2,2,8,9,4,8,"glass_pane");F(6,1,8,6,4,8,WH);D(6,1,8,"iron","south");F(12,1,8,19,4,8,A);F(12,4,8,19,4,8,"iron_block");F(2,1,14,9,3,14,"barrel");
for(const x of[3,7,11,15,19]){F(x-1,1,3,x+1,1,3,"smooth_stone_slab");F(x,1,3,x,2,3,cc("red"));S(x,3,3,"sea_lantern");S(x,4,3,"red_carpet");S(x,2,2,"tripwire_hook[facing=north]");}
F(22,1,0,22,8,0,"andesite_wall");CZ(22,10,2,0,0,cc("red"));CZ(22,10,1,0,0,cc("yellow"));F(20,1,13,20,3,13,"coal_block");
//// stag-antlers tiny
F(-1,0,-2,6,0,2,"grass_block");for(const x of[0,3])F(x,1,0,x,2,0,"spruce_fence");F(0,3,0,3,3,0,tc("brown"));S(-1,3,0,"quartz_slab[type=top]");
F(3,4,0,3,5,0,tc("brown"));S(4,5,0,st("spruce","w"));F(3,6,-1,3,6,1,"birch_fence");for(const z of PM){S(3,7,z,"birch_fence");S(3,7,z*2,"birch_fence");}S(5,1,1,"fern");
//// ice-cream-cone wrong
const b=cc("red");CZ(0,8,8,0,2,b);CZ(0,18,6,0,2,b);CZ(0,9,6,3,3,()=>0);
CZ(0,8,7,3,3,"stripped_spruce_wood");CZ(0,18,5,3,3,"stripped_spruce_wood");CZ(0,8,6,3,3,"birch_planks");CZ(0,18,4,3,3,"birch_planks");F(-3,11,3,3,16,3,"birch_planks");
CZ(0,16,2,2,3,BK);F(-1,20,2,1,39,4,"dark_oak_planks");N(22,38,y=>F(-1,y,4,1,y,4,"polished_andesite"),3);F(-2,40,2,2,45,3,b);
F(-3,6,4,3,6,4,"dark_oak_planks");for(const x of PM){F(x,7,5,x,40,5,"chain");N(41,45,y=>S(x*3,y,2,GO),2);}
//// desk-lamp plain
C(0,0,4,0,1,cc("gray"));L(0,2,0,-3,11,0,"iron_block");L(-3,11,0,5,18,0,"iron_block");K(7,0,4,1,13,18,cc("gray"));C(7,0,3,13,13,A);C(7,0,1,13,14,"glowstone");
//// small-temple plain
F(0,0,0,8,0,12,"stone_bricks");F(2,0,13,6,0,13,st("stone_brick","n"));W(1,1,1,7,4,8,"stone_bricks");for(const x of[1,3,5,7])F(x,1,11,x,4,11,"stone_bricks");
F(1,5,1,7,5,11,"stone_bricks");GZ(0,0,8,12,5,"oak","stone_bricks");F(4,1,8,4,2,8,A);X2([1,7],[3,6],(x,z)=>F(x,2,z,x,3,z,"glass_pane"));S(4,1,2,GO);
//// small-sailing wrong
C(0,0,9,0,0,"grass_block");F(0,0,3,1,0,9,"dirt_path");K(0,0,4,3,1,8,"mushroom_stem");C(0,0,2,1,6,A);
E(0,8,0,8,6,8,(x,y,z)=>y>=8&&(sin(x*.9)*sin(z*.9+1)*cos(y*.8)>.5?WH:cc("red")));C(0,0,7,8,8,tc("white"));
F(0,1,3,0,2,4,A);D(0,1,3,"spruce","north");F(-1,3,4,1,3,5,"spruce_slab");for(const s of PM)F(s*3,3,0,s*4,4,0,gl("yellow"));S(3,7,5,HL);
F(4,12,-2,4,16,-2,"bricks");S(4,17,-2,"campfire");for(const[x,z]of[[-6,3],[5,5],[-4,6],[6,-3]])S(x,1,z,R("red_mushroom","fern","poppy"));
//// camel-humps excellent
const f=()=>R("stripped_oak_wood","stripped_oak_wood","oak_planks"),d=wl("brown");
E(0,17,0,10,4.6,4.3,f);E(-6,17,0,4,4.5,4,f);
for(const x of[-5,5]){E(x,22,0,3.2,5,2.9,(p,y)=>y>25?d:f());}
P([[-9,17,0,3],[-14,16,0,2.4],[-17,19,0,2],[-18,26,0,1.8]],f);E(-19,28,0,3,2.2,2.2,f);E(-23,27.5,0,2.5,1.5,1.5,"stripped_birch_wood");
F(-25,27,-1,-23,27,1,(x,y,z)=>tc("brown"));P([[-12,13,0,1],[-16,14,0,1.3],[-19,18,0,1]],d);E(-18,30,0,1.5,.6,1,d);
for(const s of PM){const z=s*3,o=s*1.5;S(-20,29,s*2,BK);F(-17,30,s*2,-17,31,s*2,d);S(-25,28,s,BK);
 P([[-6,15,z,2],[-6+o,8,z,1],[-6+o*1.5,1,z,.8]],f);E(-6+o,8,z,1.2,1,1.2,f);E(-7+o*1.5,0,z,2,.3,1.3,tc("brown"));
 P([[7,16,z,2.4],[7-o,11,z,1.4],[9-o,7,z,1],[8-o*1.5,1,z,.8]],f);E(7-o*1.5,0,z,2,.3,1.3,tc("brown"));
 F(-3,15,s*5,3,19,s*5,(x,y)=>abs(x)==3||y==15?wl("yellow"):abs(x)+abs(y-17)==1?wl("cyan"):wl("red"));N(-3,3,x=>S(x,14,s*5,wl("blue")),2);F(-2,20,s*4,2,20,s*4,wl("red"));}
F(-1,21,-3,1,21,3,wl("red"));F(-1,22,-2,1,22,2,wl("red"));P([[10,19,0],[12,17,0],[13,12,0]],f);F(13,10,0,13,12,0,d);F(-22,26,-2,-22,29,2,(x,y,z)=>(abs(z)<2||y==27||y==28)&&wl("red"));
//// open-air hasty
F(-12,0,-8,12,0,12,"grass_block");N(1,4,i=>C(0,0,5+i,1,i,(x,y,z)=>z>=0&&"stone",4+i));F(-4,1,-5,4,1,-2,"oak_planks");
//// helicopter crude
F(0,1,0,5,6,5,wl("green"));F(1,4,-1,3,4,-1,"glass");F(2,2,6,3,3,9,"cobblestone");F(2,7,2,2,10,2,"oak_log");F(0,11,2,4,11,2,"iron_block");F(2,11,0,2,11,4,"iron_block");F(0,0,0,0,0,5,"stone");F(5,0,0,5,0,5,"stone");
//// spruce-log plain
F(0,0,0,12,0,10,"spruce_planks");for(const z of[0,10])F(0,1,z,8,4,z,"spruce_log[axis=x]");for(const x of[0,8])F(x,1,1,x,4,9,"spruce_log[axis=z]");
GZ(-1,-1,9,11,5,"spruce","spruce_planks");D(8,1,5,"spruce","west");X2([0,8],[2,7],(x,z)=>F(x,2,z,x,3,z+1,"glass_pane"));for(const z of[0,10])F(3,2,z,5,3,z,"glass_pane");
F(9,4,0,12,4,10,"spruce_slab[type=top]");F(12,1,0,12,1,10,"spruce_fence");for(const z of[0,4,6,10])F(12,1,z,12,4,z,"spruce_fence");S(12,1,5,A);S(13,0,5,st("spruce","w"));
//// coral-reef excellent
const ks=["tube","brain","bubble","fire","horn"],cb=k=>k+"_coral_block";
const h=(x,z)=>round(max(0,5-hypot(x+6,z+3)*.5,4-hypot(x-9,z-2)*.55)+.6*sin(x*.7)*cos(z*.6)+1);
N(-21,21,x=>N(-15,15,z=>{if(hypot(x/21,z/15)>.96+.05*sin(x+z))return;const y=h(x,z),k=ks[floor(abs(sin(floor(x/3)*7+floor(z/3)*13))*4.99)];F(x,0,z,x,y,z,y>2?R("tuff","prismarine",cb(k),cb(k)):"sand");
 if(rnd()<(y>2?.5:.12))S(x,y+1,z,R(k+"_coral[waterlogged=false]",k+"_coral_fan[waterlogged=false]","sea_pickle[pickles=3,waterlogged=false]"));}));
function br(x,y,z,l,n,m){if(!n)return;N(0,n>2?2:1,i=>{const a=rnd()*6.3,p=x+cos(a)*l*.8,q=y+l,r=z+sin(a)*l*.8;L(x,y,z,p,q,r,m,n>2?.7:0);br(p,q,r,l*.8,n-1,m);});}
for(const[x,z,k,l]of[[-7,-4,"fire",4],[9,1,"horn",3],[-13,5,"bubble",2.6],[2,-9,"brain",3]])br(x,h(x,z),z,l,3,cb(k));
for(const[x,z,r]of[[-3,7,3],[14,-6,2.5]])E(x,2,z,r,r-1,r,(p,y,q)=>sin(p*1.5+sin(q)*2)>0?cb("brain"):wl("magenta"));
for(const[x,z,t]of[[5,9,7],[8,10,5],[7,7,9],[-16,-3,7],[-15,-6,5]]){C(x,z,1,1,t,cb("tube"));F(x,t-1,z,x,t,z,A);S(x,t-2,z,"sea_lantern");}
N(0,6,i=>L(15,2,4,15+5*cos(.5+i*.36),4+7*sin(.5+i*.36),4,cb("bubble")));F(0,2,1,0,6,1,cc("orange"));C(0,1,3,7,7,tc("orange"));C(2,2,2,4,4,cc("orange"));
for(const[x,z]of[[-10,-11],[8,-11],[18,-1],[-8,11],[11,-9]])N(1,8+rnd()*5,y=>S(x+(y>>1)%2,y,z,wl(y%3?"green":"lime")));
for(const[x,y,z,c]of[[-4,12,8,"orange"],[10,15,7,"yellow"],[3,17,-1,"light_blue"]]){F(x,y,z,x+2,y+1,z,cc(c));F(x+1,y,z,x+1,y+2,z,WH);S(x+3,y,z,cc(c));S(x-1,y,z,cc(c));F(x-2,y-1,z,x-2,y+1,z,cc(c));}
//// rope-bridge good
const b=["terracotta",tc("orange"),"red_sandstone","terracotta",tc("white"),tc("brown")];
F(-22,0,-10,22,16,10,(x,y,z)=>{const e=6+y*.35+sin(z*.6+floor(y/3))*1.2;return abs(x)>e?(y==16?"red_sand":b[(y>>1)%6]):y==0&&(abs(x-sin(z/3))<3?"water":"gravel");});
N(-13,13,x=>{const t=round(2*(14+3*(x/13)**2)),y=floor((t-1)/2);F(x,y,-1,x,y,1,(x%2?"oak":"spruce")+"_slab[type="+(t%2?"bottom":"top")+"]");
 for(const z of[-2,2]){F(x,y+2,z,x,y+2,z,"oak_fence");if(x%2==0)F(x,y,z,x,y+2,z,"oak_fence");}});
X2([-14,14],[-2,2],(x,z)=>{F(x,16,z,x,20,z,"spruce_log");S(x,21,z,"lantern");L(x*1.07,19,z,x*1.3,17,z,"oak_fence");});
for(const[x,z]of[[-19,7],[18,-7]]){F(x,17,z,x,19,z,"cactus");S(x+2,17,z-1,"dead_bush");}
//// camera-large partly-wrong
F(0,0,0,21,12,6,cc("pink"));F(0,10,0,21,12,6,"iron_block");F(0,0,0,21,0,6,"iron_block");X2([0,21],[0,6],(x,z)=>F(x,0,z,x,12,z,A));
CZ(13,5,1,7,7,cc("gray"));S(13,5,7,"glass");F(2,9,7,6,11,7,"sea_lantern");F(16,10,6,18,11,6,BK);F(2,13,2,4,13,4,cc("red"));C(17,3,1,13,13,"smooth_stone_slab");
F(3,2,0,15,8,0,BK);F(4,3,0,14,7,0,cc("light_blue"));F(1,1,7,3,7,7,cc("magenta"));P([[22,9,3],[25,6,3],[27,0,3],[23,0,5],[22,8,3]],wl("gray"));
//// yellow-school excellent
const Y=cc("yellow"),g=cc("gray");F(-5,3,0,5,12,33,Y);F(-4,13,0,4,13,33,Y);F(-3,14,1,3,14,32,"smooth_quartz_slab");F(-4,5,1,4,12,32,A);F(-4,4,1,4,4,32,g);
F(-4,3,34,4,7,40,Y);F(-3,8,34,3,8,39,Y);F(-4,9,33,4,11,33,"glass");F(0,9,33,0,11,33,BK);F(-2,4,41,2,7,41,"iron_bars");F(-2,4,40,2,7,40,BK);
F(-5,3,41,5,3,41,BK);F(-5,3,-1,5,3,-1,BK);F(-2,12,34,2,12,34,BK);F(-3,2,2,3,2,39,g);
for(const s of PM){const x=s*5;F(x,7,0,x,7,33,BK);F(x,5,0,x,5,33,BK);N(2,30,z=>F(x,9,z,x,11,z+2,"light_blue_stained_glass_pane"),4);
 N(3,27,z=>{F(s*2,5,z,s*4,6,z,wl("brown"));F(s*2,5,z-1,s*4,8,z-1,wl("brown"));},4);
 for(const z of[8,36]){if(z>30)CX(3,z,4,s*4,x,(p,y)=>y>2&&Y);CX(3,z,3,s*4,x,A);CX(2,z,2,s*4,s*6,BK);CX(2,z,1,s*6,s*6,"iron_block");S(s*6,2,z,g);}
 S(s*4,6,41,"sea_lantern");S(s*4,12,34,"redstone_block");S(s*3,12,34,"shroomlight");S(s*4,12,-1,"redstone_block");F(s*4,5,0,s*4,6,0,cc("red"));
 S(s*6,9,33,"iron_bars");F(s*7,9,33,s*7,11,33,BK);F(s*3,9,0,s*4,11,0,"glass");}
W(-2,5,0,2,11,0,BK);F(-1,5,0,1,8,0,Y);F(-1,9,0,1,11,0,"glass");
F(-5,3,28,-5,11,31,BK);F(-5,5,29,-5,10,30,"glass_pane");CX(7,27,1,6,6,cc("red"));S(6,7,27,WH);F(2,5,29,3,7,29,BK);S(3,8,32,"grindstone");
for(const z of[8,23])F(-1,14,z,1,14,z+2,"smooth_stone");
//// empire-state plain
let y=0;for(const[a,b,h]of[[12,8,5],[10,7,9],[8,5,6],[6,4,32],[5,3,6],[3,2,4]]){F(-a,y,-b,a,y+h-1,b,(x,j,z)=>j<y+h-1&&(abs(z)==b?(x+a)%2:(z+b)%2)?gl("gray"):"smooth_stone");y+=h;}
F(-1,y,-1,1,y+7,1,"smooth_stone");F(0,y+8,0,0,y+17,0,"iron_bars");F(-1,0,7,1,2,8,A);
//// brick-fire ordinary
F(0,0,0,20,0,13,"stone");W(0,1,0,20,10,13,"bricks");F(0,6,0,20,6,13,"stone_bricks");F(-1,11,-1,21,11,14,"stone_brick_slab");
for(const x of[2,9]){F(x,1,0,x+4,5,0,cc("red"));F(x+1,4,0,x+3,4,0,"glass");F(x,0,-4,x+4,0,-1,cc("gray"));}
D(17,1,0,"oak","south");N(2,17,x=>{F(x,8,0,x+1,9,0,"glass_pane");F(x,8,13,x+1,9,13,"glass_pane");},5);
X2([0,20],[3,9],(x,z)=>F(x,3,z,x,4,z+1,"glass_pane"));F(16,11,0,20,15,4,"bricks");F(17,13,0,19,14,4,A);S(18,13,2,"bell");F(16,16,0,20,16,4,"stone_brick_slab");
F(4,7,-1,12,7,-1,WH);F(4,1,10,4,5,10,"iron_bars");
//// castle-gatehouse busy
F(-19,0,-8,19,0,20,"grass_block");F(-19,1,8,19,1,12,"water");const m=()=>R("stone_bricks","cobblestone","mossy_cobblestone","deepslate_bricks","diorite");
F(-9,1,-3,9,13,4,m);F(-2,3,-1,4,9,4,A);C(-10,3,4,1,18,m);C(13,0,4,1,16,m);K(-7,3,0,5,20,26,cc("blue"));K(13,4,5,0,19,25,cc("red"));
N(-9,13,x=>{S(x,15,5,"stone_bricks");S(x,14,-5,"stone_bricks");},2);F(-6,6,7,0,12,7,"iron_bars");F(2,3,7,7,3,17,"oak_planks");
L(-4,12,5,-3,4,16,"chain");L(5,13,5,11,5,18,"chain");GZ(-4,-6,6,2,12,"crimson");F(-19,1,-1,-15,8,0,"cobblestone");F(8,4,-8,9,11,12,"andesite");
N(0,35,i=>S(-16+rnd()*32,2+rnd()*18,5+rnd()*3,R(lv("oak"),"glowstone","cobblestone",wl("yellow"))));F(0,21,0,0,26,0,"oak_fence");F(2,24,0,5,26,0,wl("purple"));
//// teapot-cup ordinary
E(0,5,0,6,5,6,(x,y)=>y==5?cc("blue"):WH);C(0,0,3,0,0,WH);C(0,0,3,10,10,cc("blue"));F(0,11,0,0,12,0,GO);
L(6,4,0,10,9,0,WH,.8);F(-9,3,0,-9,8,0,WH);F(-9,8,0,-5,8,0,WH);F(-9,3,0,-5,3,0,WH);
C(15,3,4,0,0,cc("blue"));C(15,3,2,1,4,WH);C(15,3,1,4,4,A);C(15,3,1,3,3,cc("brown"));F(18,2,3,19,4,3,WH);S(18,3,3,A);
//// grand-hall excellent
const b=()=>R("deepslate_bricks","deepslate_bricks","cracked_deepslate_bricks"),p="polished_deepslate",ch="chiseled_deepslate";
F(-19,0,-4,19,0,50,()=>R("stone","andesite","tuff"));F(-15,1,-2,15,2,42,p);N(0,1,i=>F(-6,2-i,43+i,6,2-i,43+i,st(p,"n")));F(-6,1,43,6,1,43,p);
W(-12,3,0,12,16,36,b);W(-12,14,0,12,14,36,GO);GZ(-14,-1,14,37,16,"deepslate_tile",b);
N(0,14,i=>X2(PM,[-1,37],(s,z)=>S(s*(14-i),17+i,z,GO)));F(0,30,-1,0,30,37,GO);N(2,34,z=>S(0,31,z,"polished_deepslate_wall"),4);
for(const s of PM){N(0,36,z=>{F(s*13,3,z,s*14,12,z,p);F(s*15,3,z,s*15,7,z,p);S(s*15,8,z,GO);S(s*15,9,z,"lantern");S(s*14,13,z,st(p,s>0?"w":"e"));F(s*13,13,z,s*13,15,z,ch);
 if(z<36){F(s*12,6,z+2,s*12,11,z+4,"orange_stained_glass_pane");S(s*12,12,z+3,GO);}
 if(z&&z<36){C(s*6,z,1,3,16,(x,y)=>y==4||y==14?GO:p);F(-12,17,z,12,17,z,p);F(0,13,z,0,16,z,"chain");S(0,12,z,"shroomlight");}},6);
 F(s*10,3,36,s*14,21,40,b);for(const y of[4,13,20])W(s*10,y,36,s*14,y,40,GO);F(s*9,22,35,s*15,22,41,p);X2([9,12,15],[35,38,41],(x,z)=>S(s*x,23,z,ch));
 F(s*12,23,38,s*12,24,38,GO);S(s*12,25,38,"campfire");F(s*12,7,40,s*12,11,40,"shroomlight");F(s*7,7,37,s*8,15,37,wl("red"));F(s*7,7,37,s*8,7,37,GO);
 F(s*8,1,46,s*8,3,46,ch);S(s*8,4,46,GO);S(s*8,5,46,"campfire");F(s*9,3,10,s*9,3,30,"dark_oak_slab[type=top]");}
N(3,15,y=>{const w=min(5,17-y);F(-w,y,37,w,y,38,p);if(y<15)F(-w+1,y,38,w-1,y,38,GO);if(y<14)F(-w+2,y,36,w-2,y,38,A);});
F(0,17,37,0,24,37,GO);F(-3,22,37,3,24,37,GO);F(-2,2,5,2,2,42,wl("red"));F(-4,3,1,4,3,6,p);F(-2,4,2,2,10,2,GO);F(-2,4,3,2,5,4,GO);F(-1,5,3,1,5,4,"red_carpet");
//// monster-truck busy
for(const[x,z]of[[0,-7],[17,-6],[1,6]])CZ(x,5,5,z,z+2,()=>R(BK,BK,"coal_block",cc("gray")),1);C(17,8,5,3,5,BK,1);
F(0,4,-4,0,4,10,"iron_block");F(14,6,-8,14,6,4,"iron_block");F(-4,12,-4,22,15,4,cc("purple"));F(8,16,-1,15,20,7,cc("lime"));F(17,17,-3,17,19,3,"glass");F(5,22,-4,13,22,4,cc("orange"));
for(const x of[2,8,19])L(x,7,-3,x+3,11,3,cc("yellow"));N(0,45,i=>S(-4+rnd()*27,11+rnd()*6,R(-5,5),cc(R("red","orange","yellow"))));
F(24,12,-6,24,14,2,"iron_bars");S(25,15,4,"glowstone");S(23,13,-3,"glowstone");F(4,14,-6,4,24,-6,"iron_block");F(-8,19,-5,-6,19,5,cc("red"));N(-3,3,z=>S(10,24,z,"sea_lantern"),2);
//// space-needle plain
F(-10,0,-10,10,0,10,"grass_block");F(-1,1,-1,1,38,1,cc("light_gray"));
N(0,2,i=>{const c=cos(i*2.094),s=sin(i*2.094);P([[7*c,1,7*s],[2*c,26,2*s],[5*c,38,5*s]],WH);});
C(0,0,4,12,12,WH);C(0,0,6,38,38,WH);C(0,0,9,39,39,WH);C(0,0,7,40,41,gl("gray"));K(0,0,8,2,42,44,WH);F(0,45,0,0,52,0,"iron_bars");
//// fox-white crude
const o=tc("orange");F(0,2,0,12,5,3,o);X2([0,12],[0,3],(x,z)=>F(x,0,z,x,1,z,"dirt"));F(13,4,1,15,6,2,wl("orange"));S(14,7,1,o);S(15,5,1,"coal_block");F(-2,3,1,-1,3,1,o);S(-3,3,1,wl("white"));
//// witch-hut plain
E(3,0,4,9,0,10,(x,y,z)=>sin(x*.5)+cos(z*.4)>.8?"mud":"water");X2([0,6],[0,6],(x,z)=>F(x,0,z,x,7,z,"oak_log"));F(0,4,0,6,4,9,"spruce_planks");W(0,5,0,6,7,6,"spruce_planks");
X2([0,6],[0,6],(x,z)=>F(x,0,z,x,7,z,"oak_log"));GZ(-1,-1,7,7,8,"dark_oak","spruce_planks");F(3,5,6,3,6,6,A);S(0,6,3,A);S(6,6,3,A);S(5,5,8,"cauldron");
F(1,0,9,1,3,9,"oak_log");F(1,1,10,1,4,10,"ladder[facing=south]");S(9,1,8,"lily_pad");S(-3,1,7,"lily_pad");
//// tyrannosaurus-rex excellent
const g=(x,y,z)=>y>20&&((x+60+(y>>1))%6<2)?cc("green"):R(tc("green"),tc("green"),tc("green"),tc("lime"));
P([[-33,20,3,.5],[-24,19,1,1.8],[-14,20,0,3.4],[-4,20,0,5.4],[5,21,0,5.6],[11,24,0,3.8],[15,29,0,3.2]],g);
E(3,17.5,0,8,3,3.6,tc("white"));L(10,20,0,16,26,0,tc("white"),2,1.6);E(18,31,0,4.5,3.6,3.6,g);
N(19,28,x=>{const w=x>25?2:3,t=x>26?32:33,j=round(27-(x-18)*.45);F(x,30,-w,x,t-1,w,g);F(x,t,1-w,x,t,w-1,g);F(x,j+1,-4,x,29,4,A);F(x,30,1-w,x,30,w-1,tc("red"));
 if(x<28){F(x,j-1,-2,x,j,2,g);F(x,j,-1,x,j,1,tc("pink"));if(x%2)for(const s of PM)S(x,j+1,s*2,"quartz_block");}
 if(x%2==0)for(const s of PM){S(x,29,s*w,"quartz_block");if(x==24||x==26)S(x,28,s*w,"diorite_wall");}});S(28,29,0,"quartz_block");F(18,27,-1,18,29,1,tc("red"));
for(const s of PM){const o=s*3,z=s*5;S(19,32,s*4,cc("yellow"));S(20,32,s*4,BK);F(18,33,s*4,21,33,s*3,cc("green"));S(28,32,s,BK);
 P([[-3,19,s*4,4],[1+o,12,z,2.6],[-3+o,6,z,1.5],[-1+o,1.5,z,1.4]],g);
 for(const d of[-2,0,2]){L(-1+o,1,z,3+o,1,z+d,g,.8);F(4+o,0,z+d,5+o,0,z+d,"bone_block");}
 P([[9,20,s*4,1.2],[10,17,s*5,.8],[13,17,s*5,0]],g);for(const d of[0,1])S(14,16+d*2,s*5,"bone_block");F(13,16,s*5,13,18,s*5,g);}
for(const[x,y]of[[-22,21],[-18,23],[-14,24],[-10,25],[-6,26],[-2,26],[2,27],[6,27],[9,28],[12,32]])F(x,y-1,0,x,y,0,tc("brown"));
//// green-tractor crude
F(0,1,0,3,3,13,"emerald_block");F(0,4,9,3,8,13,wl("lime"));S(1,6,9,"glass");for(const x of[-1,4]){F(x,0,10,x,2,12,"obsidian");F(x,0,1,x,1,2,"obsidian");}F(1,4,2,1,10,2,"cobblestone");
//// petronas-towers wrong
const s="smooth_sandstone";N(0,17,y=>{const r=22-y;F(-r,y,-r,r,y,r,y%3==2?"cut_sandstone":s);});
N(0,5,i=>{const r=24-i*3;F(-r,i*3,-r,r,i*3+2,r,()=>R("stone_bricks","stone_bricks","mossy_stone_bricks"));W(-r,i*3+2,-r,r,i*3+2,r,"chiseled_stone_bricks");});
N(0,17,y=>{const r=27-y;F(-3,y,-r+1,3,y,r-1,"stone_bricks");F(-r+1,y,-3,r-1,y,3,"stone_bricks");F(-2,y,r,2,y,r,st("andesite","n"));F(-2,y,-r,2,y,-r,st("andesite","s"));
 F(r,y,-2,r,y,2,st("andesite","w"));F(-r,y,-2,-r,y,2,st("andesite","e"));});
W(-5,18,-5,5,23,5,"stone_bricks");F(-1,18,-5,1,21,5,A);F(-5,18,-1,5,21,1,A);F(-6,24,-6,6,24,6,"polished_andesite");F(-4,25,-4,4,26,4,"chiseled_stone_bricks");X2([-8,8],[-8,8],(x,z)=>S(x,18,z,"campfire"));
//// paddle-steamer hasty
F(0,0,0,20,2,6,"dark_oak_planks");F(4,3,1,16,5,5,WH);F(13,6,3,13,10,3,BK);CZ(9,3,3,7,7,cc("red"));CZ(9,3,3,-1,-1,cc("red"));
//// temple-heaven partly-wrong
N(0,1,i=>{const r=14-i*3;F(-r,i,-r,r,i,r,"stone_bricks");W(-r,i+1,-r,r,i+1,r,"andesite_wall");F(-2,i+1,r,2,i+1,r,A);F(-2,i,r+1,2,i,r+1,st("stone_brick","n"));});
for(const[r,y,h]of[[7,2,6],[4,10,5]]){W(-r,y,-r,r,y+h,r,WH);N(-r,r,i=>{for(const s of PM){F(i,y,s*r,i,y+h,s*r,cc("red"));F(s*r,y,i,s*r,y+h,i,cc("red"));}},r==7?3.5:4);
 W(-r,y+h-1,-r,r,y+h-1,r,GO);HS(-r-3,-r-3,r+3,r+3,y+h,"bamboo_mosaic");X2([-r-3,r+3],[-r-3,r+3],(x,z)=>{S(x,y+h,z,GO);S(x,y+h+1,z,"bamboo_slab");S(x,y+h-1,z,HL);});}
F(0,18,0,0,21,0,GO);F(-1,2,7,1,5,7,A);
//// shepherd-house crude
F(0,0,0,3,7,3,"dirt");F(1,0,3,1,1,3,A);F(-1,8,0,4,8,2,"cobblestone");S(2,5,3,"glass");W(6,0,-2,15,0,5,"oak_planks");F(8,0,1,9,1,1,wl("white"));S(12,0,3,wl("white"));
//// open-treasure good
const w=(x,y)=>y%2?"spruce_planks":"dark_oak_planks",i="polished_blackstone";F(-9,0,0,9,8,11,w);W(-9,8,0,9,8,11,i);W(-9,0,0,9,0,11,i);for(const x of[-9,-4,4,9])for(const z of[0,11])F(x,0,z,x,8,z,i);
F(-9,9,11,9,20,16,(x,y,z)=>{const d=hypot((y-14.5)/6,(z-11)/5);return d<=1&&(d>.72||abs(x)==9)&&([4,9].includes(abs(x))&&d>.72||z==11?i:"spruce_planks");});
F(-8,8,1,8,11,10,(x,y,z)=>y<=11.4-hypot(x/3.2,(z-6)/2.2)+rnd()*.7||y==8?R(GO,GO,GO,"raw_gold_block"):0);
F(-1,5,-1,1,8,-1,GO);S(0,6,-1,BK);F(0,19,10,0,20,10,GO);S(-4,11,4,"diamond_block");S(3,11,5,"emerald_block");S(6,9,2,"redstone_block");
for(const x of[-10,10]){F(x,4,4,x,4,7,"iron_block");S(x,5,4,"chain");S(x,5,7,"chain");}
E(6,0,-2,3,1.5,2,(x,y)=>y>=0&&GO);N(0,9,k=>S(-8+rnd()*11,0,-2-rnd()*3,"light_weighted_pressure_plate"));
//// wheat-farm hasty
F(0,0,0,11,0,9,"farmland");F(0,1,0,11,1,9,"wheat[age=7]");F(5,1,4,5,3,4,"oak_fence");F(4,3,4,6,3,4,"oak_fence");S(5,4,4,"carved_pumpkin");
//// pirate-ship excellent
const d="dark_oak_planks",sp="spruce_planks",bw=wl("black"),fe="dark_oak_fence";
const hw=x=>x>8?6.4*(1-((x-8)/16.5)**2):x<-12?6.4+(x+12)*.16:6.4;
N(-22,24,x=>{const t=x<-13?12:x>14?10:8,b=x>16?round((x-16)*.8):x<-19?-19-x:0;
 N(b,t,y=>{const w=round(hw(x)*min(1,sqrt((y-b+.6)/6)));F(x,y,-w,x,y,w,y==7?tc("red"):y==4?"stripped_spruce_wood":d);
  if(y==t){if(w)F(x,y,1-w,x,y,w-1,sp);for(const s of PM)S(x,y+1,s*w,x%4?fe:d);}});});
for(const s of PM){N(-10,10,x=>{S(x,6,s*6,BK);S(x,6,s*7,"polished_blackstone_wall");S(x,7,s*7,"spruce_trapdoor");},4);
 N(-20,-16,x=>F(x,9,s*round(hw(x)),x,10,s*round(hw(x)),gl("yellow")),2);F(-22,13,s*5,-22,14,s*5,fe);S(-22,15,s*5,"lantern");N(0,3,i=>S(-10-i,9+i,s*4,st("spruce","w")));}
N(-3,3,z=>F(-22,8,z,-22,10,z,gl("yellow")),2);F(-23,11,-4,-23,11,4,GO);F(-22,13,-4,-22,13,4,fe);F(-23,0,0,-22,6,0,d);D(-14,9,0,"spruce","west");S(-14,13,2,"grindstone");
for(const[x,h,w,b]of[[-15,34,6,17],[-1,42,9,14],[13,36,7,15]]){F(x,8,0,x,h,0,"spruce_log");const m=round(b+(h-b)*.48);
 for(const[lo,hi,q]of[[b,m,w],[m+2,h-5,w-2]]){F(x+1,hi+1,-q-1,x+1,hi+1,q+1,"spruce_log[axis=z]");
  N(lo,hi,y=>N(-q,q,z=>{const k=x==-1&&lo==b&&["..###..",".#####.",".#.#.#.",".#####.","..#.#..","#.....#",".##.##.","...#...",".##.##.","#.....#"][hi-2-y];
   S(x+1+round(2.2*sin((y-lo+.5)/(hi-lo+1)*PI)),y,z,k&&k[z+3]=="#"?wl("white"):bw);}));}
 for(const s of PM)L(x-3,x<-13?13:9,s*6,x-1,m+1,s,fe);N(1,5,i=>F(x-i,h-1,i>>1&1,x-i,h,i>>1&1,x==-1?bw:wl("red")));}
C(-1,0,2,38,38,sp);C(-1,0,2,39,39,fe,1);L(23,10,0,33,15,0,"spruce_log[axis=x]");L(33,15,0,14,35,0,"chain");N(19,29,x=>F(x,16,0,x,16+(30-x),0,bw));
F(4,9,-1,7,9,1,"spruce_trapdoor");F(-7,9,2,-6,9,3,"barrel");S(9,9,-3,"chest");S(25,9,0,GO);
//// copper-blocks excellent
const c="cut_copper",o="oxidized_cut_copper",p="copper_block",e="exposed_cut_copper";
F(0,0,0,20,0,14,"polished_deepslate");W(0,1,0,20,10,14,c);W(0,1,0,20,1,14,"deepslate_bricks");W(0,6,0,20,6,14,e);GX(-1,-1,21,15,10,o,c);
N(0,20,x=>{for(const z of[-1,15]){F(x,0,z,x,9,z,"exposed_copper");S(x,6,z,"chiseled_copper");}if(x<20){for(const z of[0,14]){F(x+2,2,z,x+3,5,z,"glass_pane");F(x+2,7,z,x+3,8,z,"orange_stained_glass_pane");}
 N(3,6,i=>{F(x+1,10+i,i-1,x+3,10+i,i-1,"glass");F(x+1,10+i,15-i,x+3,10+i,15-i,"glass");});}},5);
F(7,1,14,8,5,14,e);D(7,1,14,"copper","north");D(8,1,14,"copper","north");F(6,4,15,9,4,16,o+"_slab");S(6,3,16,HL);S(9,3,16,HL);F(7,0,15,8,0,15,st(c,"n"));
function gear(x,cy,cz,r,n,m){F(x,cy-r-2,cz-r-2,x+1,cy+r+2,cz+r+2,(i,y,z)=>{const d=hypot(y-cy,z-cz),a=atan2(y-cy,z-cz);
 return (d<=r+(cos(a*n)>0?2:0)&&(d>r-1.6||d<1.8||y==cy||z==cz))&&m;});F(20,cy,cz,x+2,cy,cz,"iron_block");}
gear(22,12,6,7,10,"raw_gold_block");gear(22,4,14,2.5,6,p);CX(12,7,2,0,0,"glass");F(20,2,3,20,4,8,"glass_pane");
C(-5,5,3,0,9,(x,y)=>y%4==0?"polished_deepslate":y>4&&y<8?gl("cyan"):p);E(-5,10,5,2.5,1.5,2.5,o);C(-5,5,1,5,7,"sea_lantern");
P([[-5,11,5,.7],[-5,15,5,.7],[0,15,5,.7]],p);P([[-5,2,8,.7],[-5,2,12,.7],[-2,2,12,.7],[-2,8,12,.7],[0,8,12,.7]],p);
P([[1,0,16],[1,7,16],[13,7,16],[13,9,16],[18,9,16],[18,0,16]],"weathered_copper");for(const x of[4,11])S(x,7,16,"copper_bulb[lit=true]");S(18,3,17,"redstone_block");
for(const[x,h]of[[4,23],[9,21]]){C(x,2,1,11,h,(i,y)=>y%4==0?"copper_grate":p);S(x,h+1,2,"campfire");E(x-1,h+4,2,1.4,1,1.2,gl("white"));}
N(12,20,x=>S(x,18,7,o),4);N(12,20,x=>S(x,19,7,"lightning_rod"),4);["anvil","blast_furnace","smithing_table","crafting_table","grindstone","barrel"].forEach((b,i)=>S(3+i*3,1,2,b));
//// railway-station crude
F(0,0,0,22,0,2,"cobblestone");F(3,0,3,9,4,6,"oak_planks");F(5,1,3,6,2,3,A);F(14,1,1,14,7,1,"stone");F(13,8,1,15,10,1,wl("white"));S(14,9,1,wl("black"));F(0,0,-3,14,0,-3,"iron_block");
//// covered-wagon hasty
F(0,1,0,4,2,9,"oak_planks");F(0,3,0,4,5,9,wl("white"));F(1,3,0,3,4,9,A);X2([-1,5],[1,7],(x,z)=>F(x,0,z,x,1,z+1,"dark_oak_planks"));
//// beach-bungalow plain
X2([0,10],[-3,8],(x,z)=>F(x,0,z,x,5,z,"jungle_log"));F(0,1,-3,10,1,8,"birch_planks");W(0,2,0,10,5,8,"birch_planks");
N(0,5,i=>F(-1+i,6+i,-4+i,11-i,6+i,9-i,"hay_block"));D(5,2,0,"jungle","south");for(const x of[2,7])F(x,3,0,x+1,4,0,"glass_pane");for(const x of[0,10])F(x,3,3,x,4,5,"glass_pane");
F(4,0,-4,6,0,-4,st("birch","s"));F(1,2,-3,3,2,-3,"jungle_fence");F(7,2,-3,9,2,-3,"jungle_fence");
//// blue-pickup excellent
const b=cc("blue"),g=cc("gray"),I="iron_block",G=gl("light_gray");
F(1,2,-3,30,3,3,g);F(0,3,-5,31,7,5,b);F(2,8,-4,9,8,4,b);F(1,6,-5,30,6,5,cc("light_blue"));F(9,8,-5,31,8,5,b);
F(20,6,-4,30,8,4,A);F(20,5,-4,30,5,4,(x,y,z)=>z%2?"spruce_planks":g);for(const z of[-5,5])F(20,9,z,31,9,z,"smooth_stone_slab");
N(9,12,y=>{const x=y;F(x,y,-5,19,y,5,b);F(x,y,-4,x,y,4,G);F(x+1,y,-4,18,y,4,A);if(y<12){for(const z of[-5,5])F(x+2,y,z,17,y,z,G);F(19,y,-3,19,y,3,G);}});
F(13,13,-4,19,13,4,b);F(11,6,-4,18,8,4,A);F(15,6,-4,17,6,4,wl("brown"));F(18,6,-4,18,8,4,wl("brown"));F(10,8,-4,11,8,4,BK);S(12,8,2,"grindstone");
F(0,4,-3,0,7,3,BK);F(-1,5,-3,-1,7,3,"iron_bars");F(-1,3,-5,-1,3,5,I);F(32,3,-5,32,3,5,I);F(32,4,-1,32,4,1,WH);F(31,7,-1,31,7,1,BK);
for(const s of PM){for(const x of[6,25]){CZ(x,3,4,s*4,s*6,(p,y)=>y>3&&b);CZ(x,3,3,s*4,s*6,BK);CZ(x,3,1,s*6,s*6,I);S(x,3,s*6,g);}
 F(0,6,s*4,0,7,s*5,"sea_lantern");F(0,5,s*4,0,5,s*5,cc("orange"));F(31,5,s*5,31,7,s*5,"redstone_block");F(10,9,s*6,10,10,s*6,BK);S(16,7,s*5,I);
 F(11,2,s*6,20,2,s*6,"smooth_stone_slab[type=top]");F(21,6,s*4,21,12,s*4,"polished_blackstone_wall");}
F(21,13,-4,21,13,4,"polished_blackstone_slab");N(-3,3,z=>S(21,13,z,"ochre_froglight"),2);F(27,6,-2,29,8,0,"hay_block");F(23,6,1,24,7,2,"barrel");F(29,2,4,32,2,4,"andesite_wall");
//// sea-turtle plain
const s=tc("lime");E(0,1,0,6,4,8,(x,y)=>y>=1&&cc("green"));E(0,0,0,5,0,7,"sandstone");E(0,2,10,2,1.6,3,s);
for(const k of PM){N(0,6,i=>F(k*(5+i),1,3-floor(i*.5),k*(5+i),1,6-floor(i*.8),s));F(k*3,1,-10,k*5,1,-6,s);S(k*2,3,11,BK);}S(0,1,-9,s);
//// half-timbered excellent
const lg="dark_oak_log",pl=WH;F(0,0,0,16,0,10,"cobblestone");F(1,0,1,15,0,9,"spruce_planks");W(0,1,0,16,4,10,"calcite");W(0,1,0,16,1,10,()=>R("cobblestone","stone_bricks","mossy_cobblestone"));
F(-1,5,-1,17,5,11,"spruce_planks");W(-1,6,-1,17,9,11,pl);GX(-2,-2,18,12,10,"deepslate_tile",pl);
for(const y of[5,10]){for(const z of[-1,11])F(-1,y,z,17,y,z,lg+"[axis=x]");for(const x of[-1,17])F(x,y,0,x,y,10,lg+"[axis=z]");}
for(const[z,u,f]of[[0,-1,"s"],[10,11,"n"]]){N(0,16,x=>{F(x,1,z,x,4,z,lg);S(x,4,u,st("dark_oak",f,1));if(x<16)F(x+1,2,z,x+3,3,z,"glass_pane");},4);
 N(-1,17,x=>F(x,6,u,x,9,u,lg),3);N(0,5,i=>{const x=i*3;if(i==1||i==4){L(x,6,u,x+1,9,u,"dark_oak_planks");}
  else{F(x,7,u,x+1,8,u,"glass_pane");F(x,6,u+u-z,x+1,6,u+u-z,lv("flowering_azalea"));}});}
for(const[x,u]of[[0,-1],[16,17]]){F(x,1,5,x,4,5,lg);N(2,8,z=>F(u,6,z,u,z==5?16:13,z,lg),3);F(u,14,3,u,14,7,lg+"[axis=z]");
 for(const z of[3,6]){F(u,7,z,u,8,z+1,"glass_pane");F(u,12,z,u,12,z+1,"glass_pane");}for(const z of[2,7])F(x,2,z,x,3,z+1,"glass_pane");}
F(5,11,-1,11,11,2,pl);GZ(4,-2,12,3,11,"deepslate_tile",pl);F(8,10,-1,8,14,-1,lg);S(7,12,-1,"glass_pane");S(9,12,-1,"glass_pane");
F(5,1,0,7,3,0,"spruce_planks");D(6,1,0,"spruce","south");F(5,0,-1,7,0,-1,st("stone_brick","s"));S(5,4,-1,HL);S(7,4,-1,HL);
F(14,1,7,15,19,8,"bricks");S(14,20,7,"campfire");S(14,1,7,"campfire");
F(-1,7,-5,-1,7,-2,"dark_oak_fence");S(-1,6,-4,"chain");F(-1,4,-4,-1,5,-3,"honeycomb_block");S(-1,5,-5,"oak_fence");S(-1,6,-3,"chain");
F(17,0,1,18,0,3,"barrel");F(17,1,1,17,1,2,"barrel");
for(const[x,y,z]of[[10,0,-4],[15,0,-4],[3,1,3],[11,1,3]]){S(x,y,z,"spruce_fence");S(x,y+1,z,"oak_pressure_plate");S(x-1,y,z,st("oak","w"));S(x+1,y,z,st("oak","e"));}
F(2,1,7,8,1,7,"stripped_spruce_log[axis=x]");F(2,1,9,8,1,9,"barrel");S(3,2,7,"brewing_stand");S(7,2,7,"lantern");F(12,1,9,12,5,9,"ladder[facing=north]");
N(2,12,x=>{S(x,6,0,"red_bed[part=head,facing=north]");S(x,6,1,"red_bed[part=foot,facing=north]");},5);
//// hagia-sophia hasty
F(-14,0,-14,14,0,14,"stone");E(0,9,0,6,5,6,cc("gray"));F(-8,1,-8,8,8,8,tc("pink"));X2([-12,12],[-12,12],(x,z)=>F(x,1,z,x,18,z,"sandstone"));
