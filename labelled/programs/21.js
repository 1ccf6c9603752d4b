const {sin,cos,abs,hypot,round,floor,ceil,sqrt,max,min,atan2,PI}=Math, R=Math.random;
const P=a=>a[floor(R()*a.length)], mix=(...a)=>()=>P(a), c=n=>n+"_concrete", w=n=>n+"_wool";
const S=(x,y,z,b)=>{if(typeof b=="function")b=b(x,y,z);if(b)safeSetBlock(round(x),round(y),round(z),b)};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const F=(a,b,d,e,f,g,m)=>{if(typeof m=="string")safeFill(min(a,e),min(b,f),min(d,g),max(a,e),max(b,f),max(d,g),m);
else N(min(a,e),max(a,e),x=>N(min(b,f),max(b,f),y=>N(min(d,g),max(d,g),z=>S(x,y,z,m))))};
const val=(m,x,y,z)=>typeof m=="function"?m(x,y,z):m;
const E=(X,Y,Z,a,b,d,m)=>F(floor(X-a),floor(Y-b),floor(Z-d),ceil(X+a),ceil(Y+b),ceil(Z+d),
(x,y,z)=>hypot((x-X)/(a+.3),(y-Y)/(b+.3),(z-Z)/(d+.3))<=1&&val(m,x,y,z));
const C=(X,Z,r,a,b,m,t=999)=>F(floor(X-r),a,floor(Z-r),ceil(X+r),b,ceil(Z+r),(x,y,z)=>{const d=hypot(x-X,z-Z);return d<=r+.4&&d>r+.4-t&&val(m,x,y,z)});
const K=(X,Z,r,y,h,m)=>N(0,h-1,i=>C(X,Z,r*(1-i/(h-1)),y+i,y+i,m));
const L=(a,b,d,e,f,g,m,r=0)=>{const n=ceil(max(abs(e-a),abs(f-b),abs(g-d),1));
N(0,n,i=>{const x=a+(e-a)*i/n,y=b+(f-b)*i/n,z=d+(g-d)*i/n;r?E(x,y,z,r,r,r,m):S(x,y,z,m)})};
const W=(a,b,d,e,f,g,m)=>{F(a,b,d,e,f,d,m);F(a,b,g,e,f,g,m);F(a,b,d,a,f,g,m);F(e,b,d,e,f,g,m)};
const st=(m,f,t)=>`${m}_stairs[facing=${f}${t?",half=top":""}]`;
const RS=(a,d,e,g,y,m,t)=>{F(a,y,d,a,y,g,st(m,"east",t));F(e,y,d,e,y,g,st(m,"west",t));F(a,y,d,e,y,d,st(m,"south",t));F(a,y,g,e,y,g,st(m,"north",t))};
const GX=(a,d,e,g,y,m,wl)=>{for(let i=0;d<=g;d++,g--,y++,i++){if(wl&&i){F(a+1,y,d,a+1,y,g,wl);F(e-1,y,d,e-1,y,g,wl)}
if(d==g)F(a,y,d,e,y,d,m+"_slab");else{F(a,y,d,e,y,d,st(m,"south"));F(a,y,g,e,y,g,st(m,"north"))}}};
const GZ=(a,d,e,g,y,m,wl)=>{for(let i=0;a<=e;a++,e--,y++,i++){if(wl&&i){F(a,y,d+1,e,y,d+1,wl);F(a,y,g-1,e,y,g-1,wl)}
if(a==e)F(a,y,d,a,y,g,m+"_slab");else{F(a,y,d,a,y,g,st(m,"east"));F(e,y,d,e,y,g,st(m,"west"))}}};
const D=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const lv=n=>n+"_leaves[persistent=true]", HL="lantern[hanging=true]";
const T=(x,y,z,h,r,m="oak")=>{E(x,y+h,z,r,r*.8,r,lv(m));F(x,y,z,x,y+h,z,m+"_log")};
const pine=(x,y,z,h)=>{N(2,h,i=>C(x,z,(h-i)*.3+(i%2?0:.7),y+i,y+i,lv("spruce")));F(x,y,z,x,y+h-3,z,"spruce_log")};
const A=(n,r,f,o=0)=>N(0,n-1,i=>{const t=i/n*2*PI+o;f(round(r*cos(t)),round(r*sin(t)),i,t)});
const M=f=>{f(1);f(-1)}, Q=f=>M(a=>M(b=>f(a,b))), sec=(x,z,n)=>floor((atan2(z,x)+PI)/(2*PI)*n+.001)%n;
//// red-biplane good
const r=c("red"),u=c("white");
N(-8,15,x=>{const q=x<3?2.4:2.4-(x-3)*.13;F(x,3,-3,x,9,3,(x,y,z)=>hypot(y-6,z)<=q&&(x==-8?c("gray"):x==8?u:r))});
for(const y of[4,11])N(-15,15,z=>{const k=abs(z)==15?1:0;F(-5+k,y,z,0-k,y,z,abs(z)==11||abs(z)==12?u:r)});
M(s=>{for(const x of[-4,-1]){for(const z of[7,13])F(x,5,s*z,x,10,s*z,"spruce_fence");F(x,8,s,x,10,s,"iron_bars")}
L(-4,4,s*2,-5,1,s*4,c("gray"));F(-6,1,s*4,-4,1,s*4,c("black"));F(-5,0,s*4,-5,2,s*4,c("black"));S(-5,1,s*4,"iron_block")});
F(2,7,-1,4,8,1,"air");S(4,7,0,st("dark_oak","east"));F(1,9,-1,1,9,1,"glass_pane");
F(13,6,-5,15,6,5,r);F(12,6,-3,12,6,3,r);N(0,4,i=>F(11+i,7,0,11+i,min(11,7+i*2),0,r));F(16,6,0,16,10,0,u);
F(-11,6,0,-9,6,0,"iron_block");F(-10,2,0,-10,10,0,"dark_oak_planks");F(-10,6,-4,-10,6,4,"dark_oak_planks");
F(13,4,0,13,5,0,"iron_bars");S(13,3,0,c("black"));
//// pink-flamingo plain
const p=w("pink");F(0,0,0,0,10,0,p);F(-1,0,-2,1,0,0,p);E(0,13,1,2.5,2.5,5,p);F(0,14,6,0,15,7,p);
L(1,10,1,1,7,4,p);L(1,7,4,1,7,0,p);F(0,14,-5,0,17,-4,p);F(0,17,-4,0,22,-3,p);F(-1,22,-6,1,24,-3,p);
F(0,22,-8,0,23,-7,w("white"));F(0,21,-9,0,22,-9,w("black"));M(s=>S(s,23,-5,w("black")));
//// snowy-pine crude
for(const[x,z]of[[0,0],[7,0],[14,0],[0,8],[7,8],[14,8]]){F(x,0,z,x,7,z,"oak_log");F(x-1,6,z-1,x+1,7,z+1,w("green"));F(x-1,8,z-1,x+1,8,z+1,"snow_block")}
//// hot-air plain
const k=["red","orange","yellow","lime","blue","purple"],m=(x,y)=>w(k[floor((33-y)/2)%6]);
E(0,23,0,9,9,9,m);N(10,18,y=>C(0,0,2.5+(y-10)*.65,y,y,m));
F(-2,0,-2,2,0,2,"oak_planks");W(-2,1,-2,2,2,2,"oak_planks");Q((a,b)=>F(2*a,3,2*b,2*a,10,2*b,"oak_fence"));
//// royal-carriage excellent
const g="gold_block",q="smooth_quartz",r=c("red");
const wheel=(X,n,z)=>{A(8,n,(a,b)=>L(X,n,z,X+a,n+b,z,"raw_gold_block"));F(X-n,0,z,X+n,2*n,z,(x,y)=>abs(hypot(x-X,y-n)-n)<.55&&g);S(X,n,z+Math.sign(z),g)};
M(s=>{wheel(-10,6,7*s);wheel(11,5,7*s);F(-13,6,3*s,14,6,3*s,"dark_oak_planks")});
F(-10,6,-6,-10,6,6,"dark_oak_log[axis=z]");F(11,5,-6,11,5,6,"dark_oak_log[axis=z]");
N(7,19,y=>{const a=min(8,y-3),b=y<9?4:5;F(-a,y,-b,a,y,b,y==7||y==12||y==19?g:y<12?r:q);
if(y>8&&y<19)F(1-a,y,1-b,a-1,y,b-1,"air");Q((i,j)=>S(a*i,y,b*j,g))});
F(-4,8,-3,4,8,3,w("red"));
M(s=>{M(i=>{F(4*i,14,5*s,6*i,17,5*s,"glass_pane");F(2*i,9,5*s,2*i,18,5*s,g);F(6*i,14,4*s,6*i,18,4*s,w("red"));
F(9*i,17,5*s,10*i,17,5*s,"bamboo_fence");S(10*i,16,5*s,HL);F(8*i,20,5*s,8*i,21,5*s,g);S(8*i,22,5*s,"lightning_rod")});
F(-1,14,5*s,1,17,5*s,"glass_pane");S(0,10,5*s,"lapis_block");F(8*s,14,-2,8*s,17,2,"glass_pane");
F(6*s,11,-3,5*s,11,3,w("red"));F(7*s,12,-3,7*s,13,3,w("red"));
F(-1,7,5*s,1,7,5*s,st("quartz",s>0?"north":"south"));F(-1,6,5*s,1,6,6*s,"quartz_slab");
L(14,6,3*s,24,5,3*s,"dark_oak_planks");S(25,5,3*s,g);F(11,7,3*s,11,11,3*s,g);F(10,13,4*s,12,13,4*s,g);F(-13,8,3*s,-13,12,3*s,"bamboo_fence")});
RS(-9,-6,9,6,19,"quartz",1);F(-7,20,-5,7,20,5,r);F(-6,21,-3,6,21,3,r);
C(0,0,2,22,22,g);E(0,23,0,1,1,1,w("red"));A(4,2,(x,z)=>{F(x,23,z,x,24,z,g);S(x/2,25,z/2,g)});F(0,25,0,0,26,0,g);S(0,27,0,"diamond_block");
F(9,12,-4,12,12,4,r);F(10,13,-3,10,15,3,w("red"));F(13,10,-3,15,10,3,"dark_oak_planks");F(16,10,-3,16,11,3,g);F(12,10,-3,12,11,3,r);
F(-13,7,-3,-9,7,3,r);F(-12,8,-1,-10,9,1,"barrel");
//// futuristic-research crude
F(-4,0,-4,28,0,12,"stone");for(const x of[0,18]){F(x,1,0,x+6,5,6,c("white"));F(x+2,6,2,x+4,6,4,"glass")}
F(7,1,3,17,2,4,"cobblestone");F(3,7,3,3,12,3,"redstone_block");F(3,1,6,3,2,6,"air");
//// rainbow-between hasty
F(-14,0,-4,14,0,4,"grass_block");["red","yellow","green","blue"].forEach((k,i)=>{F(-10+i,12-i,0,10-i,12-i,0,w(k));M(s=>F(s*(10-i),3,0,s*(10-i),12-i,0,w(k)))});
M(s=>F(s*5,1,-2,s*12,3,2,w("white")));
//// tram hasty
F(-3,0,-4,6,0,18,"gray_concrete");F(0,1,0,3,4,13,c("yellow"));F(0,3,1,3,3,12,"glass");F(1,5,6,1,7,6,"iron_bars");
//// fisherman-hut good
for(const x of[0,6,11])for(const z of[0,6])F(x,0,z,x,x==11?5:8,z,"spruce_log");
F(-1,4,-1,11,4,7,"spruce_planks");W(0,5,0,6,8,6,"oak_planks");for(const x of[0,6])for(const z of[0,6])F(x,4,z,x,8,z,"stripped_spruce_log");
GX(-1,-1,7,7,8,"dark_oak","oak_planks");D(6,5,3,"spruce","west");F(2,6,0,4,7,0,"glass_pane");F(2,6,6,4,7,6,"glass_pane");F(0,6,3,0,7,3,"glass_pane");
for(const z of[-1,7])F(-1,5,z,11,5,z,"spruce_fence");F(12,4,4,17,4,6,"spruce_slab[type=top]");
for(const z of[4,6])F(17,0,z,17,5,z,"spruce_log");S(17,6,4,"lantern");F(17,6,6,17,8,6,"oak_fence");F(18,8,6,20,8,6,"oak_fence");F(20,3,6,20,7,6,"chain");
F(12,0,0,12,4,0,"ladder[facing=east]");S(11,5,0,"air");F(7,5,5,7,6,5,"barrel");S(8,5,6,"barrel");S(9,5,0,"dried_kelp_block");S(7,10,3,HL);
F(8,2,7,10,3,7,"cobweb");S(1,5,1,"red_bed[part=head,facing=north]");S(1,5,2,"red_bed[part=foot,facing=north]");S(1,5,5,"smoker");
F(1,9,5,1,12,5,"cobblestone");S(1,13,5,"campfire");F(11,0,9,15,0,11,"oak_slab");RS(10,9,16,11,0,"oak",1);
//// neuschwanstein-castle good
const u=mix("calcite","calcite","white_concrete"),r="deepslate_tiles";
F(-32,0,-18,36,0,18,"grass_block");N(1,6,y=>F(-32,y,-18,36,y,18,(x,_,z)=>((x-2)/(38-y))**4+(z/(18-y))**4<1&&P(["stone","andesite","stone","moss_block"])));
const hall=(a,d,e,g,h,m)=>{F(a,6,d,e,h,g,m);N(10,h-2,y=>{N(a+2,e-2,x=>{for(const z of[d,g])F(x,y,z,x,y+1,z,"black_stained_glass")},3);
N(d+2,g-2,z=>{for(const x of[a,e])F(x,y,z,x,y+1,z,"black_stained_glass")},3)},5);GX(a-1,d-1,e+1,g+1,h,"deepslate_tile",m)};
const tw=(x,z,q,a,h,m=u)=>{C(x,z,q,a,h,m);C(x,z,q+1,h-4,h-4,"smooth_stone");A(4,q,(i,j)=>F(x+i,h-2,z+j,x+i,h-1,z+j,c("black")));K(x,z,q+.7,h+1,q*3+3,r)};
hall(-24,-6,0,6,29,u);hall(1,-10,22,-5,17,u);hall(1,5,13,10,18,u);hall(23,-6,29,6,14,"bricks");F(14,6,9,23,10,9,u);
tw(-8,-7,3,6,43);tw(-12,7,2,6,37);for(const x of[-24,0])M(s=>tw(x,6*s,1,22,33));M(s=>tw(29,7*s,2,4,17));
F(15,6,-11,20,29,-6,u);F(14,29,-12,21,30,-5,"smooth_stone");tw(17,-8,2,31,35);F(23,7,-1,29,10,1,"air");
for(const[x,z]of[[-29,14],[-18,15],[-3,16],[20,15],[33,-14],[-25,-15],[5,-16]])pine(x,1,z,10);
//// shark hasty
const g=c("gray");F(0,0,0,15,3,3,g);F(0,0,0,15,0,3,c("white"));F(6,4,1,8,6,2,g);F(16,1,1,19,2,2,g);F(20,0,1,20,5,2,g);S(1,2,0,c("black"));S(1,2,3,c("black"));
//// trophy-cup plain
const g="gold_block";F(-4,0,-4,4,1,4,c("black"));C(0,0,3,2,2,g);C(0,0,1,3,7,g);N(8,16,y=>C(0,0,min(5,y-6),y,y,g,y>10?1.3:9));
M(s=>{F(0,15,5*s,0,15,9*s,g);F(0,11,9*s,0,15,9*s,g);F(0,10,4*s,0,10,8*s,g)});
//// small-village partly-wrong
F(0,0,0,8,0,16,"cobblestone");W(0,1,0,8,7,16,"stone_bricks");GZ(-1,-1,9,17,7,"spruce","stone_bricks");
N(2,14,z=>{for(const x of[0,8])F(x,3,z,x,5,z,P(["blue","yellow","red"])+"_stained_glass_pane")},4);
N(0,16,z=>{for(const x of[-1,9]){F(x,0,z,x,3,z,"cobblestone");S(x,4,z,st("cobblestone",x<0?"east":"west"))}},4);
F(2,0,-4,6,17,0,"cobblestone");F(3,1,-3,5,4,0,"air");D(4,1,-4,"oak","south");S(4,0,-5,st("stone_brick","south"));F(4,7,-4,4,9,-4,"yellow_stained_glass");
F(3,14,-4,5,16,0,"air");F(2,14,-3,6,16,-1,"air");S(4,16,-2,"bell[attachment=ceiling]");
N(0,2,i=>{F(1+i,18+i,-5+i,7-i,18+i,1-i,"spruce_planks");RS(1+i,-5+i,7-i,1-i,18+i,"spruce")});F(4,21,-2,4,25,-2,"cobblestone_wall");F(3,24,-2,5,24,-2,"cobblestone_wall");
N(3,11,z=>{F(1,1,z,3,1,z,st("oak","north"));F(5,1,z,7,1,z,st("oak","north"))},2);
//// tiered-birthday crude
F(0,0,0,12,0,12,"dirt");F(1,1,1,9,5,9,w("pink"));F(1,6,1,6,6,6,"sandstone");N(1,5,x=>S(x,7,2,"torch"));
//// pink-pig crude
F(0,5,0,3,7,11,c("magenta"));for(const x of[0,3])for(const z of[0,8])F(x,0,z,x,4,z,w("pink"));F(1,7,12,2,8,13,w("pink"));S(1,8,14,"coal_block");S(2,7,14,w("red"));
//// observatory-white good
C(2,0,18,0,1,"grass_block");C(0,0,11,2,2,"polished_andesite");C(0,0,9,3,10,"stone_bricks",1.3);C(0,0,10,11,11,"smooth_stone");C(0,0,10,12,12,"iron_bars",1.2);
E(0,13,0,8,9,8,(x,y,z)=>y>11&&hypot(x,(y-13)*.9,z)>6.8&&!(abs(x)<2&&z>-2&&y>13)&&c(abs(x)==2&&z>-3?"light_gray":"white"));
F(-1,12,-1,1,15,1,c("gray"));L(0,15,-2,0,23,10,c("blue"),1.2);E(0,23,10,1.6,1.6,1.6,"iron_block");E(0,24,11,1,1,1,"light_blue_stained_glass");
A(8,9,(x,z)=>F(x,6,z,x,8,z,"blue_stained_glass"));A(8,9.8,(x,z)=>F(x,3,z,x,10,z,"quartz_pillar"),PI/8);
F(8,2,-3,15,7,3,"stone_bricks");F(7,3,-2,14,6,2,"air");GX(8,-4,16,4,7,"deepslate_tile","stone_bricks");D(15,3,0,"dark_oak","west");
F(16,2,-1,16,2,1,st("stone_brick","west"));F(17,1,-1,20,1,1,"gravel");M(s=>{F(11,4,3*s,13,5,3*s,"glass_pane");F(17,2,3*s,17,3,3*s,"stone_brick_wall");S(17,4,3*s,"lantern")});
pine(-8,2,-11,9);pine(10,2,-11,7);
//// carousel-striped excellent
const g="gold_block";C(0,0,16,0,0,"smooth_quartz");C(0,0,15,1,1,(x,y,z)=>hypot(x,z)>14.3?c("red"):sec(x,z,16)%2?"birch_planks":"oak_planks");
C(0,0,3,2,16,(x,y,z)=>y==2||y==6||y==12?g:y>6&&y<12?(sec(x,z,8)%2?"sea_lantern":c("light_blue")):c("red"));
N(0,8,i=>C(0,0,16-i*1.85,16+i,16+i,(x,y,z)=>w(sec(x,z,20)%2?"red":"white"),3));
C(0,0,16,15,15,g,1.3);C(0,0,16,14,14,(x,y,z)=>sec(x,z,40)%2&&w("white"),1.1);
A(20,16,(x,z)=>S(x,15,z,"sea_lantern"));A(8,14.5,(x,z)=>{F(x,2,z,x,16,z,"birch_fence");S(x,2,z,"chiseled_quartz_block")},PI/8);
A(8,11,(X,Z,i,t)=>{const h=5+i%2*2,m=c(["white","brown","white","black","pink","white","light_gray","orange"][i]),mane=w(i%3?"yellow":"gray");
const dx=i%4==1||i%4==2?(i<4?-1:1):0,dz=dx?0:(i==0||i==7?1:-1);
const B=(a,y,b,e,n,k=0)=>F(X+a*dx+k*dz,h+y,Z+a*dz+k*dx,X+b*dx+k*dz,h+e,Z+b*dz+k*dx,n);
F(X,2,Z,X,18,Z,"bamboo_fence");for(const k of[0,1]){B(-2,0,2,1,m,k);B(2,2,2,3,m,k);B(2,4,4,4,m,k);B(3,3,3,3,m,k);B(2,5,2,5,mane,k);
B(-2,-2,-2,-1,m,k);B(-3,-3,-3,-2,m,k);B(2,-1,3,-1,m,k);B(3,-2,3,-2,c("gray"),k);B(-1,1,0,1,w(["blue","red","lime","purple"][i%4]),k)}
B(1,2,1,4,mane);B(-3,1,-3,1,mane);B(-4,-1,-4,1,mane)});
E(0,25,0,1,1,1,g);F(0,26,0,0,30,0,"birch_fence");F(1,29,0,3,30,0,w("blue"));S(4,29,0,w("blue"));
M(s=>F(-2,1,16*s,2,1,16*s,st("quartz",s>0?"north":"south")));
//// container-ship tiny
F(1,0,0,6,0,2,c("red"));F(0,1,0,6,1,2,c("black"));S(7,1,1,c("black"));F(0,2,0,1,3,2,c("white"));F(1,4,0,1,4,2,"glass");S(0,4,1,c("red"));
F(1,5,0,1,5,2,"quartz_slab");F(3,2,0,6,2,2,mix(c("blue"),c("orange"),c("green")));F(3,3,0,4,3,1,c("yellow"));F(5,3,1,5,3,2,c("red"));
//// knight-holding hasty
F(-5,0,-3,7,0,4,"stone");const i="iron_block";F(0,1,0,0,4,1,i);F(2,1,0,2,4,1,i);F(0,5,0,2,11,1,i);F(-2,8,0,4,8,0,i);F(0,10,1,2,10,1,"coal_block");
F(-3,7,0,-3,14,0,"diamond_block");F(4,5,1,6,8,1,w("red"));
//// washington-monument hasty
F(0,0,0,2,27,2,"quartz_block");S(1,28,1,"quartz_block");F(-1,0,6,3,0,26,"water");
//// giant-sunflower excellent
C(0,0,13,0,0,"dirt");C(0,0,13,1,1,"grass_block");C(0,0,4,2,2,"rooted_dirt");C(0,0,2,3,3,"moss_block");
N(2,36,y=>C(round(sin(y/7)*1.3),y>29?(y-29)*.25:0,y<9?1.6:1.1,y,y,mix(c("green"),c("green"),"moss_block")));
for(const[h,a,n]of[[8,.3,14],[12,3,14],[18,-.6,12],[21,3.7,11],[14,1.6,9]])N(0,n,u=>{const t=u/n,q=t<.2?0:4*sin(PI*((t-.2)/.8)**.7);
N(-4,4,v=>{if(abs(v)<=q)S(u*cos(a)-v*sin(a),h+5*sin(t*2.3)+abs(v)*.35,u*sin(a)+v*cos(a),abs(v)<.6?c("lime"):w("green"))},.5)},.4);
const H=(u,v,d,m)=>S(u,38+v*.95+d*.3,3-v*.3+d,m);
N(-8,8,u=>N(-8,8,v=>{const r=hypot(u,v);if(r<7.5)H(u,v,-1,c("green"));if(r<4.5)H(u,v,-2,c("green"))},.5),.5);
for(const k of[0,1])A(14,1,(_,__,i,a)=>N(6,15,r=>{const q=1.7*sin((r-4)/11.3*PI);
N(-2,2,v=>{if(abs(v)<=q)H(r*cos(a)-v*sin(a),r*sin(a)+v*cos(a),k+(r>12?k:0),k?(r<8?c("orange"):c("yellow")):w("yellow"))},.4)},.4),k*PI/14);
N(-7,7,u=>N(-7,7,v=>{const r=hypot(u,v);if(r<6.3)N(0,r<4?3:2,d=>H(u,v,d,r<2?"black_terracotta":r>5?"brown_wool":P(["brown_concrete","brown_terracotta","soul_soil"])))},.5),.5);
C(0,0,12,2,2,()=>R()<.2&&P(["short_grass","short_grass","dandelion","fern"]),7);
//// storey-brick huge
F(-42,0,-32,42,0,32,"grass_block");F(-30,1,-16,30,2,18,"stone_bricks");W(-30,3,-16,30,26,18,"bricks");F(-29,14,-15,29,14,17,"oak_planks");W(-30,14,-16,30,14,18,"smooth_stone");
GX(-32,-18,32,20,26,"deepslate_tile","bricks");M(s=>F(30*s,26,-16,30*s,27,18,"bricks"));for(const z of[-17,19])F(-31,26,z,31,26,z,"dark_oak_planks");
for(const y of[6,18]){for(const x of[-23,-13,13,23])for(const z of[-16,18]){F(x-3,y-1,z,x+3,y+5,z,"quartz_block");F(x-2,y,z,x+2,y+4,z,"glass_pane");F(x,y,z,x,y+4,z,"quartz_block")}
for(const z of[-9,11])M(s=>{F(30*s,y-1,z-3,30*s,y+5,z+3,"quartz_block");F(30*s,y,z-2,30*s,y+4,z+2,"glass_pane")})}
F(-4,3,-16,4,11,-16,"quartz_block");F(-3,3,-16,3,10,-16,"dark_oak_planks");D(0,3,-16,"dark_oak","south");F(-3,15,-16,3,22,-16,"glass_pane");D(0,15,-16,"dark_oak","south");
F(-8,14,-23,8,14,-17,"quartz_block");F(-8,15,-23,8,16,-23,"dark_oak_fence");F(-8,1,-23,8,2,-17,"stone_bricks");
M(s=>{F(8*s,15,-23,8*s,16,-17,"dark_oak_fence");F(7*s,3,-22,6*s,13,-21,"quartz_pillar");F(11*s,1,-19,29*s,2,-18,lv("oak"));T(35*s,1,-25,9,5)});
F(-4,2,-24,4,2,-24,st("stone_brick","south"));F(-4,1,-25,4,1,-25,st("stone_brick","south"));F(-3,0,-32,3,0,-24,"gravel");
F(31,1,-2,35,49,4,"bricks");F(30,50,-3,36,50,5,"stone_bricks");F(32,46,-1,34,50,3,"air");
//// beach-parasols busy
F(0,0,0,40,0,18,mix("sand","sand","sandstone","yellow_terracotta"));F(3,1,17,44,1,28,mix("water","water","blue_wool","prismarine"));
["red","blue","lime","magenta"].forEach((k,i)=>{const x=4+i*6,z=6+i%2*4;F(x,1,z,x,5,z,"oak_fence");
N(0,2,j=>C(x+2,z-1,1+j*1.5,7+j+i%2,7+j+i%2,(a,b,d)=>w((a+d)%2?k:"white")));F(x,2,z+3,x+1,2,z+6,w(k))});
Q((a,b)=>F(32+2*a,1,8+2*b,32+2*a,a+b>0?4:7,8+2*b,"birch_log"));F(31,9,6,38,9,12,"oak_planks");W(33,10,4,38,13,9,c("red"));F(34,11,9,36,12,10,"glass");
N(0,3,i=>RS(34-i,5-i,35+i,6+i,15+i,"quartz"));F(28,2,8,28,10,8,"ladder[facing=west]");F(40,15,9,43,17,9,w("yellow"));
F(12,1,2,12,12,2,"jungle_log");A(5,5,(x,z)=>L(15,14,2,15+x,12,2+z,lv("jungle")));N(1,45,()=>S(R()*40,1+R()*3,R()*24,P(["brain_coral_block","melon","snow_block","sponge"])));
//// water-mill excellent
const s=mix("stone_bricks","cobblestone","mossy_stone_bricks","stone_bricks"),p="spruce_planks";
F(-7,0,-7,21,1,19,"dirt");F(-7,2,-7,21,2,19,"grass_block");
N(-7,19,z=>{const o=z<0||z>12?round(sin(z/3)):0;F(11+o,1,z,16+o,2,z,"water");S(10+o,2,z,s);S(17+o,2,z,s)});
F(0,2,0,10,2,12,p);W(0,3,0,10,7,12,s);F(0,8,0,10,8,12,p);W(0,9,0,10,13,12,"white_terracotta");W(0,8,0,10,8,12,"stripped_dark_oak_wood");
for(const x of[0,10]){N(0,12,z=>F(x,8,z,x,13,z,"dark_oak_log"),4);N(2,10,z=>{F(x,10,z,x,11,z,"glass_pane")},4)}
GZ(-1,-1,11,13,13,"spruce","white_terracotta");
for(const z of[0,12]){const o=z?1:-1,f=z?"south":"north";F(0,13,z,10,13,z,"dark_oak_log[axis=x]");F(5,9,z,5,17,z,"dark_oak_log");S(5,15,z,"glass");
for(const x of[2,7]){F(x,10,z,x+1,11,z,"glass_pane");F(x,9,z+o,x+1,9,z+o,lv("flowering_azalea"));F(x,4,z,x+1,5,z,"glass_pane")}
N(0,5,i=>{S(i-1,13+i,z+2*o,st("dark_oak","east"));S(11-i,13+i,z+2*o,st("dark_oak","west"))});F(5,19,z,5,19,z+2*o,"dark_oak_slab");
for(const x of[1,4,6,9])S(x,7,z+o,`spruce_trapdoor[facing=${f},half=top]`)}
F(5,18,-2,5,18,14,"dark_oak_planks");F(5,19,-2,5,19,14,"dark_oak_slab");
N(12,14,x=>F(x,0,-1,x,14,13,(x,y,z)=>{const d=hypot(y-7,z-6);return x!=13?(d>4.6&&d<5.6?"dark_oak_planks":d<5&&(y==7||z==6||abs(y-7)==abs(z-6))&&"oak_planks"):d>4.6&&d<5.6&&p}));
A(12,6.3,(a,b)=>F(12,7+a,6+b,14,7+a,6+b,"oak_planks"));F(6,7,6,17,7,6,"oak_log[axis=x]");F(17,3,6,17,6,6,s);
D(5,3,12,"spruce","north");F(4,6,13,6,6,14,"spruce_slab");M(i=>{F(5+i,3,14,5+i,5,14,"spruce_fence")});S(5,5,14,HL);F(4,2,13,6,2,19,"dirt_path");
F(-1,3,5,0,19,6,"bricks");S(0,20,5,"campfire");C(6,6,1,3,3,"smooth_stone");F(6,4,6,6,6,6,"oak_fence");F(1,3,1,3,3,1,"barrel");F(0,3,14,1,3,15,"hay_block");S(1,4,14,"hay_block");
S(8,3,13,"barrel");F(9,3,16,18,3,17,"oak_slab");T(-4,3,-3,6,3);F(-7,3,9,-2,3,19,()=>R()<.25&&P(["poppy","short_grass","oxeye_daisy"]));
//// rocket-launch tiny
F(-2,0,-2,3,0,2,"smooth_stone");F(0,2,0,0,6,0,c("white"));S(0,1,0,"magma_block");S(0,5,0,"light_blue_stained_glass");S(0,7,0,c("red"));S(0,8,0,"lightning_rod");
for(const[x,z,f]of[[1,0,"west"],[-1,0,"east"],[0,1,"north"],[0,-1,"south"]]){S(x,1,z,c("red"));S(x,2,z,st("mangrove",f))}
F(3,1,0,3,6,0,"scaffolding");F(1,5,0,2,5,0,"iron_bars");
//// bicycle excellent
F(-27,0,-7,27,0,7,(x,y,z)=>abs(z)>5?"grass_block":abs(z)==5?"smooth_stone":P(["andesite","stone"]));
const b=c("cyan"),k=c("black"),i="iron_block";
M(s=>{const X=14*s;A(12,8,(x,y)=>L(X,11,0,X+x,11+y,0,"iron_bars"));
F(X-11,1,0,X+11,22,0,(x,y)=>{const d=hypot(x-X,y-11);return d<10.5&&d>8.3&&(d>9.3?k:c("light_gray"))});F(X,11,-2,X,11,2,i)});
const tube=(x,y,X,Y)=>{L(x,y,0,X,Y,0,b);L(x+1,y,0,X+1,Y,0,b)};
tube(-2,9,-7,26);tube(-1,9,9,24);F(-6,25,0,9,26,0,b);tube(10,22,8,28);F(10,22,-1,11,23,1,b);
M(s=>{L(-14,11,s,-6,24,s,b);L(-14,11,s,-2,9,s,b);L(11,22,s,14,11,s,b);
L(8,31,0,8,31,4*s,i);L(8,31,4*s,6,32,6*s,i);F(3,32,6*s,5,32,6*s,w("brown"));L(7,31,6*s,4,30,7*s,"iron_bars");
F(-1,9,3*s,-1,9+4*s,3*s,i);F(-2,9+4*s,4*s,0,9+4*s,5*s,k);L(-14,12,2*s,-17,23,2*s,"iron_bars")});
F(8,28,0,8,31,0,i);F(-7,27,0,-7,29,0,i);F(-10,30,-2,-8,30,2,w("brown"));F(-8,30,-1,-6,30,1,w("brown"));F(-5,30,0,-4,30,0,w("brown"));F(-10,31,-1,-10,31,1,"spruce_slab");
F(-1,9,-3,-1,9,3,i);A(24,3,(x,y)=>S(x-1,9+y,2,c("gray")));F(-4,9,2,2,9,2,i);L(-14,12,2,-1,12,2,"chain[axis=x]");L(-14,10,2,-1,6,2,"chain[axis=x]");
F(-21,23,-2,-11,23,2,"smooth_stone_slab[type=top]");L(-11,23,0,-7,24,0,i);S(-22,23,0,"redstone_block");L(-6,9,-1,-8,1,-4,c("gray"));
F(11,26,-3,16,26,3,"oak_planks");W(11,27,-3,16,29,3,"bamboo_mosaic");F(12,29,-2,15,29,2,lv("flowering_azalea"));F(10,28,0,10,28,0,i);S(17,27,0,"sea_lantern");S(8,32,-3,"gold_block");
//// greek-temple hasty
F(0,0,0,12,0,9,"quartz_block");N(1,11,x=>F(x,1,0,x,5,0,"quartz_pillar"),2);F(0,1,9,12,5,9,"quartz_block");F(0,6,0,12,6,9,"quartz_block");
//// bakery-striped hasty
W(0,0,0,7,4,8,"bricks");F(0,0,2,0,1,2,"air");F(0,1,4,0,2,7,"glass");N(0,8,z=>F(-2,3,z,-1,3,z,w(z%2?"white":"red")));
//// snowman-top crude
F(0,0,0,3,3,3,"snow_block");F(0,4,0,3,10,3,"iron_block");F(1,11,1,2,16,2,"obsidian");F(4,8,1,10,8,1,"pumpkin");S(3,9,0,"coal_ore");S(3,9,3,"coal_ore");
//// jellyfish-trailing huge
E(0,68,0,25,21,25,(x,y,z)=>y>=65&&hypot(x/25,(y-68)/21,z/25)>.92&&(sec(x,z,48)%4==0?c("magenta"):y>80?"pink_stained_glass":"magenta_stained_glass"));
A(200,25,(x,z,i,t)=>E(x,65+sin(t*16)*1.5,z,1,1,1,c("purple")));E(0,71,0,11,8,11,w("pink"));A(4,7,(x,z)=>E(x,78,z,3,3,3,"pearlescent_froglight"));
A(20,24,(X,Z,i)=>N(floor(R()*22),64,y=>{const d=64-y,k=1-d/190;
const x=X*k+sin(d/6+i)*min(3,d/4)+d*d/300,z=Z*k+cos(d/8+i)*min(3,d/4);F(round(x),y,round(z),round(x),y+1,round(z),i%2?c("purple"):"light_blue_stained_glass")}));
A(4,6,(X,Z,i)=>N(0+i*5,66,y=>{const d=66-y;C(X+sin(y/5+i)*3+d*d/340,Z+cos(y/6+i*2)*3,.7+y/30+sin(y*1.2)*.7,y,y,w(y%5?"pink":"white"))}));
//// gingerbread-house good
const k=["red","lime","yellow","magenta","light_blue"];F(-11,0,-10,11,0,15,"snow_block");W(-6,1,-6,6,8,6,"terracotta");
N(0,8,i=>{F(i-7,8+i,-6,7-i,8+i,6,(x,y,z)=>i>0&&i<7&&abs(z)==6&&"terracotta");M(s=>{F(s*(8-i),7+i,-7,s*(8-i),8+i,7,(x,y,z)=>abs(z)==7||i==0||i==8?"snow_block":c("brown"));
if(i%2)N(-5,5,z=>S(s*(8-i),9+i,z,c(P(k))),3)})});N(-6,6,z=>S(0,17,z,c(P(k))),2);
Q((a,b)=>{F(6*a,1,6*b,6*a,8,6*b,(x,y)=>c(y%2?"red":"white"));F(6*a,2,2*b,6*a,5,4*b,"snow_block");F(6*a,3,3*b,6*a,4,3*b,"yellow_stained_glass");
F(3*a,3,6*b,4*a,4,6*b,"pink_stained_glass");F(3*a,2,7*b,4*a,2,7*b,"quartz_slab[type=top]")});
F(-1,1,6,1,3,6,"snow_block");D(0,1,6,"crimson","north");F(-1,9,7,1,11,7,(x,y)=>c((x+y)%2?"red":"white"));N(-4,4,x=>S(x,6,7,c(P(k))),2);
F(3,12,-3,4,17,-2,c("pink"));F(3,18,-3,4,18,-2,"snow_block");F(-1,0,7,1,0,15,()=>c(P(k)));
M(s=>{F(4*s,1,12,4*s,6,12,(x,y)=>c(y%2?"white":"red"));S(5*s,7,12,c("white"));F(6*s,5,12,6*s,6,12,c("red"));F(9*s,1,10,9*s,3,10,"birch_fence");E(9*s,5,10,1.4,1.4,0,c(P(k)))});
//// globe-stand excellent
const g="gold_block",d="dark_oak_planks",Y=28;
[10,10,9,7,4,2,2,3,4,3,2,2].forEach((r,y)=>C(0,0,r,y,y,y==2||y==8?g:y<2?"stripped_dark_oak_wood":d));
const land=[[48,-100,19,30],[63,-140,9,24],[58,-75,10,14],[24,-102,11,9],[12,-86,6,9],[-7,-60,16,19],[-32,-65,22,9],[74,-42,11,18],[18,10,16,26],[-8,24,26,14],
[8,40,7,10],[49,16,10,22],[63,18,8,12],[57,92,17,62],[35,95,15,32],[29,50,13,13],[18,78,11,7],[14,103,10,6],[-25,134,11,20],[-2,114,4,14],[-20,47,6,3]];
const dry=[[22,12,9,26],[26,48,9,12],[-25,130,7,12],[40,92,6,20]],hit=(l,a,o)=>l.some(e=>hypot((a-e[0])/e[2],(o-e[1])/e[3])<1);
const ca=cos(.41),sa=sin(.41);
E(0,Y,0,13,13,13,(x,y,z)=>{y-=Y;const u=x*ca-y*sa,v=x*sa+y*ca,a=atan2(v,hypot(u,z))*180/PI,o=atan2(u,z)*180/PI;
if(a<-68||a>76)return"snow_block";if(hit(land,a,o))return hit(dry,a,o)?"sandstone":a>66?"snow_block":P([c("lime"),"moss_block","moss_block"]);
return hit(land.map(e=>[e[0],e[1],e[2]+4,e[3]+4]),a,o)?c("light_blue"):c("blue")});
F(-18,Y-18,0,18,Y+18,0,(x,y)=>{const r=hypot(x,y-Y);return r>15.2&&r<17.3&&x*ca-(y-Y)*sa>-1.2&&g||r>15.2&&r<17.3&&y<Y-12&&x>-8&&g});
M(s=>{L(13*sa*s,Y+13*ca*s,0,18*sa*s,Y+18*ca*s,0,g);E(18*sa*s,Y+18*ca*s,0,1,1,1,"raw_gold_block")});
F(-1,11,-1,1,12,1,g);F(-2,1,10,2,1,10,g);
//// frame-ski plain
F(0,0,-8,16,0,8,"spruce_planks");N(0,7,i=>{const q=7-i;for(const x of[1,12])F(x,1+2*i,-q,x,2+2*i,q,"oak_planks");M(s=>F(0,1+2*i,q*s,13,2+2*i,q*s,"dark_oak_planks"))});
F(12,5,-2,12,8,2,"glass");M(s=>F(12,2,2*s,12,3,4*s,"glass"));D(12,1,0,"spruce","west");F(0,17,0,13,17,0,"snow");F(3,8,3,4,15,4,"cobblestone");
//// stonehenge excellent
const s=(x,y)=>y<2&&R()<.4?"mossy_cobblestone":P(["stone","stone","andesite","andesite","tuff","stone"]);
const rock=(r,t,a,b,y,h,m=s)=>{const X=r*cos(t),Z=r*sin(t),n=ceil(a+b);F(round(X)-n,y,round(Z)-n,round(X)+n,h,round(Z)+n,(x,j,z)=>{
const u=-(x-X)*sin(t)+(z-Z)*cos(t),v=(x-X)*cos(t)+(z-Z)*sin(t);return abs(u)<=a&&abs(v)<=b&&!(j==h&&abs(u)>a-.5&&R()<.4)&&val(m,x,j,z)})};
const gone=[8,11,12,15],q=PI/10;
N(0,19,i=>{if(gone.includes(i)){if(i%3)rock(23,i*q,1.4,3.7,0,i==8?1:0);else rock(21,i*q,1.6,1.1,0,2);return}
rock(21,i*q,1.7,1.1,0,7);if(!gone.includes(i+1)&&i!=5&&i!=13&&i!=16)rock(20.8,(i+.5)*q,4.1,1.1,8,9)});
[[1.15,9],[2.15,10],[PI,12],[-2.15,10],[-1.15,9]].forEach(([t,h],i)=>{M(k=>rock(11,t+k*.22,1.45,1.2,0,h));rock(10.8,t,4.4,1.3,h+1,h+2)});
const b=mix("cobbled_deepslate","tuff","andesite");A(22,16,(x,z,i,t)=>{if(i%5!=3)rock(16,t,.8,.7,0,1+floor(R()*3),b)});
N(0,6,i=>rock(6.5,1.3+i*.61,.7,.7,0,2+i%2,b));rock(2,PI,2.6,1.1,0,0,"smooth_stone");
N(0,5,y=>C(31+y*.2,2,2-y*.25,y,y,s));rock(26,-.15,1.2,2.5,0,0);
A(14,19,(x,z)=>S(x+R()*3,0,z+R()*3,P(["moss_carpet","cobblestone_slab","andesite_slab"])));
//// circus-tent partly-wrong
const m=(x,y,z)=>w(sec(x,z,20)%2?"blue":"white");C(0,0,14,0,6,m,1.3);N(0,11,i=>C(0,0,15*(1-i/12)**1.35,7+i,7+i,m,3));
C(0,0,15,6,6,(x,y,z)=>sec(x,z,40)%2&&w("light_blue"),1);F(0,0,0,0,23,0,"spruce_fence");F(0,21,1,0,23,3,w("lime"));S(0,22,4,w("lime"));
N(0,4,y=>F(-15,y,-3+floor(y/2),-12,y,3-floor(y/2),"air"));N(0,3,i=>M(s=>F(-18,5+i,(4-i)*s,-12,5+i,(3-i)*s,w(i%2?"white":"blue"))));
M(s=>{F(-18,0,4*s,-18,4,4*s,"spruce_fence");S(-18,5,3*s,w("blue"));S(-18,4,3*s,HL)});C(0,0,6,0,0,c("light_blue"),1);A(10,15,(x,z)=>{F(x,0,z,x,9,z,"spruce_fence");S(x,10,z,"lantern")},PI/10);
//// rowing-boat hasty
F(0,0,0,8,0,3,"oak_planks");W(0,1,0,8,1,3,"oak_planks");F(4,2,-3,4,2,0,"oak_fence");F(4,2,3,4,2,6,"oak_fence");
//// gateway-arch tiny
M(s=>{F(3*s,0,0,3*s,3,0,"iron_block");S(3*s,4,0,st("quartz",s>0?"west":"east"));S(2*s,4,0,st("quartz",s>0?"east":"west",1));S(2*s,5,0,"iron_block");
S(2*s,6,0,st("quartz",s>0?"west":"east"));S(s,6,0,st("quartz",s>0?"east":"west",1));S(s,7,0,st("quartz",s>0?"west":"east"))});S(0,7,0,"iron_block");
//// savanna-house plain
F(0,0,0,8,4,8,"acacia_planks");F(1,1,1,7,3,7,"air");Q((a,b)=>F(4+4*a,0,4+4*b,4+4*a,3,4+4*b,"acacia_log"));N(0,3,i=>RS(i-1,i-1,9-i,9-i,4+i,"acacia"));F(3,7,3,5,7,5,"acacia_planks");
D(4,1,0,"acacia","south");S(4,0,-1,st("acacia","south"));for(const i of[2,6])for(const j of[0,8]){S(i,2,j,"glass_pane");S(j,2,i,"glass_pane")}
//// wooden-watchtower hasty
Q((a,b)=>F(2*a,0,2*b,2*a,13,2*b,"oak_log"));F(-2,10,-2,2,10,2,"oak_planks");F(-2,14,-2,2,14,2,"oak_planks");F(2,0,3,2,10,3,"ladder[facing=south]");
//// tiered-pagoda excellent
const r=c("red"),t="deepslate_tile";F(-11,0,-11,11,0,11,"stone_bricks");F(-10,1,-10,10,1,10,"polished_andesite");W(-10,2,-10,10,2,10,"stone_brick_wall");
F(-2,2,-10,2,2,10,"air");F(-10,2,-2,10,2,2,"air");RS(-12,-12,12,12,0,"stone_brick");M(s=>F(-2,1,11*s,2,1,11*s,st("stone_brick",s>0?"north":"south")));
N(0,4,i=>{const y=2+i*8,a=7-i,b=a-1,e=a+4;F(-a,y-1,-a,a,y-1,a,"spruce_planks");W(-b,y,-b,b,y+6,b,c("white"));W(-a,y+4,-a,a,y+4,a,r);
if(i)W(-a-1,y,-a-1,a+1,y,a+1,"mangrove_fence");
M(s=>{F(-1,y+1,b*s,1,y+2,b*s,"dark_oak_fence");F(b*s,y+1,-1,b*s,y+2,1,"dark_oak_fence")});
Q((p,q)=>{F(a*p,y,a*q,a*p,y+5,a*q,r);if(a>4){F(2*p,y,a*q,2*p,y+4,a*q,r);F(a*p,y,2*q,a*p,y+4,2*q,r)}});
RS(-a-1,-a-1,a+1,a+1,y+4,"mangrove",1);
F(-e,y+5,-e,e,y+7,e,(x,j,z)=>{const d=e-max(abs(x),abs(z)),n=min(abs(x),abs(z)),h=min(5,d+(n>=e-2?n-e+3:0)+(n>=e-1&&d==0?0:0)),k=j-y-5;
if(d>4)return k==2&&"spruce_planks";if(d<2&&n>=e-2)return k==floor(h/2)&&(h%2?t+"s":t+"_slab")||k==floor(h/2)-1&&t+"_slab[type=top]";
return k<floor(d/2)?(d>2?r:t+"s"):k==floor(d/2)&&(d%2?t+"s":t+"_slab")});
Q((p,q)=>{S(e*p,y+7,e*q,"lightning_rod");S((e-1)*p,y+4,(e-1)*q,HL)})});
N(0,2,i=>{F(i-3,41+i,i-3,3-i,41+i,3-i,t+"s");RS(i-3,i-3,3-i,3-i,41+i,t)});F(0,44,0,0,52,0,"gold_block");
N(45,49,y=>A(4,1,(x,z)=>S(x,y,z,"bamboo_slab")),2);S(0,53,0,"lightning_rod");
M(s=>{F(-1,2,6*s,1,4,6*s,"dark_oak_planks");D(0,2,6*s,"mangrove",s>0?"north":"south")});Q((a,b)=>S(10*a,3,10*b,"lantern"));F(0,2,0,0,40,0,"spruce_log");S(0,2,2,"gold_block");
//// dome-rock excellent
const o=(x,z)=>max(abs(x),abs(z),(abs(x)+abs(z))/1.414),g="gold_block";
F(-24,0,-24,24,0,24,(x,y,z)=>o(x,z)<24.5&&"smooth_sandstone");
F(-20,1,-20,20,14,20,(x,y,z)=>{const d=o(x,z);if(d>19.5)return;if(d<18.1)return y==12&&d>9&&c("gray");
const a=abs(x),b=abs(z),u=round(max(a,b)>(a+b)/1.414?min(a,b):abs(a-b)/2*1.34),k=u%4;
if(y==1)return"polished_andesite";if(y<6)return k==2?"quartz_pillar":y==3&&k==0?"polished_diorite":"smooth_quartz";
if(y==6)return c("cyan");if(y<11)return k==2?c("blue"):k==0&&y<10?"black_stained_glass":y==10&&k==0?c("yellow"):"light_blue_glazed_terracotta";
return y==11?c("light_blue"):y==13?((x+z)%3?"lapis_block":"white_glazed_terracotta"):c("blue")});
C(0,0,16,13,13,c("light_gray"),7);C(0,0,13,14,14,c("light_gray"),4);
C(0,0,10,13,21,(x,y,z)=>y==20||y==15?c("blue"):y==21?c("cyan"):y>16&&y<19&&sec(x,z,48)%3==0?"black_stained_glass":sec(x,z,16)%2?"blue_glazed_terracotta":"light_blue_glazed_terracotta",1.6);
C(0,0,11,22,22,g,2.5);E(0,25,0,10.4,11,10.4,(x,y,z)=>y>22&&hypot(x,y-25,z)>8.7&&g);F(0,36,0,0,39,0,g);
for(const[x,y]of[[-1,40],[0,40],[1,40],[-2,41],[2,41],[-2,42],[2,42],[-1,43],[1,43]])S(x,y,0,g);
A(4,1,(a,b)=>{const B=(u,y,v,U,Y,V,m)=>F(a*v+b*u,y,b*v+a*u,a*V+b*U,Y,b*V+a*U,m);
B(-1,1,18,1,4,19,"air");B(-5,6,20,5,6,22,"smooth_quartz");for(const u of[-5,-2,2,5])B(u,1,22,u,5,22,"diorite_wall");
B(-2,7,20,2,7,22,c("blue"));B(-1,8,20,1,8,22,c("blue"));B(-1,6,20,1,6,22,"air");B(0,7,20,0,7,22,g)});
A(12,10,(x,z)=>F(x,1,z,x,12,z,"quartz_pillar"));C(0,0,5,1,1,"sandstone");C(1,0,3,2,2,"sandstone");
//// giant-diamond plain
N(0,19,i=>F(i,i,0,i+1,i+1,1,"oak_planks"));F(0,0,0,28,28,1,(x,y)=>{const d=hypot(x-4,y-4),k=abs(x-y);return k<20&&abs(d-21)<2.1-k*.07&&"diamond_block"});
//// city-crossroads excellent
F(-24,0,-24,24,0,24,(x,y,z)=>{const a=min(abs(x),abs(z)),b=max(abs(x),abs(z));
return a>5?"smooth_stone":c(b>6&&b<10&&a%2==0||b==11?"white":a==0&&b>12&&b%4<2?"yellow":"gray")});
const spec=[["bricks","smooth_sandstone",3,"red"],[c("white"),c("light_gray"),7,"blue"],["smooth_sandstone","mud_bricks",4,"green"],["cyan_terracotta","polished_deepslate",5,"orange"]];
let n=0;Q((a,b)=>{const[m,t,f,k]=spec[n++],h=f*4+1,B=(x,y,z,X,Y,Z,q)=>F(a*x,y,b*z,a*X,Y,b*Z,q);
B(11,1,11,23,h,23,m);B(12,1,12,22,h-1,22,"air");N(1,f,i=>{const y=i*4+1,gl=f>4?"light_blue_stained_glass":"glass_pane";B(11,y,11,23,y,23,t);
N(13,20,u=>{for(const v of[11,23]){const e=f==7?u+2:u+1;B(u,y-(i==1?3:2),v,e,y-1,v,gl);B(v,y-(i==1?3:2),u,v,y-1,e,gl)}},3);B(17,y,17,17,y,17,"sea_lantern")});
RS(min(10*a,24*a),min(10*b,24*b),max(10*a,24*a),max(10*b,24*b),h,f>4?"polished_andesite":"sandstone",1);W(11*a,h+1,11*b,23*a,h+1,23*b,t);
B(12,h,12,22,h,22,c("gray"));B(18,h+1,18,21,h+3,21,m);B(13,h+1,14,14,h+1,16,"iron_block");if(f>4)B(20,h+4,20,20,h+9,20,"iron_bars");
N(12,22,u=>B(u,4,9,u,4,10,w(u%2?k:"white")));B(16,1,11,17,3,11,t);D(16*a,1,11*b,"dark_oak",b>0?"south":"north");
B(6,1,6,6,9,6,"polished_blackstone_wall");const X=a==b?2:6,Z=a==b?6:2;B(X,10,Z,6,10,6,"polished_blackstone_slab");B(X,9,Z,X,9,Z,c("black"));
["lime","yellow","red"].forEach((q,i)=>B(X,6+i,Z,X,6+i,Z,c(q)));B(7,1,16,7,5,16,"iron_bars");B(7,6,16,7,6,16,"lantern");T(8*a,1,21*b,4,2,"birch")});
for(const[x,z,k]of[[13,-4,"yellow"],[-20,2,"red"]]){F(x,1,z,x+5,2,z+2,c(k));F(x+1,3,z,x+4,3,z+2,"black_stained_glass");F(x+2,4,z,x+3,4,z+2,k+"_carpet");
for(const i of[1,4])for(const j of[0,2])S(x+i,1,z+j,c("black"))}
//// boxing-ring excellent
F(-11,0,-11,11,1,11,c("black"));W(-11,2,-11,11,2,11,c("blue"));
F(-10,2,-10,10,2,10,(x,y,z)=>{const d=hypot(x,z);return w(d<1.6?"yellow":d>3.3&&d<4.5?"red":max(abs(x),abs(z))>8?"blue":"white")});
N(-8,8,i=>M(s=>{F(i,1,11*s,i+1,1,11*s,c("white"));F(11*s,1,i,11*s,1,i+1,c("white"))}),5);
[[4,"warped"],[6,"birch"],[8,"mangrove"]].forEach(([y,m])=>W(-9,y,-9,9,y,9,m+"_fence"));
M(s=>M(k=>{for(const y of[5,7]){S(3*k,y,9*s,"chain");S(9*s,y,3*k,"chain")}}));
Q((a,b)=>{const k=a!=b?"white":a>0?"red":"blue";F(10*a,3,10*b,10*a,9,10*b,"iron_block");S(10*a,10,10*b,"smooth_stone_slab");F(9*a,3,9*b,9*a,8,9*b,w(k));
if(a==b){S(7*a,3,7*b,st(a>0?"mangrove":"warped",a>0?"east":"west"));S(10*a,3,7*b,"water_cauldron[level=3]");
N(0,2,i=>{F((14-i)*a,0,7*b,(14-i)*a,i,9*b,c(k));F((14-i)*a,i,7*b,(14-i)*a,i,9*b,st("quartz",a>0?"west":"east"))})}});
F(-4,1,14,4,1,14,"dark_oak_slab[type=top]");M(s=>F(4*s,0,14,4*s,1,14,"dark_oak_planks"));S(0,2,14,"bell[attachment=floor]");S(-3,2,14,"white_carpet");
N(-3,3,x=>S(x,0,16,st("dark_oak","south")),3);N(-8,8,x=>{S(x,0,-14,st("mangrove","north"));S(x,0,-16,st("mangrove","north"))},2);
//// hamburger ordinary
C(0,0,8,0,0,"orange_terracotta");C(0,0,9,1,2,"orange_terracotta");C(0,0,10,3,4,w("brown"));
F(-8,5,-8,8,5,8,c("yellow"));C(0,0,9,6,6,c("red"));C(0,0,10,7,7,c("lime"));
for(let i=0;i<5;i++)C(0,0,[9,9,8,6,4][i],8+i,8+i,"orange_terracotta");
for(const[x,y,z]of[[0,13,0],[3,13,2],[-2,13,-3],[5,12,-2],[-5,12,2],[1,12,6],[0,11,-7],[7,11,3]])S(x,y,z,c("white"));
//// house-blue ordinary
F(-4,0,-5,14,0,12,"grass_block");F(0,0,0,10,0,8,"oak_planks");W(0,1,0,10,5,8,w("blue"));
N(0,5,i=>{F(-1,6+i,i-1,11,6+i,9-i,w("white"));if(i<5)F(0,6+i,i,10,6+i,8-i,(x)=>i>0&&x>0&&x<10?"air":null)});
D(5,1,0,"oak","south");for(const z of[0,8]){F(2,2,z,3,3,z,"glass_pane");F(7,2,z,8,3,z,"glass_pane")}
for(const x of[0,10])F(x,2,3,x,3,5,"glass_pane");F(5,0,-5,5,0,-1,"cobblestone");M(s=>{S(5+s,3,-1,"wall_torch[facing=north]");S(5+3*s,1,-2,"poppy")});
S(1,1,7,"crafting_table");S(2,1,7,"chest");S(9,1,7,"blue_bed[part=head,facing=south]");S(9,1,6,"blue_bed[part=foot,facing=south]");
//// large-nether good
const b=mix("polished_blackstone_bricks","polished_blackstone_bricks","cracked_polished_blackstone_bricks","gilded_blackstone"),k="polished_blackstone_brick";
N(0,2,y=>{F(y-6,y,y-15,6-y,y,15-y,b);RS(y-6,y-15,6-y,15-y,y,k)});
N(3,27,y=>{const q=y<16?9:round(9*(1-((y-15)/12.5)**1.7));N(-q,q,z=>{const d=q-abs(z);
if(d>3&&y>3&&y<23)S(0,y,z,"nether_portal[axis=z]");else if(d>2||y==3)F(-1,y,z,1,y,z,R()<.2?"crying_obsidian":"obsidian");else F(-2,y,z,2,y,z,d==1?(y%4?"red_nether_bricks":"gold_block"):b)})});
F(0,3,-5,0,3,5,"obsidian");F(-3,23,-1,3,25,1,"gold_block");F(-3,24,0,3,24,0,"shroomlight");F(0,28,0,0,31,0,k+"_wall");
M(s=>{F(-1,3,10*s,1,20,12*s,b);for(const y of[8,14,20]){RS(-2,11*s-2,2,11*s+2,y,"nether_brick",1);M(a=>S(2*a,y-1,11*s,"soul_lantern[hanging=true]"))}
K(0,11*s,1.5,21,6,"nether_bricks");S(0,27,11*s,"glowstone");L(0,19,10*s,0,23,6*s,b);M(a=>{F(4*a,2,8*s,4*a,4,8*s,"chiseled_polished_blackstone");S(4*a,5,8*s,"soul_campfire")})});
//// red-apple wrong
const k=c("black");F(0,7,-9,20,11,9,(x,y,z)=>{const e=z<0?20-(z/9)**2*4:z<3?19-z:16-(z-2)*1.1;return x<=e&&(y==7||x>e-1.5||abs(z)==9||x==0?k:y==10?"gold_block":y<10?"spruce_planks":null)});
F(0,12,-9,20,22,9,(x,y,z)=>{const e=z<0?20-(z/9)**2*4:z<3?19-z:16-(z-2)*1.1;return x>1&&x<=e&&y==12+floor((z+9)/2)&&k});L(7,12,8,7,19,7,"dark_oak_fence");
F(-4,7,-9,-1,7,9,k);F(-4,8,-8,-1,8,8,"quartz_block");N(-7,7,z=>{if((z+7)%7!=2&&(z+7)%7!=6)F(-2,9,z,-1,9,z,"blackstone_slab")});M(s=>F(-4,8,9*s,-1,9,9*s,k));
F(0,12,-3,0,14,3,k);F(-1,12,-2,-1,14,2,w("white"));for(const[x,z]of[[0,-8],[0,7],[16,-3]]){F(x,1,z,x+1,6,z+1,k);F(x,0,z,x+1,0,z+1,"gold_block")}
F(1,1,-1,1,6,1,k);F(0,1,-1,0,1,1,"bamboo_slab");F(-10,3,-4,-7,3,4,k);F(-10,4,-4,-7,4,4,"red_carpet");for(const x of[-10,-7])M(s=>F(x,0,4*s,x,2,4*s,"polished_blackstone_wall"));
//// mushroom-shaped crude
F(-5,0,-5,11,0,11,"grass_block");W(0,1,0,6,8,6,"cobblestone");F(-1,9,-1,7,10,7,"netherrack");S(1,11,1,w("white"));S(5,11,4,w("white"));S(3,11,6,w("white"));F(3,1,6,3,3,6,"air");
//// glass-pyramid wrong
N(0,3,y=>F(-12,y,-6,12,y,6,(x,_,z)=>hypot(x/(9+y),z/(2.5+y*.7))<1&&(y==0?c("red"):y==3?(hypot(x/10.8,z/3.6)<1?"spruce_planks":c("white")):c("black"))));
F(-4,4,-2,5,6,2,c("white"));N(-3,3,x=>M(s=>S(x,5,2*s,"light_blue_stained_glass")),2);F(-5,7,-3,6,7,3,"smooth_quartz_slab");F(1,7,-2,5,10,2,c("white"));
W(1,9,-2,5,9,2,"glass");Q((a,b)=>S(3+2*a,9,2*b,c("white")));F(0,11,-3,6,11,3,"mangrove_slab");C(-2,0,1,7,13,(x,y)=>c(y==13?"black":y==11?"white":"red"));
F(3,11,0,3,16,0,"spruce_fence");F(3,14,-2,3,14,2,"spruce_fence");S(3,17,0,"lantern");E(-4,16,0,1.5,1,1,w("light_gray"));E(-7,18,0,2,1.3,1.5,w("white"));
F(-12,4,-6,12,4,6,(x,y,z)=>{const d=hypot(x/12,z/4.6);return d<1&&d>.8&&"birch_fence"});S(8,4,0,"grindstone[face=floor]");F(-8,4,0,-7,4,0,"barrel");N(-4,4,x=>M(s=>S(x,2,4*s,c("orange"))),4);
//// railway-viaduct crude
F(0,6,0,30,6,1,"cobblestone");N(2,28,x=>F(x,0,0,x,5,0,"dirt"),13);F(0,7,0,30,7,0,"rail[shape=east_west]");F(6,8,-1,9,12,2,"iron_block");F(11,8,-1,14,10,2,w("red"));S(7,13,0,"furnace");
//// viking-longship crude
F(0,0,0,6,2,12,"birch_planks");F(3,3,6,3,15,6,"oak_log");N(0,3,i=>F(3,12+i,7,3,12+i,10,w(i%2?"red":"white")));F(3,3,0,3,5,0,"birch_planks");S(3,5,-1,"emerald_block");
//// flying-saucer crude
F(-4,10,-4,4,10,4,"stone");F(-1,11,-1,1,14,1,"glass");F(0,0,0,0,9,0,"glowstone");Q((a,b)=>S(4*a,11,4*b,"torch"));
//// bumblebee excellent
const k=w("black"),y0=w("yellow"),fur=m=>m==k?P([k,k,c("black")]):m==y0?P([y0,y0,c("yellow")]):m;
E(0,13,9,7,7,11,(x,y,z)=>fur(z>16?w("white"):z>13?k:z>9?y0:z>6?k:z>2?y0:k));
E(0,15,-4,6.5,6.5,6,(x,y,z)=>fur(z<-5?y0:k));E(0,14,-12,4.5,4.5,4,k);L(0,12,20,0,11,23,c("gray"));
N(1,130,()=>{const a=R()*2*PI,z=-8+floor(R()*22),r=z<0?6.9*sqrt(1-((z+4)/6.5)**2):7.3*sqrt(1-((z-9)/11.3)**2);
S(r*cos(a),(z<0?15:13)+r*sin(a),z,z<-5||z>2&&z<7||z>9?y0:k)});
M(s=>{E(3.3*s,15,-13.5,1.5,2.4,1.6,"polished_deepslate");S(4*s,16,-15,c("white"));
L(s,18,-13,3*s,23,-15,c("black"));L(3*s,23,-15,5*s,23,-19,c("black"));S(5*s,22,-20,c("black"));S(s,10,-15,c("brown"));
[[-7,-12],[-4,-3],[-1,7]].forEach(([z,e],i)=>{L(4*s,10,z,9*s,7,(z+e)/2,c("black"),.6);L(9*s,7,(z+e)/2,10*s,1,e,c("black"),.5);F(10*s,0,e,11*s,1,e,c("brown"));
if(i==2)E(10*s,5,4,1.3,1.8,1.3,"honeycomb_block")});
for(const[a,n,q]of[[.3,20,4],[.95,14,3]])N(0,n,u=>{const e=q*sin(PI*(u/n)**1.4)**.6+.3;
N(-5,5,v=>{if(abs(v)<=e)S(s*(3+u*cos(a)-v*sin(a)),20+u*.45-(a>.5?u*.12:0),-4+u*sin(a)+v*cos(a),abs(v)>e-.6?c("light_gray"):abs(v)<.3?"white_stained_glass":"light_blue_stained_glass")},.5)},.5)});
//// panda-eating excellent
const k=w("black"),u=w("white");
E(0,8,0,9,9,8,(x,y,z)=>y>=0&&(y>12?k:u));E(0,14,0,8,4,6,k);E(0,8,3,6,6,5.5,u);E(0,2,-8,2,2,2,u);
E(0,23,1,8,6.5,6.5,u);E(0,21,6,3.5,2.5,3,"snow_block");
M(s=>{E(6*s,29,0,2.4,2.4,1.2,k);E(0,23,1,8,6.5,6.5,(x,y,z)=>z>3&&hypot((x-s*3.6+s*(y-24)*.25)/1.9,(y-24.3)/2.3)<1&&k);S(3*s,25,6,c("white"));
L(6*s,3,3,9*s,3,12,k,3);E(9*s,4,14,2.7,4,1.6,k);F(9*s-1,2,15,9*s+1,4,15,"pink_terracotta");N(-1,1,i=>S(9*s+i*1.6,6,15,"pink_terracotta"));
L(7*s,15,1,9*s,12,6,k,2.6)});
L(9,12,6,5,14,11,k,2.3);L(-9,12,6,-3,9,10,k,2.3);F(-1,22,9,1,22,9,c("black"));S(0,21,9,c("black"));F(-2,19,7,2,19,8,c("black"));S(0,19,8,c("pink"));
const cane=(x,y)=>y%4?c("lime"):c("green");L(0,19,9,9,10,15,cane);L(1,19,9,10,10,15,cane);L(0,19,9,-4,21,11,cane);
for(const[x,y,z]of[[-8,23,11],[-7,19,13],[-5,25,12]])L(-4,21,11,x,y,z,lv("jungle"));L(7,13,14,11,17,15,lv("jungle"));L(-3,1,14,-3,14,13,cane);L(-3,14,13,-6,16,14,lv("jungle"));
for(const[x,z,h]of[[-14,-3,30],[-17,2,22],[-12,-8,25],[14,-5,27],[17,0,19]]){F(x,0,z,x,h,z,cane);
N(12,h,y=>{const a=R()*6.3;L(x+cos(a),y,z+sin(a),x+4*cos(a),y+2,z+4*sin(a),lv("jungle"))},3)}
//// round-stone excellent
const s=(x,y)=>P(y<5?["mossy_stone_bricks","cobblestone","stone_bricks"]:["stone_bricks","stone_bricks","stone_bricks","cracked_stone_bricks","andesite"]);
C(0,0,5,0,0,s);C(0,0,5,1,1,"stone_brick_slab",1);C(0,0,4,1,22,s,1.3);for(const y of[7,14])C(0,0,4,y,y,(x,_,z)=>hypot(x,z)>3.1?"polished_andesite":"spruce_planks");
const inw=(x,z)=>abs(x)>abs(z)?(x>0?"west":"east"):(z>0?"north":"south");
C(0,0,5,21,21,(x,y,z)=>st("stone_brick",inw(x,z),1),1);C(0,0,5,22,22,s);C(0,0,3,22,22,"spruce_planks");C(0,0,5,23,23,s,1.1);
A(12,5,(x,z)=>{S(x,24,z,"stone_bricks");S(x,25,z,"stone_brick_slab")});
A(4,1,(a,b,i)=>{for(const y of[i%2?9:10,17]){F(4*a,y,4*b,4*a,y+1,4*b,y>15?"glass_pane":"iron_bars");S(5*a,y-1,5*b,st("stone_brick",inw(a,b),1));S(4*a,y+2,4*b,"chiseled_stone_bricks")}});
Q((a,b)=>{F(4*a,0,3*b,4*a,3,3*b,s);S(4*a,4,3*b,"stone_brick_wall")});
F(-5,1,-1,-5,3,1,"polished_andesite");F(-5,1,0,-5,2,0,"air");D(-4,1,0,"spruce","east");S(-5,4,0,"stone_brick_slab");F(-6,0,-1,-6,0,1,st("stone_brick","east"));
M(b=>{S(-5,4,b,st("stone_brick",b>0?"north":"south"));S(-6,3,b,"spruce_fence");S(-6,2,b,HL)});S(-5,13,0,"blue_wall_banner[facing=west]");
F(3,1,1,3,22,1,s);F(2,1,1,2,22,1,"ladder[facing=west]");S(0,1,-3,"barrel");S(1,1,-2,"anvil");S(0,8,-2,"chest");S(-2,8,1,"lantern");
S(0,15,-2,"blue_bed[part=head,facing=north]");S(0,15,-1,"blue_bed[part=foot,facing=north]");S(-2,15,1,"lantern");
F(0,23,0,0,31,0,"spruce_fence");S(0,32,0,"lightning_rod");N(1,5,i=>F(i>2&&i<5?1:0,i>4?30:29,i,i>2&&i<5?1:0,i>4?30:31,i,w("blue")));
F(1,1,5,1,6,5,lv("oak"));F(2,1,5,2,3,5,lv("oak"));
//// pink-fairy ordinary
const p=c("pink");F(-11,0,-6,11,10,6,p);F(-10,1,-5,10,9,5,"air");W(-11,10,-6,11,10,6,"quartz_block");N(-11,11,x=>M(s=>S(x,11,6*s,"quartz_block")),2);
for(const[x,z,h]of[[-11,5,15],[11,5,15],[0,0,21]]){C(x,z,3,x?0:10,h,p);C(x,z,4,h,h,"quartz_block");K(x,z,4,h+1,9,c("blue"));S(x,h+10,z,"gold_block");F(x,h-4,z+3,x,h-2,z+3,"glass")}
F(-2,1,6,2,5,6,"quartz_block");F(-1,1,6,1,4,6,"air");for(const x of[-6,-4,4,6])M(s=>{F(x,3,6*s,x,4,6*s,"light_blue_stained_glass");F(x,7,6*s,x,8,6*s,"light_blue_stained_glass")});
F(-1,0,7,1,0,11,"quartz_slab");
//// cherry-tree excellent
const b="cherry_wood",l=lv("cherry");N(0,10,y=>E(sin(y/3.5)*1.5,y+1,y*.1,2.4-y*.09,1,2.4-y*.09,b));
A(6,6,(x,z)=>{L(0,2,0,x*.6,.6,z*.6,b,.6);L(x*.5,0,z*.5,x,0,z,b)},.4);
const tips=[[1,24,0,7]];A(7,12,(x,z,i)=>tips.push([x+R()*2,15+i%3*2,z,5+R()]),.3);A(4,7,(x,z)=>tips.push([x,22,z,5]),.9);
for(const[x,y,z,r]of tips){E(x,y+1,z,r,r*.5,r,(a,d,e)=>(hypot((a-x)/r,(d-y-1)/r*2,(e-z)/r)<.8||R()<.65)&&(R()<.07?w("pink"):l));
N(1,7,()=>{const a=R()*6.3,X=round(x+cos(a)*(r-1.5)),Z=round(z+sin(a)*(r-1.5));F(X,y-1-floor(R()*3),Z,X,y+1,Z,l)})}
for(const[x,y,z]of tips){const m=9+(y-9)*.4;L(1,9,1,x*.55,m,z*.55,b,.8);L(x*.55,m,z*.55,x,y,z,b,.55);L(x*.55,m,z*.55,x*.8+z*.25,y,z*.8-x*.25,b)}
C(0,0,14,0,0,()=>R()<.25&&`pink_petals[flower_amount=${1+floor(R()*4)}]`,7.5);
//// desert-oasis ordinary
F(-15,0,-15,15,1,15,"sand");C(0,0,8,1,1,"grass_block");C(0,0,6,1,1,"water");
for(const[x,z,h]of[[-8,-3,9],[7,-6,11],[5,8,8],[-5,8,10]]){F(x,2,z,x,h,z,"jungle_log");F(x-1,h+1,z-1,x+1,h+1,z+1,lv("jungle"));
A(4,1,(a,b)=>{L(x,h+1,z,x+3*a,h+1,z+3*b,lv("jungle"));S(x+4*a,h,z+4*b,lv("jungle"))});S(x,h+2,z,lv("jungle"))}
for(const[x,z]of[[-13,-12],[12,12],[13,-2]])F(x,2,z,x,4,z,"cactus");for(const[x,z]of[[-12,4],[2,-12],[-10,13]])S(x,2,z,"dead_bush");
F(0,2,-7,1,4,-7,"sugar_cane");F(7,2,1,7,3,1,"sugar_cane");F(9,2,-14,14,2,-10,"sand");
//// blue-whale good
F(-28,0,-16,31,0,16,"sand");F(-28,1,-16,31,2,16,"water");const b=mix(c("blue"),c("blue"),w("blue"));
N(-23,22,x=>{const r=x<-10?6.5*sqrt(1-((x+10)/13.4)**2):1.3+5.2*cos((x+10)/32*PI/2)**1.3,Y=7+(x>6?(x-6)**2/38:0);
F(x,1,-7,x,17,7,(x,y,z)=>hypot((y-Y)*1.12,z)<=r+.3&&(y==6&&x<-13?c("black"):y<Y-r*.25?c(z%2?"white":"light_gray"):b()))});
N(-9,9,z=>{const a=abs(z);F(round(21+a*.6),14+floor(a/5),z,round(25+a*.35),14+floor(a/5),z,b)});
M(s=>{N(0,8,i=>F(-8+i,5-floor(i/4),s*(5+i),-4+floor(i*.6),5-floor(i/4),s*(5+i),b));S(-12,8,6*s,c("black"));S(-11,8,6*s,c("white"))});
F(9,10,0,12,11,0,b);S(12,12,0,b);F(-12,12,0,-12,21,0,"light_blue_stained_glass");C(-12,0,1,18,22,"light_blue_stained_glass");
A(8,1,(_,__,i,t)=>N(1,5,r=>S(-12+r*cos(t),23.5-(r-2.5)**2*.5,r*sin(t),r>3?"white_stained_glass":w("white")),.5));
