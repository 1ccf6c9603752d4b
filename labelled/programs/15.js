const {abs,sin,cos,PI,hypot,round,floor,ceil,min,max,sqrt,atan2}=Math, rnd=Math.random, A="air";
const pick=a=>a[floor(rnd()*a.length)], K=c=>c+"_concrete";
const rep=(a,b,s,f)=>{for(let i=a;i<=b;i+=s)f(i)}, pm=f=>{f(1);f(-1)}, quad=f=>pm(a=>pm(b=>f(a,b)));
const S=(x,y,z,b)=>{if(typeof b=="function")b=b(x,y,z);if(Array.isArray(b))b=pick(b);if(b)safeSetBlock(round(x),round(y),round(z),b)};
const F=(x,y,z,X,Y,Z,b)=>{const l=(p,q)=>round(min(p,q)),h=(p,q)=>round(max(p,q));
if(typeof b=="string")return safeFill(l(x,X),l(y,Y),l(z,Z),h(x,X),h(y,Y),h(z,Z),b);
rep(l(x,X),h(x,X),1,i=>rep(l(y,Y),h(y,Y),1,j=>rep(l(z,Z),h(z,Z),1,k=>S(i,j,k,b))))};
const MX=(x,y,z,X,Y,Z,b)=>pm(s=>F(s*x,y,z,s*X,Y,Z,b)), MZ=(x,y,z,X,Y,Z,b)=>pm(s=>F(x,y,s*z,X,Y,s*Z,b));
const W=(x,y,z,X,Y,Z,b)=>{F(x,y,z,X,Y,z,b);F(x,y,Z,X,Y,Z,b);F(x,y,z,x,Y,Z,b);F(X,y,z,X,Y,Z,b)};
const E=(x,y,z,a,c,d,b,lo=-999)=>F(x-a,max(lo,y-c),z-d,x+a,y+c,z+d,(i,j,k)=>{if(hypot((i-x)/(a+.35),(j-y)/(c+.35),(k-z)/(d+.35))<=1)S(i,j,k,b)});
const B=(x,y,z,r,b,lo)=>E(x,y,z,r,r,r,b,lo);
const C=(x,y,z,r,Y,b,n=-9)=>F(x-r,y,z-r,x+r,Y,z+r,(i,j,k)=>{const d=hypot(i-x,k-z);if(d<=r+.4&&d>n+.4)S(i,j,k,b)});
const CZ=(x,y,z,r,Z,b,n=-9)=>F(x-r,y-r,z,x+r,y+r,Z,(i,j,k)=>{const d=hypot(i-x,j-y);if(d<=r+.4&&d>n+.4)S(i,j,k,b)});
const CX=(x,y,z,r,X,b,n=-9)=>F(x,y-r,z-r,X,y+r,z+r,(i,j,k)=>{const d=hypot(k-z,j-y);if(d<=r+.4&&d>n+.4)S(i,j,k,b)});
const cone=(x,y,z,r,h,b,t=0)=>rep(0,h,1,i=>C(x,y+i,z,r+(t-r)*i/h,y+i,b));
const L=(x,y,z,X,Y,Z,b,r=0,t=r)=>{const n=ceil(max(abs(X-x),abs(Y-y),abs(Z-z),1)*(r?1.5:1));rep(0,n,1,i=>{const u=i/n,p=[x+(X-x)*u,y+(Y-y)*u,z+(Z-z)*u],
q=r+(t-r)*u;q>.3?B(...p,q,b):S(...p,b)})};
const P=(p,b)=>p.slice(1).forEach((q,i)=>L(...p[i].slice(0,3),...q.slice(0,3),b,p[i][3]||0,q[3]||0));
const ring=(n,r,f,o=0)=>rep(0,n-1,1,i=>{const a=2*PI*(i+o)/n;f(r*cos(a),r*sin(a),i,a)});
const st=(m,f,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[f]},half=${t?"top":"bottom"}]`;
const inw=(x,z)=>abs(x)>abs(z)?(x>0?"w":"e"):(z>0?"n":"s");
const GX=(x,z,X,Z,y,m,w)=>{for(;z<=Z;z++,Z--,y++){if(z==Z){F(x,y,z,X,y,z,m+"_slab");break}
if(w&&Z-z>1){F(x+1,y,z+1,x+1,y,Z-1,w);F(X-1,y,z+1,X-1,y,Z-1,w)}F(x,y,z,X,y,z,st(m,"s"));F(x,y,Z,X,y,Z,st(m,"n"))}};
const GZ=(x,z,X,Z,y,m,w)=>{for(;x<=X;x++,X--,y++){if(x==X){F(x,y,z,x,y,Z,m+"_slab");break}
if(w&&X-x>1){F(x+1,y,z+1,X-1,y,z+1,w);F(x+1,y,Z-1,X-1,y,Z-1,w)}F(x,y,z,x,y,Z,st(m,"e"));F(X,y,z,X,y,Z,st(m,"w"))}};
const hip=(x,z,X,Z,y,m,n=99)=>{for(;x<=X&&z<=Z&&n--;x++,X--,z++,Z--,y++){if(x==X||z==Z){F(x,y,z,X,y,Z,m+"_slab");break}
F(x,y,z,x,y,Z,st(m,"e"));F(X,y,z,X,y,Z,st(m,"w"));F(x,y,z,X,y,z,st(m,"s"));F(x,y,Z,X,y,Z,st(m,"n"))}};
const door=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const bed=(x,y,z,c)=>{S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]")};
const LV="oak_leaves[persistent=true]", HL="lantern[hanging=true]";
const tree=(x,y,z,h,r)=>{E(x,y+h,z,r,r*.7,r,LV);F(x,y,z,x,y+h,z,"oak_log")};
//// copper-blocks plain
const c="copper_block";F(0,0,0,16,0,12,"cut_copper");W(0,1,0,16,8,12,c);F(0,9,0,16,9,12,"cut_copper");F(4,9,4,12,9,8,"glass");
F(7,1,12,9,4,12,A);for(const x of[2,12])for(const z of[0,12])F(x,3,z,x+2,6,z,"glass");F(0,3,3,0,6,9,"glass");
const g="oxidized_copper";CX(17,8,6,5,17,g,3);L(17,3,6,17,13,6,g);L(17,8,1,17,8,11,g);ring(8,6.2,(a,b)=>B(17,8+a,6+b,.7,g));
for(const x of[2,6]){F(x,0,-2,x,11,-2,"exposed_copper");F(x,11,-2,x,11,2,"exposed_copper");F(x,10,2,x,14,2,"exposed_copper")}F(2,1,1,8,1,2,c);
//// railway-station ordinary
F(0,0,0,34,1,14,"stone_bricks");F(0,1,14,34,1,14,K("yellow"));F(0,0,15,34,0,18,"gravel");F(0,1,16,34,1,16,"rail[shape=east_west]");
W(6,2,1,28,7,8,"bricks");GX(5,0,29,9,8,"stone_brick","bricks");for(const x of[8,12,21,25])for(const z of[1,8])F(x,3,z,x+1,5,z,"glass_pane");
F(14,8,3,20,19,9,"bricks");hip(13,2,21,10,20,"stone_brick");CZ(17,16,10,2,10,K("white"));F(17,16,11,17,18,11,K("black"));S(18,16,11,K("black"));
F(16,2,8,18,4,8,A);F(3,6,9,31,6,12,"oak_slab");rep(3,31,7,x=>F(x,2,12,x,5,12,"oak_fence"));for(const x of[8,23])F(x,2,9,x+2,2,9,st("oak","n"));
//// modern-villa excellent
const w=K("white"),g="light_blue_stained_glass",d=K("gray"),o="stripped_spruce_wood";
F(-3,0,-3,35,1,30,"dirt");F(-3,2,-3,35,2,30,"grass_block");F(0,2,0,32,2,27,"smooth_quartz");F(1,2,1,30,2,15,"birch_planks");
W(2,3,2,28,7,12,w);F(4,3,12,19,6,12,g);F(2,4,4,2,6,10,g);F(28,3,4,28,6,10,g);F(5,4,2,16,6,2,g);rep(4,19,5,x=>F(x,3,12,x,6,12,d));
F(23,3,12,28,7,13,o);F(25,3,13,25,4,13,A);door(25,3,12,"dark_oak","north");door(11,3,12,"birch","north");F(1,8,1,30,8,15,w);
F(0,8,1,16,13,17,w);F(1,9,2,15,12,17,A);F(1,9,14,15,12,14,g);F(1,9,17,15,9,17,"glass_pane");F(10,9,14,15,12,14,o);F(0,10,4,0,11,12,g);F(3,10,1,13,11,1,g);
F(16,9,6,16,11,11,g);F(0,14,1,16,14,17,"smooth_quartz_slab");F(20,3,0,23,15,4,["deepslate_tiles","deepslate_bricks"]);
F(17,9,15,30,9,15,"glass_pane");F(30,9,1,30,9,15,"glass_pane");F(24,9,1,29,9,1,LV);F(28,9,12,28,12,12,d);F(17,12,12,28,12,12,d);F(17,12,5,28,12,5,d);
F(28,9,5,28,12,5,d);rep(18,28,2,x=>F(x,13,4,x,13,13,"spruce_slab"));F(20,9,7,24,9,7,st("quartz","n"));S(22,9,9,"spruce_slab");bed(4,9,5,"gray");bed(5,9,5,"gray");
F(3,0,18,23,1,26,"prismarine_bricks");F(4,1,19,22,2,25,"water");rep(6,21,5,x=>S(x,0,22,"sea_lantern"));F(24,2,16,32,2,27,"spruce_planks");
rep(18,24,3,z=>{S(28,3,z,st("quartz","e"));F(26,3,z,27,3,z,"quartz_slab")});F(30,3,21,30,6,21,"birch_fence");C(30,7,21,2,7,"orange_wool");
F(5,3,6,9,3,6,st("polished_andesite","n"));F(6,3,8,8,3,8,"dark_oak_slab");F(15,3,4,19,3,4,"quartz_block");S(7,7,8,HL);
F(-2,3,-2,-2,3,28,LV);F(0,3,29,20,3,29,LV);for(const z of[3,14]){F(33,3,z,33,11,z,"jungle_log");ring(6,3,(a,b)=>P([[33,12,z],[33+a*.6,12,z+b*.6],[33+a,11,z+b]],LV))}
//// wheat-farm busy
F(0,0,0,26,0,20,["farmland","farmland","dirt","coarse_dirt"]);F(1,1,1,25,1,19,()=>rnd()<.65?"wheat[age=7]":rnd()<.1?"hay_block":0);
rep(4,24,7,x=>F(x,1,0,x,1,23,"water"));W(-2,2,-1,24,2,22,"oak_fence");
F(13,1,10,13,5,10,"oak_fence");F(12,5,10,14,7,10,"blue_wool");F(13,7,7,13,7,14,"hay_block");S(14,9,10,"carved_pumpkin[facing=south]");C(12,11,10,2,11,"brown_wool");
W(20,0,-6,30,6,3,"red_terracotta");rep(0,4,1,i=>{F(19+i,8+i,-8,19+i,8+i,2,st("oak","w"));F(30-i,8+i,-8,30-i,8+i,2,st("oak","e"))});F(24,1,3,26,4,3,A);
cone(1,0,0,3,12,"cobblestone",2);L(-5,6,5,7,18,5,"white_wool");L(-5,17,5,7,7,5,"white_wool");
rep(0,22,1,i=>S(rnd()*30,1+rnd()*4,rnd()*24,["hay_block","pumpkin","melon","barrel",LV]));
//// hourglass plain
F(-9,0,-9,9,0,9,"smooth_stone");C(0,1,0,7,1,"oak_planks");C(0,21,0,7,21,"oak_planks");
rep(2,20,1,y=>{const r=min(5,1+abs(y-11)*.6);C(0,y,0,r,y,"glass",r-1);if(y<5||y>10&&y<16)C(0,y,0,r-1,y,"sand")});F(0,5,0,0,11,0,"sand");
quad((a,b)=>F(5*a,2,5*b,5*a,20,5*b,"oak_log"));
//// elephant-tusks huge
const g=["light_gray_wool","light_gray_concrete","light_gray_concrete","light_gray_concrete"];
E(0,35,0,27,17,15,g);E(-14,37,0,15,17,14,g);
quad((a,b)=>{const x=a*16+(a*b>0?2:-2);L(a*15,30,b*8,x,8,b*9,g,7,5);cone(x,0,b*9,6,8,g,5);rep(-3,3,3,k=>E(x-5,1,b*9+k,1,1,.7,"bone_block"))});
E(-33,44,0,12,12,10,g);P([[-41,42,0,6],[-48,31,0,4.5],[-50,19,0,3.5],[-54,11,0,3],[-60,11,0,2.4],[-63,17,0,2]],g);
pm(s=>{F(-36,24,s*8,-20,60,s*30,(x,y,z)=>{const q=abs(z),d=hypot((y-43)/(y<43?17:12),(q-18)/11),u=x+31-(q-8)*.4;
return d<1&&abs(u)<1.3?(u<-.2&&d<.65?"light_gray_terracotta":g):0});
P([[-39,36,s*6,2.2],[-46,29,s*8,2],[-54,27,s*10,1.6],[-61,30,s*9,1.1],[-65,35,s*7,.4]],"smooth_quartz");B(-40,47,s*7,1.4,K("black"));S(-41,48,s*8,K("white"))});
P([[26,40,0,1.5],[31,32,0,1],[32,20,0,1]],g);E(32,17,0,1.5,3,1.5,"gray_wool");
//// golden-crown excellent
const g="gold_block";C(0,0,0,14,1,(x,y,z)=>y==1&&(x*3+z*5)%7==0?"black_wool":"white_wool",10);C(0,2,0,13.5,2,"raw_gold_block",11);
F(-15,3,-15,15,19,15,(x,y,z)=>{const r=12+max(0,y-8)*.18,d=hypot(x,z),u=abs(((atan2(z,x)/PI*4+8)%1)-.5)*2;
return d<r+.6&&d>r-1.1&&y<=9+9*u**1.5?g:0});C(0,8,0,13,8,"raw_gold_block",11);
E(0,5,0,10.5,9,10.5,"red_wool",2);
ring(8,12.5,(x,z,i)=>{const j=i%2?"lapis_block":"redstone_block";E(x,5,z,1.6,1.9,1.6,j);E(x*1.04,12,z*1.04,.9,1.3,.9,i%2?"redstone_block":K("blue"));
L(x*1.05,15,z*1.05,x*1.1,18,z*1.1,g,.6);B(x*1.1,19,z*1.1,1.2,g);S(x*1.1,21,z*1.1,"quartz_block")});
ring(8,13,(x,z)=>F(x,5,z,x,6,z,"diamond_block"),.5);
ring(4,1,(x,z)=>P([[11*x,10,11*z,.8],[9*x,17,9*z,.8],[5*x,20,5*z,.8],[0,20,0,.8]],g));
B(0,22,0,2,"lapis_block");C(0,22,0,2,22,g);F(0,24,0,0,29,0,g);F(-2,27,0,2,27,0,g);S(0,27,0,"redstone_block");
//// tennis-court ordinary
F(-21,0,-12,21,0,12,K("green"));F(-16,0,-8,16,0,8,K("blue"));const w=K("white");W(-16,0,-8,16,0,8,w);W(-16,0,-6,16,0,6,w);W(-8,0,-6,8,0,6,w);F(-8,0,0,8,0,0,w);
F(0,1,-8,0,2,8,"iron_bars");F(0,3,-8,0,3,8,"white_carpet");MZ(0,1,9,0,3,9,K("black"));W(-21,1,-12,21,3,12,"iron_bars");F(-2,1,12,2,3,12,A);
MX(4,1,-11,7,1,-11,st("oak","n"));quad((a,b)=>{F(21*a,1,12*b,21*a,7,12*b,K("gray"));S(21*a,8,12*b,"glowstone")});S(7,1,3,"lime_wool");
//// tiered-stone excellent
const m=["stone_bricks","stone_bricks","stone_bricks","mossy_stone_bricks"],a="polished_andesite";
C(0,0,0,13,0,(x,y,z)=>st("stone_brick",inw(x,z)));C(0,0,0,12,0,a);C(0,1,0,11,2,m,9.6);C(0,3,0,11,3,"smooth_stone_slab",9.6);
C(0,0,0,9.6,0,"prismarine_bricks");C(0,1,0,9.6,2,"water");cone(0,1,0,3,4,m,2);C(0,5,0,1.4,13,a);F(0,13,0,0,19,0,"chiseled_stone_bricks");
for(const[y,r]of[[8,7],[13,4],[17,2]]){const u=(x,j,z)=>st("stone_brick",inw(x,z),1);if(r>3){C(0,y-2,0,r-2,y-2,u);C(0,y-2,0,r-3,y-2,m)}
C(0,y-1,0,r,y-1,u);C(0,y-1,0,r-1,y-1,m);C(0,y,0,r,y,a,r-1);C(0,y,0,r-1,y,"water",r>3?1.4:0);
ring(4,1,(x,z)=>{S(x*r,y,z*r,"water");F(x*(r+1),y,z*(r+1),x*(r+1),y==8?3:y==13?9:14,z*(r+1),"water")});
if(r>3)ring(4,r,(x,z)=>S(x,y+1,z,"stone_brick_wall"),.5)}
S(0,20,0,"stone_brick_wall");S(0,21,0,"water");
ring(8,11,(x,z)=>{F(x,1,z,x,3,z,"chiseled_stone_bricks");S(x,4,z,"stone_brick_wall");S(x,5,z,"lantern")},.5);
ring(8,7,(x,z,i)=>{S(x,0,z,"sea_lantern");if(i%2)S(x*1.15,3,z*1.15,"lily_pad")});
//// owl-branch busy
F(-14,0,-9,14,0,9,["grass_block","moss_block","podzol"]);C(-10,1,0,2,20,"oak_log");L(-8,9,0,12,11,3,"dark_oak_log",1);
E(3,19,-2,5,6,4,["brown_wool","brown_terracotta","white_wool","spruce_planks"]);E(3,18,0,3,4,3,["sandstone","white_wool"]);B(5,28,-2,4,"brown_wool");
CZ(1,28,3,2,3,"white_wool");CZ(6,29,0,2,1,"white_wool");S(1,28,5,"black_wool");S(6,29,3,"yellow_wool");F(4,25,4,4,26,6,"gold_block");
cone(0,33,-2,1,2,"black_wool");cone(8,31,-2,1,3,"black_wool");E(-5,19,-2,1,5,3,"dark_oak_planks");E(11,21,-2,3,1,5,"dark_oak_planks");
F(1,13,4,2,13,5,"orange_wool");F(5,13,4,6,13,5,"orange_wool");rep(0,5,1,i=>B(-14+rnd()*12,17+rnd()*10,-5+rnd()*10,2,[LV,LV,0]));
rep(0,20,1,i=>S(rnd()*28-14,12+rnd()*24,rnd()*14-7,["glowstone",LV]));
//// adobe-pueblo ordinary
const rooms=[[0,0,0,22,16],[2,5,0,17,11],[4,10,0,12,6],[23,0,2,29,11]];
for(const[x,y,z,X,Z]of rooms){W(x,y,z,X,y+4,Z,"terracotta");F(x,y+4,z,X,y+4,Z,"terracotta");W(x,y+5,z,X,y+5,Z,"smooth_red_sandstone_slab");
rep(x+1,X-1,3,i=>F(i,y+3,z-1,i,y+3,Z+1,"oak_log[axis=z]"));rep(x+4,X-2,4,i=>S(i,y+2,Z,A));F(x+2,y,Z,x+2,y+1,Z,A);
F(X,y,Z+1,X,y+4,Z+1,"ladder[facing=south]")}
S(20,5,13,"decorated_pot");S(6,5,14,"campfire");B(5,0,21,2,"terracotta",0);S(5,0,23,A);
//// lighthouse-red hasty
F(-5,0,-5,9,0,9,"sand");rep(0,4,1,i=>F(0,1+i*3,0,4,3+i*3,4,i%2?"white_wool":"red_wool"));F(1,16,1,3,17,3,"glowstone");
//// temple-heaven excellent
rep(0,2,1,t=>{const r=25-t*4,y=t*2;C(0,y,0,r,y+1,"smooth_quartz");C(0,y+2,0,r,y+2,"diorite_wall",r-1.2);ring(28,r-.4,(x,z)=>S(x,y+2,z,"quartz_pillar"))});
rep(0,2,1,t=>rep(0,1,1,k=>{const r=26-t*4-k,y=t*2+k;pm(s=>{F(-2,y,s*r,2,y+2,s*r,A);F(-2,y,s*r,2,y,s*r,st("quartz",s>0?"n":"s"));
F(s*r,y,-2,s*r,y+2,2,A);F(s*r,y,-2,s*r,y,2,st("quartz",s>0?"w":"e"))})}));
const fr=(x,y,z)=>(floor(atan2(z,x)*6+30)+y)%3==0?"gold_block":y%2?"warped_planks":"lapis_block";
C(0,6,0,11,12,"red_terracotta",9.8);C(0,8,0,11,11,(x,y,z)=>(x+y+z)%2?"mangrove_planks":"orange_terracotta",10);
ring(12,11.6,(x,z)=>C(x,6,z,.6,12,K("red")),.5);MZ(-1,6,9,1,10,12,A);
for(const[y,r]of[[13,11],[21,8.5],[29,6]]){C(0,y-(y>13?3:0),0,r,y,K("red"),r-1.5);C(0,y,0,r,y+2,fr,r-1.5);C(0,y+2,0,r+2,y+2,"dark_prismarine",r);
const rs=y==29?[10.5,8.5,6.7,5.2,3.9,2.8,1.8,1]:[r+4.5,r+2.4,r+.5,r-1.2];rs.forEach((q,i)=>C(0,y+3+i,0,q,y+3+i,i?K("blue"):"lapis_block"))}
C(0,40,0,1,40,"gold_block");E(0,42,0,1,1.5,1,"gold_block");F(-1,28,7,1,31,7,"gold_block");F(0,29,8,0,30,8,"lapis_block");C(0,6,0,2,6,"gold_block");
//// sea-turtle good
const k=["lime_terracotta","lime_terracotta","green_terracotta"],pts=[[0,0],[0,7],[0,-7],[6,4],[6,-4],[-6,4],[-6,-4],[0,13],[0,-13],[11,0],[-11,0]];
E(0,3,0,9,3,12,"smooth_sandstone");E(0,4,0,10,5,13,(x,y,z)=>{const d=pts.map(p=>hypot(x-p[0],z-p[1])).sort((a,b)=>a-b);
return y==4?"brown_terracotta":d[1]-d[0]<.9?"yellow_terracotta":K("green")},4);
L(0,3,-11,0,5,-16,k,2);E(0,6,-18,3,2.5,4,k);F(-2,5,-21,2,5,-22,(x,y,z)=>abs(x)<2?"brown_terracotta":0);MX(3,7,-19,3,7,-19,K("black"));
pm(s=>{rep(0,14,1,i=>E(s*(8+i),3-i*.12,-8+i*i*.045,1.5,.7,3-i*.14,k));rep(0,6,1,i=>E(s*(5+i*.6),2,10+i,2.4-i*.15,.7,1.5,k))});L(0,3,12,0,2,16,k,1,0);
//// glass-skyscraper excellent
const q="smooth_quartz";F(-13,0,-13,13,0,13,"polished_andesite");
const sec=(r,a,b)=>{rep(a,b,1,y=>F(-r,y,-r,r,y,r,(x,j,z)=>{const u=max(abs(x),abs(z)),v=min(abs(x),abs(z));if(v>r-2)return v==r-1&&u==v?K("white"):0;
if(u<r)return(y-a)%4==0?(x%4==0&&z%4==0?"sea_lantern":"smooth_stone"):0;
return v==3?K("white"):(y-a)%4==0?K("cyan"):v<3?"blue_stained_glass":"light_blue_stained_glass"}));F(-r,b+1,-r,r,b+1,r,q);W(-r,b+2,-r,r,b+2,r,"glass_pane")};
W(-10,1,-10,10,5,10,"light_blue_stained_glass");rep(-10,10,4,i=>{MX(11,1,i,11,5,i,"quartz_pillar");MZ(i,1,11,i,5,11,"quartz_pillar")});F(-11,6,-11,11,6,11,q);
sec(9,7,34);sec(7,36,51);sec(5,53,60);F(-1,1,-1,1,60,1,K("light_gray"));cone(0,62,0,3,4,"iron_block",1);
F(0,66,0,0,73,0,"iron_block");F(0,74,0,0,78,0,"iron_bars");S(0,79,0,"redstone_block");for(const y of[69,72]){F(-1,y,0,1,y,0,"iron_bars");F(0,y,-1,0,y,1,"iron_bars")}
F(-1,1,-10,1,3,-10,A);F(-3,4,-14,3,4,-11,"quartz_slab");F(-3,1,-4,3,1,-4,"dark_oak_planks");
quad((a,b)=>{F(5*a,1,13*b,10*a,1,13*b,LV);S(8*a,36,8*b,"flowering_azalea_leaves");F(4*a,62,4*b,4*a,63,4*b,"end_rod")});
//// building-site hasty
F(0,0,0,24,0,18,"dirt");W(3,1,4,12,5,12,"stone");F(3,1,13,12,6,13,"scaffolding");F(19,1,8,19,16,8,K("yellow"));F(7,16,8,22,16,8,K("yellow"));F(8,11,8,8,15,8,"chain");
//// tugboat good
const hw=x=>x>3?6.4*sqrt(max(0,1-((x-3)/12.5)**2)):x<-8?6.4*sqrt(max(0,1-((x+8)/6.5)**2)):6.4;
F(-14,0,-6,15,7,6,(x,y,z)=>{const w=hw(x)-max(0,3-y),t=x>7?6:5;if(abs(z)>w||y>t)return 0;const e=abs(z)>w-1.5||x==15||x==-14;
return y<2?K("red"):y==t?(e?K("white"):0):y==t-1&&!e?"spruce_planks":K("black")});
F(-5,5,-3,6,8,3,K("white"));F(-6,9,-4,7,9,4,K("red"));F(1,10,-3,6,13,3,K("white"));F(1,11,-2,6,12,2,"light_blue_stained_glass");MZ(2,11,3,5,12,3,"glass");
F(0,14,-4,7,14,4,"red_nether_brick_slab");rep(-3,5,3,x=>MZ(x,7,3,x,7,3,"blue_stained_glass"));C(-3,10,0,1.6,16,K("yellow"));C(-3,16,0,1.6,17,K("black"));
F(4,14,0,4,19,0,"dark_oak_fence");F(4,18,-2,4,18,2,"dark_oak_fence");S(4,20,0,"lantern");pm(s=>rep(-8,4,4,x=>CZ(x,4,7*s,1,7*s,"gray_wool",0)));
CZ(-9,6,-1,1,1,"stripped_oak_wood");MZ(-9,5,2,-9,7,2,"iron_block");F(11,6,0,11,7,0,"polished_blackstone_wall");door(-5,5,0,"spruce","east");
//// double-helix hasty
rep(0,20,1,y=>{const x=3*cos(y*.5),z=3*sin(y*.5);if(y%5==0)L(x,y,z,-x,y,-z,"white_wool");S(x,y,z,"red_wool");S(-x,y,-z,"blue_wool")});
//// furnished-living excellent
F(0,0,0,14,0,12,(x,y,z)=>z%2?"oak_planks":"stripped_oak_wood");F(0,1,0,14,7,0,"smooth_sandstone");F(0,1,0,0,7,12,"smooth_sandstone");
F(0,1,0,14,1,0,"spruce_planks");F(0,1,0,0,1,12,"spruce_planks");for(const[x,z]of[[0,0],[14,0],[0,12]])F(x,1,z,x,7,z,"dark_oak_log");
F(0,7,0,14,7,0,"dark_oak_log[axis=x]");F(0,7,0,0,7,12,"dark_oak_log[axis=z]");
F(5,1,0,9,3,1,"bricks");F(6,4,0,8,9,1,"bricks");F(6,1,1,8,2,1,A);F(6,1,1,8,1,1,"campfire");S(6,2,1,st("brick","w",1));S(8,2,1,st("brick","e",1));
F(5,0,1,9,0,2,"stone_bricks");F(5,3,2,9,3,2,"dark_oak_slab[type=top]");S(5,4,2,"candle[candles=3,lit=true]");S(9,4,2,"potted_red_tulip");S(7,5,1,"gold_block");
for(const x of[1,11]){F(x,1,1,x+2,4,1,"bookshelf");F(x,5,1,x+2,5,1,"spruce_slab")}
F(0,3,5,0,5,8,"glass_pane");for(const z of[4,9])F(1,2,z,1,5,z,"green_wool");F(1,6,4,1,6,9,"dark_oak_fence");F(1,2,5,1,2,8,"spruce_slab[type=top]");S(1,3,6,"potted_fern");
F(4,1,3,10,1,8,"red_carpet");W(4,1,3,10,1,8,"yellow_carpet");W(5,1,4,9,1,7,"orange_carpet");F(6,1,6,8,1,6,"dark_oak_slab[type=top]");S(7,2,6,"potted_poppy");
F(4,1,10,10,2,10,"cyan_wool");F(5,1,9,9,1,9,"warped_slab");S(4,1,9,"cyan_wool");S(10,1,9,"cyan_wool");S(4,2,9,"white_carpet");S(10,2,9,"white_carpet");
for(const z of[4,7]){S(12,1,z,st("warped","e"));S(12,1,z-1,"spruce_trapdoor[facing=north,open=true]");S(12,1,z+1,"spruce_trapdoor[facing=south,open=true]")}
F(2,1,11,2,3,11,"dark_oak_fence");S(2,4,11,"ochre_froglight");S(12,1,10,"barrel");S(12,2,10,"lantern");S(13,1,2,"decorated_pot");S(13,2,2,"flowering_azalea");
//// blue-pickup excellent
const b=K("blue"),k=K("black"),g="light_blue_stained_glass",i="iron_block";
F(-4,2,-15,4,2,15,K("gray"));F(-6,3,-16,6,7,16,b);F(-5,8,6,5,8,15,b);MX(6,7,16,6,7,16,A);F(-5,8,16,5,8,16,"polished_andesite_slab");
F(-5,6,-15,5,8,-5,A);F(-5,5,-15,5,5,-5,x=>x%2?K("gray"):"polished_deepslate");W(-6,8,-16,6,8,-4,b);
rep(8,12,1,y=>{const f=7-floor((y-7)*.6);F(-6,y,-4,6,y,f,b);if(y>8){F(-5,y,-3,5,y,f-1,A);F(-5,y,f,5,y,f,g);MX(6,y,-2,6,y,f-1,g);F(-4,y,-4,4,y,-4,g)}});
F(-5,13,-4,5,13,4,b);F(-5,6,-3,5,8,4,A);MX(1,6,-2,4,6,0,"brown_wool");MX(1,7,-2,4,9,-2,"brown_wool");F(2,8,4,4,9,4,k);
MX(6,5,-16,6,5,16,K("light_gray"));MX(7,7,-1,7,7,0,"stone_slab[type=top]");MX(7,9,5,8,10,5,k);MX(6,2,-4,7,2,5,"smooth_stone_slab[type=top]");
pm(s=>{for(const z of[-10,10]){CX(s*4,3,z,3.6,s*6,A);F(s*6,4,z-5,s*7,8,z+5,(x,y,w)=>{const d=hypot(y-3,w-z);return d>3.9&&d<5.2?b:0});
CX(s*5,3,z,3,s*7,"coal_block");CX(s*7,3,z,1.5,s*7,i);S(s*7,3,z,K("gray"))}});
F(-3,5,16,3,7,16,k);F(-3,5,17,3,7,17,"iron_bars");MX(4,6,16,5,7,16,"sea_lantern");MX(6,6,16,6,6,16,K("orange"));MZ(-6,3,17,6,3,17,i);F(-6,4,17,6,4,17,"smooth_stone_slab");
MX(5,5,-16,6,7,-16,K("red"));F(-1,7,-16,1,7,-16,i);F(-1,3,-17,1,3,-17,K("yellow"));F(-4,6,-7,-2,8,-5,"hay_block");F(2,6,-9,3,7,-8,"barrel");
//// mediterranean-villa huge
const w=K("white");F(-48,0,-22,48,1,52,"grass_block");F(-38,1,-16,38,1,42,"smooth_sandstone");
const blk=(x,z,X,Z,h)=>{W(x,2,z,X,h,Z,w);F(x,h,z,X,h,Z,w);
rep(4,h-4,7,y=>{rep(x+3,X-4,6,i=>{for(const[k,o]of[[z,-1],[Z,1]]){F(i,y,k,i+1,y+2,k,"glass_pane");
for(const u of[-1,2])F(i+u,y,k+o,i+u,y+2,k+o,`warped_trapdoor[open=true,facing=${o>0?"south":"north"}]`)}});
rep(z+3,Z-4,6,k=>{for(const i of[x,X])F(i,y,k,i,y+2,k+1,"glass_pane")})});
for(let n=0;2*n<=min(X-x,Z-z)+4;n++)F(x-2+n,h+1+floor(n/2),z-2+n,X+2-n,h+1+floor(n/2),Z+2-n,n%2?"acacia_planks":"acacia_slab")};
blk(-22,-12,22,6,17);blk(-35,-8,-22,28,10);blk(22,-8,35,22,10);blk(12,-14,23,-3,29);
F(-21,2,11,21,8,11,w);F(-21,9,7,21,9,11,w);F(-21,10,11,21,10,11,"sandstone_wall");rep(-18,18,6,x=>{F(x-2,2,11,x+2,5,11,A);CZ(x,5,11,2,11,A);S(x,8,9,HL)});
F(-1,2,6,1,5,6,"dark_oak_planks");door(0,2,6,"dark_oak","north");F(-12,1,18,12,1,34,"quartz_block");F(-11,1,19,11,1,33,"water");
rep(20,32,4,z=>MX(15,2,z,16,2,z,"birch_slab"));W(-48,2,-22,48,3,52,w);F(-3,2,52,3,3,52,A);F(-3,1,42,3,1,52,"gravel");
rep(-14,46,12,z=>pm(s=>{F(43*s,2,z,43*s,4,z,"spruce_log");E(43*s,10,z,1.7,7,1.7,"spruce_leaves")}));rep(12,32,10,x=>pm(s=>tree(x*s,2,47,4,3)));
MX(6,2,39,34,2,40,["flowering_azalea_leaves",LV]);
//// chessboard-all huge
F(-4,0,-4,91,1,91,"dark_oak_planks");W(-4,2,-4,91,2,91,"dark_oak_slab");
rep(0,7,1,i=>rep(0,7,1,j=>F(i*11,1,j*11,i*11+10,2,j*11+10,(i+j)%2?"spruce_planks":"birch_planks")));
const pr={p:[2,1,1,1,2,1,2,2,1],r:[3,2,2,2,2,2,2,3,3],n:[3,2,2],b:[3,2,1,1,1,1,2,1,2,2,2,1,0],q:[3,2,2,1,1,1,1,1,2,3,1,2,2,3],k:[3,2,2,2,1,1,1,1,2,3,2,2,3,3,1]};
for(const[a,c,m,d]of[[0,1,"quartz_block",1],[7,6,K("black"),-1]])rep(0,7,1,i=>{for(const[row,t]of[[a,"rnbqkbnr"[i]],[c,"p"]]){const x=row*11+5,z=i*11+5,y=5+pr[t].length;
C(x,3,z,t=="p"?3:4,4,m);pr[t].forEach((r,j)=>C(x,5+j,z,r,5+j,m));
if(t=="r")ring(4,2.6,(u,v)=>F(x+u,y,z+v,x+u,y+1,z+v,m),.5);if(t=="q"){ring(8,3,(u,v)=>S(x+u,y,z+v,m));B(x,y+1,z,1,m)}
if(t=="k"){F(x,y,z,x,y+4,z,m);F(x,y+2,z-2,x,y+2,z+2,m)}if(t=="n"){P([[x,8,z,2],[x-d,12,z,2],[x,15,z,1.7],[x+4*d,13,z,1]],m);pm(s=>F(x-d,16,z+s,x-d,17,z+s,m))}}});
//// parthenon plain
const q="quartz_block";rep(0,2,1,i=>F(i-3,i,i-3,51-i,i,24-i,q));
rep(0,48,3,x=>rep(0,21,3,z=>{if(x%48==0||z%21==0)F(x,3,z,x,11,z,"quartz_pillar")}));W(7,3,5,41,11,16,q);F(7,3,9,7,8,12,A);F(0,12,0,48,13,21,q);
rep(0,3,1,i=>F(-1,14+i,-1+i*3,49,14+i,22-i*3,q));
//// paddle-steamer good
const w=K("white");rep(-20,24,1,z=>{const h=min(6,(25-z)*.6,z+24);F(-h+1,2,z,h-1,2,z,K("red"));F(-h,3,z,h,4,z,K("black"));F(-h,5,z,h,5,z,"spruce_planks");MX(h,6,z,h,6,z,"birch_fence")});
for(const[y,r,a,b]of[[6,4,-16,12],[10,3,-13,9]]){W(-r,y,a,r,y+2,b,w);rep(a+1,b-1,2,z=>MX(r,y+1,z,r,y+1,z,"blue_stained_glass"));F(-r-2,y+3,a-2,r+2,y+3,b+2,w);
W(-r-2,y+4,a-2,r+2,y+4,b+2,"birch_fence");rep(a-2,b+2,4,z=>MX(r+2,y,z,r+2,y+2,z,"birch_fence"))}
F(-2,14,5,2,16,8,w);W(-2,15,5,2,15,8,"glass");F(-3,17,4,3,17,9,"mangrove_slab");for(const z of[1,-7]){C(0,14,z,1.3,22,K("black"));C(0,20,z,1.3,20,"gold_block")}
pm(s=>{for(const x of[7,10]){CX(s*x,6,-2,5,s*x,K("red"),4);ring(8,5,(a,b)=>L(s*x,6,-2,s*x,6+a,b-2,K("red")))}ring(12,6,(a,b)=>F(s*7,6+a,b-2,s*10,6+a,b-2,"dark_oak_planks"));
CX(s*7,6,-2,7.5,s*10,(x,y)=>y>6?w:0,6.4)});F(-11,6,-2,11,6,-2,"iron_block");F(0,6,21,0,13,21,"oak_fence");F(0,12,18,0,13,20,"red_wool");
//// petrol-station excellent
const w=K("white"),r=K("red"),k=K("black");F(-17,0,-14,17,0,15,K("gray"));F(-11,0,-3,11,0,9,K("light_gray"));rep(-16,14,5,x=>F(x,0,13,x+2,0,13,w));
F(-12,0,-13,10,0,-5,"smooth_stone");W(-11,1,-13,9,5,-7,w);W(-11,1,-13,9,1,-7,"bricks");F(-11,6,-13,9,6,-6,"smooth_stone");W(-12,6,-14,10,6,-6,r);
F(-9,2,-7,-3,4,-7,"glass_pane");F(2,2,-7,7,4,-7,"glass_pane");door(-1,1,-7,"iron","north");door(0,1,-7,"iron","north");F(9,2,-11,9,4,-9,"glass_pane");
F(-9,1,-12,-2,3,-12,["barrel","bookshelf","melon"]);F(3,1,-10,7,1,-10,"quartz_block");F(4,7,-12,6,7,-10,"iron_block");F(-11,1,-6,-10,2,-6,K("light_blue"));
F(-10,9,-2,10,9,8,w);W(-11,9,-3,11,9,9,r);W(-11,10,-3,11,10,9,K("yellow"));F(-10,10,-2,10,10,8,w);W(-11,11,-3,11,11,9,"quartz_slab");
rep(-8,8,4,x=>{S(x,9,0,"sea_lantern");S(x,9,6,"sea_lantern")});
pm(s=>{const x=5*s;F(x-2,1,2,x+3*s,1,4,"smooth_stone_slab");F(3*s,1,2,8*s,1,4,"smooth_stone_slab");F(8*s,1,3,8*s,8,3,"quartz_pillar");F(x,1,3,x+s,3,3,r);F(x,4,3,x+s,4,3,k);F(x,5,3,x+s,5,3,w);
F(x,6,3,x+s,6,3,"mangrove_slab");F(4*s,2,3,4*s,4,3,"chain");S(4*s,5,3,"polished_blackstone_wall");S(x,3,4,"lever[face=wall,facing=south]");
for(const z of[2,4])F(3*s,1,z,3*s,2,z,"yellow_terracotta")});
F(14,1,9,14,7,9,"iron_block");F(12,8,9,16,15,9,w);CZ(14,14,9,2,9,r);S(14,14,9,K("yellow"));for(const y of[9,11])F(13,y,9,15,y,9,k);
const c=K("blue");F(-7,2,6,0,2,8,c);F(-5,3,6,-2,3,8,"glass");F(-5,4,6,-2,4,8,"warped_slab");for(const x of[-6,-1])for(const z of[6,8])S(x,1,z,"coal_block");
F(13,0,-14,17,0,3,"grass_block");F(17,1,-14,17,1,3,LV);tree(14,1,-9,5,2.5);F(-16,1,-12,-14,2,-11,K("green"));S(8,1,-5,"cauldron");
//// rope-bridge crude
F(0,0,0,4,5,6,"dirt");F(20,0,0,24,7,6,"cobblestone");rep(5,19,2,x=>F(x,5,2,x,5,4,"oak_planks"));F(4,9,2,20,9,2,"white_wool");F(4,6,2,4,9,2,"oak_log");F(4,6,4,4,9,4,"oak_log");
//// steam-locomotive good
const g=K("green"),k=K("black"),r=K("red");F(-24,0,-6,22,0,6,"gravel");rep(-23,21,3,x=>F(x,0,-5,x,0,5,"dark_oak_planks"));MZ(-24,1,3,22,1,3,"iron_block");
F(-8,4,-2,17,6,2,k);F(-8,7,-4,17,7,4,k);CX(-2,10,0,3,15,g);CX(13,10,0,3,16,k);rep(1,11,5,x=>CX(x,10,0,3,x,"gold_block"));S(17,10,0,"glowstone");
C(14,13,0,1,17,k);C(14,18,0,2,18,k);B(7,14,0,1.4,"gold_block");W(-8,8,-4,-2,14,4,g);F(-6,11,-4,-4,13,4,A);F(-8,8,-2,-8,13,2,A);MZ(-2,12,2,-2,13,3,"glass");F(-9,15,-4,-1,15,4,k);
pm(s=>{for(const x of[-4,2,8]){CZ(x,4,3*s,2,3*s,r);S(x,4,3*s,k)}for(const x of[14,-13,-19])CZ(x,3,3*s,1,3*s,r);F(-4,4,4*s,12,4,4*s,"smooth_stone_slab");CX(12,5,4*s,1,15,k)});
rep(0,3,1,i=>F(17,5-i,-3+i/2,17+i,5-i,3-i/2,r));F(-21,4,-2,-8,4,2,k);F(-21,5,-4,-11,10,4,g);W(-21,8,-4,-11,8,4,"gold_block");E(-16,10,0,4,2,3,"coal_block");
[[13,21,1],[10,23,2],[5,25,2]].forEach(([x,y,q])=>B(x,y,0,q,"white_wool"));
//// open-treasure excellent
const d="dark_oak_planks",g="gold_block",ir="polished_deepslate";E(0,0,2,19,.4,15,["sand","sand","sandstone"]);
F(-11,1,-6,11,10,6,(x,y)=>y%3==0?d:"spruce_planks");W(-11,1,-6,11,1,6,ir);W(-11,10,-6,11,10,6,ir);
for(const x of[-11,-6,6,11]){MZ(x,1,7,x,10,7,ir);rep(2,8,3,y=>MZ(x,y,7,x,y,7,"iron_block"))}
F(-10,2,-5,10,10,5,g);F(-10,11,-5,10,15,5,(x,y,z)=>y<10.6+4*(1-x*x/130)*(1-z*z/38)+rnd()*.7?[g,g,g,"raw_gold_block"]:0);
F(-11,10,-18,11,26,-4,(x,y,z)=>{const a=y-10.5,b=z+6,u=a*.966-b*.259-6.5,v=-a*.259-b*.966,q=hypot(u/7,v/5.5);
if(v<-.4||q>1||q<.76&&abs(x)<11)return 0;return[6,11].includes(abs(x))&&q>=.76||v<.7?ir:q<.86&&abs(x)<11?"red_wool":"spruce_planks"});
F(-1,22,-8,1,23,-8,g);F(-2,6,7,2,10,7,g);F(0,7,7,0,8,7,K("black"));pm(s=>{CX(12*s,6,0,2,12*s,(x,y)=>y<8?"iron_block":0,1);F(12*s,8,-2,12*s,8,2,ir)});
for(const[x,y,z,j]of[[-6,14,1,"emerald"],[4,15,-1,"diamond"],[7,13,3,"redstone"],[-2,14,3,"lapis"],[-8,13,-2,"diamond"]])S(x,y,z,j+"_block");
cone(8,1,10,3.5,3,[g,"raw_gold_block"]);cone(-9,1,11,2,1,g);F(3,11,6,5,11,7,g);F(4,8,7,4,10,7,g);
rep(0,25,1,i=>S(rnd()*18-13,1,8+rnd()*5,"light_weighted_pressure_plate"));S(2,1,12,"emerald_block");
//// snail-spiral excellent
const b=["white_terracotta","white_terracotta","smooth_sandstone"];
rep(-21,15,1,x=>{const t=min(1,(x+23)/15);E(x,0,0,1.5,4*t,5*t,b,0);E(x,0,0,1.5,.3,6.3*t+sin(x)*.5,"smooth_sandstone",0)});
P([[12,4,0,3.6],[17,7,0,3.6],[19,12,0,3.5]],b);
E(-2,15,0,9,9,3.5,"brown_terracotta");
for(let t=0;t<17.5;t+=.04){const r=10.5*Math.exp(-t*.135),a=-.9-t,q=r*.43+.5,z=t*.4;
pm(s=>B(-2+r*cos(a),16+r*sin(a),s*z,q,(x,y,k)=>abs(k)-z>q*.68?"orange_terracotta":floor(t*4.5)%3?"brown_terracotta":"terracotta"))}
for(let t=0;t<17.5;t+=.03){const r=10.5*Math.exp(-t*.135),a=-.9-t;pm(s=>S(-2+r*cos(a),16+r*sin(a),s*(t*.4+r*.43+.6),"smooth_sandstone"))}
pm(s=>{P([[19,14,s*2,.8],[20,18,s*3,.7],[22,22,s*4,.7]],b);B(22,23,s*4,1.4,K("white"));F(23,23,s*4,23,24,s*4,K("black"));L(22,10,s*2,25,9,s*3,b)});
F(22,11,-1,22,11,1,"brown_terracotta");
//// stone-cottage plain
F(0,0,0,8,0,11,"cobblestone");W(0,1,0,8,4,11,"cobblestone");rep(0,5,1,i=>{if(i)F(i,4+i,0,8-i,4+i,11,i<5?"cobblestone":"hay_block");
F(i-1,4+i,-1,i,4+i,12,"hay_block");F(8-i,4+i,-1,9-i,4+i,12,"hay_block")});
door(8,1,5,"oak","west");for(const z of[2,8])for(const x of[0,8])F(x,2,z,x,3,z+1,"glass_pane");F(4,2,11,4,3,11,"glass_pane");F(3,0,-1,4,12,0,"stone_bricks");
//// yellow-school partly-wrong
const r=K("red"),g="light_blue_stained_glass";F(-13,2,-4,13,13,4,r);F(-12,4,-3,12,12,3,A);F(-13,8,-3,13,8,3,r);W(-13,8,-4,13,8,4,"smooth_sandstone");F(-12,14,-3,12,14,3,r);
for(const y of[5,10]){rep(-11,9,4,x=>{MZ(x,y,4,x+2,y+1,4,g);MZ(x,y-1,2,x,y-1,3,st("oak","w"))});MX(13,y,-3,13,y+1,3,g)}
pm(s=>{for(const x of[-8,8]){CZ(x,2,3*s,2,5*s,K("black"));S(x,2,5*s,"iron_block")}});F(14,2,-4,14,2,4,"smooth_stone");F(13,3,-1,13,4,1,"iron_bars");
MZ(13,3,3,13,3,3,"glowstone");F(13,8,-2,13,9,2,K("black"));F(-12,3,4,-11,6,4,A);MZ(14,6,5,14,6,5,K("black"));MZ(13,7,5,14,7,5,"dark_oak_fence");
//// stag-antlers excellent
const f=["brown_terracotta","brown_wool","brown_wool"],c=(x,y)=>y<15?"white_terracotta":f,a="bone_block",k=K("black");
E(0,18,0,4,4.6,11,c);E(0,18,-6,4.4,5.4,5,c);E(0,18.5,7,4.2,4.6,4.5,c);
pm(s=>{const x=s*3,o=s>0?-2:0;P([[x,16,-7,2],[x,9,-7+o,1.1],[x,2,-7+o/2,.8]],f);F(x-.4,0,-8+o/2,x+.4,1,-7+o/2,k);
P([[x,17,8,2.6],[x,12,7+s,1.6],[x,8,10+s,1],[x,2,10+s,.8]],f);F(x,0,9+s,x,1,10+s,k)});
P([[0,20,-8,3.6],[0,25,-11,2.7],[0,29,-12,2.2]],f);E(0,22,-12,2,4,1.7,"dark_oak_wood");E(0,30,-13,2.5,2.4,3,f);L(0,30,-15,0,29,-19,f,1.7,1.1);
F(-1,28,-19,1,28,-15,"white_terracotta");F(0,29,-21,0,30,-20,k);E(0,19,11,2,2.5,1,"white_wool");L(0,22,11,0,21,14,"white_wool",1,.5);
pm(s=>{S(2*s,31,-15,k);L(2*s,31,-11,6*s,33,-11,f,.9,.4);S(4*s,32,-12,"white_terracotta");
P([[s,32,-13,.6],[4*s,36,-12,.7],[8*s,39,-10,.7],[10*s,43,-9,.6],[9*s,48,-9]],a);
for(const t of[[2,34,-13,3,37,-18],[5,37,-11,5,42,-15],[8,39,-10,13,42,-12],[9,42,-9,5,46,-8],[10,43,-9,13,47,-7]])L(t[0]*s,t[1],t[2],t[3]*s,t[4],t[5],a,.45)});
//// tulip-field excellent
F(0,0,0,40,0,32,"grass_block");const cs=["red","yellow","pink","purple"];
rep(0,3,1,i=>{const x0=2+i*10;F(x0-1,0,1,x0+7,0,31,"podzol");if(i<3)F(x0+8,0,0,x0+8,0,32,"dirt_path");
for(const x of[x0+1,x0+5])rep(3,29,4,z=>{const h=4+floor(rnd()*2),m=K(cs[i]);F(x,1,z,x,h-1,z,K("green"));S(x+1,2,z,"azalea_leaves");S(x-1,1,z,"azalea_leaves");S(x,1,z+1,"short_grass");
F(x-1,h,z,x+1,h,z,m);F(x,h,z-1,x,h,z+1,m);F(x-1,h+1,z-1,x+1,h+1,z+1,cs[i]+"_wool");ring(4,1,(a,b)=>S(x+a,h+2,z+b,m))})});
F(0,0,-11,40,0,-1,"grass_block");F(0,0,-2,40,0,-1,"water");F(19,1,-3,21,1,0,"spruce_slab");F(0,1,32,40,1,32,"spruce_fence");F(20,1,32,20,1,32,A);
cone(20,1,-7,3.5,4,"bricks",3);cone(20,5,-7,3,9,"spruce_planks",2);cone(20,15,-7,3,3,"deepslate_tiles");door(20,1,-4,"spruce","north");F(20,14,-5,20,14,-3,"oak_log[axis=z]");
ring(4,1,(a,b)=>{L(20,14,-3,20+8*a,14+8*b,-3,"dark_oak_planks");F(20+3*a-b,14+3*b+a,-3,20+8*a-2*b,14+8*b+2*a,-3,"white_wool")});
F(1,1,-10,14,1,-4,(x,y,z)=>["red","orange","pink","white"][floor((x-1)/2)%4]+"_tulip");tree(34,1,-7,5,3);
//// cement-mixer wrong
const w=K("white"),b=K("orange");E(0,11,0,17,10,10,(x,y,z)=>y<7?w:abs(x+1)<2||abs(x-9)<1.5||abs(x+11)<1.5?w:[4,3,-4,-3].includes(x)&&y>19?K("black"):b);
E(0,11,0,17,10,10,(x,y,z)=>[-13,-9,-3,2,7,11].includes(x)?K("black"):x>-13&&x<-9||x>-3&&x<2||x>7&&x<11?w:b);
F(-20,0,6,20,22,11,A);F(-20,0,-11,20,22,-6,A);
F(16,3,-1,25,19,1,(x,y)=>{const d=hypot((x-16)/9,(y-11)/8);return d<1&&abs(y-11)<x-14?(d>.85?K("black"):b):0});
F(-7,19,0,12,25,0,(x,y)=>y<25-abs(x-1)*.55?(y>23.5-abs(x-1)*.55?K("black"):b):0);
pm(s=>{CZ(-14,13,5*s,1.3,6*s,w);S(-14,13,7*s,K("black"));rep(0,5,1,i=>F(-5+i,9-i/2,s*(6+i*.6),-4+i,11+i/3,s*(6+i*.6),i==5?K("black"):b))});F(-17,9,-2,-16,9,2,K("black"));
//// small-sailing crude
F(0,0,0,9,1,5,"oak_log");F(1,1,1,8,1,4,A);F(2,1,2,2,12,2,"cobblestone");F(3,10,2,5,12,3,"white_wool");S(10,0,2,"oak_planks");
//// coral-reef busy
const cs=["tube","brain","bubble","fire","horn"];F(0,0,0,30,0,24,["sand","sand","gravel","prismarine"]);
rep(0,17,1,i=>{const x=rnd()*32,z=rnd()*26,y=floor(rnd()*5)+1,m=cs[i%5]+"_coral_block";
if(i%3==0)B(x,y+2,z,2.5,[m,m,"sponge",0]);else if(i%3==1){F(x,y,z,x,y+6,z,m);ring(4,4,(a,b)=>L(x+a/2,y+5,z+b/2,x+a,y+10,z+b,m))}else F(x-3,y+3,z-2,x+3,y+3,z+2,m)});
rep(0,70,1,i=>S(rnd()*30,1+rnd()*14,rnd()*24,["blue_stained_glass","water","sea_lantern","orange_wool",pick(cs)+"_coral_fan"]));
rep(0,7,1,i=>{const x=rnd()*30,z=rnd()*24;F(x,2,z,x,6+rnd()*7,z,"dried_kelp_block")});F(-3,12,2,14,12,11,"light_blue_stained_glass");
//// atomium-brussels hasty
F(-9,0,-9,9,0,9,"stone");F(0,1,0,0,16,0,"iron_block");F(-6,10,0,6,10,0,"iron_block");F(0,10,-6,0,10,6,"iron_block");
for(const[x,y,z]of[[0,3,0],[0,10,0],[0,17,0],[6,10,0],[-6,10,0],[0,10,6],[0,10,-6]])F(x-1,y-1,z-1,x+1,y+1,z+1,"iron_block");
//// space-needle good
const w=K("white");C(0,0,0,11,0,"smooth_stone");C(0,1,0,6,3,"light_blue_stained_glass",5);C(0,4,0,7,4,w);C(0,1,0,1.3,52,K("gray"));
const r=y=>y<36?2.6+6.5*((36-y)/36)**1.6:2.6+4.4*((y-36)/15)**2;
rep(1,51,1,y=>ring(3,1,(u,v,i,a)=>pm(s=>{const o=s*(.6+abs(y-36)*.03);B(u*r(y)-v*o,y,v*r(y)+u*o,.6,w)})));
C(0,16,0,6.5,16,w);C(0,17,0,5,17,"glass",4);C(0,18,0,5.5,18,"quartz_slab");C(0,36,0,3.4,36,w);
cone(0,50,0,6,2,w,10);C(0,53,0,10,53,"black_stained_glass");C(0,54,0,13,54,w,11.8);ring(16,12,(x,z)=>L(0,54,0,x,54,z,w));C(0,54,0,10,54,w);
C(0,55,0,9,56,"gray_stained_glass");cone(0,57,0,10,3,w,3);C(0,61,0,2,62,K("gray"));C(0,63,0,3,63,w);F(0,64,0,0,68,0,w);F(0,69,0,0,73,0,"iron_bars");S(0,74,0,"redstone_block");
//// wizard-tower partly-wrong
const m=["stone_bricks","stone_bricks","mossy_stone_bricks","cracked_stone_bricks"];C(0,0,0,12,1,"grass_block");cone(0,2,0,6,3,m,5);C(0,2,0,5,24,m);C(0,2,0,4,23,A);
C(0,13,0,5.6,13,"polished_andesite",4);C(0,24,0,6,24,(x,y,z)=>st("stone_brick",inw(x,z),1));C(0,25,0,7,25,m);C(0,26,0,7,26,m,6);ring(12,6.8,(x,z)=>F(x,27,z,x,28,z,m));
for(const y of[8,17])ring(4,5,(x,z)=>F(x,y,z,x,y+2,z,"glass_pane"));F(0,2,-7,0,3,-5,A);door(0,2,-5,"spruce","south");F(-1,1,-12,1,1,-6,"gravel");
MX(2,2,-8,2,3,-8,"spruce_fence");MX(2,4,-8,2,4,-8,"lantern");F(0,26,0,0,34,0,"spruce_fence");F(1,32,0,4,34,0,"red_wool");tree(8,2,5,4,2.5);ring(7,7,(x,z)=>S(x,2,z,LV));
//// london-eye busy
const w=K("white");F(-24,0,-8,24,0,4,"stone_bricks");F(-24,0,5,24,1,11,["water","blue_wool"]);ring(70,20,(x,y)=>S(x,22+y,0,w));ring(50,17,(x,y)=>S(x+2,23+y,2,"iron_block"));
ring(12,19,(x,y)=>L(0,25,0,x*.8,22+y*.8,0,"iron_bars"));ring(16,23,(x,z,i)=>{E(x,22+z,i%3*2-2,2,1,1,["light_blue_stained_glass","glass"]);S(x,25+z,0,pick(["red_wool","sea_lantern"]))});
CX(-4,22,0,2,4,K("gray"));L(-12,0,-8,-3,18,-4,w,1);L(12,0,-8,4,27,3,w,1);F(-6,1,-2,6,4,3,K("red"));GX(-9,-5,3,2,6,"quartz");
rep(-22,22,11,x=>{F(x,1,4,x,3,4,"oak_fence");S(x+1,5,4,"glowstone")});
//// unicorn-rainbow busy
const w=["white_wool","quartz_block","snow_block","diorite"],cs=["red","orange","yellow","lime","light_blue","blue","purple"];
E(0,13,0,9,4,4,w);quad((a,b)=>{F(a*7,2,b*5,a*7+1,8+a,b*5+1,w);F(a*7+1,0,b*5,a*7+2,0,b*5+1,"gold_block")});L(7,15,0,10,21,0,w,2);E(14,24,2,2.5,2,5,w);
L(16,28,0,24,31,0,["gold_block","glowstone"]);S(15,25,8,"black_wool");S(18,25,2,"black_wool");MZ(12,28,2,12,29,2,"pink_wool");
cs.forEach((c,i)=>{L(8-i,27,i-3,1-i,17,i-3,c+"_wool");L(-12,14+i,0,-18,6+i,i-2,c+"_wool")});
rep(0,25,1,i=>S(rnd()*36-18,3+rnd()*28,rnd()*16-8,pick(cs)+"_stained_glass"));
//// rialto-bridge wrong
F(-16,0,-16,16,0,16,"grass_block");C(0,1,0,12,1,"quartz_block");C(0,2,0,11,2,"spruce_planks");C(0,3,0,2,12,(x,y)=>y%3?"light_blue_terracotta":"gold_block");
const s=(x,y,z)=>floor(atan2(z,x)/PI*8+16)%2?K("red"):K("white");cone(0,13,0,13,7,s,1);C(0,12,0,13,12,"gold_block",12);ring(16,13,(x,z)=>S(x,11,z,HL));
F(0,21,0,0,24,0,"oak_fence");F(1,23,0,3,24,0,"blue_wool");
ring(8,8,(x,z,i)=>{x=round(x);z=round(z);const y=5+i%2,m=["white","brown","black","pink"][i%4]+"_wool",u=abs(z)>abs(x)?1:0,v=1-u;F(x,3,z,x,12,z,"bamboo_fence");
F(x-u,y,z-v,x+u,y,z+v,m);pm(k=>F(x+u*k,y-1,z+v*k,x+u*k,y-2,z+v*k,"birch_fence"));F(x+u,y+1,z+v,x+u,y+2,z+v,m);S(x+2*u,y+2,z+2*v,m);S(x-2*u,y,z-2*v,"gray_wool")});
W(-15,1,-15,15,1,15,"birch_fence");F(-2,1,15,2,1,15,A);F(-2,0,12,2,0,16,"gravel");
//// camera-large excellent
const k=K("black"),s="iron_block",g=K("gray");
F(-17,0,-5,17,19,5,(x,y,z)=>hypot(max(0,abs(x)-14),max(0,abs(z)-2))>3.3?0:y<2||y>14?s:"black_wool");E(-13,8,5,3.5,6,3,"coal_block");
rep(0,5,1,i=>F(-5+i*.6,20+i*.8,-4,9-i*.6,20+i*.8,5-i*.5,s));F(-1,20,5,5,21,6,k);F(0,25,-2,4,25,1,"polished_blackstone_slab");
CZ(2,10,6,9,7,s);CZ(2,10,8,8,20,k);for(const[a,b]of[[10,13],[16,17]])CZ(2,10,a,9,b,(x,y)=>floor(atan2(y-10,x-2)*6+40)%2?g:k,7);
CZ(2,10,15,8,15,K("white"),7);CZ(2,10,19,8.6,19,K("red"),7);CZ(2,10,20,9.5,22,k,7.5);CZ(2,10,22,8.4,22,K("light_gray"),7.5);
CZ(2,10,20,6.5,20,K("blue"));CZ(2,10,20,4.5,20,K("cyan"),3.4);CZ(2,10,20,2,20,k);CZ(2,10,21,6.5,21,"light_blue_stained_glass");F(-2,13,21,-1,14,21,K("white"));
C(-13,20,1,1.6,20,g);C(-13,21,1,1,21,K("red"));C(-8,20,-1,2,21,k);C(13,20,0,2.5,21,g);C(13,22,0,1,22,s);
F(11,16,5,14,18,6,"sea_lantern");CZ(13,12,6,1,6,K("red"));F(-12,16,5,-8,18,5,"black_stained_glass");MX(18,15,-1,19,17,1,g);MX(19,16,0,19,16,0,A);
F(-6,3,-6,13,13,-6,g);F(-5,4,-6,12,12,-6,(x,y)=>y<7+sin(x/2)*1.5?K("green"):K("light_blue"));F(-1,17,-7,5,21,-5,k);F(1,18,-7,3,20,-7,"glass");
CZ(-11,6,-6,2,6-12,K("light_gray"));rep(-13,-9,2,x=>S(x,12,-6,s));
//// brandenburg-gate good
const s="smooth_sandstone",c="cut_sandstone",o="oxidized_copper";F(-34,0,-11,34,0,11,["stone_bricks","andesite"]);F(-20,1,-7,20,1,7,s);
for(const x of[4,11,18]){MX(x,2,-3,x,17,3,c);quad((a,b)=>{C(a*x,2,b*5,1,17,s);for(const y of[2,17])F(a*x-1,y,b*5-1,a*x+1,y,b*5+1,c)})}
F(-19,18,-6,19,20,6,s);rep(-19,19,2,x=>MZ(x,20,6,x,20,6,"chiseled_sandstone"));F(-20,21,-7,20,21,7,c);F(-18,22,-5,18,23,5,s);F(-12,24,-4,12,24,4,s);F(-6,22,-6,6,25,6,c);
for(const x of[-3,-1,1,3]){const u=round(x*1.4);F(u,28,0,u,29,3,o);for(const z of[0,3])F(u,26,z,u,27,z,o);F(u,30,3,u,31,3,o);S(u,31,4,o)}
F(-2,26,-4,2,28,-2,o);F(0,29,-3,0,33,-3,o);pm(a=>L(0,31,-3,3*a,34,-4,o));F(1,30,-2,1,36,-2,"oxidized_copper_grate");
pm(a=>{rep(22,31,3,x=>MZ(a*x,1,5,a*x,9,5,c));F(a*20,1,-2,a*31,9,2,s);F(a*20,10,-6,a*32,11,6,s);GZ(a*26-6,-7,a*26+6,7,12,"oxidized_cut_copper",s)});
//// small-temple excellent
const m=["stone_bricks","stone_bricks","mossy_stone_bricks"],l="stripped_mangrove_log";F(-6,0,-6,6,1,6,m);F(-5,1,-5,5,1,5,"spruce_planks");
F(-2,0,-8,2,0,-8,st("stone_brick","s"));F(-2,0,-7,2,0,-7,m);F(-2,1,-7,2,1,-7,st("stone_brick","s"));
W(-3,2,-2,3,6,4,"calcite");for(const z of[-2,4])MX(3,2,z,3,6,z,l);quad((a,b)=>F(5*a,2,5*b,5*a,6,5*b,l));MX(2,2,-5,2,6,-5,l);
W(-5,6,-5,5,6,5,"stripped_mangrove_wood");F(-1,2,-2,1,4,-2,A);MX(3,3,0,3,4,2,"birch_fence");F(-1,3,4,1,4,4,"birch_fence");
MX(5,2,-4,5,2,4,"mangrove_fence");F(-4,2,5,4,2,5,"mangrove_fence");MX(3,2,-5,4,2,-5,"mangrove_fence");
W(-7,6,-7,7,6,7,"deepslate_tile_slab[type=top]");hip(-6,-6,6,6,7,"deepslate_tile",3);W(-3,9,-3,3,11,3,"calcite");
quad((a,b)=>{S(7*a,7,7*b,"deepslate_tile_slab");S(7*a,5,7*b,HL);F(3*a,9,3*b,3*a,11,3*b,l);S(5*a,12,5*b,"deepslate_tile_slab")});
MZ(-1,10,3,1,10,3,"mangrove_fence");MX(3,10,-1,3,10,1,"mangrove_fence");W(-5,11,-5,5,11,5,"deepslate_tile_slab[type=top]");hip(-4,-4,4,4,12,"deepslate_tile",4);
F(0,15,0,0,16,0,"gold_block");S(0,17,0,"lightning_rod");S(0,6,-6,"gold_block");S(0,5,-5,"bell[attachment=ceiling]");
F(-2,2,3,2,2,3,"polished_andesite");F(0,3,3,0,4,3,"gold_block");MX(2,3,3,2,3,3,"candle[candles=3,lit=true]");F(0,2,-4,0,2,2,"red_carpet");
MX(4,0,-8,4,1,-8,"stone_brick_wall");MX(4,2,-8,4,2,-8,"lantern");MX(4,3,-8,4,3,-8,"stone_brick_slab");
//// red-barn huge
const r=K("red"),w=K("white"),h=x=>abs(x)>12?20+(20-abs(x))*1.6:32.8+(12-abs(x))*.5;
F(-20,0,-35,20,0,35,"spruce_planks");rep(-20,20,1,x=>MZ(x,1,35,x,h(x),35,r));MX(20,1,-35,20,20,35,r);
rep(-22,22,1,x=>{const y=round(h(x)),d=abs(x)>12?1:0;F(x,y,-37,x,y+1+d,37,"deepslate_tiles");MZ(x,y,37,x,y+1+d,37,w)});
MZ(19,1,35,20,19,36,w);MZ(-20,1,35,-19,19,36,w);MZ(-20,19,36,20,19,36,w);
pm(s=>{const z=36*s;for(const[a,b,y,Y]of[[-10,0,1,15],[0,10,1,15],[-4,4,23,31]]){F(a,y,z,b,Y,z,w);F(a+1,y+1,z,b-1,Y-1,z,A);L(a,y,z,b,Y,z,w);L(b,y,z,a,Y,z,w)}});
rep(-28,28,14,z=>{MX(20,7,z-3,20,13,z+3,w);MX(20,8,z-2,20,12,z+2,"glass");MX(20,10,z-2,20,10,z+2,w);MX(20,8,z,20,12,z,w)});
F(-3,39,-3,3,45,3,w);hip(-4,-4,4,4,46,"deepslate_tile");C(34,0,18,10,48,(x,y)=>y%8?K("light_gray"):K("gray"),8.6);E(34,48,18,10,8,10,"iron_block",49);
F(45,0,18,45,47,18,"ladder[facing=east]");F(20,14,17,25,17,19,K("gray"));F(13,0,38,18,2,41,"hay_block");
//// viking-longhouse excellent
const l="dark_oak_log",hw=x=>abs(x)>12?5:6,top=x=>abs(x)>13?13:14;
rep(-17,17,1,x=>{const w=hw(x);F(x,0,-w,x,0,w,"spruce_planks");MZ(x,0,w,x,1,w,["cobblestone","mossy_cobblestone"]);MZ(x,2,w,x,6,w,"stripped_spruce_log");
if(abs(x)==17)rep(-5,5,1,z=>F(x,1,z,x,11-abs(z),z,z%3==0?l:"spruce_planks"))});
rep(-19,19,1,x=>{const w=hw(x)+2,rib=[19,12,4].includes(abs(x));rep(0,w,1,i=>pm(s=>{const z=s*(w-i),y=5+i;
S(x,y,z,rib?"dark_oak_planks":i==w?"dark_oak_log[axis=x]":()=>st(pick(["spruce","spruce","spruce","oak"]),s>0?"n":"s"));
if(i&&i<w)S(x,y-1,z,"spruce_planks");if(rib&&i<w)S(x,y+1,z,st("dark_oak",s>0?"n":"s"))}))});
for(const x of[-16,-12,-4,4,12,16])pm(s=>{const w=hw(x);F(x,0,s*w,x,5,s*w,l);L(x,0,s*(w+3),x,4,s*(w+2),l)});
[-10,-7,7,10].forEach((x,i)=>pm(s=>{CZ(x,2,7*s,.7,7*s,["red","white","yellow","blue"][i]+"_wool");S(x,2,7*s,"iron_block")}));
pm(s=>{P([[19*s,12,0],[20*s,14,0],[20*s,17,0]],"dark_oak_wood");S(19*s,13,0,l);F(20*s,17,0,22*s,17,0,"dark_oak_planks");S(22*s,16,0,"dark_oak_slab");S(20*s,18,0,"dark_oak_fence");
pm(t=>L(19*s,12,0,19*s,15,3*t,"dark_oak_planks"));F(17*s,1,-1,17*s,3,1,"dark_oak_planks");door(17*s,1,0,"spruce",s>0?"west":"east");F(18*s,0,-2,19*s,0,2,"cobblestone_slab");
MZ(18*s,4,2,18*s,4,2,"spruce_fence");MZ(18*s,3,2,18*s,3,2,HL);S(17*s,7,0,"spruce_fence")});
F(-1,1,6,1,3,6,A);MX(2,0,9,2,4,9,l);GZ(-3,6,3,10,5,"dark_oak","spruce_planks");F(-1,0,7,1,0,10,"spruce_slab");
F(-2,1,0,2,1,0,"campfire");F(-1,13,0,1,13,0,A);F(-2,15,-1,2,15,1,"dark_oak_slab");MX(2,14,0,2,14,0,"spruce_fence");
MX(5,1,0,11,1,0,"oak_slab[type=top]");F(-12,1,-4,12,1,-4,st("spruce","n"));F(14,0,6,15,1,6,"barrel");
//// desk-lamp ordinary
C(0,0,0,5,1,K("black"));L(0,2,0,-4,12,0,"iron_block",.8);L(-4,12,0,5,21,0,"iron_block",.8);B(-4,12,0,1.5,K("gray"));
cone(8,15,0,5,6,K("red"),1.5);cone(8,15,0,4,4,A,1.5);B(8,16,0,1.6,"glowstone");F(8,17,0,8,20,0,"glowstone");S(3,2,2,"stone_button[face=floor]");L(-6,0,0,-11,0,3,"black_wool");
//// half-timbered excellent
const l="dark_oak_log",p="white_terracotta",w="calcite",m=["cobblestone","stone_bricks","andesite"],d="dark_oak_planks";
F(0,0,0,16,0,10,m);W(0,1,0,16,5,10,w);W(0,1,0,16,1,10,m);F(-1,6,-1,17,6,11,"spruce_planks");W(-1,7,-1,17,10,11,w);
for(const y of[6,11])W(-1,y,-1,17,y,11,"dark_oak_wood");GX(-2,-2,18,12,11,"brick",w);for(const x of[-2,18])GX(x,-2,x,12,11,"dark_oak");
for(const[z,o,f]of[[0,-1,"s"],[10,1,"n"]]){rep(0,16,4,x=>{F(x,1,z,x,5,z,l);S(x,5,z+o,st("dark_oak",f,1));F(x==0?-1:x==16?17:x,7,z+o,x==0?-1:x==16?17:x,10,z+o,l)});
rep(2,14,4,x=>{F(x-1,2,z,x+1,3,z,"glass_pane");F(x,8,z+o,x,9,z+o,"glass_pane");S(x,7,z+o,d);S(x,7,z+2*o,"flowering_azalea_leaves");
pm(s=>F(x+s,8,z+2*o,x+s,9,z+2*o,`spruce_trapdoor[open=true,facing=${o>0?"south":"north"}]`))})}
for(const x of[-1,17]){F(x,11,0,x,11,10,"dark_oak_wood");F(x,7,5,x,17,5,l);F(x,14,2,x,14,8,d);pm(s=>{L(x,7,5+5*s,x,10,5+2*s,d);F(x,12,5+2*s,x,13,5+2*s,"glass_pane");F(x,7,5+s,x,8,5+s,"glass_pane")})}
F(16,2,3,16,3,7,"glass_pane");F(16,1,5,16,5,5,l);F(5,1,10,7,3,10,"spruce_planks");door(6,1,10,"spruce","north");F(5,0,11,7,0,11,st("stone_brick","n"));S(7,5,11,HL);
F(6,12,8,10,13,11,w);GZ(5,7,11,12,13,"brick",w);for(const x of[6,10])F(x,12,11,x,13,11,l);F(8,12,11,8,13,11,"glass_pane");
F(-2,0,4,-1,20,5,m);S(-1,21,4,"campfire");F(16,6,12,16,6,15,"dark_oak_fence");F(16,4,13,16,5,14,"yellow_terracotta");F(16,4,15,16,5,15,"spruce_fence");S(16,6,13,d);S(16,6,14,d);
F(0,0,12,2,0,12,"barrel");S(1,1,12,"barrel");for(const[x,y,z]of[[11,0,14],[4,1,4],[7,1,4]]){S(x,y,z,"oak_fence");S(x,y+1,z,"oak_pressure_plate");S(x-1,y,z,st("oak","w"));S(x+1,y,z,st("oak","e"))}
F(12,1,2,12,1,7,"stripped_oak_wood");F(15,1,1,15,2,3,"barrel");S(12,2,4,"lantern");for(const x of[2,7,13])bed(x,7,1,"red");
//// grand-hall partly-wrong
const q="smooth_quartz",p="prismarine_bricks";F(-11,0,-20,11,1,20,q);W(-9,2,-18,9,13,14,"white_terracotta");GZ(-11,-19,11,19,14,"prismarine_brick",q);F(-10,13,14,10,13,18,q);
rep(-18,18,6,z=>{MX(10,2,z,10,13,z,"quartz_pillar");if(z<12)MX(9,5,z+2,9,10,z+4,"light_blue_stained_glass");MX(5,2,z,5,13,z,"quartz_pillar")});
F(-2,2,14,2,7,14,A);CZ(0,7,14,2,14,A);CZ(0,18,18,2,18,"cyan_stained_glass");F(-4,0,21,4,0,21,st("quartz","n"));F(-4,1,20,4,1,20,st("quartz","n"));
F(-1,2,-13,1,2,19,"blue_carpet");F(-3,2,-17,3,2,-14,p);F(-1,3,-17,1,6,-17,"diamond_block");S(0,3,-16,st("quartz","n"));MX(7,12,17,7,12,17,HL);MX(7,6,15,7,11,15,"blue_wool");
//// laptop-computer busy
F(0,0,0,28,1,18,K("light_gray"));rep(0,4,1,r=>rep(0,13,1,c=>S(3+c*2+r,2+(r==4?1:0),2+r*2.5,["black_concrete","gray_concrete","coal_block","quartz_block"])));
F(17,2,14,24,2,21,"smooth_stone");rep(0,9,1,i=>{F(3,4+i*2,-2+i*.6,31,4+i*2,-2+i*.6,K("gray"));F(3,5+i*2,-3,31,5+i*2,-3,i%3?K("gray"):A)});
F(1,7,0,23,19,0,["light_blue_concrete","blue_concrete","cyan_wool","sea_lantern"]);rep(0,8,1,i=>{const x=rnd()*26,y=6+rnd()*15;F(x,y,2,x+2,y+1,2,K(pick(["red","lime","yellow","white"])))});
CZ(14,2,-5,1,6,"iron_block");E(35,3,12,2,1,3,K("white"));rep(0,9,1,i=>S(29+i,1,4+sin(i)*3,"black_wool"));
//// petronas-towers busy
F(-22,0,-10,22,0,10,["stone_bricks","polished_diorite"]);
pm(s=>{let y=1;[[6,28],[5,12],[4,8],[2,5]].forEach(([r,h],i)=>{const x=s*12+i*(s>0?2:1);rep(y,y+h,1,j=>{C(x,j,i,r,j,j%2?["iron_block","iron_block","diorite"]:["cyan_stained_glass","glass",0],r-1)});
ring(8,r+2,(a,b)=>F(s*12+a,y+3,b,s*12+a,y+h-2,b,"iron_bars"));y+=h+(i?3:1)});F(s*12,y+1,0,s*12,y+10,0,"iron_block");S(s*12,y+12,0,"redstone_block")});
F(-1,26,-11,1,28,11,"light_blue_stained_glass");F(-1,25,-11,1,25,11,"iron_block");L(0,23,0,-7,13,0,"quartz_block");L(0,23,0,9,16,5,"quartz_block");
rep(-20,20,8,x=>tree(x,2,9,3,1.5));F(-4,1,2,4,1,8,"water");
//// hagia-sophia crude
F(0,0,0,14,6,14,"pink_wool");F(4,7,4,10,8,10,"cobblestone");F(6,9,6,8,9,8,"gold_block");for(const[x,z]of[[-2,0],[16,0],[-2,14]])F(x,0,z,x,9,z,"birch_log");F(7,0,14,7,1,14,A);
//// anchor excellent
const m=["polished_deepslate","polished_deepslate","deepslate_tiles"],g="gold_block";
F(-1,3,-1,1,33,1,m);L(0,4,0,0,28,0,m,2,1.4);
for(let a=-1.3;a<=1.3;a+=.04)B(15*sin(a),18-15*cos(a),0,2.2-abs(a)*.6,m);cone(0,0,0,.5,3,m,2.5);
pm(s=>{F(s*9,11,-1,s*20,21,1,(x,y,z)=>{const u=(abs(x)-14.4)*.96-(y-14)*.27,v=(abs(x)-14.4)*.27+(y-14)*.96;return v>-1&&abs(u)<(7-v)*.55?(z&&abs(u)>(7-v)*.55-1?0:m):0});
B(11*s,29,0,2,m);CX(4*s,29,0,1.8,4*s,g);CX(8*s,29,0,1.8,8*s,g)});
CX(-10,29,0,1.4,10,(x)=>abs(x)==4||abs(x)==8?g:"dark_oak_wood");F(-2,27,-2,2,31,2,m);MZ(0,29,2,0,29,2,g);CZ(0,37,-1,4,1,m,2.3);C(0,33,0,2,33,g);
for(let t=0;t<=1;t+=.006){const a=t*PI*5;B(3.4*sin(a),26-t*19,3.4*cos(a),.55,"stripped_oak_wood")}
P([[0,35,-2,.6],[0,35,2,.6],[1,31,4,.6],[0,26,3.4,.6]],"stripped_oak_wood");P([[0,7,-3.4,.6],[3,2,-5,.6],[7,0,-6,.6],[12,0,-4,.6]],"stripped_oak_wood");
//// covered-wagon crude
F(0,1,0,4,2,7,"oak_planks");F(0,3,0,4,7,7,"white_wool");F(1,3,0,3,4,7,A);for(const x of[0,4])for(const z of[1,6])S(x,0,z,"stone");F(2,1,8,2,1,16,"oak_log");
//// witch-hut excellent
const land=(x,z)=>sin(x*.33)+cos(z*.38+1)+sin((x+z)*.2)*.6>.3;
C(0,0,0,16,0,"mud");C(0,1,0,16,1,(x,y,z)=>land(x,z)||hypot(x,z)>15?["moss_block","grass_block","mud","podzol"]:"water");
C(0,2,0,15,2,(x,y,z)=>rnd()>.16?0:land(x,z)?["fern","short_grass","brown_mushroom","blue_orchid","red_mushroom"]:"lily_pad");
quad((a,b)=>F(4*a,1,4*b,4*a,10,4*b,"dark_oak_log"));F(-5,5,-5,5,5,7,"spruce_planks");W(-4,6,-4,4,10,4,["spruce_planks","spruce_planks","stripped_spruce_wood"]);
quad((a,b)=>F(4*a,6,4*b,4*a,10,4*b,"dark_oak_log"));MX(5,1,7,5,6,7,"dark_oak_log");MX(2,6,7,4,6,7,"spruce_fence");MX(5,6,4,5,6,6,"spruce_fence");MX(5,7,7,5,7,7,"soul_lantern");
door(0,6,4,"dark_oak","north");MX(2,7,4,2,8,4,"lime_stained_glass_pane");MX(4,7,-1,4,8,1,"lime_stained_glass_pane");F(-1,7,-4,1,8,-4,"lime_stained_glass_pane");
hip(-6,-6,6,6,10,"dark_oak",2);[4,3,3,2,2,1,1,1,0,0].forEach((r,i)=>{const o=floor(i*i/22);F(o-r,12+i,-r,o+r,12+i,r,i==1?"purple_terracotta":["dark_oak_planks","dark_oak_planks","moss_block"])});
hip(-4,-4,4,4,12,"dark_oak",1);S(4,21,0,"dark_oak_slab");F(-4,6,-3,-3,16,-2,["cobblestone","mossy_cobblestone"]);S(-3,17,-2,"campfire");quad((a,b)=>S(6*a,9,6*b,HL));
rep(0,3,1,i=>F(-1,5-i,8+i,1,5-i,8+i,st("spruce","n")));F(-1,1,11,1,1,15,"spruce_planks");S(3,6,5,"cauldron");S(-3,6,5,"jack_o_lantern[facing=south]");S(2,6,-2,"brewing_stand");
C(8,1,8,2,1,"coarse_dirt");S(8,2,8,"campfire");C(8,3,8,1,4,"blackstone");S(8,4,8,"slime_block");
for(const[x,z,h]of[[-11,-5,11],[10,-8,13],[-10,8,7]]){tree(x,1,z,h,3.6);ring(4,2,(a,b)=>L(x,4,z,x+a,1,z+b,"mangrove_roots"));ring(8,3,(a,b)=>F(x+a,h,z+b,x+a,h-1-rnd()*4,z+b,LV))}
//// great-sphinx excellent
const s=(x,y)=>y%4==1?"cut_sandstone":["sandstone","smooth_sandstone"],f="smooth_sandstone",d="white_terracotta";
rep(-24,8,1,z=>E(0,4,z,7,8.5+(z>-2?(z+2)*.25:0),3,s,0));E(0,8,8,7.5,9,6,s,0);
pm(k=>{E(6*k,3,-20,4,7,7,s,0);E(9*k,1,-14,2,2,7,s,0);E(6*k,5,7,3.5,7,5,s,0);rep(9,29,1,z=>E(6*k,1,z,2.6,3,2,s,0));for(const x of[5,7])F(x*k,1,30,x*k,4,32,A)});
P([[0,3,-27,1.2],[7,1,-28,1.2],[12,1,-23,1.2],[11,5,-19,1.2]],f);
rep(15,29,1,y=>{const w=y<19?6+(y-15):y<26?9-(y-19)*.45:6-(y-26)*.9,m=y%2?f:d;F(-w,y,7,w,y,10,m);E(0,y,8,min(w,5.5),.3,y>27?4:6,m)});
MX(4,11,12,5,18,13,(x,y)=>y%2?f:d);F(-3,19,10,3,26,14,f);F(-4,20,10,4,26,13,f);F(-2,18,11,2,18,14,f);F(-2,16,10,2,17,12,f);
F(-4,27,10,4,27,14,"cut_sandstone");F(0,27,15,0,29,15,"chiseled_sandstone");MX(1,25,15,3,25,15,"sandstone_slab");MX(2,24,14,3,24,14,"brown_terracotta");
F(0,22,15,0,24,15,f);F(-1,22,15,1,22,15,st("sandstone","n"));F(-1,20,14,1,20,14,"terracotta");F(-1,19,15,1,19,15,"sandstone_slab[type=top]");MX(5,22,12,5,24,12,"cut_sandstone");
F(-1,0,17,1,5,17,"granite");S(0,6,17,"granite_slab");
//// penguin partly-wrong
C(0,0,0,12,1,"water");C(0,0,0,13,1,"grass_block",10);const y=K("yellow");E(0,5,1,6,4.5,8,y,2);L(0,6,7,0,10,10,y,3,.8);B(0,13,-4,4.4,y);
E(0,12,-9,2.5,.8,2.5,K("orange"));pm(s=>{E(6*s,6,2,1.3,2.4,4.5,"yellow_wool");F(3*s,14,-7,3*s,15,-7,K("black"))});ring(9,11.5,(x,z)=>S(x,2,z,["fern","oxeye_daisy"]));S(7,2,-6,"lily_pad");
//// arc-de excellent
const s="smooth_sandstone",c="cut_sandstone",q="chiseled_sandstone";F(-16,0,-7,16,35,7,(x,y)=>y%5==0?c:s);
for(const[y,o]of[[0,1],[1,1],[17,1],[27,1],[31,2],[36,1]])F(-16-o,y,-7-o,16+o,y,7+o,c);
W(-16,28,-7,16,29,7,[q,"bone_block","sandstone"]);rep(-17,17,2,x=>MZ(x,30,8,x,30,8,st("sandstone","n",1)));rep(-6,6,2,z=>MX(17,30,z,17,30,z,c));
W(-16,37,-7,16,37,7,"sandstone_wall");rep(-15,15,3,x=>{MZ(x,33,7,x,34,7,q);MZ(x,33,8,x,34,8,"sandstone_wall")});
pm(k=>{CZ(0,18,8*k,7,8*k,(x,y)=>y>17?q:0);CX(17*k,10,0,3.5,17*k,(x,y)=>y>9?q:0)});F(-6,0,-9,6,18,9,A);CZ(0,18,-9,6,9,A);F(-17,0,-2,17,10,2,A);CX(-17,10,0,2,17,A);MZ(0,25,8,0,26,9,c);
quad((a,b)=>{const x=11*a+a*.5;F(9*a,0,8*b,14*a,4,9*b,c);for(const[u,h]of[[9,3],[11,5],[13,4],[14,2]]){F(u*a,5,8*b,u*a,5+h,8*b,"calcite");F(u*a,5,9*b,u*a,4+h,9*b,"diorite_wall")}
F(11*a,11,8*b,12*a,14,8*b,"calcite");L(9*a,15,8*b,11*a,13,8*b,"calcite");L(14*a,15,8*b,12*a,13,8*b,"calcite");
F(9*a,20,8*b,15*a,25,8*b,"sandstone_wall");F(10*a,21,8*b,14*a,24,8*b,A);F(10*a,21,7*b,14*a,24,7*b,[q,"calcite","bone_block"])});
MX(16,20,-4,16,24,4,[q,"calcite",s]);F(-1,0,4,1,0,6,"polished_blackstone_slab");S(0,0,5,"campfire");
//// football-stadium busy
F(-20,0,-12,20,0,12,x=>floor(x/4)%2?"green_wool":"lime_wool");W(-17,1,-10,21,1,13,"white_wool");F(2,0,-12,2,0,12,"white_wool");C(-2,0,2,4,0,"white_wool",3);
rep(0,6,1,i=>{const m=["red_wool","blue_wool","white_wool","yellow_wool","stone"];F(-26,1+i*2,14+i,26,1+i*2,14+i,m);F(-26,1+i,-14-i,22,1+i,-14-i,st("red_nether_brick","s"));
F(22+i,7-i,-18,22+i,7-i,18,m);F(-19-i,1+i,-16,-19-i,1+i,16,m)});
pm(s=>{F(s*14-3,4,0,s*14+3,4,0,"quartz_block");for(const d of[-3,3])F(s*14+d,1,0,s*14+d,3,0,"quartz_block");F(s*14-2,1,1,s*14+2,3,1,"cobweb")});
quad((a,b)=>{F(26*a,0,19*b,26*a,17,19*b,"iron_block");F(22*a-2,20,17*b,22*a+2,22,17*b,["glowstone","sea_lantern"])});
F(-24,12,8,12,12,19,["glass","light_gray_concrete",0]);F(-5,12,-22,5,17,-22,["black_wool","black_wool","lime_wool"]);
