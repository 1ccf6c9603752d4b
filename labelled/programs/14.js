const {abs,sin,cos,hypot,round,floor,ceil,max,min,sqrt,atan2,PI,random}=Math, A="air";
const c=n=>n+"_concrete", wl=n=>n+"_wool", tc=n=>n+"_terracotta", gl=n=>n+"_stained_glass";
const st=(n,f,t)=>n+"_stairs[facing="+{n:"north",s:"south",e:"east",w:"west"}[f]+(t?",half=top]":"]");
const R=(...a)=>()=>a[floor(random()*a.length)];
function N(a,b,f,s=1){for(let i=a;i<=b+1e-9;i+=s)f(i);}
function S(x,y,z,n){if(typeof n=="function")n=n(x,y,z);if(n)safeSetBlock(round(x),round(y),round(z),n);}
function F(a,b,d,e,f,g,n){[a,e]=[round(min(a,e)),round(max(a,e))];[b,f]=[round(min(b,f)),round(max(b,f))];[d,g]=[round(min(d,g)),round(max(d,g))];
 if(typeof n=="string")safeFill(a,b,d,e,f,g,n);else N(a,e,x=>N(b,f,y=>N(d,g,z=>S(x,y,z,n))));}
const B=f=>{f(1);f(-1);}, Q=f=>B(s=>B(t=>f(s,t)));
const MX=(a,b,d,e,f,g,n)=>B(s=>F(a*s,b,d,e*s,f,g,n)), MZ=(a,b,d,e,f,g,n)=>B(s=>F(a,b,d*s,e,f,g*s,n));
function W(a,b,d,e,f,g,n){F(a,b,d,e,f,d,n);F(a,b,g,e,f,g,n);F(a,b,d,a,f,g,n);F(e,b,d,e,f,g,n);}
function U(a,b,d,e,f,g,t,n){N(floor(a),ceil(e),x=>N(floor(b),ceil(f),y=>N(floor(d),ceil(g),z=>{if(t(x,y,z))S(x,y,z,n);})));}
function E(x,y,z,a,b,d,n,lo=-999){U(x-a,max(y-b,lo),z-d,x+a,y+b,z+d,(i,j,k)=>hypot((i-x)/(a+.3),(j-y)/(b+.3),(k-z)/(d+.3))<=1,n);}
function C(x,y,z,r,h,n,t=99){U(x-r,y,z-r,x+r,y+h-1,z+r,(i,j,k)=>{const d=hypot(i-x,k-z);return d<=r+.4&&d>r+.4-t;},n);}
function CX(x,y,z,r,h,n,t=99){U(x,y-r,z-r,x+h-1,y+r,z+r,(i,j,k)=>{const d=hypot(j-y,k-z);return d<=r+.4&&d>r+.4-t;},n);}
function CZ(x,y,z,r,h,n,t=99){U(x-r,y-r,z,x+r,y+r,z+h-1,(i,j,k)=>{const d=hypot(i-x,j-y);return d<=r+.4&&d>r+.4-t;},n);}
function K(x,y,z,r,q,h,n){N(0,h-1,i=>C(x,y+i,z,r+(q-r)*i/(h-1),1,n));}
function L(a,b,d,e,f,g,n,r=0,q=r){const m=max(abs(e-a),abs(f-b),abs(g-d),1);
 N(0,ceil(m),i=>{const t=i/ceil(m),x=a+(e-a)*t,y=b+(f-b)*t,z=d+(g-d)*t,p=r+(q-r)*t;S(x,y,z,n);if(p)E(x,y,z,p,p,p,n);});}
function P(p,n){N(1,p.length-1,i=>{const a=p[i-1],b=p[i];L(a[0],a[1],a[2],b[0],b[1],b[2],n,a[3]||0,b[3]||0);});}
function O(k,r,f,o=0){N(0,k-1,i=>f(r*cos(o+i*2*PI/k),r*sin(o+i*2*PI/k),i));}
function GX(a,d,e,g,y,n,w){for(let i=0;d<=g;d++,g--,y++,i++){if(w&&i){F(a+1,y,d,a+1,y,g,w);F(e-1,y,d,e-1,y,g,w);}
 if(d==g)F(a,y,d,e,y,d,n+"_slab[type=double]");else{F(a,y,d,e,y,d,st(n,"s"));F(a,y,g,e,y,g,st(n,"n"));}}}
function GZ(a,d,e,g,y,n,w){for(let i=0;a<=e;a++,e--,y++,i++){if(w&&i){F(a,y,d+1,e,y,d+1,w);F(a,y,g-1,e,y,g-1,w);}
 if(a==e)F(a,y,d,a,y,g,n+"_slab[type=double]");else{F(a,y,d,a,y,g,st(n,"e"));F(e,y,d,e,y,g,st(n,"w"));}}}
function H(a,d,e,g,y,n,k=99){for(;a<=e&&d<=g&&k--;a++,e--,d++,g--,y++){F(a,y,d,e,y,g,n+"_slab[type=double]");
 if(a<e&&d<g){F(a,y,d,a,y,g,st(n,"e"));F(e,y,d,e,y,g,st(n,"w"));F(a,y,d,e,y,d,st(n,"s"));F(a,y,g,e,y,g,st(n,"n"));}}}
function D(x,y,z,n,f){S(x,y,z,`${n}_door[facing=${f},half=lower]`);S(x,y+1,z,`${n}_door[facing=${f},half=upper]`);}
function T(x,y,z,h,r,n="oak"){E(x,y+h,z,r,r*.7,r,n+"_leaves");F(x,y,z,x,y+h-1,z,n+"_log");}
const BK=c("black"),WH=c("white"),GY=c("gray"),LG=c("light_gray"),RD=c("red"),YE=c("yellow"),GO="gold_block",IR="iron_block",HL="lantern[hanging=true]";
//// copper-blocks good
F(0,0,0,18,1,12,"polished_deepslate");W(0,2,0,18,9,12,R("copper_block","cut_copper","cut_copper"));
N(0,18,x=>{for(const z of[0,12]){F(x,2,z,x,9,z,"exposed_cut_copper");if(x<18)F(x+2,4,z,x+4,7,z,"glass");}},6);
GX(-1,-1,19,13,9,"oxidized_cut_copper","cut_copper");
N(3,13,x=>N(2,5,i=>{F(x,10+i,i,x+2,10+i,i,"glass");F(x,10+i,12-i,x+2,10+i,12-i,"glass");}),5);
F(8,2,12,10,5,12,A);F(8,1,13,10,1,13,st("cut_copper","n"));F(7,0,13,11,0,14,"polished_deepslate");F(7,6,13,11,6,14,"cut_copper_slab");
S(7,5,13,HL);S(11,5,13,HL);F(0,4,4,0,7,8,"glass");
CX(20,9,6,6,1,"raw_gold_block",2);O(10,7.3,(a,b)=>E(20,9+a,6+b,0,1,1,"raw_gold_block"));O(4,5,(a,b)=>L(20,9,6,20,9+a,6+b,"copper_block"));
CX(19,9,6,1,3,"polished_deepslate");
C(-5,0,6,3,7,"copper_block");C(-5,3,6,3,2,"glass",1);E(-5,7,6,3,2,3,"weathered_copper",7);
P([[-5,9,6],[-5,13,6],[0,13,6]],"copper_block");P([[-5,2,9],[-5,2,14],[1,2,14],[1,8,14],[5,8,14],[5,8,12]],"exposed_copper");
for(const[x,h]of[[4,12],[12,9]]){C(x,10,2,1,h,"copper_block");C(x,9+h,2,1.5,1,"chiseled_copper");S(x,10+h,2,"campfire");}
F(2,2,1,5,2,1,"blast_furnace[facing=south]");S(9,2,3,"anvil");F(13,2,1,16,2,1,"crafting_table");
//// fox-white excellent
const o=c("orange"),w=wl("white"),b=wl("black");
E(0,11,0,10,4,4,(x,y)=>y<9?w:y>14?tc("orange"):o);E(7,12,0,4,5,4,o);
B(s=>{const leg=(x,y)=>y<5?b:o;
 P([[7,10,3*s,1.8],[7+s,5,3*s,1],[7+s*2,1,3*s,.9]],leg);F(7+s*2,0,2*s,9+s*2,0,4*s,b);
 E(-6,10,3*s,3,4,1.6,o);P([[-6,8,3*s,1.8],[-9+s,4,3*s,1],[-8+s,1,3*s,.9]],leg);F(-9+s,0,2*s,-6+s,0,4*s,b);});
L(8,14,0,12,18,0,o,3.3);E(11,13,0,2.5,4.5,2.6,w);
E(13,20,0,4,3.5,4.3,(x,y)=>y<19&&x>11?w:o);
B(s=>L(13,18,3*s,12,18,6*s,w,1.3,0));
N(16,22,x=>{const r=x<19?2:x<22?1:0;F(x,18,-r,x,18,r,w);F(x,19,-r,x,x<20?20:19,r,o);if(x<20)F(x,17,1-r,x,17,r-1,w);});
F(22,19,0,23,19,0,BK);
B(s=>{F(16,21,2*s,17,21,2*s,BK);S(16,21,3*s,BK);S(16,22,2*s,o);
 N(0,5,i=>{const a=[1,1,2,2,3,3][i],e=[4,5,5,4,4,3][i];F(11,22+i,a*s,12,22+i,e*s,i>3?b:o);});
 F(12,23,3*s,12,25,3*s,w);S(12,24,4*s,w);});
P([[-9,13,0,1.3],[-14,12,0,2.8],[-19,12,1,3.8],[-24,15,2,3],[-28,19,3,.4]],(x,y,z)=>x-y*.6+((y+z)&1)<-30?w:o);
//// pirate-ship partly-wrong
N(-18,20,x=>{const w=5*sqrt(max(0,1-(x>0?x/20.5:x/26)**2));N(0,6,y=>{const r=w*(.35+.65*min(1,y/4));
 if(x<15+y)F(x,y,-r,x,y,r,y==4?tc("yellow"):y==6?"oak_planks":"dark_oak_planks");});MZ(x,7,round(w),x,7,round(w),"spruce_fence");});
F(-18,7,-4,-11,10,4,"spruce_planks");W(-18,11,-4,-11,11,4,"spruce_fence");F(-18,8,-2,-18,9,2,"glass_pane");D(-11,7,0,"oak","east");
N(-9,9,x=>MZ(x,5,5,x,5,6,"coal_block"),4);L(19,7,0,28,11,0,"spruce_log[axis=x]");
for(const[x,h]of[[-4,32],[9,27]]){F(x,7,0,x,h,0,"spruce_log");
 for(const[a,b,r]of[[10,h-13,7],[h-10,h-4,5]]){F(x,b+1,-r-1,x,b+1,r+1,"spruce_log[axis=z]");N(a,b,y=>{const p=x+1+2*sin((y-a)/(b-a)*PI);F(p,y,-r,p,y,r,wl("white"));});}
 F(x-4,h-1,0,x-1,h,0,wl("red"));}
L(9,26,0,27,11,0,"oak_fence");MZ(-18,12,4,-18,12,4,"lantern");MZ(2,7,3,3,7,3,"barrel");
//// tyrannosaurus-rex excellent
const g=R(tc("green"),tc("green"),tc("green"),c("green")),be="smooth_sandstone",dk=wl("green");
const sk=(x,y,z)=>((z+99)%6<2&&y>21)?dk:g();
P([[0,21,-36,.3],[0,19,-28,1.4],[0,20,-18,2.8],[0,20,-7,5],[0,21,2,6],[0,24,9,4.4],[0,30,13,3.4]],sk);
E(0,17,2,3.5,3,7,be);L(0,20,9,0,27,14,be,2.8,2);
E(0,33,16,4,3.7,4.5,g);N(18,28,z=>{const w=z>26?2:3;F(-w,32,z,w,z<23?35:34,z,g);F(1-w,32,z,w-1,z<23?36:35,z,g);F(1-w,31,z,w-1,31,z,tc("red"));});
N(16,26,z=>{const y=29-floor((z-16)/3),w=z>23?2:3;F(-w,y-1,z,w,y,z,g);F(1-w,y-2,z,w-1,y-2,z,be);F(1-w,y,z,w-1,y,z,tc("pink"));
 if(z>19&&z%2==0)MX(w,y+1,z,w,y+1,z,WH);});
N(19,27,z=>MX(z>26?2:3,z%4==1?30:31,z,z>26?2:3,31,z,WH),2);MX(1,30,28,1,31,28,WH);F(-2,29,19,2,31,19,tc("red"));
MX(4,34,17,4,34,18,YE);MX(4,34,19,4,34,19,BK);MX(3,35,16,4,35,19,dk);MX(1,34,28,1,34,28,BK);
B(s=>{const z=s*3-4;E(5*s,17,-4,2.8,6,5,g);P([[5*s,15,-3,3],[6*s,10,z+3,2.3],[6*s,5,z-2,1.5],[6*s,2,z,1.5]],g);
 F(5*s,0,z-1,7*s,1,z+2,g);N(-1,1,t=>{L(6*s+t,0,z+2,6*s+t*2,0,z+5,g);L(6*s+t,1,z+2,6*s+t*2,1,z+4,g);S(6*s+t*2,0,z+6,"bone_block");});
 P([[4*s,22,9,1.2],[5*s,19,11,.7],[5*s,20,14]],g);S(5*s,19,15,"bone_block");S(4*s,20,15,"bone_block");});
for(const[z,y]of[[-27,21],[-23,22],[-19,23],[-15,24],[-11,25],[-7,26],[-3,27],[1,28],[5,29]])F(0,y-1,z,0,y,z+1,tc("brown"));
//// small-temple wrong
F(-5,3,-2,9,4,2,GY);F(1,5,-2,9,8,2,c("green"));F(9,5,-1,9,7,1,"iron_bars");F(8,5,-1,8,7,1,BK);MZ(10,7,2,10,7,2,"glowstone");
F(-6,5,-3,0,7,3,c("green"));W(-6,8,-3,0,12,3,"glass");for(const x of[-6,0])MZ(x,8,3,x,12,3,BK);F(-7,13,-3,1,13,3,WH);
S(-4,8,0,st("blackstone","w"));MZ(2,7,2,8,7,2,YE);F(5,9,1,5,13,1,"polished_blackstone_wall");S(-5,14,2,"shroomlight");
for(const z of[-6,4]){CZ(-4,4,z,4,3,"coal_block");CZ(-4,4,z,2,3,YE);F(-7,9,z,-1,9,z+2,c("green"));}
for(const z of[-4,3]){CZ(7,2,z,2,2,"coal_block");CZ(7,2,z,1,2,YE);}
F(-12,3,0,-6,3,0,GY);F(-24,4,-4,-12,4,4,"spruce_planks");W(-24,5,-4,-12,6,4,"spruce_fence");F(-23,5,-3,-13,7,3,"hay_block");F(-21,8,-2,-16,8,2,"hay_block");
for(const z of[-5,5])for(const x of[-21,-15]){CZ(x,2,z,2,1,"coal_block");S(x,2,z,RD);}
//// open-treasure wrong
K(0,0,0,4,2.5,12,"mushroom_stem");C(0,8,0,4,1,"white_wool",1.5);
E(0,12,0,11,7,11,RD,12);C(0,11,0,10,1,"smooth_sandstone");
O(9,9.3,(x,z)=>E(x,14.5,z,1.3,1.3,1.3,WH));O(5,5,(x,z)=>E(x,18,z,1.4,.8,1.4,WH),.4);
for(const[x,z,h,r]of[[12,7,5,4],[-9,10,3,3]]){C(x,0,z,1,h,"mushroom_stem");E(x,h,z,r,r*.7,r,"red_mushroom_block",h);}
//// desk-lamp excellent
const m="polished_andesite";
C(0,0,0,7,1,BK);C(0,1,0,7,1,RD);C(0,2,0,5.5,1,RD);C(0,3,0,2,2,GY);F(4,3,0,4,3,1,WH);
B(s=>{L(0,5,s,-8,20,s,m);L(1,5,s,-7,20,s,m);L(-8,21,s,6,33,s,m);L(-8,22,s,6,34,s,m);});
L(3,5,0,-4,19,0,IR);L(-5,20,0,7,30,0,IR);L(-2,5,0,-6,13,0,"chain");F(-5,13,-1,-3,13,1,GY);
for(const[x,y]of[[0,5],[-7,21],[6,33]]){CZ(x,y,-1,2,3,RD);CZ(x,y,-2,1,5,BK);MZ(x,y,3,x,y,3,IR);}
F(2,17,-12,26,40,12,(x,y,z)=>{const t=(x-9)*.6-(y-34)*.8,r=hypot((x-9)*.8+(y-34)*.6,z);
 if(t<-3||t>11.5)return;const q=t<-2?2:t<2?3.2:3.2+5.3*sqrt((t-2)/9.5);
 if(r>q)return;if(t<3.5||r>q-1.2)return t>10.4?IR:RD;if(r>q-2.1&&t<10.5)return WH;});
L(11,31,0,14,27,0,"ochre_froglight",1.3,2.6);
P([[-7,0,0],[-11,0,0],[-11,0,3],[-13,0,3],[-13,0,7],[-9,0,7],[-9,0,10]],wl("black"));F(-10,0,11,-8,1,12,WH);S(-10,0,13,GO);S(-8,0,13,GO);
//// monster-truck excellent
const b=c("blue"),w=gl("black");
for(const z of[-10,10]){F(-6,6,z-1,6,7,z+1,GY);E(0,6,z,2,2,2,LG);
 for(const x of[-11,6]){CX(x,6,z,5.4,6,"coal_block");O(12,5.9,(a,d,i)=>F(x+(i%2?0:3),6+a,z+d,x+(i%2?2:5),6+a,z+d,"blackstone"));}
 B(s=>{CX(11*s,6,z,3,1,A);CX(10*s,6,z,3,1,c("lime"));CX(10*s,6,z,2,1,IR);S(11*s,6,z,GO);
  B(t=>L(4*s,7,z+t,3*s,13,z+3*t,(x,y)=>y%2?YE:RD));L(3*s,6,z,3*s,10,0,c("lime"));});}
MX(3,11,-14,3,12,14,GY);F(-2,10,-3,2,12,3,GY);
F(-6,13,-15,6,18,15,b);F(-5,16,5,5,18,14,A);F(-5,15,5,5,15,14,BK);F(-5,19,-14,5,19,-6,b);
N(0,4,i=>{const z=-6+floor(i*.7);F(-6,19+i,z,6,19+i,4,w);F(-5,19+i,z+1,5,19+i,3,A);MX(6,19+i,z,6,19+i,z,b);MX(6,19+i,3,6,19+i,4,b);});
F(-6,24,-3,6,24,4,b);MX(1,24,-3,2,24,4,WH);MX(1,19,-14,2,19,-7,WH);MX(2,19,1,4,21,1,wl("red"));
N(-14,6,z=>{const h=15+round(1.6*sin(z*1.1))-(z>0?1:0)+1;MX(6,14,z,6,h,z,c("orange"));if(z<0)MX(6,14,z,6,max(14,h-2),z,YE);});
for(const z of[-10,10])MX(7,14,z-4,7,14,z+4,BK);
F(-3,15,-15,3,17,-15,BK);F(-3,15,-16,3,17,-16,"iron_bars");MX(4,16,-15,5,17,-15,"sea_lantern");F(-7,13,-17,7,14,-16,IR);F(-7,13,16,7,13,16,IR);
MX(5,16,15,6,17,15,"redstone_block");F(-1,20,-11,1,21,-9,IR);F(-1,21,-12,1,21,-12,RD);MX(7,20,-4,8,20,-4,BK);
B(s=>{F(5*s,16,6,5*s,25,6,IR);L(5*s,25,6,5*s,19,13,IR);});F(-5,25,6,5,25,6,IR);N(-3,3,x=>S(x,26,6,"glowstone"),2);
F(-5,19,14,-5,28,14,"iron_bars");F(-5,26,15,-5,28,18,(x,y,z)=>(y+z)%2?WH:BK);
//// penguin huge
const or=c("orange");
const sh=(x,y,z,a,b,d,n)=>E(x,y,z,a,b,d,(i,j,k)=>hypot((i-x)/a,(j-y)/b,(k-z)/d)>.84?n(i,j,k):0);
sh(0,33,0,20,31,18,(x,y,z)=>z<-3&&hypot(x/16,(y-31)/28)<1?(y>53?YE:WH):BK);
sh(0,68,-1,12,13,12,(x,y,z)=>z<-3&&hypot((abs(x)-5)/5,(y-68)/7)<1?WH:BK);
B(s=>{E(5*s,71,-11,1.5,2,1.5,BK);S(5*s,72,-12,WH);E(11*s,63,-2,1,3,3,YE);
 N(0,34,i=>E((14+i*.42)*s,54-i,1,2,2,2+5*sin(i/36*PI),BK));
 E(8*s,1,-6,6,3,10,or,0);N(-1,1,t=>L(8*s+t*3,1,-11,8*s+t*5,1,-20,or,1));});
L(0,66,-12,0,64,-23,or,3.2,.5);L(0,11,11,0,2,25,BK,6,1.5);
//// snail-spiral busy
F(-22,0,-12,22,0,12,R("grass_block","grass_block","moss_block","coarse_dirt"));
E(0,2,0,16,2,4,tc("lime"),1);L(13,3,0,16,9,0,tc("yellow"),2.5);E(19,13,2,3,2,3,tc("lime"));
N(0,70,i=>{const a=i*.27,r=1+i*.14;E(-3+r*cos(a),17+r*sin(a),i*.14-6,1.2,1.2,1.2,R(tc("brown"),tc("orange"),"terracotta",wl("purple"),"honeycomb_block"));});
B(s=>{F(16,16,3*s,16,20,3*s,"oak_fence");F(18,22,3*s,19,23,3*s+1,WH);S(20,22,3*s,BK);});
F(-22,2,-1,-16,2,1,"slime_block");
N(1,35,i=>S(random()*42-21,1+random()*3,random()*24-12,R("poppy","oak_leaves","mossy_cobblestone","red_mushroom_block","dandelion")));
F(-14,1,8,-14,4,8,"mushroom_stem");C(-12,6,8,2,1,RD);
//// small-sailing excellent
N(-8,11,x=>{const w=x>0?3.4*(1-(x/11.5)**2):3.4-x*x/55,top=x>6?4:3;
 N(0,top,y=>{if(x>6+y*1.5||x<-6-y)return;const r=round(w*[.25,.65,.9,1,1][y]);
  F(x,y,-r,x,y,r,y==0?tc("red"):y==1?WH:y==2?c("blue"):"stripped_spruce_wood");
  if(y>1&&r>0&&x>-8&&x<6)F(x,y,1-r,x,y,r-1,y==2?"birch_planks":A);});
 const r=round(w);if(x<7)MZ(x,4,r,x,4,r,"spruce_slab");});
F(-8,4,-1,-8,4,1,"spruce_slab");F(-5,3,-2,-5,3,2,"oak_slab");F(-1,3,-2,-1,3,2,"oak_slab");S(4,3,1,"barrel");S(-7,3,-1,"chest[facing=east]");
F(2,3,0,2,22,0,"stripped_oak_log");F(-8,6,0,1,6,0,"stripped_oak_log[axis=x]");
N(7,21,y=>{const l=max(1,round(10*(1-((y-7)/15)**1.25)));N(1,l,i=>S(2-i,y,i>2&&i<l-1&&y>7?1:0,wl("white")));});
N(6,18,y=>{const e=4+round((18-y)*.62);N(4,e,x=>S(x,y,x>4&&x<e-1?1:0,wl("white")));});
S(3,19,0,"oak_fence");S(3,18,0,"oak_fence");F(11,4,0,13,4,0,"spruce_slab[type=top]");F(11,5,0,11,5,0,"oak_fence");
F(2,23,0,2,24,0,"oak_fence");F(0,24,0,1,24,0,wl("red"));F(-1,23,0,1,23,0,wl("red"));
F(-9,0,0,-9,4,0,"dark_oak_planks");F(-10,0,0,-10,1,0,"dark_oak_planks");F(-9,5,0,-7,5,0,"dark_oak_fence");S(-8,5,2,"lantern");
//// football-stadium excellent
F(-40,-1,-32,40,0,32,"smooth_stone");F(-22,0,-14,22,0,14,x=>floor((x+22)/3)%2?c("green"):"moss_block");
W(-19,0,-11,19,0,11,WH);F(0,0,-11,0,0,11,WH);C(0,0,0,4,1,WH,1);S(2,1,1,wl("white"));
B(s=>{W(13*s,0,-6,19*s,0,6,WH);W(17*s,0,-3,19*s,0,3,WH);S(15*s,0,0,WH);MZ(19*s,1,3,19*s,3,3,"diorite_wall");F(19*s,4,-3,19*s,4,3,"quartz_slab");
 F(21*s,1,-3,21*s,3,3,"cobweb");F(20*s,3,-3,20*s,3,3,"cobweb");});
N(-37,37,x=>N(-29,29,z=>{const a=max(0,abs(x)-18),b=max(0,abs(z)-10),d=round(hypot(a,b))-5;if(d<0||d>12)return;
 const u=a>b?z:x,f=a>b?(x>0?"e":"w"):(z>0?"s":"n");
 if(d==0)S(x,1,z,c(["blue","white","yellow"][floor((u+40)/4)%3]));
 else if(d<11){const h=d+(d>5?1:0);F(x,1,z,x,h,z,LG);S(x,h+1,z,st(u%8==0?"stone":d==5||d==6?"quartz":d<5?"red_nether_brick":"mangrove",f));}
 else if(d==11)F(x,1,z,x,13,z,(i,y)=>y<4&&abs(u%8)==4?A:y==6||y==7||y==10?gl("light_blue"):y==12?RD:WH);
 else if(u%4==0&&(!a||!b))F(x,1,z,x,16,z,"quartz_pillar");
 if(d>6&&abs(x)<21)S(x,d>9?16:17,z,x%4==0?IR:d>9?"smooth_quartz":gl("white"));}));
Q((s,t)=>{const x=34*s,z=26*t;F(x-1,1,z-1,x+1,2,z+1,GY);F(x,3,z,x,26,z,IR);
 F(x-3,25,z,x+3,29,z,GY);F(x-3,25,z-t,x+3,29,z-t,(i,y)=>y%2?"sea_lantern":IR);S(19*s,1,11*t,"yellow_banner");});
MZ(-34,13,4,-34,15,4,GY);F(-34,15,-6,-34,20,6,BK);MZ(-33,16,2,-33,19,4,"glowstone");MZ(-33,17,3,-33,18,3,BK);S(-33,17,0,WH);
N(-24,24,x=>B(s=>T(x,1,31*s,3,1.5)),12);
//// petrol-station ordinary
F(0,0,0,26,0,22,GY);W(5,1,1,20,5,7,WH);F(5,6,1,20,6,7,RD);F(7,2,7,11,4,7,"glass");F(15,2,7,18,4,7,"glass");D(13,1,7,"iron","south");
for(const x of[6,19])for(const z of[12,18])F(x,1,z,x,6,z,IR);
F(5,7,11,20,7,19,WH);W(5,7,11,20,7,19,RD);
for(const x of[9,15]){F(x-1,1,14,x+2,1,16,"smooth_stone_slab");F(x,1,15,x+1,3,15,RD);F(x,3,15,x+1,3,15,BK);F(x,4,15,x+1,4,15,WH);
 S(x,2,16,"lever[facing=south]");S(x,7,15,"sea_lantern");}
F(24,1,20,24,8,20,"iron_bars");F(23,8,20,25,11,20,YE);F(23,11,20,25,11,20,RD);
//// yellow-school excellent
const g=gl("light_blue");
F(-16,3,-5,12,12,5,YE);F(-16,13,-4,12,13,4,YE);F(-15,14,-3,11,14,3,"smooth_quartz_slab");F(-15,5,-4,11,12,4,A);F(-15,4,-4,11,4,4,GY);
F(13,3,-4,19,7,4,YE);F(13,8,-3,18,8,3,YE);
MZ(-16,5,5,12,5,5,BK);MZ(-16,7,5,12,7,5,BK);
N(-14,6,x=>{MZ(x,9,5,x+2,11,5,g);MZ(x,5,2,x+1,5,4,wl("brown"));MZ(x,6,2,x,8,4,wl("brown"));},4);
F(10,9,-5,11,11,-5,g);F(9,4,5,11,11,5,BK);F(10,5,5,11,7,5,g);F(10,9,5,11,11,5,g);F(9,3,6,11,3,6,"smooth_stone_slab");
MZ(12,9,1,12,11,4,g);F(12,9,0,12,11,0,BK);F(13,12,-2,13,12,2,BK);
for(const x of[13,-17]){MZ(x,12,4,x,12,4,"redstone_block");MZ(x,12,3,x,12,3,"shroomlight");}
F(19,4,-2,19,7,2,BK);F(20,4,-2,20,7,2,"iron_bars");MZ(20,5,3,20,6,4,"sea_lantern");F(20,2,-5,21,3,5,BK);F(-17,3,-5,-17,3,5,BK);
F(-16,5,-2,-16,11,2,BK);F(-16,5,-1,-16,7,1,YE);F(-16,9,-1,-16,11,1,g);MZ(-16,9,3,-16,11,4,g);MZ(-17,6,4,-17,6,4,RD);
MZ(13,3,5,19,6,5,YE);
for(const x of[-9,16]){F(x,2,-4,x,2,4,GY);B(s=>{CZ(x,2,5*s,3.2,1,A);CZ(x,2,s>0?4:-6,2.4,3,"coal_block");CZ(x,2,6*s,1,1,IR);S(x,2,6*s,GY);});}
F(-14,2,-3,18,2,3,GY);MZ(13,9,5,13,9,7,"dark_oak_fence");MZ(13,10,7,13,11,7,BK);
CX(7,8,-8,1.5,1,RD);S(7,8,-8,WH);S(7,8,-6,BK);for(const x of[-9,4])F(x,14,-1,x+2,14,1,LG);F(-18,2,-3,-16,2,-3,"polished_andesite");
//// paddle-steamer plain
N(-15,17,z=>{const w=z>9?round((17-z)/2):4;F(1-w,0,z,w-1,0,z,BK);F(-w,1,z,w,2,z,BK);F(-w,3,z,w,3,z,"oak_planks");});
F(-3,4,-12,3,7,8,WH);N(-10,6,z=>MX(3,6,z,3,6,z,"glass"),2);F(-2,8,3,2,10,7,WH);F(-1,9,7,1,9,7,"glass");
C(0,8,-1,1,8,BK);C(0,8,-7,1,8,BK);
for(const x of[-6,5]){CX(x,4,-2,4,2,RD,1);F(x,0,-2,x+1,8,-2,RD);F(x,4,-6,x+1,4,2,RD);}
//// castle-gatehouse good
const s=R("stone_bricks","stone_bricks","stone_bricks","mossy_stone_bricks","cracked_stone_bricks");
F(-7,0,-4,7,14,4,s);F(-3,1,-4,3,6,4,A);CZ(0,6,-4,3,9,A);CZ(0,6,-5,4,1,(x,y)=>y>5?"polished_andesite":0,1);MX(4,0,-5,4,5,-5,"polished_andesite");
F(-3,4,-4,3,8,-4,"iron_bars");F(-1,9,-4,1,9,-4,"iron_bars");N(-3,3,x=>S(x,3,-4,"iron_bars"),2);
F(-7,14,-5,7,15,-5,s);F(-7,13,-5,7,13,-5,st("stone_brick","s",1));F(-7,15,4,7,15,4,s);N(-6,6,x=>{S(x,16,-5,s);S(x,16,4,s);},2);
B(t=>{const x=10*t;C(x,0,-2,5,2,"cobblestone");C(x,2,-2,4,17,s);C(x,18,-2,5,1,"polished_andesite");C(x,19,-2,5,1,s,1);O(12,5,(a,b)=>S(x+a,20,b-2,s));
 for(const y of[6,13]){F(x,y,-6,x,y+2,-5,A);F(x+4*t,y,-2,x+3*t,y+2,-2,A);}
 F(x,19,-2,x,26,-2,"spruce_fence");F(x+1,24,-2,x+4,26,-2,wl("red"));
 F(14*t,0,0,21*t,8,2,s);N(15,21,i=>S(i*t,9,0,s),2);L(3*t,1,-14,3*t,11,-5,"chain");S(5*t,4,-5,"wall_torch[facing=north]");});
F(-3,0,-14,3,0,-5,"spruce_planks");MX(3,0,-14,3,0,-5,"dark_oak_log[axis=z]");F(-1,11,-5,1,12,-5,wl("red"));S(0,12,-5,GO);
//// witch-hut excellent
F(-16,0,-15,16,0,16,(x,y,z)=>{if(hypot(x,z)>14.5+sin(x*.7)+cos(z*.6))return;S(x,-1,z,"mud");const n=sin(x*.35+1)+cos(z*.4)+hypot(x,z)/12;
 if(n>1.5){if(random()<.3)S(x,1,z,R("fern","short_grass","blue_orchid","brown_mushroom"));return R("moss_block","moss_block","mud","podzol")();}
 if(random()<.08)S(x,1,z,"lily_pad");return"water";});
F(-4,5,-4,4,5,6,"spruce_planks");W(-4,6,-4,4,10,3,R("spruce_planks","spruce_planks","stripped_spruce_wood"));W(-4,6,-4,4,6,3,"mossy_cobblestone");
for(const z of[-4,3])MX(4,0,z,4,10,z,"dark_oak_log");MX(4,0,6,4,6,6,"dark_oak_log");MX(4,7,6,4,7,6,"soul_lantern");
MX(2,6,6,3,6,6,"spruce_fence");MX(4,6,4,4,6,5,"spruce_fence");D(0,6,3,"dark_oak","south");
MX(2,7,3,2,8,3,"lime_stained_glass_pane");MX(4,7,-1,4,8,0,"lime_stained_glass_pane");F(-1,8,-4,1,8,-4,"lime_stained_glass_pane");
N(0,5,i=>{const x=5-i,y=10+[0,1,3,5,7,8][i];B(s=>{F(x*s,y,-5,x*s,y,4,st("deepslate_tile",s>0?"w":"e"));
 if(i)F(x*s,y-1,-5,x*s,y-1,4,R("deepslate_tiles","deepslate_tiles","deepslate_tiles","moss_block"));});
 if(i>1)for(const z of[-4,3])F(-x,11,z,x,y-2,z,"spruce_planks");});
F(0,18,-5,0,18,5,"dark_oak_planks");S(0,19,5,st("dark_oak","s"));S(0,17,5,HL);F(0,12,3,0,13,3,gl("purple"));
F(5,0,-3,6,13,-2,R("cobblestone","mossy_cobblestone"));F(6,13,-3,6,17,-3,"bricks");S(6,18,-3,"soul_campfire");
N(0,4,i=>F(-1,5-i,7+i,1,5-i,7+i,st("spruce","n")));F(-1,0,11,1,0,14,"spruce_planks");
S(3,6,5,"water_cauldron[level=3]");S(-3,6,4,"jack_o_lantern[facing=south]");S(-3,6,-3,"brewing_stand");F(1,6,-3,3,7,-3,"bookshelf");S(0,6,-1,"cauldron");
for(const[x,z,h]of[[-10,-5,10],[10,-8,12],[-10,7,6]]){O(4,2,(a,b)=>L(x,3,z,x+a,0,z+b,"mangrove_roots"));T(x,0,z,h,3.5,"mangrove");
 O(8,3,(a,b)=>F(x+a,h-2-random()*3,z+b,x+a,h-1,z+b,"vine[north=true]"));}
P([[10,0,6],[10,5,6],[12,8,6]],"dark_oak_wood");L(10,4,6,8,7,7,"dark_oak_wood");
//// chessboard-all excellent
F(-3,0,-3,58,1,58,"dark_oak_planks");W(-1,1,-1,56,1,56,GO);W(-3,2,-3,58,2,58,"dark_oak_slab");
N(0,7,i=>N(0,7,j=>F(i*7,1,j*7,i*7+6,1,j*7+6,(i+j)%2?"birch_planks":tc("brown"))));
const pr={p:[2,1,0,0,1,1.2,0],r:[2,2,1.2,1.2,1.2,1.2,2,2],n:[2,2,1.2],b:[2,2,1,1,0,0,1.2,0,1.2,1.2,1,0],
 q:[2,2,1.2,1.2,1,1,1,1,2,1,1.2,2],k:[2,2,1.2,1.2,1,1,1,1,2,1,1.2,2,1.2]};
function pc(t,x,z,m,d){pr[t].forEach((r,i)=>C(x,2+i,z,r,1,m));const y=2+pr[t].length;
 if(t=="r")O(4,2,(a,b)=>S(x+a,y,z+b,m));
 if(t=="q"){O(4,2,(a,b)=>S(x+a,y,z+b,m));S(x,y,z,m);S(x,y+1,z,GO);}
 if(t=="k"){F(x,y,z,x,y+3,z,GO);F(x-1,y+2,z,x+1,y+2,z,GO);}
 if(t=="b")S(x,y-3,z+d,A);
 if(t=="n"){[[-1,1],[-2,1],[-2,0],[-2,0],[-2,3],[-1,3],[-1,1]].forEach(([a,b],i)=>F(x-1,y+i,z+a*d,x+1,y+i,z+b*d,m));
  B(s=>{S(x+s,y+7,z-d,m);S(x+s,y+5,z+d,GY);});F(x,y+2,z-3*d,x,y+4,z-3*d,m);}}
N(0,7,i=>{const x=i*7+3,t="rnbkqbnr"[i];pc(t,x,3,WH,1);pc("p",x,10,WH,1);pc(t,x,52,BK,-1);pc("p",x,45,BK,-1);});
//// unicorn-rainbow partly-wrong
const b=tc("brown"),m=wl("black");
E(0,13,0,9,4,3.5,b);E(-6,14,0,4,4,4,b);L(-7,15,0,-11,23,0,b,3,2);L(-11,24,0,-17,21,0,b,2.4,1.4);E(-18,20,0,1,1,1,tc("gray"));
B(s=>{P([[-6,12,2*s,2],[-6+s,6,2*s,1],[-6+s,1,2*s,.8]],(x,y)=>y<4?WH:b);P([[6,12,2*s,2.6],[8+s,6,2*s,1],[7+s,1,2*s,.8]],b);
 F(-7+s,0,s,-5+s,0,3*s,BK);F(6+s,0,s,8+s,0,3*s,BK);S(-13,24,2*s,BK);F(-10,26,s,-10,28,s,b);});
L(-9,26,0,-3,18,0,m,1);L(-13,26,0,-17,23,0,WH);P([[9,15,0,.8],[12,14,0,1.4],[14,6,0,.8]],m);
F(-1,17,-2,3,17,2,wl("red"));MZ(-1,13,4,3,16,4,wl("red"));MZ(-1,16,3,3,16,3,wl("red"));
//// tiered-stone wrong
F(-7,0,-7,7,0,7,"stone_bricks");F(-5,1,-2,5,1,2,"spruce_planks");C(0,1,0,6,3,"cobblestone");K(0,4,0,5,3.6,14,"stripped_birch_wood");
C(0,6,0,7,1,"spruce_planks");C(0,7,0,7,1,"spruce_fence",1);K(0,18,0,5,0,6,"dark_oak_planks");
F(0,1,6,0,2,4,A);D(0,1,6,"spruce","south");MX(4,11,0,5,12,0,"glass");F(0,10,4,0,11,4,"glass");F(0,18,3,0,18,8,"oak_log[axis=z]");
for(const[a,b]of[[1,0],[0,1],[-1,0],[0,-1]]){L(0,18,8,13*a,18+13*b,8,"spruce_wood");
 N(3,13,i=>N(1,3,j=>S(a*i-b*j,18+b*i+a*j,8,j==3?"oak_fence":wl("white"))));}
F(5,1,6,6,1,7,"hay_block");S(-4,1,6,"barrel");
//// space-needle ordinary
C(0,0,0,8,1,LG);C(0,1,0,1,40,GY);
O(3,1,(a,b)=>P([[a*7,1,b*7,.7],[a*2,26,b*2,.7],[a*5,40,b*5,.7]],WH));
C(0,13,0,5,1,WH);K(0,39,0,5,9,3,WH);C(0,42,0,8,2,gl("light_blue"));C(0,44,0,10,1,WH);K(0,45,0,7,2,3,WH);
F(0,48,0,0,56,0,"iron_bars");S(0,57,0,"redstone_block");
//// grand-hall tiny
F(0,0,0,6,0,7,"polished_deepslate");F(3,0,1,3,0,7,GO);F(0,1,0,6,3,0,"deepslate_bricks");
for(const x of[0,6]){F(x,1,0,x,3,4,"deepslate_bricks");F(x,1,7,x,2,7,"chiseled_deepslate");for(const z of[1,4,7])S(x,3,z,GO);S(x,2,2,"iron_bars");}
GZ(0,0,6,7,4,"deepslate_tile");F(1,4,0,5,4,0,"deepslate_bricks");F(2,5,0,4,5,0,"deepslate_bricks");S(3,6,0,GO);F(3,7,0,3,7,7,GO);
F(1,4,7,5,4,7,"polished_deepslate");S(3,5,7,GO);F(3,1,1,3,2,1,GO);S(3,1,2,st("blackstone","n"));S(1,3,7,HL);S(5,3,7,HL);
//// london-eye hasty
CX(0,15,0,12,1,WH,1);F(0,3,0,0,27,0,WH);F(0,15,-12,0,15,12,WH);F(1,0,0,1,15,0,"stone");
//// steam-locomotive busy
F(-24,0,-7,22,0,7,R("gravel","gravel","grass_block","andesite"));N(-23,21,x=>F(x,1,-4,x,1,4,"oak_log"),3);MZ(-24,2,3,22,2,3,"rail");
F(-4,5,-3,16,5,3,RD);CZ(8,9,-7,3,15,c("green"));CX(1,9,0,2,14,BK);N(3,12,x=>CX(x,10,0,4,1,GO,1),4);
K(16,15,0,1,2.5,4,"coal_block");E(7,14,2,1.5,1.5,1.5,"copper_block");
W(-6,6,-3,0,12,3,tc("red"));MZ(-4,9,4,-2,11,4,"glass");H(-7,-4,1,4,15,"blackstone",2);
N(-2,13,x=>B(s=>{CX(x,4,4*s,2,1,RD,1);S(x,4,4*s,IR);}),5);L(-3,3,7,14,6,7,IR);
N(0,3,i=>F(18+i,2+i,-3+i,18+i,2+i,3-i,st("nether_brick","e",1)));S(19,11,0,"glowstone");
W(-21,6,-1,-11,9,5,c("green"));N(1,45,i=>S(-21+random()*10,8+random()*5,random()*7-1,"coal_block"));for(const x of[-19,-13])C(x,3,3,2,1,BK);
N(1,40,i=>S(15-i*.6+random()*3,20+random()*5,random()*6-3,R(wl("white"),"cobweb",wl("gray"))));
//// atomium-brussels good
F(-27,0,-27,27,0,27,"grass_block");C(0,0,0,13,1,"smooth_stone");F(-2,0,-27,2,0,27,"smooth_stone");F(-27,0,-2,27,0,2,"smooth_stone");
const lo=[],hi=[],b=[0,10,0],t=[0,52,0],m=[0,31,0];O(3,19.8,(x,z)=>lo.push([round(x),24,round(z)]));O(3,19.8,(x,z)=>hi.push([round(x),38,round(z)]),PI/3);
const tube=(p,q)=>L(...p,...q,LG,.9);
N(0,2,i=>{tube(b,lo[i]);tube(t,hi[i]);tube(lo[i],hi[i]);tube(lo[i],hi[(i+2)%3]);tube(m,lo[i]);tube(m,hi[i]);
 const[x,,z]=lo[i];B(s=>L(x,21,z,x-z*.2*s,1,z+x*.2*s,GY));});
C(0,1,0,1.3,52,LG);
for(const p of[b,t,m,...lo,...hi])E(...p,4.5,4.5,4.5,(x,y,z)=>y==p[1]&&(x+z)%2&&(p==t||p==b||p[1]==24)?gl("gray"):IR);
C(0,1,0,6,2,gl("light_blue"),1);C(0,3,0,7,1,WH);
F(0,57,0,0,62,0,"iron_bars");[BK,YE,RD].forEach((n,i)=>F(1+i,60,0,1+i,62,0,n));Q((s,u)=>T(22*s,1,22*u,4,2.5));
//// railway-station busy
F(-22,-1,-10,22,0,14,"grass_block");F(-22,0,7,22,0,13,"gravel");F(-18,1,0,18,2,7,"stone_bricks");F(-18,3,7,18,3,7,YE);
N(-22,22,x=>{S(x,1,9,"rail");S(x,1,12,"rail");if(x%2)F(x,2,8,x,2,13,"spruce_slab");});
W(-12,1,-8,12,9,1,R("bricks","bricks","granite","terracotta"));N(-10,10,x=>F(x,5,2,x+1,7,2,"glass_pane"),4);D(0,1,1,"oak","south");
N(0,4,i=>{F(-13,11+i,-9+i,13,11+i,-9+i,st("deepslate_tile","n"));F(-13,11+i,3-i,13,11+i,3-i,st("deepslate_tile","s"));});
W(3,9,-4,9,22,2,"sandstone");C(6,19,4,3,1,WH);F(6,19,5,6,23,5,BK);F(6,19,5,9,19,5,BK);H(0,-7,8,1,24,"oxidized_cut_copper");
N(-16,16,x=>{F(x,3,5,x,6,5,"iron_bars");S(x+2,7,6,"lantern");F(x+1,4,3,x+3,4,3,st("oak","s"));},8);
N(-18,18,x=>F(x,9,3,x,9,8,x%4?gl("cyan"):c("green")),2);
F(-20,2,5,-9,6,9,c("blue"));N(-19,-10,x=>S(x,5,10,"glass"),2);F(19,3,10,19,8,10,"oak_fence");S(20,10,10,"redstone_block");
//// blue-pickup partly-wrong
F(-4,2,-11,4,5,11,RD);F(-3,4,2,3,5,10,A);F(-3,3,2,3,3,10,"spruce_planks");F(-4,6,-5,4,8,1,gl("gray"));F(-3,6,-4,3,8,0,A);
for(const z of[-5,1])MX(4,6,z,4,8,z,RD);F(-4,9,-4,4,9,1,RD);F(-4,9,-5,4,9,-5,"mangrove_slab");F(-3,6,-10,3,6,-6,"red_carpet");
MX(4,4,-10,4,4,10,WH);F(-2,3,-12,2,5,-12,"iron_bars");MX(3,4,-11,4,4,-11,"sea_lantern");F(-4,2,-12,4,2,-12,IR);F(-4,2,12,4,2,12,IR);
for(const z of[-7,7])B(s=>{CX(s>0?4:-5,2,z,2,2,"coal_block");S(5*s,2,z,IR);});
MX(5,6,-4,5,6,-4,BK);MX(4,4,11,4,4,11,"shroomlight");F(-2,4,3,0,5,4,"hay_block");S(2,4,8,"barrel");
//// empire-state good
F(-19,0,-15,19,0,15,GY);F(-15,0,-11,15,0,11,"smooth_stone");N(-18,18,x=>MZ(x,0,13,x+1,0,13,YE),4);
const tier=(a,b,y,h)=>{F(-a,y,-b,a,h,b,"smooth_sandstone");
 W(-a,y+1,-b,a,h-1,b,(x,j,z)=>(abs(z)==b?(a-abs(x))%2:(b-abs(z))%2)?(j%3?gl("gray"):"polished_andesite"):"smooth_sandstone");};
tier(13,9,1,6);tier(11,7,6,16);tier(9,6,16,22);tier(7,4,22,58);
B(s=>F(3*s,22,-5,6*s,52,5,(x,y,z)=>abs(z)==5&&abs(x)==4&&y<52?gl("gray"):"smooth_sandstone"));
tier(5,4,58,65);tier(4,3,65,70);W(-4,71,-3,4,71,3,"iron_bars");F(-2,71,-2,2,73,2,LG);
C(0,74,0,1.2,9,IR);MX(1,75,0,1,81,0,"sea_lantern");MZ(0,75,1,0,81,1,"sea_lantern");O(4,2,(x,z)=>F(x,74,z,x,76,z,LG));C(0,83,0,1,2,LG);
F(0,85,0,0,89,0,"andesite_wall");F(0,90,0,0,95,0,"iron_bars");F(-1,1,9,1,4,9,GO);F(0,1,9,0,3,9,"glass");F(6,1,12,9,1,13,YE);F(7,2,12,8,2,13,"glass");
//// lighthouse-red excellent
F(-18,0,-16,20,0,16,"sand");F(-18,1,-16,20,1,16,"water");const rock=R("stone","andesite","cobblestone","tuff");
E(2,1,0,14,4,11,rock,1);O(11,12,(x,z)=>E(2+x*1.1,1,z*.9,2,1+random()*3,2,rock,1));C(0,4,0,8,2,rock);C(0,5,0,7,1,"grass_block");F(5,2,-5,14,5,5,rock);
C(0,6,0,5.5,2,"stone_bricks");
N(0,24,i=>C(0,8+i,0,5-i*.075,1,floor(i/5)%2?WH:RD,1.6));
for(const y of[14,20,25,30]){const r=floor(5.4-(y-8)*.075);O(4,r,(x,z)=>F(x,y,z,x,y+1,z,gl("light_blue")));}
C(0,32,0,4,1,"polished_deepslate");C(0,33,0,5,1,"polished_deepslate");C(0,34,0,5,1,"iron_bars",1.4);
C(0,34,0,3,1,WH);C(0,35,0,3,4,"glass",1);Q((s,t)=>F(2*s,35,2*t,2*s,38,2*t,BK));C(0,35,0,1,3,"glowstone");
C(0,39,0,4,1,RD);K(0,40,0,3,0,4,RD);S(0,44,0,"lightning_rod");
F(-1,6,5,1,9,6,"stone_bricks");F(0,6,3,0,7,6,A);D(0,6,6,"spruce","south");F(-1,9,7,1,9,7,st("stone_brick","n"));S(1,8,7,HL);
N(0,3,i=>{F(-1,1,8+i,1,4-i,8+i,rock);F(-1,6-i,8+i,1,8,8+i,A);F(-1,5-i,8+i,1,5-i,8+i,st("stone_brick","n"));});
F(-1,2,12,1,2,16,"spruce_slab");MX(2,1,15,2,3,15,"spruce_log");MX(2,4,15,2,4,15,"lantern");
W(5,6,-3,13,9,3,WH);W(5,6,-3,13,6,3,"stone_bricks");GX(4,-4,14,4,9,"brick",WH);D(8,6,3,"spruce","south");
MZ(10,7,3,11,8,3,"glass_pane");F(13,7,-1,13,8,1,"glass_pane");F(11,10,-2,11,14,-2,"bricks");S(11,15,-2,"campfire");S(6,6,4,"barrel");
//// sleek-starship crude
F(0,0,0,5,4,10,"cobblestone");F(2,1,11,3,2,13,IR);F(1,5,6,3,7,8,wl("blue"));F(-4,2,3,8,2,4,"oak_planks");
F(-4,3,2,-3,4,5,"furnace");F(8,0,0,8,1,4,"netherrack");
//// great-sphinx crude
F(0,0,0,12,2,4,"sand");F(10,3,2,10,6,2,"sandstone");F(8,7,-1,13,11,5,wl("yellow"));S(13,10,0,"coal_block");S(13,10,3,"coal_block");
S(14,8,2,"dirt");F(13,0,0,15,0,0,"birch_planks");F(13,0,4,17,0,4,"birch_planks");
//// covered-wagon excellent
F(-11,7,-5,11,7,5,"spruce_planks");W(-11,8,-5,11,10,5,(x,y)=>y==9?"oak_planks":"spruce_planks");
N(-10,10,x=>MZ(x,7,5,x,11,5,"stripped_dark_oak_log"),5);
N(-12,11,x=>{const rib=x%5==0,up=abs(x)>8?1:0,r=rib?6.2:5.7;
 F(x,11,-7,x,22,7,(i,y,z)=>{const d=hypot(z,max(0,y-13-up));if(abs(x)>10&&y<12)return;
  if(d<=r&&d>(x==-12?2.9:r-1.25))return rib?"bone_block":wl("white");});});
for(const[x,r]of[[-7,5],[7,4]]){F(x,r,-8,x,r,8,"dark_oak_log[axis=z]");F(x,r+1,-3,x,6,3,"dark_oak_planks");
 B(s=>{O(8,r-.5,(a,b)=>L(x,r,7*s,x+a,r+b,7*s,"stripped_oak_wood"));CZ(x,r,7*s,r,1,"dark_oak_planks",1);S(x,r,8*s,"polished_blackstone");});}
F(-7,5,0,7,5,0,"dark_oak_log[axis=x]");F(12,7,-4,14,7,4,"spruce_planks");F(15,8,-4,15,8,4,st("spruce","e",1));
F(12,8,-3,12,9,3,"spruce_planks");F(12,10,-3,12,10,3,st("oak","w"));MZ(12,8,4,12,11,4,"spruce_fence");S(12,12,4,"lantern");
P([[7,4,0],[14,4,0],[24,1,0]],"stripped_spruce_log[axis=x]");F(22,2,-4,22,2,4,"spruce_fence");S(24,0,0,"stripped_spruce_log");
F(-9,8,-3,-6,11,0,"hay_block");F(-10,8,2,-8,11,3,"barrel");F(6,8,-3,8,11,-1,"barrel");F(4,8,1,8,10,3,wl("red"));
F(1,7,6,2,7,6,"spruce_slab[type=top]");F(1,8,6,1,9,6,"barrel[facing=up]");S(1,8,-6,"chest[facing=north]");S(1,7,-6,"spruce_slab[type=top]");
F(-13,7,-3,-12,7,3,"spruce_slab[type=top]");S(-12,8,1,"chest[facing=west]");S(-13,6,-2,"chain");S(-13,5,-2,"cauldron");
//// teapot-cup wrong
const w="stripped_spruce_wood",f=(x,y)=>hypot(x/9.4,(y-8)/8.4)<1||hypot(x/7,(y-18)/6)<1;
U(-10,0,-2,10,25,2,f,(x,y,z)=>z==2&&f(x+1,y)&&f(x-1,y)&&f(x,y+1)&&f(x,y-1)?"birch_planks":w);
CZ(0,15,2,4,1,tc("orange"));CZ(0,15,0,3,3,A);CZ(0,15,-1,3,1,BK);F(-1,20,1,1,42,2,w);F(-1,19,3,1,42,3,(x,y)=>y%3?"dark_oak_planks":IR);
F(-2,43,1,2,49,2,"dark_oak_planks");N(44,48,y=>MX(3,y,1,3,y,1,GO),2);F(-3,6,3,3,7,3,"dark_oak_planks");N(-1,1,x=>F(x,8,3,x,18,3,"chain"));
B(s=>L(0,14,-3,5*s,0,-8,BK));
//// camera-large good
F(-14,0,-19,22,0,19,"oak_planks");
F(-4,1,-14,3,14,14,BK);F(-4,15,-14,3,17,14,LG);F(-4,1,-14,3,1,14,LG);E(3,8,11,3,6,3,wl("black"));
N(0,3,i=>F(-4,18+i,-6+i,4,18+i,4-i,i<2?LG:BK));F(4,18,-3,4,19,1,"sea_lantern");F(-5,18,-3,-5,19,1,gl("black"));
CX(4,9,-1,7,2,IR);CX(6,9,-1,7,10,BK);N(8,12,x=>CX(x,9,-1,7.6,1,GY),2);CX(15,9,-1,7,1,RD);CX(16,9,-1,8,3,BK);
CX(17,9,-1,6,2,A);CX(16,9,-1,6,1,c("blue"));CX(16,9,-1,2.5,1,BK);CX(17,9,-1,6,1,gl("light_blue"));F(17,12,-4,17,13,-3,WH);
C(0,18,11,1,1,IR);C(0,19,11,1,1,RD);C(-1,18,7,1.5,2,GY);C(0,18,-10,2,2,GY);F(4,14,-12,4,15,-11,RD);
F(-5,4,-11,-5,12,4,GY);F(-5,5,-10,-5,11,3,c("cyan"));N(5,11,y=>S(-5,y,8,WH),3);CX(-5,7,11,1,1,LG);MZ(0,13,15,0,14,15,"chain");
//// elephant-tusks excellent
const g=R(wl("light_gray"),LG,LG,LG),iv="smooth_quartz";
E(0,17,2,7.5,8,13,g);E(0,19,-5,7,7.5,7,g);E(0,18,9,7,7,6,g);
Q((s,t)=>{const x=4.5*s,z=2+8*t+s*1.5;L(x,15,2+8*t,x,6,z,g,3.4,2.5);C(x,0,z,2.6,7,g);C(x,0,z,3,2,g);N(-1,1,i=>S(x+i*2,0,z-3,iv));});
E(0,22,-14,5,6,5,g);B(s=>E(2*s,25,-15,2.6,2.6,3,g));
P([[0,21,-18,3],[0,15,-21,2.3],[0,9,-22,1.8],[0,5,-24,1.4],[0,5,-28,1.2],[0,8,-30,1]],(x,y)=>y%3==0&&y<19?"andesite":g());S(0,9,-30,tc("pink"));
B(s=>{N(4,14,i=>{const u=(i-9)/5.6,h=7*sqrt(1-u*u),z=-13+floor((i-4)/3),y=22-(i-4)*.15;
  F(i*s,y-h-1,z,i*s,y+h-1,z+1,g);if(i>5&&i<13)F(i*s,y-h+1,z,i*s,y+h-3,z,tc("light_gray"));});
 P([[3*s,18,-17,1.2],[4*s,14,-20,1],[5*s,13,-24,.8],[5*s,15,-28],[4*s,17,-29]],iv);
 F(4*s,23,-17,5*s,23,-17,BK);S(5*s,23,-16,WH);F(4*s,24,-17,5*s,24,-16,"andesite");});
P([[0,21,14,.8],[0,18,17],[0,10,18]],g);E(0,9,18,.7,1.5,.7,wl("gray"));
//// laptop-computer plain
F(-4,0,-4,24,0,17,"birch_planks");F(0,1,0,20,1,13,LG);F(0,2,0,20,14,0,LG);F(1,3,1,19,13,1,BK);F(2,4,1,18,12,1,c("light_blue"));
N(2,18,x=>N(3,7,z=>S(x,2,z,BK),2),2);F(7,1,10,13,1,12,GY);
//// half-timbered ordinary
F(0,0,0,12,0,9,"cobblestone");W(0,1,0,12,9,9,tc("white"));F(0,5,0,12,5,9,"dark_oak_planks");W(0,9,0,12,9,9,"dark_oak_log");
N(0,12,x=>{for(const z of[0,9]){F(x,1,z,x,9,z,"dark_oak_log");if(x<12)for(const y of[2,7])F(x+2,y,z,x+2,y+1,z,"glass_pane");}},4);
for(const x of[0,12])for(const y of[2,7])F(x,y,4,x,y+1,5,"glass_pane");
GX(-1,-1,13,10,9,"spruce",tc("white"));S(6,3,0,tc("white"));D(6,1,0,"oak","north");F(10,1,7,10,15,7,"bricks");
F(8,4,-2,8,4,-1,"oak_fence");S(8,3,-2,"oak_hanging_sign");S(4,3,-1,"wall_torch[facing=north]");F(2,1,6,7,1,6,"spruce_planks");F(2,1,8,5,1,8,"barrel");
//// vegetable-plot excellent
F(-8,0,-6,8,0,6,"dirt_path");F(-6,0,-4,6,0,4,"dirt");F(-6,1,-4,6,1,4,"farmland[moisture=7]");
MZ(-6,1,4,6,1,4,"oak_log[axis=x]");MX(6,1,-3,6,1,3,"oak_log[axis=z]");F(-5,1,0,5,1,0,"water");S(0,2,0,"spruce_trapdoor");S(-3,2,0,"lily_pad");
F(-5,2,-3,-1,2,-1,"carrots[age=7]");F(1,2,-3,5,2,-1,"potatoes[age=7]");F(-5,2,1,-1,2,3,"beetroots[age=3]");F(1,2,1,5,2,1,"carrots[age=7]");
MZ(0,1,1,0,1,3,"spruce_planks");N(1,5,x=>{S(x,2,2,"pumpkin_stem[age=7]");S(x,2,3,x==3?"melon":x%2?"pumpkin":A);});
W(-8,0,-6,8,0,6,R("cobblestone","mossy_cobblestone"));W(-8,1,-6,8,1,6,"spruce_fence");S(0,1,6,"spruce_fence_gate[facing=south]");
Q((s,t)=>{F(8*s,1,6*t,8*s,2,6*t,"stripped_spruce_log");S(8*s,3,6*t,"lantern");});
MZ(0,1,4,0,1,4,"oak_slab");MX(1,1,6,1,3,6,"spruce_fence");F(-1,4,6,1,4,6,"flowering_azalea_leaves");
S(6,2,4,"composter[level=7]");S(7,1,4,"composter[level=4]");
F(-7,1,-1,-7,2,1,"mossy_cobblestone");S(-7,3,0,"cobblestone_slab");S(-6,2,0,"water_cauldron[level=3]");
F(2,1,-6,6,3,-6,"spruce_planks");F(2,4,-6,6,4,-6,"spruce_slab");F(2,3,-5,6,3,-5,"spruce_slab[type=top]");
S(3,1,-5,"barrel[facing=up]");S(4,1,-5,"chest[facing=south]");F(6,1,-5,6,2,-5,"hay_block");S(3,2,-5,"potted_fern");
F(-6,2,-6,-2,2,-6,"spruce_fence");F(-5,3,-6,-3,3,-6,"azalea_leaves");
//// rope-bridge excellent
F(-25,0,-12,25,0,12,"red_sand");const ly=["terracotta",tc("orange"),tc("orange"),"terracotta",tc("yellow"),tc("brown"),"red_sandstone",tc("white"),tc("red")];
N(-12,12,z=>{const m=round(2*sin(z*.25));F(m-2,0,z,m+2,0,z,"water");
 B(s=>{N(1,18,y=>{const e=8+floor(y/4)*1.2+(abs(z)<3&&y>14?0:sin(z*.55+s)*1.3+sin(z*1.3+floor(y/3))*.7);
  F(e*s,y,z,25*s,y,z,y==18?R("red_sand","red_sand","coarse_dirt"):ly[floor(y*.75)%9]);});});});
const h=x=>18.5-3.5*(1-(x/14)**2);
N(-14,14,x=>{const v=round(h(x)*2),y=floor(v/2);F(x,y,-2,x,y,2,(x%2?"oak":"spruce")+(v%2?"_slab[type=top]":"_slab"));
 const r=round(h(x))+3,q=round(h(min(14,abs(x)+1)))+3;MZ(x,r,2,x,q,2,"jungle_fence");if(x%3==0)MZ(x,y+1,2,x,r,2,"jungle_fence");});
Q((s,t)=>{F(15*s,18,2*t,15*s,24,2*t,"spruce_log");S(15*s,22,2*t,"hay_block");
 N(0,3,i=>F((16+i)*s,21-i+1,2*t,(16+i)*s,21-i,2*t,"jungle_fence"));S(20*s,19,2*t,"spruce_log");S(15*s,25,2*t,"lantern");});
B(s=>{F(15*s,24,-3,15*s,24,3,"stripped_spruce_log[axis=z]");F(15*s,18,-1,25*s,18,1,"dirt_path");T(21*s,19,8*s,5,3,"acacia");
 F(20*s,19,-7*s,20*s,21,-7*s,"cactus");N(1,7,i=>S((16+random()*9)*s,19,(3+random()*9)*(i%2?1:-1),"dead_bush"));
 N(-9,9,z=>E(5*s,1,z+s,1,random()*1.5,1,"granite",1),6);});
//// hourglass excellent
const w="dark_oak_planks";
for(const[y,d]of[[0,1],[38,-1]]){C(0,y,0,11,1,w);C(0,y+d,0,11,1,"stripped_dark_oak_wood");C(0,y+2*d,0,10,1,GO);C(0,y+2*d,0,9,1,w);C(0,y+3*d,0,6,1,GO);}
const pf=[1,1,1.6,2.4,3.3,4.2,5,5.6,6.1,6.5,6.7,6.8,6.8,6.6,6.2,5.6];
N(4,34,y=>{const i=abs(y-19),r=pf[i];C(0,y,0,r,1,"glass",1.25);
 if(y>19&&y<29)C(0,y,0,r-1,1,"sand");if(y==28)C(0,y,0,2,1,A);if(y<12)C(0,y,0,min(r-1,(11-y)*1.15),1,"sand");});
F(0,11,0,0,20,0,"sand");C(0,19,0,1.5,1,GO,1.2);
O(4,9.6,(a,b)=>{const x=round(a),z=round(b);F(x,2,z,x,36,z,"stripped_dark_oak_log");
 for(const y of[3,34])C(x,y,z,1,2,w);for(const y of[6,32])C(x,y,z,1,1,GO);C(x,17,z,1,5,w);C(x,19,z,1,1,GO);S(x,39,z,GO);},PI/4);
C(0,39,0,5,1,"dark_oak_slab");C(0,39,0,1,1,GO);
//// sea-turtle crude
F(0,1,0,6,4,6,wl("green"));F(2,2,7,3,3,10,wl("lime"));for(const x of[0,6])for(const z of[0,6])S(x,0,z,"emerald_block");
F(1,5,1,5,5,3,"dirt");S(2,4,10,"obsidian");F(-2,1,4,-1,1,4,"slime_block");
//// santa-sleigh good
B(s=>{P([[-12,1,4*s],[-11,0,4*s],[11,0,4*s],[14,2,4*s],[15,5,4*s],[13,7,4*s],[12,5,4*s]],GO);for(const x of[-7,0,7])F(x,1,4*s,x,2,4*s,GO);});
F(-10,3,-4,9,3,4,RD);
N(-11,10,x=>{const h=round(x<3?6+((3-x)/14)**2*6:6+((x-3)/7)**2*3),y=x<-10||x>9?5:3;MZ(x,y,5,x,h,5,RD);MZ(x,h+1,5,x,h+1,5,GO);
 if(x==-11||x==10){F(x,4,-4,x,h,4,RD);F(x,h+1,-4,x,h+1,4,GO);}});
F(1,4,-4,4,5,4,wl("green"));F(0,4,-4,0,9,4,wl("green"));F(-10,4,-4,-1,6,4,"spruce_planks");
const gift=(x,y,z,h,a,b)=>{F(x-1,y,z-1,x+1,y+h,z+1,(i,j,k)=>i==x||k==z?wl(b):c(a));F(x,y+h,z,x,y+h+1,z,wl(b));};
E(-7,11,-1,3,4,3,wl("brown"));C(-7,16,-1,1,1,GO);C(-7,17,-1,1.5,1,wl("brown"));
gift(-2,7,3,3,"blue","yellow");gift(-2,7,-3,4,"lime","red");gift(-2,10,0,3,"purple","white");gift(-6,9,3,3,"yellow","red");
gift(-9,12,3,2,"light_blue","white");gift(7,4,2,2,"magenta","yellow");gift(-3,14,0,2,"white","red");MZ(10,11,5,10,11,5,"lantern");
//// viking-longhouse busy
F(-14,0,-21,14,0,21,R("snow_block","grass_block","podzol","snow_block"));
N(-14,14,z=>{const w=round(7-z*z/70);MX(w,1,z,w,5,z,R("spruce_planks","oak_log","spruce_planks","cobblestone"));
 if(z%4==0)B(s=>L(12*s,2,z,6*s,11,z,"dark_oak_log"));
 if(z%5)N(0,7,i=>{S(8-i,7+i,z,i%3?st("spruce","e"):"hay_block");S(-9+i,6+i,z,i%3?st("spruce","w",1):"hay_block");});});
F(-4,1,14,4,5,14,"spruce_planks");F(-4,1,-12,4,9,-12,"dark_oak_planks");D(1,2,15,"spruce","south");F(0,17,-16,0,17,16,"dark_oak_log");
B(s=>{L(-4,13,17*s,3,20,17*s,"oak_log");L(4,13,17*s,-3,20,17*s,"oak_log");F(0,21,18*s,1,22,21*s,tc("red"));S(0,22,22*s,GO);});
N(-10,10,z=>{CZ(9,4,z,1,1,R(wl("red"),wl("white"),wl("blue")));S(-10,4,z,"torch");},4);
S(0,1,0,"campfire");N(1,16,i=>S(random()*26-13,1+random()*2,15+random()*6,R("barrel","hay_block","cobblestone","oak_fence")));T(-6,1,-9,11,3,"spruce");
//// mediterranean-villa ordinary
F(0,0,0,20,0,16,"smooth_sandstone");W(0,1,0,12,8,9,WH);W(12,1,0,20,4,7,WH);F(1,4,1,11,4,8,"oak_planks");H(-1,-1,13,10,9,"acacia",4);H(13,-1,21,8,5,"acacia",3);
for(const x of[2,9])for(const y of[2,6])for(const z of[0,9])F(x,y,z,x+1,y+1,z,"glass_pane");F(15,2,7,17,3,7,"glass_pane");F(0,6,4,0,7,5,"glass_pane");
D(6,1,9,"spruce","south");F(3,4,10,9,4,12,WH);for(const x of[3,9])F(x,1,12,x,3,12,"quartz_pillar");F(3,5,12,9,5,12,"iron_bars");
F(13,0,10,18,0,14,"water");F(0,1,15,0,3,15,"oak_leaves");S(11,1,11,"potted_red_tulip");
//// petronas-towers excellent
const g=gl("cyan");
F(-24,0,-11,24,0,13,"polished_andesite");F(-10,1,-7,10,6,5,(x,y)=>y%2?g:IR);E(0,6,-1,4,3,4,gl("light_blue"),7);F(-2,1,5,2,3,5,A);F(-4,4,6,4,4,8,"smooth_quartz_slab");
F(-6,0,9,6,0,12,"water");
B(s=>{const cx=14*s;let y=1;
 for(const[r,h]of[[7.4,52],[6.4,12],[5.4,8],[4.3,6],[3.2,4],[2.2,4]]){const q=r*.76;
  const ins=(x,z)=>max(abs(x),abs(z))<=q||abs(x)+abs(z)<=r+.6&&max(abs(x),abs(z))<=r;
  const top=y+h-1;F(cx-8,y,-8,cx+8,top,8,(x,j,z)=>{x-=cx;if(!ins(x,z))return;if(j==top)return"smooth_quartz";
   if(ins(x+1,z)&&ins(x-1,z)&&ins(x,z+1)&&ins(x,z-1))return LG;return j%2?g:IR;});
  y+=h;O(4,floor(r),(a,b)=>S(cx+a,y,b,"end_rod"));}
 C(cx,y,0,1,3,IR);F(cx,y+3,0,cx,y+8,0,IR);E(cx,y+5,0,1,1,1,IR);F(cx,y+9,0,cx,y+12,0,"diorite_wall");F(cx,y+13,0,cx,y+17,0,"iron_bars");
 N(1,38,j=>C(cx,j,-8,3,1,j%2?g:IR));
 B(t=>L(0,40,t,7*s,28,t,IR));F(cx-1,1,7,cx+1,4,8,"smooth_quartz");F(cx,1,8,cx,3,8,"glass");T(22*s,1,11,3,1.6,"jungle");T(9*s,1,11,3,1.6,"jungle");});
F(-7,41,-1,7,45,1,(x,y)=>y%2?IR:gl("light_blue"));F(-1,40,-1,1,40,1,GY);
//// golden-crown busy
C(0,0,0,10,2,R(GO,GO,"raw_gold_block",YE),1);C(1,3,1,10,3,R(GO,"honeycomb_block",GO),1);C(0,1,0,11,1,R(wl("white"),wl("white"),wl("black")),1);
O(9,10,(x,z,i)=>{N(0,3+i%3,j=>F(x-2+j*.5,7+j,z,x+2-j*.5,7+j,z,GO));E(x*1.2,15,z*1.2,1,1,1,i%2?"redstone_block":"lapis_block");
 F(x*.75,3,z*.75,x*.75+1,4,z*.75,i%2?"diamond_block":"redstone_block");});
E(-4,5,2,6,4,6,wl("purple"),5);L(-10,6,0,2,18,0,GO);L(10,6,0,5,16,3,GO);F(0,21,0,0,25,0,GO);F(0,23,1,0,23,5,GO);
N(1,30,i=>S(random()*26-13,random()*18,random()*26-13,R("glowstone",gl("red"),gl("blue"),"gold_ore")));
//// stag-antlers ordinary
const b=wl("brown"),a="bone_block";F(-2,6,0,2,10,11,b);F(-1,6,2,1,6,9,wl("white"));
for(const z of[1,10]){MX(2,1,z,2,5,z,b);MX(2,0,z,2,0,z,BK);}
F(-1,10,-1,1,14,1,b);F(-1,14,-3,1,16,1,b);F(-1,14,-5,1,15,-4,b);S(0,15,-6,BK);MX(1,16,-2,1,16,-2,BK);MX(2,16,0,3,16,0,b);F(0,10,12,0,11,12,wl("white"));
B(s=>{L(s,17,0,5*s,21,0,a);F(5*s,21,0,5*s,24,0,a);F(2*s,19,0,2*s,22,0,a);L(3*s,19,0,3*s,21,-3,a);L(5*s,21,0,7*s,23,1,a);});
//// tennis-court partly-wrong
F(-21,-1,-14,21,0,14,"grass_block");F(-18,0,-11,18,0,11,c("blue"));F(-15,0,-8,15,0,8,tc("orange"));W(-15,0,-8,15,0,8,WH);F(0,0,-8,0,0,8,WH);C(0,0,0,3,1,WH,1);
B(s=>{C(14*s,0,0,7,1,x=>abs(x)<16?WH:0,1);F(10*s,0,-2,15*s,0,2,RD);W(10*s,0,-2,15*s,0,2,WH);
 F(17*s,1,0,17*s,7,0,GY);S(16*s,7,0,GY);F(15*s,6,-2,15*s,9,2,WH);F(15*s,7,-1,15*s,8,1,RD);S(14*s,7,0,"hopper");S(14*s,6,0,"cobweb");
 F(3*s,1,-10,8*s,1,-10,st("oak","n"));F(18*s,1,11,18*s,9,11,"andesite_wall");S(18*s,10,11,"sea_lantern");});
F(-18,1,-11,18,4,-11,"iron_bars");MX(18,1,-11,18,4,10,"iron_bars");S(4,1,2,c("orange"));
//// adobe-pueblo good
const m=R("packed_mud","packed_mud","packed_mud","mud_bricks"),m2=tc("white");
function room(x,y,z,w,d,n){F(x,y,z,x+w,y+3,z+d,n);F(x+1,y,z+1,x+w-1,y+2,z+d-1,A);W(x,y+4,z,x+w,y+4,z+d,"mud_brick_slab");
 N(1,w-1,i=>F(x+i,y+3,z-1,x+i,y+3,z+d+1,"stripped_spruce_log[axis=z]"),2);D(x+2,y,z+d,"warped","south");S(x+w-2,y+1,z+d,A);
 for(const i of[x,x+w])S(i,y+1,z+d-2,A);}
room(0,0,0,10,17,m);room(10,0,0,8,20,m2);room(18,0,0,10,15,m);room(-6,0,3,6,9,m2);
room(1,4,0,9,11,m2);room(10,4,0,8,14,m);room(18,4,0,8,9,m2);room(4,8,0,8,6,m);room(12,8,0,8,8,m2);room(9,12,0,8,4,m);
for(const[x,y,z]of[[6,0,18],[24,0,16],[14,0,21],[5,4,12],[14,4,15],[22,4,10],[16,8,9],[8,8,7]])F(x,y,z,x,y+4,z,"ladder[facing=south]");
E(1,0,22,2,2,2,m,0);F(1,0,23,1,0,24,A);S(1,0,23,"campfire");
for(const p of[[2,4,15],[17,4,18],[26,4,12],[11,8,12],[20,0,17]])S(...p,"decorated_pot");F(11,4,17,12,4,18,"red_carpet");
//// saguaro-cactus ordinary
const g=c("green");C(0,0,0,2,20,g);C(0,20,0,1,1,g);
F(0,7,2,0,8,6,g);C(0,8,6,1,8,g);S(0,16,6,g);F(0,10,-6,0,11,-2,g);C(0,11,-6,1,7,g);S(0,18,-6,g);
N(2,18,y=>{S(2,y,0,c("lime"));S(-2,y,0,c("lime"));},3);S(0,21,0,wl("pink"));S(0,17,6,wl("pink"));
//// temple-heaven busy
N(0,2,i=>{C(i,i*2,0,20-i*3,1,R("quartz_block","diorite","calcite"));O(30,21-i*3,(x,z)=>S(x,i*2+2,z,"diorite_wall"));});
N(0,5,i=>F(-2,i,15+i,2,i,15+i,st("quartz","n")));
N(0,2,i=>{const y=6+i*10,r=9-i*2,x=[0,2,-1][i];C(x,y,0,r,4,R(RD,RD,tc("red"),GO),1);C(x,y+4,0,r,1,R(c("green"),c("cyan"),GO),1);
 O(10,r+3,(a,b)=>{F(a,y-1,b,a,y+7,b,"stripped_mangrove_log");S(a*1.3,y+3,b*1.3,"lantern");});
 N(0,2,j=>C(0,y+5+j,i,r+j*2,1,R("lapis_block",c("blue"),wl("blue")),1));});
K(3,36,0,3,0,4,c("blue"));E(0,42,0,1,2,1,GO);F(-1,6,10,1,9,10,"dark_oak_planks");
//// hagia-sophia excellent
const w=R(tc("white"),tc("white"),tc("white"),"terracotta"),p=tc("pink"),ld=tc("cyan"),s0="smooth_sandstone",g=gl("black");
F(-27,0,-22,27,0,22,"stone_bricks");F(-22,1,-16,22,9,16,w);F(-22,10,-16,22,10,16,"andesite_slab");W(-22,5,-16,22,5,16,s0);
for(const y of[2,7]){N(-20,20,x=>MZ(x,y,16,x,y+1,16,g),2);N(-14,14,z=>MX(22,y,z,22,y+1,z,g),2);}
B(s=>{C(11*s,10,0,9,6,w);O(26,9,(x,z)=>F(11*s+x,13,z,11*s+x,14,z,g));E(11*s,16,0,9,6,9,ld,16);
 B(t=>{C(18*s,10,9*t,4,2,w);E(18*s,12,9*t,4,3,4,ld,12);});C(22*s,1,0,4,9,w);E(22*s,10,0,4,3,4,ld,10);F(26*s,6,0,26*s,8,0,g);});
F(-10,10,-10,10,22,10,w);F(-11,23,-11,11,23,11,"andesite_slab");
B(t=>{CZ(0,14,10*t,7,1,p);CZ(0,14,11*t,8,1,(x,y)=>y>10?s0:0,1.4);N(-4,4,x=>{F(x,12,10*t,x,14,10*t,g);F(x,16,10*t,x,abs(x)>2?17:18,10*t,g);},2);
 N(-4,4,x=>E(x,10,14*t,1.6,1.6,1.6,ld,10),4);});
Q((s,t)=>{F(7*s,1,11*t,11*s,19,17*t,w);F(7*s,1,18*t,11*s,11,19*t,w);F(7*s,12,18*t,11*s,12,19*t,"andesite_slab");
 F(7*s,20,11*t,11*s,20,17*t,ld);F(8*s,21,11*t,10*s,21,17*t,ld);F(9*s,15,17*t,9*s,17,17*t,g);
 const x=24*s,z=19*t,m=s>0&&t>0?"bricks":s0;F(x-2,1,z-2,x+2,8,z+2,s0);K(x,9,z,2,1,3,m);C(x,12,z,1,26,m);
 C(x,28,z,1.5,1,s0);C(x,29,z,2,1,s0);C(x,30,z,2,1,"sandstone_wall",1);C(x,38,z,1,3,ld);F(x,41,z,x,44,z,ld);S(x,45,z,"lightning_rod");});
C(0,23,0,9,4,w);O(20,9,(x,z)=>F(x,24,z,x,25,z,g));O(20,10,(x,z)=>{F(x,23,z,x,26,z,s0);S(x,27,z,"andesite_slab");},PI/20);
E(0,26,0,9,7,9,(x,y,z)=>abs(sin(atan2(z,x)*8))<.25?"polished_andesite":ld,27);C(0,34,0,1,1,GO);F(0,35,0,0,37,0,GO);
F(-2,1,17,2,5,18,s0);F(-1,1,18,1,3,18,"dark_oak_planks");S(0,4,18,g);E(0,6,17,2,1,1,ld,6);
//// arc-de wrong
const w=wl("white");E(0,4,0,10,4,6,w,0);L(7,5,0,13,9,0,w,3,.5);
P([[-7,5,0,2.5],[-10,9,0,1.8],[-8,14,0,1.4],[-7,18,0,1.3],[-9,21,0,1.4],[-12,20,0,1.8]],w);
L(-14,19,0,-17,17,0,c("orange"),1,.2);F(-14,20,0,-14,21,0,BK);MZ(-13,20,1,-13,20,2,BK);
B(s=>N(0,4,i=>L(-4+i,5,5*s,4+i*2,14-i*1.7,(7-i*.3)*s,i%2?"snow_block":"quartz_block",1.8,.7)));
//// white-rabbit partly-wrong
F(-11,0,-13,11,0,13,"grass_block");const b=wl("brown"),l=tc("white");
E(0,6,2,5,5,7,b,1);E(0,7,-3,3,4,2.5,l);E(0,12,-5,4,3.5,4,b);E(0,11,-8,2,1.4,1.5,l);S(0,12,-10,wl("pink"));E(0,5,10,1.6,1.6,1.6,wl("white"));
B(s=>{E(4*s,4,4,2,3,4,b,1);E(5*s,1,0,1,1,3,l,1);F(2*s,1,-5,3*s,6,-4,b);F(2*s,1,-6,3*s,1,-6,l);F(3*s,13,-8,3*s,13,-7,BK);
 E(2.5*s,16,-4,1,2,1,b);S(2*s,17,-5,wl("pink"));});
L(6,1,-10,2,1,-11,c("orange"));F(7,1,-10,8,1,-9,"oak_leaves");O(9,10,(x,z)=>S(x,1,z,R("poppy","dandelion","short_grass")));
//// tugboat plain
N(-9,10,x=>{const w=x<-7?3:x>5?round(4-(x-5)*.65):4;F(x,0,1-w,x,0,w-1,RD);F(x,1,-w,x,3,w,BK);F(x,3,1-w,x,3,w-1,"oak_planks");});
F(-3,4,-2,5,6,2,WH);F(1,7,-2,5,9,2,WH);W(1,8,-2,5,8,2,"glass");F(1,10,-2,5,10,2,RD);C(-2,7,0,1,4,RD);C(-2,11,0,1,1,BK);F(-7,4,0,-7,5,0,"oak_log");
//// glass-skyscraper huge
F(-17,0,-17,17,0,17,"smooth_stone");
for(const[r,a,b]of[[13,1,49],[10,50,81],[7,82,101]]){W(-r,a,-r,r,b,r,gl("light_blue"));N(a,b,y=>F(-r,y,-r,r,y,r,LG),4);F(-r,b,-r,r,b,r,LG);
 Q((s,t)=>F(r*s,a,r*t,r*s,b,r*t,IR));MX(r,a,0,r,b,0,IR);MZ(0,a,r,0,b,r,IR);}
F(-2,1,-2,2,104,2,GY);F(-2,2,-13,2,4,-13,A);F(-4,5,-16,4,5,-14,IR);F(0,105,0,0,116,0,IR);F(0,117,0,0,124,0,"iron_bars");S(0,125,0,"redstone_block");
//// double-helix wrong
F(-1,3,-1,1,17,1,RD);F(-2,0,-2,2,0,2,"stone_bricks");K(0,1,0,4,3,4,"dark_oak_wood");
P([[0,3,0,2.4],[1,10,0,2],[-1,16,1,1.6]],"dark_oak_wood");F(-1,3,-1,1,17,1,"dark_oak_wood");
O(6,9,(x,z,i)=>{const y=17+i%3*2;L(0,10+i,0,x,y,z,"dark_oak_wood",1,.4);L(0,2,0,x*.7,0,z*.7,"dark_oak_wood");
 E(x,y+2,z,5,2.6,5,()=>random()<.88?"cherry_leaves":0);if(i%2){S(x,y-1,z,"chain");S(x,y-2,z,HL);}});
E(0,24,0,7,3.5,7,"cherry_leaves");F(0,16,0,0,23,0,"dark_oak_wood");F(3,0,7,6,0,7,st("spruce","n"));
//// wheat-farm excellent
F(-14,0,-11,14,0,11,"dirt_path");F(-13,0,-10,4,0,10,"farmland[moisture=7]");F(-13,1,-10,4,1,10,"wheat[age=7]");
for(const z of[-6,6]){F(-13,0,z,4,0,z,"water");F(-13,1,z,4,1,z,A);F(-5,1,z,-4,1,z,"oak_slab");}
F(-3,0,0,5,0,0,"dirt_path");F(-3,1,0,5,1,0,A);W(-14,0,-11,14,0,11,"coarse_dirt");W(-14,1,-11,14,1,11,"oak_fence");F(8,1,11,9,1,11,"oak_fence_gate[facing=south]");
Q((s,t)=>{F(14*s,1,11*t,14*s,2,11*t,"oak_log");S(14*s,3,11*t,"lantern");});
F(-5,1,0,-5,3,0,"spruce_fence");F(-6,4,0,-4,4,0,wl("blue"));B(s=>{S(-5+s,3,0,wl("blue"));S(-5+s,2,0,"hay_block");});
F(-6,5,0,-4,6,0,(x,y)=>(x+y)%2?wl("red"):tc("red"));F(-7,6,0,-3,6,0,wl("red"));B(s=>{S(-5+3*s,6,0,"hay_block[axis=x]");S(-5+4*s,6,0,"oak_fence");});
S(-5,7,0,"carved_pumpkin[facing=south]");F(-6,8,-1,-4,8,1,"spruce_slab");S(-5,8,0,"hay_block");S(-5,9,0,"brown_carpet");
W(6,1,-9,12,5,-2,tc("red"));W(6,1,-9,12,1,-2,"cobblestone");for(const x of[6,12])for(const z of[-9,-2])F(x,1,z,x,5,z,"stripped_birch_log");
GZ(5,-10,13,-1,5,"dark_oak",tc("red"));F(8,1,-2,10,3,-2,A);F(7,4,-2,11,4,-2,"stripped_birch_log[axis=x]");S(9,6,-2,"hay_block");S(9,8,-1,HL);
for(const x of[6,12])F(x,3,-6,x,3,-5,"glass_pane");F(7,1,-8,11,2,-7,"hay_block");S(7,1,-4,"chest[facing=east]");
F(11,1,1,13,1,3,"hay_block");F(12,2,1,13,2,2,"hay_block");S(13,3,1,"hay_block");S(6,1,-1,"composter[level=5]");S(6,1,9,"barrel");
F(11,1,6,12,1,8,"spruce_slab[type=top]");F(11,2,6,12,2,7,"hay_block");S(10,1,7,"spruce_trapdoor[open=true,facing=west]");S(13,1,7,"spruce_trapdoor[open=true,facing=east]");
//// brandenburg-gate excellent
const s0="smooth_sandstone",ct="cut_sandstone",cu="oxidized_copper";
F(-33,0,-7,33,0,7,"polished_andesite");
for(const x of[-18,-11,-4,4,11,18]){F(x,1,-3,x,18,3,"sandstone");B(t=>{F(x-1,1,4*t,x+1,1,6*t,ct);C(x,2,5*t,1,16,s0);F(x-1,18,4*t,x+1,18,6*t,ct);});}
F(-19,19,-6,19,22,6,s0);W(-19,21,-6,19,21,6,(x,y,z)=>(x+z)%2?"chiseled_sandstone":ct);
F(-20,23,-7,20,23,7,s0);F(-20,22,7,20,22,7,st("sandstone","n",1));F(-20,22,-7,20,22,-7,st("sandstone","s",1));
F(-18,24,-5,18,25,5,ct);F(-18,26,-5,18,26,5,"oxidized_cut_copper_slab");N(0,2,i=>F(-14+i*3,24+i,-6,14-i*3,24+i,6,s0));
F(-7,24,-6,7,27,6,s0);MZ(-5,25,6,5,26,6,"chiseled_sandstone");F(-7,28,-5,7,28,6,ct);
for(const x of[-5,-2,2,5]){for(const z of[1,4])F(x,29,z,x,30,z,"prismarine_wall");F(x,31,1,x,32,4,cu);F(x,33,4,x,34,4,cu);
 S(x,34,5,st("oxidized_cut_copper","n"));S(x,31,5,"oxidized_cut_copper_slab");S(x,32,0,st("oxidized_cut_copper","s"));}
F(-2,30,-4,2,31,-1,cu);F(-2,32,-1,2,32,-1,cu);for(const x of[-3,3])CX(x,30,-3,1,1,"weathered_copper");
F(0,32,-2,0,37,-2,cu);F(-1,35,-2,1,35,-2,cu);B(s=>{L(s,35,-3,3*s,38,-3,cu);L(s,34,-3,3*s,37,-3,cu);});
F(1,33,-1,1,39,-1,"prismarine_wall");CZ(1,40,-1,1,1,cu);S(1,42,-1,"oxidized_cut_copper_slab");
B(s=>{F(20*s,1,-3,31*s,10,1,"sandstone");for(const x of[22,25,28,31])for(const z of[-5,5]){F(x*s,2,z,x*s,9,z,s0);S(x*s,1,z,ct);}
 F(20*s,10,-5,32*s,11,5,ct);const a=s>0?21:-32;F(a,12,-6,a+11,12,6,s0);
 N(0,2,i=>{F(a+i*2,13+i,-6,a+11-i*2,13+i,6,"oxidized_cut_copper_slab");if(i<2)F(a+2+i*2,13+i,-6,a+9-i*2,13+i,6,s0);});
 F(26*s,1,1,27*s,5,1,"dark_oak_planks");});
//// coral-reef partly-wrong
E(0,0,0,17,2,14,R("sand","sand","sand","gravel"),0);const rk=R("stone","andesite","mossy_cobblestone","tuff");
P([[-9,2,-3,3],[-6,8,-3,2.4],[0,11,-3,2],[6,7,-3,2.4],[8,3,-3,3]],rk);E(-4,2,7,3,2,2,rk);E(10,2,5,2,2,2,rk);
N(1,26,i=>{const a=i*2.4,r=5+random()*8,x=cos(a)*r*1.15,z=sin(a)*r*.9,h=7+random()*11;
 N(1,h,y=>{const u=x+sin(y*.5+i)*.8;S(u,y,z,"dried_kelp_block");if(y%2<1)S(u+(y%4?1:-1),y,z,c("green"));});});
for(const[x,y,z]of[[-2,6,9],[5,14,4],[-11,13,4]]){E(x,y,z,2,1,0,IR);F(x-3,y-1,z,x-3,y+1,z,LG);S(x+1,y,z,BK);}
