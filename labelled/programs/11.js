const {sin,cos,abs,round,floor,ceil,hypot,min,max,PI,sqrt,atan2}=Math, R=Math.random, A="air";
const S=(x,y,z,n)=>{if(typeof n=="function")n=n(x,y,z);if(n)safeSetBlock(round(x),round(y),round(z),n)};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const V=(a,b,c,d,e,f,g)=>N(min(a,d),max(a,d),x=>N(min(b,e),max(b,e),y=>N(min(c,f),max(c,f),z=>g(x,y,z))));
const F=(a,b,c,d,e,f,n)=>typeof n=="function"?V(a,b,c,d,e,f,(x,y,z)=>S(x,y,z,n)):safeFill(min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f),n);
const M=(...a)=>()=>a[floor(R()*a.length)], B=f=>{f(1);f(-1)}, Q=f=>B(a=>B(b=>f(a,b))), cc=c=>c+"_concrete";
const W=(a,b,c,d,e,f,n)=>{F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)};
const E=(a,b,c,p,q,r,n)=>V(floor(a-p),floor(b-q),floor(c-r),ceil(a+p),ceil(b+q),ceil(c+r),(x,y,z)=>{
 if(hypot((x-a)/(p+.3),(y-b)/(q+.3),(z-c)/(r+.3))<=1)S(x,y,z,n)});
const C=(a,c,y1,y2,r,n,i=-9)=>V(floor(a-r),y1,floor(c-r),ceil(a+r),y2,ceil(c+r),(x,y,z)=>{const d=hypot(x-a,z-c);if(d<=r+.4&&d>i+.4)S(x,y,z,n)});
const CZ=(a,b,z1,z2,r,n,i=-9)=>V(floor(a-r),floor(b-r),z1,ceil(a+r),ceil(b+r),z2,(x,y,z)=>{const d=hypot(x-a,y-b);if(d<=r+.4&&d>i+.4)S(x,y,z,n)});
const CX=(b,c,x1,x2,r,n,i=-9)=>V(x1,floor(b-r),floor(c-r),x2,ceil(b+r),ceil(c+r),(x,y,z)=>{const d=hypot(y-b,z-c);if(d<=r+.4&&d>i+.4)S(x,y,z,n)});
const K=(a,c,y,h,r,n,r2=0)=>N(0,h,i=>C(a,c,y+i,y+i,r+(r2-r)*i/h,n));
const L=(a,b,c,d,e,f,n,r=0,r2=r)=>{const k=max(1,ceil(max(abs(d-a),abs(e-b),abs(f-c))));N(0,k,i=>{
 const t=i/k,q=r+(r2-r)*t,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t;q<.6?S(x,y,z,n):E(x,y,z,q,q,q,n)})};
const DIR={n:"north",s:"south",e:"east",w:"west"}, st=(m,d,t)=>`${m}_stairs[facing=${DIR[d]},half=${t?"top":"bottom"}]`;
const ew=s=>s>0?"w":"e", ns=s=>s>0?"n":"s", LV=t=>t+"_leaves[persistent=true]", HL="lantern[hanging=true]";
const GX=(a,c,d,f,y,m,w)=>{for(let i=0;c+i<=f-i;i++){if(c+i==f-i){F(a,y+i,c+i,d,y+i,c+i,m+"_slab");break}
 F(a,y+i,c+i,d,y+i,c+i,st(m,"s"));F(a,y+i,f-i,d,y+i,f-i,st(m,"n"));if(w&&c+i+1<f-i)for(const x of[a+1,d-1])F(x,y+i,c+i+1,x,y+i,f-i-1,w)}};
const GZ=(a,c,d,f,y,m,w)=>{for(let i=0;a+i<=d-i;i++){if(a+i==d-i){F(a+i,y+i,c,a+i,y+i,f,m+"_slab");break}
 F(a+i,y+i,c,a+i,y+i,f,st(m,"e"));F(d-i,y+i,c,d-i,y+i,f,st(m,"w"));if(w&&a+i+1<d-i)for(const z of[c+1,f-1])F(a+i+1,y+i,z,d-i-1,y+i,z,w)}};
const H=(a,c,d,f,y,m,k=99,t)=>{for(let i=0;i<k&&a<=d&&c<=f;i++,a++,c++,d--,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break}
 F(a,y,c,a,y,f,st(m,"e",t));F(d,y,c,d,y,f,st(m,"w",t));F(a,y,c,d,y,c,st(m,"s",t));F(a,y,f,d,y,f,st(m,"n",t))}};
const DR=(x,y,z,m,d)=>{S(x,y,z,`${m}_door[facing=${DIR[d]},half=lower]`);S(x,y+1,z,`${m}_door[facing=${DIR[d]},half=upper]`)};
const T=(x,y,z,h,r,t="oak")=>{E(x,y+h,z,r,r*.75,r,LV(t));E(x+1,y+h+r/2,z-1,r*.6,r*.6,r*.6,LV(t));F(x,y,z,x,y+h,z,t+"_log")};
const PN=(x,y,z,h,r)=>{N(2,h,i=>C(x,z,y+i,y+i,max(0,r*(h-i)/(h-2)-i%2),LV("spruce")));F(x,y,z,x,y+h-3,z,"spruce_log")};
const LP=(x,y,z,h=3,m="dark_oak_fence")=>{F(x,y,z,x,y+h-1,z,m);S(x,y+h,z,"lantern")};
const BED=(x,y,z,c)=>{S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]")};
const TX=(rows,x,y,z,dx,n)=>rows.forEach((r,j)=>[...r].forEach((c,i)=>{if(c!=" ")S(x+i*dx,y-j,z,n)}));
const SC=(a,c,d,f,y,k,n)=>N(1,k,()=>S(a+R()*(d-a),y,c+R()*(f-c),n));
//// tyrannosaurus-rex partly-wrong
const g=(x,y,z)=>y<8&&abs(z)<3?"lime_terracotta":sin(x*1.1)>.6&&y>10?"green_concrete":"green_terracotta";
E(0,10,0,10,5.5,4.5,g);L(-8,11,0,-18,10,0,g,3.5,2);L(-18,10,0,-27,12,0,g,2,.8);L(8,9,0,15,7,0,g,3,1.6);E(17,7,0,3.5,1.8,2,g);F(18,6,-2,21,6,2,A);
B(s=>{L(-4,9,s*4,-3,5,s*4,g,2.8,1.8);C(-4,s*4,0,5,1.6,"green_terracotta");C(6,s*3,0,7,1.4,"green_terracotta");S(17,8,s*2,cc("black"));
for(const d of[-1,1]){S(-2,0,s*4+d,"bone_block");S(8,0,s*3+d,"bone_block")}L(-23,11,s,-24,15,s*4,"bone_block");L(-26,12,s,-29,15,s*3,"bone_block")});
[[-18,12,2],[-14,13,3],[-10,14,4],[-6,15,5],[-2,16,6],[2,16,6],[6,15,4],[10,12,3]].forEach(([x,y,h],i)=>N(-1,h,j=>{
const w=floor(min(j+2,h-j)*.6);F(x-w,y+j,i%2?1:-1,x+w,y+j,i%2?1:-1,j>h-3?"red_terracotta":"orange_terracotta")}));
//// hospital-red plain
const w=cc("white"),r=cc("red");F(0,0,0,24,12,16,w);F(1,1,1,23,11,15,A);
for(const y of[2,6,10]){for(const x of[2,6,17,21])for(const z of[0,16])F(x,y,z,x+1,y+1,z,"glass");
for(const z of[3,7,11])for(const x of[0,24])F(x,y,z,x,y+1,z+2,"glass")}
F(1,4,1,23,4,15,w);F(1,8,1,23,8,15,w);F(11,1,16,13,3,16,A);F(9,4,17,15,4,18,w);F(12,6,16,12,10,16,r);F(10,8,16,14,8,16,r);
F(7,13,3,17,13,13,cc("gray"));TX(["#"],10,13,6,1,w);F(10,13,5,10,13,11,w);F(14,13,5,14,13,11,w);F(10,13,8,14,13,8,w);
//// jack-o wrong
F(-6,0,-6,6,0,6,"stone_bricks");H(-7,-7,7,7,0,"stone_brick",1);K(0,0,1,4,5,M("cobblestone","stone_bricks"),4.6);K(0,0,6,11,4.5,"white_terracotta",3);
C(0,0,6,6,6,"spruce_planks",4);C(0,0,7,7,6,"spruce_fence",5);K(0,0,18,5,4.5,"dark_oak_planks");F(0,1,3,0,2,5,A);DR(0,1,4,"spruce","n");
B(s=>{F(s*4,9,0,s*4,10,0,"glass");F(s*3,14,0,s*3,15,0,"glass")});F(0,17,3,0,17,7,"oak_log[axis=z]");
Q((a,b)=>{N(3,10,i=>{const k=a*b;N(1,3,j=>S(a*i-(k>0?a*j:0),17+b*i-(k<0?b*j:0),7,"white_wool"))});L(0,17,7,a*10,17+b*10,7,"spruce_log")});
S(5,1,5,"hay_block");S(4,1,5,"barrel");LP(-4,1,5,2);
//// empire-state crude
F(0,0,0,13,7,9,"cobblestone");F(2,8,2,10,17,7,"iron_block");F(5,18,3,8,21,6,"cobblestone");F(6,22,4,7,27,5,"gold_block");
N(3,15,y=>F(4,y,y<8?0:2,8,y,y<8?0:2,"blue_wool"),4);F(6,0,0,7,1,0,A);
//// grand-hall excellent
const d="deepslate_bricks",p="polished_deepslate",g="gold_block",t="deepslate_tile";
F(-14,0,-21,14,1,20,p);F(-11,1,-19,11,1,16,(x,y,z)=>(x+z)&1?p:"deepslate_tiles");W(-12,2,-20,12,14,15,M(d,d,d,"cracked_deepslate_bricks"));W(-12,13,-20,12,13,15,g);
N(0,13,i=>B(s=>{const y=14+floor(i*.75),x=s*(13-i);F(x,y,-21,x,y,17,i%4?st(t,ew(s)):"deepslate_tiles");F(x,y-1,-20,x,y-1,16,"deepslate_tiles");
for(const z of[-20,15])F(x,14,z,x,y,z,d);for(const z of[-21,-8,4,17])S(x,y,z,g)}));F(0,24,-21,0,24,17,g);
B(s=>{N(-20,15,z=>{F(s*13,2,z-1,s*13,14,z+1,p);F(s*14,2,z,s*15,8,z,d);F(s*15,0,z,s*15,1,z,p);S(s*15,9,z,st(t,ew(s)));F(s*14,9,z,s*14,16,z,p);S(s*14,17,z,g);
if(z<15){F(s*12,5,z+3,s*12,11,z+4,"orange_stained_glass");F(s*13,4,z+3,s*13,4,z+4,st(t,ew(s),1));F(s*6,2,z+3,s*7,16,z+4,p);
for(const y of[2,11])F(s*6,y,z+3,s*7,y,z+4,g);S(s*5,10,z+3,HL);S(s*5,11,z+3,p)}},7);
for(const x of[6,11]){F(s*x-1,2,16,s*x+1,14,18,p);for(const y of[3,12])F(s*x-1,y,16,s*x+1,y,18,g);F(s*x,5,18,s*x,10,18,"chiseled_deepslate");
H(s*x-1,16,s*x+1,18,15,t,1);S(s*x,15,17,g);S(s*x,16,17,"campfire")}
F(s*7,0,21,s*7,3,22,d);S(s*7,4,22,g);S(s*7,5,22,"campfire");F(s*9,2,-10,s*9,2,8,"dark_oak_slab[type=top]");F(s*11,2,-10,s*11,2,8,st("dark_oak",ew(-s)));
F(s*2,4,-17,s*2,5,-16,g);F(s*8,2,-19,s*10,2,-17,"raw_gold_block")});
N(-4,4,x=>F(x,2,15,x,12-max(0,abs(x)-1),16,g));N(-3,3,x=>F(x,2,15,x,10-max(0,abs(x)-1),16,A));
TX([" ##### ","#######"," ##### ","   #   ","   #   ","   #   "],-3,20,16,1,g);
F(-6,1,21,6,1,21,st(t,"n"));F(-6,0,21,6,0,21,p);F(-6,0,22,6,0,22,st(t,"n"));F(-1,2,-13,1,2,20,"red_carpet");
F(-4,2,-19,4,3,-15,p);F(-3,2,-14,3,2,-14,st(t,"n"));F(-1,4,-18,1,9,-18,g);F(-1,4,-17,1,4,-17,st("red_nether_brick","n"));S(0,10,-18,"emerald_block");
//// tiered-stone partly-wrong
F(-10,0,-10,10,0,10,"grass_block");C(0,0,0,0,8,"gravel");C(0,0,1,2,3,M("stone_bricks","mossy_stone_bricks"),2);C(0,0,1,1,2,"water");C(0,0,3,3,3,"stone_brick_slab",2);
B(s=>{F(s*3,3,0,s*3,7,0,"spruce_log");LP(s*7,1,-s*6);E(s*7,1,s*7,1.5,0,1.5,LV("flowering_azalea"))});F(-4,7,0,4,7,0,"spruce_log[axis=x]");
GX(-4,-3,4,3,7,"dark_oak","spruce_planks");F(0,5,0,0,6,0,"chain");S(0,4,0,"cauldron");F(-1,1,7,1,1,7,st("oak","s"));SC(-10,-10,10,-9,1,9,M("poppy","cornflower"));
//// ice-cream-cone plain
K(0,0,0,12,0,"sandstone",4);E(0,14,0,4,3,4,"brown_wool");E(0,19,0,4,3,4,"white_wool");E(0,24,0,3.6,3,3.6,"pink_wool");
//// sleek-starship huge
const w=cc("white"),g=cc("light_gray"),k=cc("gray");F(-40,0,-54,40,0,52,"smooth_stone");C(0,0,0,0,37,cc("yellow"),36);
N(-50,42,z=>{const t=(z+50)/92,r=9*sin(min(t*2.2,2.2))+.5,h=r*.6;V(-10,5,z,10,19,z,(x,y)=>{
if(hypot(x/r,(y-12)/h)<=1)S(x,y,z,y<11?g:y==12?cc("blue"):abs(x)==3&&z>-8?g:w)})});
E(0,16,-19,3.5,3.5,12,(x,y,z)=>z==-14?k:"blue_stained_glass");
B(s=>{N(7,36,x=>{const a=round(-14+(x-7)*1.5),b=round(32+(x-7)*.25),y=11;F(s*x,y,a,s*x,y+(x<24?1:0),b,x==29||x==30?cc("blue"):w);F(s*x,y,a,s*x,y,a+1,k)});
N(0,6,i=>F(s*36,11+i,30+i,s*36,11+i,39+floor(i/2),g));CZ(s*16,13,14,42,5,g);E(s*16,13,14,5,5,8,w);for(const z of[16,32])CZ(s*16,13,z,z+1,5,cc("blue"));
CZ(s*16,13,43,47,4.5,k,3);CZ(s*16,13,43,45,3,"sea_lantern");CZ(s*16,13,46,50,2,"light_blue_stained_glass");
F(s*16,2,24,s*16,8,25,k);F(s*15,1,21,s*17,1,28,k);F(s*25,11,0,s*25,11,14,"iron_block")});
N(0,14,i=>F(0,16+i,round(16+i*1.7),0,16+i,round(39+i*.4),i>11?cc("blue"):w));F(0,2,-26,0,9,-25,k);F(-1,1,-28,1,1,-23,k);
//// stepped-pyramid excellent
const m=M("mossy_stone_bricks","mossy_stone_bricks","mossy_cobblestone","stone_bricks","mossy_cobblestone"),b="mossy_stone_brick",c="chiseled_stone_bricks";
F(-25,-1,-25,25,-1,25,"dirt");F(-25,0,-25,25,0,25,M("grass_block","grass_block","moss_block"));
N(0,4,i=>{const r=18-i*3,y=1+i*3;F(-r,y,-r,r,y+2,r,m);W(-r,y+1,-r,r,y+1,r,(x,_,z)=>(x+z)%3?"mossy_cobblestone":c);H(-r-1,-r-1,r+1,r+1,y+2,b,1,1);
Q((a,e)=>{S(a*r,y+3,e*r,c);S(a*r,y+4,e*r,i%2?b+"_wall":"lantern")});
N(1,12-i*2,()=>{const u=round((R()*2-1)*r),s=R()<.5?r:-r,[x,z]=R()<.5?[u,s]:[s,u];S(x,y+3,z,M("moss_carpet",LV("jungle"),"moss_carpet"))})});
N(1,15,y=>B(s=>{const r=s*(23-y);F(-3,y,0,3,y,r,m);F(-2,y,r,2,y,r,st("stone_brick",ns(s)));F(0,y,-3,r,y,3,m);F(r,y,-2,r,y,2,st("stone_brick",ew(s)));
B(e=>{S(e*3,y+1,r,st(b,ns(s)));S(r,y+1,e*3,st(b,ew(s)))})}));
W(-4,16,-4,4,21,4,m);F(-1,16,-4,1,19,4,A);F(-4,16,-1,4,19,1,A);Q((a,e)=>{F(a*4,16,e*4,a*4,20,e*4,c);S(a*5,20,e*5,HL);S(a*3,16,e*23,A);
F(a*3,1,e*23,a*3,2,e*23,c);S(a*3,3,e*23,"campfire");T(a*22,1,e*22,5+a+e+2,2.6,"jungle")});
B(s=>{S(0,20,s*4,"gold_block");S(s*4,20,0,"gold_block")});H(-5,-5,5,5,21,b,1,1);F(-4,22,-4,4,22,4,m);H(-5,-5,5,5,22,b,3);F(-2,23,-2,2,25,2,m);H(-2,-2,2,2,26,b,2);
F(0,26,0,0,28,0,"gold_block");S(0,16,0,c);S(0,17,0,"gold_block");S(0,18,0,"emerald_block");B(s=>SC(5,s*20,19,s*25,1,14,"fern"));
//// parthenon excellent
const q="smooth_quartz",m=M("calcite","quartz_block","quartz_block",q);
N(0,2,i=>{F(-18+i,i,-36+i,18-i,i,36-i,q);H(-18+i,-36+i,18-i,36-i,i,q,1)});
const col=(x,z)=>{F(x,3,z,x+1,13,z+1,"quartz_pillar");F(x,14,z,x+1,14,z+1,"chiseled_quartz_block")};
const P=(x,z)=>col(x,z);N(-15,13,x=>{P(x,-33);P(x,31)},4);N(-29,27,z=>{P(-15,z);P(13,z)},4);N(-11,9,x=>{P(x,-26);P(x,24)},4);
F(-15,15,-33,14,18,32,m);W(-15,17,-33,14,18,32,(x,y,z)=>(x+z)&1?"smooth_sandstone":"quartz_pillar");H(-16,-34,15,33,16,q,1,1);F(-16,19,-34,15,19,33,q);
W(-9,3,-21,8,14,20,"quartz_bricks");F(-2,3,-21,1,11,20,A);
N(0,15,i=>{const h=floor(i*.8),y=20+floor(h/2);for(const x of[-16+i,15-i]){F(x,19,-32,x,y-1,31,"smooth_sandstone");
if(h%2==0)F(x,y-1,-32,x,y-1,31,"smooth_sandstone");F(x,y,-34,x,y,33,h%2?q:q+"_slab");if(i)for(const z of[-34,32])F(x,y-1,z,x,y-1,z+1,h%2?q+"_slab[type=top]":q);
N(-31,30,z=>S(x,y,z,h%2?"smooth_sandstone":"smooth_sandstone_slab"),3);
if(i>5&&i%2)for(const z of[-33,32]){F(x,20,z,x,max(20,y-3),z,"calcite");S(x,max(20,y-2),z,"diorite_wall")}}});
for(const z of[-34,33]){F(-1,26,z,0,27,z,"chiseled_quartz_block");for(const x of[-16,15]){S(x,20,z,q);S(x,21,z,"diorite_wall")}}
F(-2,3,-8,1,3,-5,q);F(-1,4,-7,0,10,-6,"gold_block");F(-1,11,-7,0,12,-6,"calcite");F(2,4,-6,2,13,-6,"end_rod");
//// vegetable-plot excellent
F(0,0,0,16,0,12,"farmland[moisture=7]");for(const z of[0,12])F(0,0,z,16,0,z,"oak_log[axis=x]");for(const x of[0,16])F(x,0,1,x,0,11,"oak_log[axis=z]");
F(1,0,6,15,0,6,"water");F(8,0,1,8,0,11,"dirt_path");S(8,0,6,"spruce_planks");S(4,1,6,"lily_pad");
F(1,1,7,7,1,8,"carrots[age=7]");F(1,1,10,7,1,11,"beetroots[age=3]");F(9,1,7,15,1,8,"potatoes[age=7]");F(9,1,10,15,1,11,"carrots[age=7]");
F(9,1,4,15,1,5,"beetroots[age=3]");F(1,1,4,7,1,5,"potatoes[age=7]");F(1,1,2,7,1,2,"pumpkin_stem[age=7]");N(1,7,x=>S(x,1,1,x==5?"melon":"pumpkin"),2);
F(9,1,1,15,1,2,"wheat[age=7]");for(const z of[3,9])F(1,0,z,15,0,z,"coarse_dirt");
W(0,1,0,16,1,12,"oak_fence");S(8,1,12,"oak_fence_gate[facing=south]");S(16,1,9,"oak_fence_gate[facing=east]");
for(const x of[0,16])for(const z of[0,12]){F(x,0,z,x,1,z,"oak_log");LP(x,2,z,1,"oak_fence")}
F(17,0,0,21,0,12,M("coarse_dirt","dirt_path","podzol"));S(18,1,11,"composter[level=7]");S(20,1,11,"composter[level=4]");S(21,1,8,"hay_block");
for(const x of[17,21])for(const z of[0,4])F(x,1,z,x,3,z,"spruce_fence");F(18,1,0,20,3,0,"spruce_planks");
N(-1,5,z=>F(17,4,z,21,4,z,z<1?"spruce_planks":z<4?"spruce_slab":"spruce_slab"));S(18,1,1,"barrel[facing=up]");S(19,1,1,"chest[facing=south]");S(20,1,1,"crafting_table");
S(19,3,3,HL);S(17,1,6,"water_cauldron[level=3]");S(18,2,1,"potted_fern");
S(4,1,3,"spruce_fence");S(4,2,3,"spruce_fence");S(4,3,3,"hay_block");S(3,3,3,"spruce_fence");S(5,3,3,"spruce_fence");S(4,4,3,"carved_pumpkin[facing=south]");
//// wheat-farm ordinary
F(-12,0,-12,12,0,12,"grass_block");F(-9,0,-9,9,0,9,"farmland");F(-9,1,-9,9,1,9,"wheat[age=7]");
B(s=>{F(s*5,0,-9,s*5,0,9,"water");F(s*5,1,-9,s*5,1,9,A)});W(-11,1,-11,11,1,11,"oak_fence");S(0,1,-11,"oak_fence_gate");
S(0,0,0,"dirt");F(0,1,0,0,2,0,"oak_fence");F(0,3,0,0,4,0,"hay_block");F(-2,4,0,2,4,0,"oak_fence");S(0,4,0,"red_wool");S(0,5,0,"carved_pumpkin[facing=north]");
S(0,6,0,"brown_carpet");Q((a,b)=>S(a*11,2,b*11,"torch"));F(7,1,10,9,1,10,"hay_block");S(8,2,10,"hay_block");
//// aircraft-carrier busy
N(0,5,y=>N(-30,30,x=>{const w=max(0,round(3+y*.6-max(0,abs(x)-20)*.5));F(x,y,-w,x,y,w,y<2?cc("red"):M(cc("gray"),"stone","iron_block"))}));
F(-22,8,-4,36,8,12,cc("black"));N(-28,30,x=>F(x,9,1,x+1,9,1,"white_wool"),4);L(-25,9,-12,10,9,4,cc("yellow"));
F(0,11,-12,10,17,-7,cc("light_gray"));F(4,18,-8,13,20,-3,"blue_stained_glass");F(2,23,-9,2,31,-9,"iron_bars");F(4,28,-13,4,28,-5,"iron_block");E(8,25,-10,2,2,2,"quartz_block");
[[-18,9,8],[-15,9,9],[-3,13,3],[20,8,7],[30,11,-9]].forEach(([x,y,z])=>{F(x-3,y,z,x+3,y,z,"iron_block");F(x,y+1,z-1,x+1,y+1,z+5,"andesite");S(x-4,y+2,z,cc("orange"))});
SC(-28,-10,34,13,10,45,M("redstone_lamp","sea_lantern","anvil","lime_wool"));N(-20,20,x=>L(x,4,-6,x,7,-12,"coal_block"),10);
//// phoenix-rising ordinary
const r=cc("red"),o=cc("orange"),y=cc("yellow");F(-10,0,-10,10,0,10,"netherrack");C(0,0,0,0,7,"magma_block");
N(1,45,()=>{const a=R()*7,d=R()*7,x=round(cos(a)*d),z=round(sin(a)*d),h=round(2+R()*(8-d));F(x,1,z,x,h,z,"orange_stained_glass");S(x,h+1,z,"yellow_stained_glass")});
E(0,16,0,2,4,2,r);F(0,20,0,1,22,0,r);E(1,23,0,1.5,1.5,1.5,r);F(3,23,0,4,23,0,"gold_block");F(0,25,0,0,26,0,y);
B(s=>{S(2,24,s,"coal_block");N(2,14,i=>{const h=17+floor(i*.7),l=5-floor(i/4)+i%2;F(0,h-l,s*i,0,h,s*i,o);S(0,h,s*i,r);S(0,h-l,s*i,y)});L(-1,13,0,-3,6,s*3,o)});L(-1,13,0,-3,5,0,y);
//// red-barn wrong
F(-15,0,-15,15,0,15,"water");E(0,1,0,10,2,9,(x,y)=>y<0?0:M("stone","andesite","cobblestone")());
K(-2,0,3,20,4,(x,y)=>floor((y-3)/4)%2?cc("black"):cc("white"),2.6);C(-2,0,24,24,4,"polished_andesite");C(-2,0,25,25,4,"iron_bars",3);
C(-2,0,25,28,2,"glass");F(-2,25,0,-2,28,0,"sea_lantern");K(-2,0,29,3,3,"oxidized_copper");S(-2,33,0,"lightning_rod");
F(2,2,-2,8,6,3,"calcite");GX(1,-3,9,4,6,"deepslate_tile","calcite");DR(5,3,3,"spruce","n");S(7,4,3,"glass_pane");F(8,4,0,8,5,1,"glass_pane");
for(const y of[9,16])S(-2,y,y<10?4:3,"glass");F(4,1,8,6,1,14,"spruce_planks");LP(6,2,14,2);F(7,7,1,7,11,1,"bricks");
//// adobe-pueblo hasty
F(0,0,0,13,3,10,"terracotta");F(0,4,0,8,7,6,"terracotta");F(0,8,0,4,10,3,"terracotta");F(10,0,11,10,3,11,"ladder[facing=south]");F(3,0,10,3,1,10,A);
//// helicopter wrong
F(-16,0,-6,16,0,6,"grass_block");F(-16,0,-3,16,0,3,"gravel");N(-16,16,x=>F(x,0,-3,x,0,3,"spruce_log[axis=z]"),2);const k=cc("black"),g=cc("green");
F(-14,3,-2,11,3,2,cc("red"));CX(6,0,-2,9,2,g);for(const x of[1,5])CX(6,0,x,x,2,"gold_block");CX(6,0,8,10,2,k);S(11,6,0,"glowstone");
C(8,0,9,11,.7,k);C(8,0,12,12,1.3,k);E(3,9,0,1,1,1,"gold_block");F(-7,4,-2,-2,9,2,g);F(-6,7,-2,-4,8,2,"glass");F(-8,10,-3,-1,10,3,"deepslate_tile_slab");
F(-14,4,-2,-9,6,2,g);F(-13,7,-1,-10,7,1,"coal_block");B(s=>{F(-16,1,s*2,16,1,s*2,"smooth_stone_slab");for(const x of[-4,1,6]){CZ(x,3,s*3,s*3,2,k);S(x,3,s*3,"iron_block")}
for(const x of[-13,-10])CZ(x,2,s*3,s*3,1,k);F(-4,3,s*4,6,3,s*4,"smooth_stone_slab")});F(12,2,-2,12,2,2,st("red_nether_brick","w"));E(7,15,0,2,1,1,"white_wool");E(2,17,0,3,1.5,2,"white_wool");
//// clownfish busy
F(-16,0,-10,16,1,10,"sand");E(0,11,0,10,5,3,(x,y)=>(y+30)%4==0?"white_wool":R()<.12?"black_wool":cc("orange"));
N(0,5,i=>F(-13-i,14,-i,-13-i,14,i,i==5?cc("black"):"orange_wool"));N(-5,4,x=>F(x,19,2,x,20+abs(x)%3,2,"orange_terracotta"));
B(s=>{E(9,14,s*5+1,1,1,1,"quartz_block");S(11,15,s*5,"coal_block");F(1,6,s*5,4,9,s*5,"orange_stained_glass")});F(11,8,-1,13,9,1,"pink_wool");
N(1,26,()=>{const x=R()*28-14,z=R()*18-9;L(x,2+R()*2,z,x+R()*4-2,5+R()*8,z,M("magenta_wool","lime_wool","tube_coral_block","fire_coral_block","purple_wool")())});
N(1,35,()=>S(R()*30-15,6+R()*18,R()*18-9,M("light_blue_stained_glass","sea_lantern")));
//// camel-humps crude
F(0,3,0,4,5,13,"oak_planks");for(const x of[0,4])for(const z of[0,13])F(x,0,z,x,2,z,"oak_log");
F(1,6,4,3,7,5,"sand");F(1,6,9,3,7,10,"sand");F(2,6,0,2,7,0,"oak_log");F(1,8,-2,3,9,0,"yellow_wool");S(2,9,-2,"coal_block");
//// temple-heaven crude
F(-8,0,-8,8,0,8,"stone");F(-4,1,-4,4,11,4,"red_wool");F(-6,5,-6,6,5,6,"lapis_block");F(-6,12,-6,6,12,6,"lapis_block");F(-1,13,-1,1,14,1,"gold_block");F(4,1,0,4,2,0,A);
//// throne-gold wrong
F(-12,-1,-11,12,0,11,"grass_block");C(-4,0,0,0,6,"moss_block");L(-3,2,0,-1,8,0,"mushroom_stem",2.5,2);L(-1,8,0,-2,14,0,"mushroom_stem",2);
E(-2,13,0,9,6,9,(x,y,z)=>y<13?0:y==13?"mushroom_stem":sin(x*.9)*sin(z*.9)>.6?cc("white"):cc("blue"));
F(7,1,6,7,5,6,"mushroom_stem");E(7,5,6,3,2,3,(x,y)=>y<5?0:R()<.15?cc("white"):cc("light_blue"));F(8,1,-7,8,3,-7,"mushroom_stem");C(8,-7,4,4,2,"brown_mushroom_block");
SC(-11,4,11,10,1,18,M("fern","short_grass","cornflower"));E(-9,1,-7,2,1,2,"mossy_cobblestone");B(s=>S(-2+s*6,12,2,HL));
//// chinese-courtyard good
const t="deepslate_tile",r="stripped_mangrove_log";F(-15,0,-17,15,0,15,"stone_bricks");F(-1,0,-8,1,0,15,"smooth_stone");W(-15,1,-17,15,3,15,"calcite");W(-15,4,-17,15,4,15,t+"_slab");
const hall=(a,c,d,f,h)=>{W(a,1,c,d,h,f,"calcite");W(a,1,c,d,1,f,"stone_bricks");W(a,h,c,d,h,f,"dark_prismarine");H(a-1,c-1,d+1,f+1,h+1,t);W(a-2,h+1,c-2,d+2,h+1,f+2,t+"_slab");
for(const x of[a-2,d+2])for(const z of[c-2,f+2]){S(x,h+1,z,"deepslate_tiles");S(x,h+2,z,t+"_slab");S(x,h,z,HL)}};
hall(-9,-16,9,-9,6);N(-9,9,x=>{F(x,1,-9,x,5,-9,r);F(x,1,-7,x,6,-7,x?r:A);if(x<9)F(x+1,2,-9,x+2,4,-9,"mangrove_trapdoor[open=true,facing=south]")},3);F(0,1,-9,0,3,-9,A);DR(0,1,-9,"mangrove","n");
B(s=>{hall(s>0?9:-14,-3,s>0?14:-9,9,4);N(-3,9,z=>{F(s*9,1,z,s*9,4,z,r);if(z<9)F(s*9,2,z+1,s*9,3,z+2,"glass_pane")},3);DR(s*9,1,3,"mangrove","e");F(s*2,1,14,s*2,5,16,r);S(s*3,4,16,"shroomlight")});
F(-1,1,15,1,4,15,A);F(-2,5,14,2,5,16,"dark_prismarine");GX(-4,13,4,17,6,t,r);F(-3,0,16,3,0,17,"stone_bricks");T(-4,1,6,4,2.4,"cherry");C(4,2,0,0,2,"water");S(4,1,2,"lily_pad");
//// stone-cottage huge
F(-44,0,-36,44,1,38,"grass_block");const m=M("cobblestone","stone","stone_bricks","mossy_cobblestone");W(-28,2,-16,28,20,16,m);F(-27,1,-15,27,1,15,"oak_planks");
N(0,20,i=>B(s=>{const y=18+round(i*1.15);F(-31,y,s*(20-i),31,y+2,s*(20-i),"hay_block");if(i>3)B(e=>F(e*28,20,s*(20-i),e*28,y-1,s*(20-i),m))}));F(-31,43,-1,31,44,1,"stripped_oak_wood");
const o="dark_oak_log";Q((a,b)=>{F(a*27,2,b*15,a*29,19,b*17,o);for(const u of[11,21]){const x=a*u,z=b*16;F(x-3,7,z,x+3,14,z,o);F(x-2,8,z,x+2,13,z,"glass");F(x,8,z,x,13,z,o);
F(x-3,6,b*17,x+3,6,b*17,LV("flowering_azalea"))}T(a*37,2,b*28,11,6)});B(s=>{F(s*28,8,-4,s*28,14,4,"glass");F(s*28,25,-2,s*28,30,2,"glass")});
F(-4,2,17,4,14,17,o);F(-3,2,17,3,13,17,A);F(-3,2,16,3,13,16,"spruce_planks");S(2,7,17,"gold_block");F(-3,1,17,3,1,38,"gravel");
F(16,20,2,22,50,8,m);F(15,51,1,23,51,9,"stone_bricks");F(18,48,4,20,51,6,A);E(20,55,5,2,2,2,"white_wool");W(-42,2,-34,42,2,36,"cobblestone_wall");F(-3,2,36,3,2,36,A);
B(s=>SC(s*6,20,s*30,33,2,60,M("poppy","dandelion","allium")));
//// pirate-ship hasty
F(0,0,0,22,2,6,"dark_oak_planks");for(const x of[4,11,18])F(x,3,3,x,12,3,"oak_log");F(12,6,0,12,11,6,"black_wool");F(5,7,1,5,11,5,"black_wool");
//// owl-branch excellent
const bark=M("dark_oak_wood","spruce_wood"),br="brown_terracotta",cr="white_terracotta";
K(-16,0,0,4,5,bark,3);L(-16,4,0,-15,20,0,bark,2.8,2.2);L(-15,20,0,-18,33,-1,bark,2.2,1);L(-15,8,0,-5,10,0,bark,2,1.6);L(-5,10,0,9,10,0,bark,1.6,1.3);L(9,10,0,18,14,1,bark,1.3,.6);
L(11,11,0,16,8,3,bark);L(-15,25,0,-11,33,-3,bark,1);
[[18,15,1,3],[16,8,4,2],[-18,35,-1,5],[-11,36,-4,3.5],[-21,30,2,3]].forEach(([x,y,z,r])=>E(x,y,z,r,r*.6,r,()=>R()<.88?LV("oak"):0));
E(1,21,0,7,9,6,(x,y,z)=>z>2&&abs(x-1)<5?((x+2*floor(y/2)+40)%4==0&&y%2?br:"smooth_sandstone"):M("brown_wool","brown_wool","spruce_planks")());
B(s=>{E(1+s*6.5,20,-1,2,7.5,4.5,(x,y,z)=>(y+abs(z)%2)%4==0?cr:y<17?"dark_oak_planks":br)});
E(1,31,0,7.5,6,6,M("brown_wool","brown_wool",br));N(-2,2,i=>L(1+i,15,-4,1+i*1.5,6+abs(i),-7,i%2?cr:br,.8));
B(s=>{const x=1+s*4;CZ(x,31,3,5,4,"dark_oak_planks");CZ(x,31,4,6,3.4,"smooth_sandstone");CZ(x,31,6,6,2,cc("yellow"));F(x-1,30,6,x+1,32,6,cc("orange"));CZ(x,31,6,6,.7,cc("black"));S(x+1,32,6,cc("white"));
L(1+s,34,6,1+s*6,36,5,"dark_oak_planks",.7);L(1+s*5,35,2,1+s*8,40,2,br,1.7,.4);F(1+s*3,12,0,1+s*3,14,2,"smooth_sandstone");
B(d=>{F(1+s*3+d,12,1,1+s*3+d,12,3,"yellow_terracotta");F(1+s*3+d,11,2,1+s*3+d,11,3,"yellow_terracotta");S(1+s*3+d,10,3,cc("black"))})});
F(1,28,6,1,30,7,cc("orange"));F(1,27,8,1,29,8,cc("orange"));
//// london-eye partly-wrong
const c=["red","orange","yellow","lime","blue","purple"];F(-6,0,-10,6,0,10,"spruce_planks");
B(s=>{CX(19,0,s*2,s*2,13,cc("red"),12);CX(19,0,s*2,s*2,6,cc("yellow"),5);B(e=>L(s*5,1,e*9,s*3,19,0,"spruce_log",.7))});F(-4,19,0,4,19,0,"gold_block");
N(0,7,i=>{const y=round(19+13*sin(i*PI/4)),z=round(13*cos(i*PI/4)),k=cc(c[i%6]);B(s=>{L(s*2,19,0,s*2,y,z,"oak_planks");S(s*3,y,z,"glowstone")});F(-2,y,z,2,y,z,"oak_log[axis=x]");
F(-1,y-1,z-1,1,y-1,z+1,k);F(-1,y-4,z-1,1,y-3,z+1,k);Q((a,b)=>S(a,y-2,z+b,"oak_fence"))});
//// red-crab hasty
const r="red_wool";F(0,1,0,6,2,4,r);for(const x of[-1,7]){F(x,1,4,x,1,6,r);F(x-1,1,7,x+1,2,8,r);N(0,2,z=>F(x,0,z,x,1,z,r),2)}S(2,3,4,"black_wool");S(4,3,4,"black_wool");
//// modern-villa good
const w=cc("white"),g="light_blue_stained_glass_pane",k=cc("gray");F(-1,0,-13,25,0,12,"smooth_quartz");F(3,0,-11,17,0,-5,"water");F(19,0,-12,24,0,-1,"oak_planks");
W(0,1,0,22,4,11,w);F(2,1,0,14,4,0,g);F(0,2,3,0,4,8,g);F(22,2,3,22,3,8,g);F(4,2,11,18,3,11,g);F(16,1,0,21,4,0,"stripped_spruce_wood");DR(18,1,0,"dark_oak","s");F(-1,5,-2,23,5,12,w);
W(8,6,1,24,9,11,w);F(8,5,-3,24,5,11,w);F(9,6,1,23,9,1,g);F(8,6,3,8,9,8,g);F(24,7,4,24,8,9,g);F(11,7,11,21,8,11,g);F(24,6,-3,24,9,1,w);F(7,10,-3,24,10,12,w);F(9,10,0,22,10,10,k);
F(8,6,-3,23,6,-3,"glass_pane");F(-1,6,-2,7,6,-2,"glass_pane");F(-1,6,-2,-1,6,12,"glass_pane");F(14,1,0,15,12,2,k);F(1,6,10,6,6,11,LV("azalea"));F(2,6,4,5,6,4,st("birch","s"));
for(const x of[20,23]){S(x,1,-6,st("quartz","s"));F(x,1,-8,x,1,-7,"quartz_slab")}F(-1,1,-13,-1,1,-3,LV("oak"));F(4,1,6,8,1,6,st("blackstone","s"));F(4,1,2,8,1,5,"light_gray_carpet");BED(19,6,6,"white");
F(22,1,-11,22,3,-11,"birch_fence");C(22,-11,4,4,2,"orange_wool");
//// tulip-field partly-wrong
F(0,0,0,24,0,18,"grass_block");N(1,17,z=>{F(1,0,z,23,0,z,z%3?"grass_block":"dirt_path");if(z%3)F(1,1,z,23,1,z,"red_tulip")});
W(0,1,0,24,1,18,"birch_fence");S(0,1,9,"birch_fence_gate[facing=east]");for(const x of[0,24])for(const z of[0,18])LP(x,1,z,2,"birch_fence");T(21,1,3,5,3,"birch");F(10,1,9,12,1,9,st("oak","n"));
//// railway-station good
F(-20,0,-5,20,0,14,"gravel");F(-20,1,-5,20,1,9,"stone_bricks");F(-20,1,9,20,1,9,cc("yellow"));N(-20,20,x=>F(x,0,11,x,0,14,"spruce_log[axis=z]"),2);for(const z of[11,13])F(-20,1,z,20,1,z,"rail[shape=east_west]");
W(-13,2,-4,13,8,4,"bricks");W(-13,8,-4,13,8,4,"smooth_sandstone");GX(-14,-5,14,5,9,"deepslate_tile","bricks");
Q((a,b)=>{for(const x of[5,9])F(a*x,3,b*4,a*(x+1),5,b*4,"glass_pane");F(a*13,2,b*4,a*13,8,b*4,"smooth_sandstone");F(a*13,3,b,a*13,6,b*2,"glass_pane")});
W(-3,2,-2,3,21,4,"bricks");F(-3,22,-2,3,22,4,"smooth_sandstone");H(-4,-3,4,5,22,"oxidized_cut_copper");
for(const z of[-3,5]){CZ(0,17,z,z,3,"dark_oak_planks");CZ(0,17,z,z,2.3,cc("white"));F(0,17,z,0,19,z,cc("black"));S(1,17,z,cc("black"))}F(-1,2,-4,1,5,4,A);
F(-17,7,5,17,7,8,"warped_slab");B(s=>{for(const x of[4,10,16]){F(s*x,2,8,s*x,6,8,"dark_oak_fence");S(s*(x-1),6,7,HL)}F(s*6,2,5,s*8,2,5,st("oak","n"));LP(s*19,2,7);F(s*10,10,0,s*10,16,0,"bricks")});
//// brick-fire excellent
const b="bricks",q="smooth_sandstone",r=cc("red");F(-1,0,-1,25,0,21,"smooth_stone");W(0,1,0,18,12,13,b);W(0,1,0,18,1,13,"stone_bricks");F(0,7,0,18,7,13,q);F(1,12,1,17,12,12,cc("gray"));
H(-1,-1,19,14,12,q,1,1);W(0,13,0,18,13,13,b);W(0,14,0,18,14,13,q+"_slab");for(const x of[0,9,18]){F(x,1,14,x,11,14,b);S(x,1,14,"stone_bricks");S(x,7,14,q);S(x,6,15,st("brick","n",1));S(x,5,15,HL)}
for(const x of[2,11]){F(x-1,1,13,x+6,6,13,q);F(x,1,13,x+5,5,13,A);F(x,x<5?1:5,12,x+5,5,12,r);if(x<5)F(x+1,3,12,x+4,3,12,"glass");S(x,5,13,st(q,"w",1));S(x+5,5,13,st(q,"e",1));
for(const u of[x,x+5])F(u,0,14,u,0,21,cc("yellow"));for(const u of[x,x+4])for(const z of[0,13]){F(u,9,z,u+1,10,z,"glass_pane");F(u,11,z,u+1,11,z,q);F(u,8,z?14:-1,u+1,8,z?14:-1,q+"_slab[type=top]")}}
for(const z of[2,6,10])for(const y of[3,9])F(0,y,z,0,y+1,z+1,"glass_pane");
F(1,13,13,17,19,13,r);F(1,20,13,17,20,13,q+"_slab");TX(["### # ### ###","#   # # # #  ","##  # ##  ## ","#   # # # #  ","#   # # # ###"],3,18,13,1,cc("white"));
W(19,1,7,24,21,13,b);for(const y of[7,16,21])W(19,y,7,24,y,13,q);F(21,17,7,22,20,13,A);F(19,17,9,24,20,11,A);F(20,16,8,23,16,12,q);F(20,21,8,23,21,12,q);S(21,20,10,"bell[attachment=ceiling]");H(18,6,25,14,22,"deepslate_tile");
for(const y of[4,9,13]){F(21,y,13,22,y+1,13,"glass_pane");F(24,y,10,24,y+1,10,"glass_pane")}DR(21,1,13,"mangrove","n");DR(22,1,13,"mangrove","n");
F(12,2,8,15,3,18,r);F(12,4,16,15,4,18,r);F(12,3,18,15,3,18,"light_blue_stained_glass");F(12,1,19,15,1,19,"iron_block");F(13,4,8,14,4,15,"iron_bars");S(12,5,17,"blue_stained_glass");S(15,5,17,"red_stained_glass");
for(const x of[12,15])for(const z of[9,14,17])S(x,1,z,"coal_block");S(23,1,19,r);S(23,2,19,"red_nether_brick_wall");N(2,8,x=>BED(x,8,2,"red"),3);F(9,1,5,9,11,5,"chain");F(20,1,1,24,1,4,LV("oak"));
//// shepherd-house good
F(-3,-1,-3,24,-1,14,"dirt");F(-3,0,-3,24,0,14,"grass_block");F(0,0,0,8,0,9,"spruce_planks");W(0,1,0,8,1,9,"cobblestone");W(0,2,0,8,4,9,"birch_planks");
for(const x of[0,8]){for(const z of[0,9])F(x,1,z,x,4,z,"oak_log");for(const z of[2,6])F(x,2,z,x,3,z+1,"glass_pane")}GZ(-1,-1,9,10,5,"spruce","oak_planks");
DR(4,1,9,"oak","n");for(const x of[2,6])F(x,2,9,x,3,9,"glass_pane");S(4,7,9,"glass_pane");F(3,4,10,5,4,10,"spruce_slab");S(5,3,10,HL);F(4,0,10,4,0,14,"dirt_path");
F(1,1,1,1,10,1,"cobblestone");S(1,11,1,"campfire");BED(6,1,1,"white");S(1,1,7,"loom");S(7,1,10,"white_wool");S(1,1,10,"barrel");W(10,1,0,22,1,12,"oak_fence");S(15,1,12,"oak_fence_gate");
[[12,4,"white"],[17,9,"white"],[12,9,"light_gray"]].forEach(([x,z,c])=>{F(x,2,z,x+2,3,z+1,c+"_wool");for(const u of[x,x+2])F(u,1,z,u,1,z+1,"dark_oak_fence");F(x+3,3,z,x+3,3,z+1,"gray_wool")});
for(const x of[17,22])for(const z of[0,3])F(x,1,z,x,3,z,"oak_fence");F(17,4,-1,22,4,4,"spruce_slab");F(19,1,1,21,1,1,"hay_block");S(21,1,6,"water_cauldron[level=3]");SC(-3,0,-1,13,1,8,M("poppy","short_grass"));
//// glass-skyscraper good
const g="light_blue_stained_glass",f=cc("light_gray");F(-11,0,-11,11,0,11,"smooth_stone");
[[8,1,30],[6,31,50],[4,51,62]].forEach(([r,a,b])=>{N(a,b,y=>{V(-r,y,-r,r,y,r,(x,_,z)=>{if(abs(x)+abs(z)>2*r-2)return;const e=abs(x)==r||abs(z)==r||abs(x)+abs(z)==2*r-2;
if(y==b)S(x,y,z,cc("white"));else if(e)S(x,y,z,min(abs(x),abs(z))==r/2?f:y%4?g:"cyan_stained_glass");else if(y%4==0)S(x,y,z,"smooth_stone")})});Q((s,e)=>S(s*(r-1),b+1,e*(r-1),"sea_lantern"))});
F(-1,1,-1,1,64,1,f);F(0,65,0,0,70,0,"iron_block");F(0,71,0,0,78,0,"iron_bars");F(-1,73,0,1,73,0,"iron_bars");S(0,79,0,"redstone_block");
F(8,1,-1,8,3,1,A);F(9,4,-3,11,4,3,"quartz_slab");B(s=>F(11,1,s*3,11,3,s*3,"iron_bars"));Q((a,b)=>T(a*10,1,b*10,3,1.4));
//// petrol-station excellent
const w=cc("white"),r=cc("red"),k=cc("black");F(-15,0,-11,15,0,15,cc("gray"));F(-12,0,6,10,0,15,"smooth_stone");
F(-10,8,-8,8,9,3,w);W(-11,8,-9,9,8,4,cc("yellow"));W(-11,9,-9,9,9,4,r);W(-11,10,-9,9,10,4,"quartz_slab");N(-8,7,x=>{S(x,8,-6,"sea_lantern");S(x,8,1,"sea_lantern")},5);
for(const x of[-6,4]){F(x-1,1,-7,x+1,1,2,"smooth_stone_slab");for(const z of[-6,1]){F(x,1,z,x,7,z,"quartz_pillar");S(x,2,z,r)}
F(x,1,-3,x,2,-2,r);F(x,3,-3,x,3,-2,k);F(x,4,-3,x,4,-2,w);F(x,5,-3,x,5,-2,"red_nether_brick_slab");for(const z of[-4,-1]){F(x,1,z,x,2,z,"chain");S(x,3,z,"blackstone_wall")}
B(s=>S(x+s,2,-3,`stone_button[facing=${s>0?"east":"west"}]`))}
W(-10,1,8,8,5,14,w);W(-10,1,8,8,1,14,"bricks");F(-8,2,8,-3,4,8,"glass_pane");F(2,2,8,6,4,8,"glass_pane");F(-1,1,8,0,4,8,"glass_pane");DR(-1,1,8,"birch","s");DR(0,1,8,"birch","s");
for(const x of[-10,8])F(x,2,10,x,4,12,"glass_pane");F(-11,6,7,9,6,15,r);F(-10,6,8,8,6,14,"smooth_stone");F(-7,7,10,-5,7,12,"iron_block");S(-6,8,11,"iron_trapdoor");
F(-9,1,13,-2,3,13,"bookshelf");F(3,1,11,7,1,11,"quartz_block");F(9,1,9,9,2,9,cc("blue"));S(-9,1,7,"cauldron");F(11,1,12,13,2,14,cc("green"));
F(13,1,-9,13,8,-9,"polished_andesite");F(11,7,-9,15,14,-9,w);F(11,11,-9,15,15,-9,r);CZ(13,13,-9,-9,1,cc("yellow"));for(const y of[8,10]){F(13,y,-9,14,y,-9,k);S(12,y,-9,cc("lime"))}
F(-2,2,-6,0,2,0,cc("blue"));F(-2,3,-4,0,3,-1,"glass");F(-2,4,-4,0,4,-1,"blue_carpet");for(const x of[-2,0]){S(x,1,-5,k);S(x,1,-1,k);S(x,2,-6,"sea_lantern")}F(-1,1,-6,-1,1,0,cc("blue"));
F(-15,1,-8,-15,1,14,LV("oak"));N(0,8,z=>F(11,0,z,15,0,z,w),4);
//// teapot-cup crude
F(0,0,0,6,6,6,"iron_block");F(2,7,2,4,7,4,"oak_planks");F(7,2,3,12,2,3,"stone");F(-2,1,3,-2,5,3,"stone");S(-1,5,3,"stone");W(10,0,6,14,4,10,"red_wool");
//// police-car crude
F(0,1,0,6,3,8,"blue_wool");F(1,4,2,5,6,6,"glass");for(const x of[-1,7])for(const z of[0,8])S(x,0,z,"obsidian");S(2,7,4,"redstone_block");S(4,7,4,"lapis_block");
//// building-site excellent
const y=cc("yellow"),c=cc("light_gray");F(-18,0,-13,17,0,15,M("coarse_dirt","coarse_dirt","gravel","packed_mud"));F(-3,0,-8,13,0,4,c);
N(0,3,i=>{const h=i*5;N(-3,12,x=>N(-8,2,z=>{if(i<3||x>5){F(x,h+1,z,x,h+(i<3?5:3),z,c);if(i==3)F(x,h+4,z,x,h+5,z,"iron_bars")}},5),5);if(i<3)F(i==2?2:-3,h+5,-8,12,h+5,2,"smooth_stone")});
W(-3,1,-8,12,4,2,(x,_,z)=>(x+3)%5||(z+8)%5?"bricks":c);N(-1,9,x=>F(x,2,-8,x+1,3,2,A),5);N(-2,11,x=>F(x,6,-8,x,6+min(3,floor((x+2)/3)),-8,"bricks"));for(const z of[-8,-3,2])F(-3,15,z,1,15,z,"red_terracotta");
N(-3,13,x=>F(x,1,4,x,x>4?17:12,4,"scaffolding"),4);N(-8,4,z=>F(14,1,z,14,17,z,"scaffolding"),4);
for(const h of[5,10,15]){F(h>12?5:-3,h,3,14,h,4,"oak_slab[type=top]");F(13,h,-8,14,h,3,"oak_slab[type=top]");F(h>12?5:-3,h+1,4,14,h+1,4,"iron_bars");F(14,h+1,-8,14,h+1,3,"iron_bars")}
F(-13,1,-5,-7,1,1,c);Q((a,b)=>F(-10+a,2,-2+b,-10+a,29,-2+b,y));N(4,28,h=>W(-11,h,-3,-9,h,-1,y),3);F(-10,2,-2,-10,35,-2,"iron_bars");F(-10,29,-2,-10,35,-2,y);
B(s=>F(-19,29,-2+s,16,29,-2+s,y));F(-9,31,-2,15,31,-2,y);N(-18,16,x=>{S(x,29,-2,y);S(x,30,-2,y)},2);L(-10,35,-2,6,32,-2,"iron_bars");L(-10,35,-2,-18,30,-2,"iron_bars");F(-19,26,-3,-16,28,-1,cc("gray"));
F(-9,26,0,-7,28,1,cc("white"));F(-8,27,0,-7,27,1,"light_blue_stained_glass");S(2,28,-2,cc("black"));F(2,22,-2,2,27,-2,"chain");F(-1,21,-2,5,21,-2,"red_terracotta");
F(-16,1,8,-9,4,12,cc("blue"));F(-15,2,12,-13,3,12,"glass");DR(-11,1,12,"iron","n");F(-16,5,8,-9,5,12,"smooth_stone_slab");K(10,10,1,3,3,"sand");F(3,1,9,5,2,11,"bricks");F(-6,1,7,0,1,9,"oak_log[axis=x]");F(-6,2,8,0,2,8,"oak_log[axis=x]");
W(-18,1,-13,17,1,15,(x,_,z)=>(x+z+60)%4<2?cc("orange"):cc("white"));F(-5,1,15,1,1,15,A);
//// santa-sleigh huge
const r=cc("red"),g="gold_block",top=x=>round(x<-12?25+(-12-x)*.55:x<18?21+4*cos((x+12)/30*2*PI):25+(x-18)*.5);
N(-34,32,x=>{const lo=9+round(max(0,x-18)**2/16+max(0,-24-x)**2/12),h=top(x);F(x,lo,-15,x,lo+2,15,r);
B(s=>{F(x,lo,s*15,x,h,s*14,r);F(x,h,s*14,x,h+1,s*16,g);S(x,lo+2,s*16,g)});if(x<-31||x>30){F(x,lo,-15,x,h,15,r);F(x,h+1,-15,x,h+1,15,g)}});
B(s=>{F(-40,0,s*13,34,1,s*15,g);N(0,40,i=>{const a=i/40*5.2,q=11-i*.16;E(34+q*sin(a),12-q*cos(a),s*14,1,1,1,g)});for(const x of[-22,-2,16])B(e=>L(x+e*4,2,s*14,x,9,s*14,g,1));
CZ(-22,23,s*16,s*16,5,g,4)});F(2,12,-13,11,16,13,"green_wool");F(0,12,-13,2,26,13,"green_wool");E(-22,33,0,9,12,10,"brown_wool");C(-22,0,45,48,3,"brown_wool");C(-22,0,45,45,4,g);
[[-11,12,-13,10,"blue"],[-11,12,1,10,"lime"],[-11,23,-12,9,"purple"],[-12,23,2,10,"cyan"],[-10,33,-5,8,"orange"],[-18,34,6,7,"light_blue"],[-18,33,-14,7,"lime"],[16,12,-9,8,"magenta"],[16,12,3,6,"yellow"]].forEach(([x,y,z,k,c],i)=>{
const h=floor(k/2),b=i%2?"white_wool":"yellow_wool";F(x,y,z,x+k,y+k,z+k,cc(c));F(x+h,y,z,x+h,y+k,z+k,b);F(x,y,z+h,x+k,y+k,z+h,b);B(s=>CZ(x+h+s*2,y+k+2,z+h,z+h,1,b,0))});
//// green-tractor huge
const g=cc("green"),k=cc("black"),y=cc("yellow");F(-13,12,-30,13,20,38,cc("gray"));F(-11,21,-40,11,36,4,g);F(-9,37,-38,9,38,4,g);F(-8,22,-41,8,33,-41,k);F(-11,31,-36,11,32,0,y);
B(s=>{CX(21,22,s*15,s*26,20,k,12);CX(21,22,s*17,s*23,12,y);CX(21,22,s*10,s*25,3,cc("gray"));N(0,19,i=>{const a=i*PI/10,u=round(21+20*sin(a)),v=round(22+20*cos(a));F(s*15,u-1,v-1,s*26,u+1,v+1,k)});
CX(11,-27,s*14,s*20,11,k,6);CX(11,-27,s*14,s*18,6,y);CX(21,22,s*13,s*26,25,(x,u)=>u>33?g:0,23);F(s*7,34,-41,s*10,36,-41,"glowstone")});CX(11,-27,-19,19,2,cc("gray"));
F(-13,21,5,13,38,35,g);W(-13,39,5,13,58,35,"glass");for(const z of[5,34])B(s=>F(s*12,39,z,s*13,58,z+1,k));F(-15,59,2,15,61,38,g);F(-5,39,22,5,41,30,y);F(-5,42,29,5,50,30,y);
CZ(0,46,12,12,4,k,3);F(0,39,11,0,46,12,k);C(7,-14,39,60,1.5,cc("gray"));F(-2,13,39,2,15,46,k);
//// stone-bridge excellent
const m=M("stone_bricks","stone_bricks","stone_bricks","cracked_stone_bricks","andesite"),s0="stone_brick",ar=[[-14,5,3],[0,6,4],[14,5,3]];
N(-29,29,z=>{const hh=round(2*(13-(z/29)**2*6)),h=floor(hh/2);N(0,h,y=>{let d=9;for(const[c,r,b]of ar)d=min(d,hypot(z-c,max(0,y-b))-r-.3);if(d<0)return;
F(-4,y,z,4,y,z,y<3?M("mossy_stone_bricks","mossy_cobblestone","stone_bricks"):m);if(d<1.1)F(-5,y,z,5,y,z,(y+z)&1?"polished_andesite":"smooth_stone")});
F(-3,h,z,3,h,z,M("cobblestone","andesite","stone"));if(hh%2)F(-3,h+1,z,3,h+1,z,"cobblestone_slab");
B(s=>{S(s*5,h,z,st(s0,ew(s),1));S(s*4,h+1,z,"stone_bricks");S(s*4,h+2,z,z%2?s0+"_slab":s0+"_wall");
if([7,21,29].includes(abs(z))){F(s*5,0,z,s*5,h+1,z,"stone_bricks");F(s*4,h+1,z,s*4,h+2,z,"chiseled_stone_bricks");LP(s*4,h+3,z,2)}})});
Q((a,b)=>{for(const z of[7,21]){F(a*5,0,b*z,a*6,4,b*(z+1),M("mossy_stone_bricks","stone_bricks"));F(a*7,0,b*z,a*7,2,b*(z+1),"mossy_stone_bricks");
F(a*7,3,b*z,a*7,3,b*(z+1),st(s0,ew(a)));F(a*6,5,b*z,a*6,5,b*(z+1),st(s0,ew(a)))}F(a*5,4,b*25,a*5,6,b*25,LV("oak"));F(a*5,5,b*24,a*5,6,b*24,LV("oak"))});
B(s=>{N(0,7,i=>{const z=s*(30+i);F(-4,0,z,4,7-i,z,m);F(-3,7-i,z,3,7-i,z,st(s0,ns(s)));B(e=>S(e*4,8-i,z,st(s0,ns(s))))});S(s*5,11,0,"chiseled_stone_bricks")});
//// beach-bungalow tiny
for(const x of[0,4])for(const z of[0,5])S(x,0,z,"jungle_log");F(0,1,0,4,1,5,"jungle_planks");W(0,2,0,4,3,3,"bamboo_planks");DR(2,2,3,"jungle","n");
for(const x of[0,4]){F(x,2,5,x,3,5,"jungle_fence");S(x,3,1,"glass_pane")}F(-1,4,-1,5,4,5,"hay_block");F(0,5,0,4,5,4,"hay_block");F(1,6,1,3,6,3,"hay_block");S(2,0,6,st("jungle","n"));S(2,1,5,st("jungle","n"));
//// covered-wagon tiny
F(0,1,0,5,1,2,"spruce_planks");for(const z of[0,2])F(0,2,z,4,3,z,"white_wool");F(0,4,1,4,4,1,"white_wool");F(0,4,0,4,4,0,st("quartz","s"));F(0,4,2,4,4,2,st("quartz","n"));
for(const x of[0,3])for(const z of[-1,3])F(x,0,z,x+1,1,z,"dark_oak_log[axis=z]");S(5,2,1,st("oak","w"));F(6,1,1,7,1,1,"oak_fence");S(0,2,1,"barrel");
//// spruce-log ordinary
F(-3,0,-7,13,0,11,"grass_block");F(0,1,-4,10,1,8,"spruce_planks");W(0,2,0,10,5,8,"spruce_log");GX(-1,-1,11,9,6,"spruce","spruce_planks");DR(5,2,0,"spruce","s");
for(const x of[2,7])for(const z of[0,8])F(x,3,z,x+1,4,z,"glass_pane");for(const x of[0,10]){F(x,3,3,x,4,5,"glass_pane");F(x,2,-4,x,5,-4,"spruce_fence")}
F(0,2,-4,10,2,-4,"spruce_fence");S(5,2,-4,A);S(5,1,-5,st("spruce","s"));F(0,6,-4,10,6,-2,"spruce_slab");S(5,5,-2,HL);F(9,2,6,9,11,6,"cobblestone");BED(1,2,5,"red");
//// castle-gatehouse crude
F(0,0,0,2,7,16,"cobblestone");F(0,8,0,2,9,2,"stone");F(0,8,14,2,11,16,"stone");F(0,0,7,2,2,9,A);F(3,3,6,3,6,10,"iron_block");F(4,0,7,14,0,8,"oak_planks");
//// wizard-tower plain
C(0,0,0,18,4,"stone_bricks",3);C(0,0,0,0,4,"stone_bricks");K(0,0,19,11,5.5,cc("purple"));DR(4,1,0,"oak","w");
for(const y of[7,14])B(s=>{F(s*4,y,0,s*4,y+1,0,"glass");F(0,y,s*4,0,y+1,s*4,"glass")});
//// electric-guitar ordinary
const r=cc("red");F(-10,0,-5,10,0,6,"polished_andesite");CZ(0,7,0,1,6,r);CZ(0,14,0,1,4.5,r);F(-2,17,0,2,19,1,A);F(-4,17,0,-3,20,1,r);F(3,17,0,4,18,1,r);
F(-2,7,1,3,14,1,cc("white"));F(-1,15,0,1,32,1,"dark_oak_planks");N(17,31,y=>F(-1,y,1,1,y,1,"iron_block"),3);F(-2,33,0,2,37,1,"birch_planks");
for(const y of[9,12])F(-1,y,2,1,y,2,cc("black"));F(-2,5,2,2,5,2,"iron_block");F(0,6,2,0,33,2,"chain");N(33,37,y=>B(s=>S(s*3,y,0,"iron_block")),2);S(4,5,2,"gold_block");S(3,3,2,"gold_block");
//// furnished-living hasty
F(0,0,0,8,0,8,"oak_planks");F(0,1,0,8,3,0,"oak_planks");F(3,1,1,5,3,1,"bricks");S(4,1,1,"campfire");F(3,1,6,5,1,6,st("oak","s"));
//// himeji-castle excellent
const w=cc("white"),t="polished_andesite",d="deepslate_tile",m=M("stone","cobblestone","andesite","tuff","mossy_cobblestone");F(-29,-1,-20,22,0,23,"grass_block");
N(1,8,y=>{const e=round((8-y)**2/14);F(-13-e,y,-11-e,13+e,y,11+e,m);if(y<7)F(-25-e,y,2-e,-13,y,11+e,m)});
const tier=(X,Z,a,b,y,h)=>{F(X-a,y,Z-b,X+a,y+h,Z+b,w);B(s=>{N(-a+2,a-2,x=>F(X+x,y+h-3,Z+s*b,X+x,y+h-2,Z+s*b,(x+a)%4?w:cc("black")),2);
N(-b+2,b-2,z=>F(X+s*a,y+h-3,Z+z,X+s*a,y+h-2,Z+z,cc("black")),4);if(a<7)S(X+s,y+h-2,Z+b,cc("black"))});
H(X-a-1,Z-b-1,X+a+1,Z+b+1,y+h-1,"quartz",1,1);W(X-a-2,y+h,Z-b-2,X+a+2,y+h,Z+b+2,d+"_slab");H(X-a-1,Z-b-1,X+a+1,Z+b+1,y+h,d,3);
Q((p,q)=>{S(X+p*(a+2),y+h,Z+q*(b+2),"deepslate_tiles");S(X+p*(a+2),y+h+1,Z+q*(b+2),t+"_slab")})};
[[13,11,9],[11,9,15],[9,7,21],[7,6,27],[5,4,33]].forEach(([a,b,y])=>{F(-a,y,-b,a,y+1,b,w);tier(0,0,a,b,y,y>30?6:5)});
F(-3,39,-2,3,41,2,w);GX(-5,-3,5,3,41,d,w);F(-5,44,0,5,44,0,t);B(s=>{S(s*5,45,0,"gold_block");S(s*5,46,0,st("waxed_cut_copper",ew(-s)))});
const gz=(x,y,z,r,s)=>N(0,r,i=>{F(x-r+i,y+i,s*(z-1),x+r-i,y+i,s*(z-4),w);B(e=>F(x+e*(r-i),y+i,s*z,x+e*(r-i),y+i,s*(z-4),i==r?"deepslate_tiles":st(d,ew(e))))});
const gx=(y,x,r,s)=>N(0,r,i=>{F(s*(x-1),y+i,-r+i,s*(x-5),y+i,r-i,w);B(e=>F(s*x,y+i,e*(r-i),s*(x-5),y+i,e*(r-i),i==r?"deepslate_tiles":st(d,ns(e))))});
B(s=>{gz(0,15,12,4,s);B(e=>gz(e*5,21,10,3,s));gz(0,27,9,4,s);gx(21,12,7,s);gx(33,8,3,s);F(s*11,22,-1,s*11,23,1,cc("black"))});
tier(-17,7,4,3,7,5);tier(-21,7,4,4,7,5);tier(-21,7,3,3,13,5);H(-24,4,-18,10,19,d);
F(-27,1,20,20,3,20,w);F(-27,1,20,20,1,20,m);GX(-28,19,21,21,4,d);F(2,1,20,4,3,20,A);F(2,0,15,4,0,23,"gravel");N(0,7,i=>{F(-6+i,1,14,-6+i,1+i,15,m)});F(1,8,12,3,8,15,t);DR(2,9,11,"dark_oak","n");
T(18,1,16,5,3,"cherry");T(-23,1,-11,6,4,"cherry");T(-12,1,17,4,2,"cherry");PN(19,1,-17,10,3);
//// giant-skull good
const b=M("bone_block","bone_block","calcite"),k=cc("black");E(0,19,2,11,10,12,b);E(0,12,-5,8,5,6,b);E(0,8,-6,6,2,5,b);
B(s=>{E(s*8,12,-6,2.5,2,3.5,b);L(s*2,20,-10,s*8,20,-7,b,1.3);E(s*5,16,-5,3.4,3.4,2,k);E(s*5,16,-10,3,3,4,A);L(s*8,11,1,s*7,3,0,b,1.5);L(s*7,2,0,s*4,1,-9,b,1.4);E(s*12,16,1,1.5,3,4,A)});
L(-4,1,-9,4,1,-9,b,1.4);N(0,3,i=>{const w=i<2?1:0;F(-w,10+i,-13,w,10+i,-9,A);F(-w,10+i,-8,w,10+i,-8,k)});
[[1,-10],[3,-10],[5,-8],[6,-6],[6,-4]].forEach(([x,z])=>B(s=>{F(s*x,5,z,s*x,7,z,"quartz_block");F(s*x,2,z,s*x,3,z,"quartz_block")}));L(3,29,0,5,26,-5,"tuff");L(5,26,-5,3,24,-8,"tuff");
//// anchor busy
const m=M("iron_block","anvil","deepslate","oxidized_copper","raw_iron_block");F(-1,5,-1,1,24,1,m);F(2,19,-8,3,20,7,"dark_oak_log");C(3,0,27,27,4,"gold_block",3);
N(0,24,i=>{const a=i*PI/24;E(2+11*cos(a),1+8*sin(a),2,1,1,1,m)});K(-12,2,9,4,0,"copper_block",3);K(15,-2,4,4,3,"copper_block");
N(0,30,i=>S(4*cos(i*.7)+i*.3,29-i*.9,5*sin(i*.7),i%3?"chain":"hay_block"));N(1,32,()=>S(R()*24-11,R()*20,R()*10-5,M("prismarine","moss_block","brain_coral_block","sea_lantern")));
//// colosseum good
const m=M("sandstone","smooth_sandstone","cut_sandstone");V(-33,0,-27,33,0,27,(x,_,z)=>{const r=hypot(x/32,z/26),a=atan2(z/26,x/32),u=(a/PI*16+32)%1;if(r>1.03)return;S(x,0,z,r<.42?"sand":m);
const wall=(h,out)=>N(1,h,y=>{const k=(y-1)%6,o=abs(u-.5),open=y<19?(k<3&&o<.29||k==3&&o<.17):y==21&&o<.14;if(!open)S(x,y,z,k==5?"smooth_stone":m)});
const H2=round(min(24,max(0,(.8-sin(a+.5))*30+R()*2)));
if(r>1){for(const y of[6,12,18,24])if(y<=H2)S(x,y,z,"smooth_sandstone_slab[type=top]");if(u<.1||u>.9)F(x,0,z,x,H2,z,"cut_sandstone")}
else if(r>.94)wall(H2);else if(r>.87){for(const y of[6,12])if(y<H2)S(x,y,z,m)}else if(r>.81)wall(14+floor(R()*1.5));
else if(r>.42){const h=2+floor((r-.42)*27);F(x,abs(z)<2?min(h,5):1,z,x,h,z,(a/PI*6+12)%1<.1?"mud_bricks":h%2?"smooth_sandstone":"andesite")}
else if(x>0&&(z%3==0||x%5==0))S(x,1,z,"mud_bricks")});
//// monster-truck wrong
F(-14,0,-12,14,1,12,"snow_block");E(-2,2,-2,9,9,9,(x,y)=>y<2?0:y%3==0?"packed_ice":"snow_block");CX(2,-2,5,11,3,(x,y)=>y<2?0:x==11?"packed_ice":"snow_block");
E(-2,2,-2,7.5,7.5,7.5,(x,y)=>y<2?0:A);CX(2,-2,4,11,2,(x,y)=>y<2?0:A);BED(-6,2,-3,"red");S(-2,2,-2,"lantern");PN(-11,2,9,12,3);PN(11,2,-9,9,2.5);
S(9,2,6,"campfire");F(6,2,5,6,2,7,"spruce_log[axis=z]");C(0,10,1,1,2,"blue_ice");S(0,1,10,"water");LP(12,2,2,2);
//// cement-mixer crude
F(0,1,0,15,1,3,"stone");F(0,2,0,2,4,3,"yellow_wool");S(0,3,1,"glass");C(10,1,2,9,3,"clay");for(const x of[1,14])for(const z of[0,3])S(x,0,z,"black_wool");
//// white-rabbit hasty
const w="white_wool";F(0,0,0,5,3,3,w);F(4,3,0,7,5,3,w);F(5,6,0,5,10,0,w);F(5,6,3,5,10,3,w);S(-1,2,1,w);S(7,5,0,"black_wool");S(7,5,3,"black_wool");
//// saguaro-cactus excellent
V(-15,0,-12,15,0,12,(x,_,z)=>{const r=hypot(x/15,z/12);if(r>1)return;S(x,-1,z,"sandstone");S(x,0,z,sin(x*.4)+cos(z*.5+x*.2)>1.2?"red_sand":"sand")});
const rib=(X,Z,n)=>(x,y,z)=>cos(atan2(z-Z,x-X)*n)>0?"green_concrete":"moss_block";
const col=(X,Z,a,b,r)=>{const g=rib(X,Z,r>2.5?8:4);C(X,Z,a,b,r,g);E(X,b,Z,r,r,r,g);const t=b+floor(r+.3);S(X,t+1,Z,"white_wool");S(X,t+2,Z,"yellow_carpet");
B(s=>{S(X+s,t+1,Z,"pink_petals[flower_amount=4]");S(X+s,t,Z,"moss_block")});
N(a+2,b,y=>{const k=floor(r+.4)+1,[u,v,f]=[[k,0,"east"],[0,k,"south"],[-k,0,"west"],[0,-k,"north"]][y%4];S(X+u,y,Z+v,`birch_button[facing=${f}]`)})};
col(0,0,1,34,3);
[[-10,0,13,26,2],[10,1,18,30,2],[2,-8,11,19,1.6]].forEach(([X,Z,y,h,r])=>{const g=(x,u,z)=>(u+z)&1?"green_concrete":"moss_block";L(0,y,0,X*.6,y,Z*.6,g,r);
N(0,8,i=>{const a=i*PI/16,k=.6+.4*sin(a);E(X*k,y+4-4*cos(a),Z*k,r,r,r,g)});col(X,Z,y+4,h,r)});
E(8,1,6,2.5,1.6,2,M("terracotta","granite"));E(11,1,3,1,1,1,"red_sandstone");E(-9,1,-5,2,1,2,M("terracotta","granite"));E(-7,2,6,1.4,1.2,1.4,"moss_block");S(-7,4,6,"red_tulip");
for(const[x,z,h]of[[-12,2,3],[8,-6,2],[1,9,2]])F(x,1,z,x,h,z,"cactus");for(const[x,z]of[[-4,8],[4,5],[-5,-8],[12,-3],[-6,2],[5,-9]])S(x,1,z,"dead_bush");
//// fox-white good
const o=cc("orange"),w=cc("white"),k=cc("black");E(0,9,0,8,3.5,3.3,(x,y)=>y<7?w:o);L(6,10,0,9,14,0,o,2.8);E(8,9,0,2.3,3.5,2,w);E(10,15,0,3.5,3,3.5,(x,y)=>y<15?w:o);
L(12,14,0,17,14,0,(x,y)=>y<14?w:o,1.8,.8);S(18,14,0,k);
B(s=>{S(13,16,s*2,k);S(12,16,s*2,k);N(0,4,i=>{F(8,17+i,s*(i<2?1:i<4?2:3),9,17+i,s*(i<3?4:3),i>2?k:o)});F(10,18,s*3,10,19,s*3,w);
E(-5,8,s*2,2.5,3,1.5,o);for(const x of[-7,5]){F(x,3,s*2,x+1,7,s*3,o);F(x,0,s*2,x+1,3,s*3,k);F(x+2,0,s*2,x+2,0,s*3,k)}});
N(0,15,i=>{const r=1+2.2*sin((i+1)/17*PI);E(-8-i,10-2*sin(i/5)+i*i/55,i*i/70,r,r,r,x=>x<-18?w:o)});
//// open-air good
V(-22,0,-22,22,0,3,(x,_,z)=>{const r=z>0?abs(x):hypot(x,z);if(r>22.4)return;S(x,0,z,r<6&&r>5?"terracotta":"smooth_sandstone");if(r<7.5||z>0)return;
const h=min(8,1+floor((r-7.5)/1.7)),a=atan2(-z,x),aisle=[1,2,3].some(i=>abs(a-i*PI/4)*r<.9),d=abs(x)>-z?ew(-x):"n";F(x,0,z,x,h,z,"stone_bricks");
S(x,h,z,aisle?"sandstone_slab":(r-7.5)%1.7<1&&h<8?st("quartz",d):"smooth_quartz");if(r>21.4){F(x,1,z,x,9,z,"stone_bricks");S(x,10,z,"smooth_sandstone_slab")}});
F(-13,0,4,13,1,10,"cut_sandstone");F(-11,1,4,11,1,8,"spruce_planks");F(-3,1,3,3,1,3,st("sandstone","s"));N(-12,12,x=>{if(x)F(x,2,9,x,7,9,"quartz_pillar")},4);
F(-13,8,8,13,8,10,"smooth_sandstone");N(0,2,i=>F(-7+i*3,9+i,9,7-i*3,9+i,9,"chiseled_sandstone"));B(s=>{F(s*13,2,4,s*13,3,4,"sandstone_wall");S(s*13,4,4,"campfire")});
//// rialto-bridge good
const q="smooth_quartz",c="calcite";F(-17,0,-11,17,0,11,"water");B(s=>F(s*16,0,-11,s*25,1,11,"stone_bricks"));const hh=x=>10-floor(max(0,abs(x)-2)/2.6);
N(-24,24,x=>{const h=hh(x),a=abs(x)<15?round(8*sqrt(1-(x/15)**2)):0;F(x,a,-7,x,h,7,c);F(x,a,-7,x,a,7,"quartz_bricks");F(x,h,-8,x,h,8,hh(abs(x)+1)<h?st(q,ew(x)):q);
B(s=>{S(x,h+1,s*8,"diorite_wall");S(x,h+2,s*8,q+"_slab");if(abs(x)>2&&abs(x)<22){F(x,h,s*2,x,h+5,s*5,q);F(x,h+6,s*2,x,h+6,s*5,"brick_slab");F(x,h+6,s*3,x,h+6,s*4,"bricks");
if(abs(x)%3){const g=hh(floor(abs(x)/3)*3+1);F(x,h+1,s*5,x,g+3,s*5,A);F(x,h+1,s*4,x,g+3,s*4,"dark_oak_planks");S(x,g+4,s*5,st(q,abs(x)%3==1?ew(x):ew(-x),1))}}})});
Q((a,b)=>{F(a*3,11,b*2,a*3,17,b*6,"quartz_pillar");S(a*2,17,b*6,st(q,ew(-a),1));F(a*13,0,b*10,a*13,5,b*10,(x,y)=>y%2?"red_wool":"white_wool")});F(-3,18,-6,3,18,6,q);GZ(-4,-7,4,7,18,q,c);
F(2,1,5,3,1,11,cc("black"));S(2,2,11,"blackstone_wall");S(2,2,5,"blackstone_wall");
//// mediterranean-villa tiny
const w=cc("white");W(0,0,0,5,2,3,w);W(0,0,0,2,4,3,w);F(3,3,-1,6,3,-1,st("acacia","s"));H(2,-1,6,4,3,"acacia");F(0,3,0,2,4,3,w);H(-1,-1,3,4,5,"acacia");
DR(4,0,3,"warped","n");S(1,1,3,"glass_pane");S(1,3,3,"glass_pane");S(5,1,1,"glass_pane");S(0,3,1,"glass_pane");S(1,0,4,"flowering_azalea");F(6,0,5,6,2,5,LV("spruce"));
//// brandenburg-gate wrong
const r=cc("red"),w=cc("white");E(0,29,0,11,12,11,(x,y,z)=>y==28||y==29?cc("blue"):floor((atan2(z,x)+PI)/PI*6)%2?r:cc("yellow"));
K(0,0,12,9,3,(x,y,z)=>floor((atan2(z,x)+PI)/PI*6)%2?r:cc("yellow"),8.4);C(0,0,11,11,3,w,2);F(-2,0,-2,2,0,2,"spruce_planks");W(-2,1,-2,2,2,2,"bamboo_mosaic");W(-2,3,-2,2,3,2,"spruce_slab");
Q((a,b)=>{F(a*2,3,b*2,a*2,11,b*2,"oak_fence");S(a*3,1,b,"brown_wool")});F(-2,7,0,2,7,0,"iron_bars");W(-2,7,-2,2,7,2,"oak_fence");S(0,8,0,"campfire");
