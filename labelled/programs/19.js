const {abs,sin,cos,hypot,round,floor,ceil,max,min,sqrt,atan2,PI,random:rnd}=Math;
const S=(x,y,z,m)=>{if(typeof m=="function")m=m(x,y,z);if(m)safeSetBlock(x,y,z,m)};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const PM=f=>{f(-1);f(1)}, Q=f=>PM(a=>PM(b=>f(a,b)));
const F=(a,b,c,d,e,f,m)=>{const x=min(a,d),X=max(a,d),y=min(b,e),Y=max(b,e),z=min(c,f),Z=max(c,f);
 if(typeof m=="string")safeFill(x,y,z,X,Y,Z,m);else N(x,X,i=>N(y,Y,j=>N(z,Z,k=>S(i,j,k,m))))};
const R=(...a)=>()=>a[floor(rnd()*a.length)], c=n=>n+"_concrete";
const W=(a,b,k,d,e,f,m)=>{F(a,b,k,d,e,k,m);F(a,b,f,d,e,f,m);F(a,b,k,a,e,f,m);F(d,b,k,d,e,f,m)};
const E=(x,y,z,a,b,d,m)=>F(floor(x-a),floor(y-b),floor(z-d),ceil(x+a),ceil(y+b),ceil(z+d),
 (i,j,k)=>{if(hypot((i-x)/a,(j-y)/b,(k-z)/d)<=1)S(i,j,k,m)});
const C=(x,y,z,r,Y,m,n=-1)=>F(floor(x-r-1),y,floor(z-r-1),ceil(x+r+1),Y,ceil(z+r+1),(i,j,k)=>{const d=hypot(i-x,k-z);if(d<=r+.4&&d>n+.4)S(i,j,k,m)});
const K=(x,y,z,r,h,m)=>N(0,h,i=>C(x,y+i,z,r*(1-i/h),y+i,m));
const L=(a,b,k,d,e,f,m,r=0)=>{const n=ceil(max(abs(d-a),abs(e-b),abs(f-k),1))*2;
 N(0,n,i=>{const t=i/n,x=round(a+(d-a)*t),y=round(b+(e-b)*t),z=round(k+(f-k)*t);r?E(x,y,z,r,r,r,m):S(x,y,z,m)})};
const st=(m,f,t)=>`${m}_stairs[facing=${f}${t?",half=top":""}]`;
const SR=(a,y,k,d,f,m,t)=>{F(a,y,k,a,y,f,st(m,"east",t));F(d,y,k,d,y,f,st(m,"west",t));F(a,y,k,d,y,k,st(m,"south",t));F(a,y,f,d,y,f,st(m,"north",t))};
const H=(a,y,k,d,f,m,b,n=99)=>{for(;a<=d&&k<=f&&n-->0;a++,d--,k++,f--,y++){F(a,y,k,d,y,f,b);if(a<d&&k<f)SR(a,y,k,d,f,m)}};
const GX=(a,y,k,d,f,m,w)=>{for(;k<=f;k++,f--,y++){if(k==f){F(a,y,k,d,y,k,m+"_slab");break}
 if(w)for(const x of[a+1,d-1])F(x,y,k,x,y,f,w);F(a,y,k,d,y,k,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"))}};
const GZ=(a,y,k,d,f,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,k,a,y,f,m+"_slab");break}
 if(w)for(const z of[k+1,f-1])F(a,y,z,d,y,z,w);F(a,y,k,a,y,f,st(m,"east"));F(d,y,k,d,y,f,st(m,"west"))}};
const D=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const T=(x,y,z,h,r,m="oak")=>{E(x,y+h,z,r+.3,r*.75,r+.3,m+"_leaves");F(x,y,z,x,y+h,z,m+"_log")};
const FT={D:"110101101101110",I:"111010010010111",N:"111101101101101",E:"111100110100111",R:"110101110101101",A:"010101111101101",T:"111010010010010",
 S:"111100111001111",L:"100100100100111",O:"111101101101111",B:"110101110101110",K:"101101110101101"};
const TX=(s,x,y,z,m,d=1)=>[...s].forEach((h,i)=>N(0,14,j=>{if(FT[h][j]=="1")S(x+d*(i*4+j%3),y-floor(j/3),z,m)}));
const HL="lantern[hanging=true]";
//// japanese-garden excellent
F(-19,-2,-17,19,-1,17,"dirt");F(-19,0,-17,19,0,17,R("grass_block","grass_block","moss_block"));
F(-17,0,-14,17,0,14,(x,y,z)=>{const d=hypot(x/14,(z-2*sin(x/4))/(5+abs(x)*.22));
 if(d<1){S(x,-1,z,"clay");if(rnd()<.06)S(x,1,z,"lily_pad");return"water"}
 if(d<1.15){if(rnd()<.3&&abs(x)>3)S(x,1,z,"mossy_cobblestone_slab");return R("stone","mossy_cobblestone","andesite")()}
 if(rnd()<.12)S(x,1,z,R("fern","pink_petals","short_grass"))});
PM(s=>{F(-1,0,8*s,1,0,17*s,"gravel");F(-2,1,7*s,2,1,17*s,"air")});
N(-8,8,z=>{const h=round(7*(1-z*z/72))/2,y=1+floor(h);F(-1,y,z,1,y,z,h%1?"spruce_planks":"spruce_slab");
 PM(s=>{F(2*s,y,z,2*s,y,z,c("red"));S(2*s,y+1,z,z%4?"mangrove_fence":c("red"));S(2*s,y+2,z,z%4?"":"polished_blackstone_slab")})});
PM(s=>{F(3*s,1,14,3*s,7,14,c("red"));S(3*s,1,14,"blackstone");S(6*s,9,14,"blackstone_slab")});
F(-4,6,14,4,6,14,c("red"));S(0,7,14,c("red"));F(-5,8,14,5,8,14,c("red"));F(-5,9,14,5,9,14,"blackstone_slab");
for(const[x,z]of[[-13,-11],[14,11]]){L(x,1,z,x+1,7,z,"cherry_log");
 for(const[a,y,b]of[[-2,7,2],[3,8,-1],[0,10,0]]){L(x,4,z,x+a,y,z+b,"cherry_log");E(x+a,y+1,z+b,4,2,3.6,"cherry_leaves")}}
F(7,1,-15,15,1,-9,"spruce_planks");Q((a,b)=>{F(11+3*a,2,-12+2*b,11+3*a,5,-12+2*b,"stripped_mangrove_log");S(11+5*a,7,-12+4*b,"deepslate_tile_slab")});
F(9,2,-14,13,5,-14,"white_wool");H(6,6,-16,16,-8,"deepslate_tile","deepslate_tiles",4);S(11,5,-12,HL);S(11,2,-12,"decorated_pot");
for(const[x,z]of[[-5,9],[5,10],[-5,-11]]){S(x,1,z,"stone_bricks");S(x,2,z,"stone_brick_wall");S(x,3,z,"lantern");S(x,4,z,"stone_brick_slab")}
F(-17,1,10,-8,1,15,"air");F(-17,0,10,-8,0,15,(x,y,z)=>z%2?"calcite":"sand");E(-13,1,12,1.6,2,1.3,"tuff");S(-10,1,14,"stone");
N(-6,6,z=>F(-18,1,z,-18,5+floor(rnd()*4),z,"bamboo[leaves=small]"),2);for(const[x,z]of[[17,-3],[8,14],[-6,-15]])E(x,1,z,2,2,2,"flowering_azalea_leaves");
//// washington-monument crude
F(-7,0,-7,7,0,22,"grass_block");F(-3,1,-3,3,13,3,"cobblestone");F(-1,14,-1,1,16,1,"iron_block");S(0,17,0,"gold_block");F(-2,1,8,3,1,15,"blue_wool");
//// red-apple good
F(-11,0,-11,11,21,11,(x,y,z)=>{const r=hypot(x,z),v=y-9,k=1+v*.018;
 if(hypot((r/k-3.3)/6.7,v/9.2)>1)return;if(hypot(x+5,y-14,z-6)<1.8)return c("pink");return y<3?"red_terracotta":x+z>5+rnd()*4?"red_wool":c("red")});
L(0,15,0,0,20,0,"dark_oak_log");L(0,20,0,-2,23,0,"dark_oak_log");
N(0,10,i=>{const w=round(3*sin(i/10*PI)),y=20+round(3*sin(i/5));F(1+i,y,-w,1+i,y,w,c("lime"));F(1+i,y-1,0,1+i,y,0,c("green"))});
//// railway-viaduct busy
N(0,5,i=>{F(i*10,0,0,i*10+2,15+i%2*2,5,R("bricks","stone_bricks","granite"));
 if(i<5)N(0,12,j=>{const a=j/12*PI;F(i*10+8+round(4*cos(a)),13-round(4*sin(a)),1,i*10+8+round(4*cos(a)),13-round(4*sin(a)),6,"bricks")})});
F(-2,18,0,30,18,5,"stone_bricks");F(33,17,2,54,17,7,"stone_bricks");F(-2,19,2,54,19,2,"rail");F(-2,20,0,54,20,0,"cobblestone_wall");
C(10,21,4,3,26,c("black"));F(12,21,3,18,25,7,c("green"));F(4,29,4,4,31,4,"coal_block");
["red","blue","yellow"].forEach((m,i)=>{const x=20+i*9;F(x,21-i,2+i*2,x+10,24-i,5+i*2,c(m));F(x+1,23,1,x+7,23,1,"glass");GX(x,26,2,x+8,6,"spruce");S(x+2,20,8,"coal_block")});
N(0,40,i=>S(rnd()*30,29+rnd()*7,rnd()*10,"white_wool"));
//// roadside-diner excellent
F(-20,0,-10,23,0,21,"smooth_sandstone");F(-17,0,6,15,0,14,c("light_gray"));F(-20,0,15,23,0,21,c("gray"));N(-19,20,x=>F(x,0,18,x+2,0,18,c("yellow")),6);
const sh=(x,z,e)=>hypot(max(0,abs(x)-9),max(0,abs(z+1)-2))<4.4+e;
F(-15,0,-9,15,8,7,(x,y,z)=>{if(y==7&&sh(x,z,1))return sh(x,z,0)?"smooth_quartz":c("cyan");if(y==8&&sh(x,z,-1))return"smooth_stone_slab";
 if(!sh(x,z,0)||y>6)return;if(!y)return(x+z)&1?c("black"):c("white");if(sh(x,z,-1))return;
 return y==1?"iron_block":y==2||y==6?c("red"):z<-5||x%4==0&&abs(x)<10?"iron_block":"light_blue_stained_glass"});
F(-2,1,5,2,5,6,"iron_block");F(-1,1,5,1,4,5,"air");F(-1,1,6,1,4,6,"glass");D(0,1,6,"warped","south");F(-3,5,6,3,5,8,"mangrove_slab");
F(-8,1,-3,8,1,-3,c("red"));F(-8,2,-3,8,2,-3,"quartz_slab");N(-7,7,x=>{S(x,1,-1,"birch_fence");S(x,2,-1,"red_carpet");S(x,1,-6,"smoker");S(x,6,0,HL)},2);
for(const x of[-9,-5,5,9]){S(x,1,3,"quartz_slab[type=top]");S(x-1,1,3,st("mangrove","west"));S(x+1,1,3,st("mangrove","east"))}
PM(s=>F(7*s,8,0,7*s,9,0,"iron_block"));F(-11,9,0,11,17,0,c("black"));TX("DINER",-9,15,1,c("magenta"));
for(const y of[9,17])F(-11,y,1,11,y,1,"sea_lantern");PM(s=>F(11*s,9,1,11*s,17,1,"sea_lantern"));
F(19,1,10,19,13,10,"iron_block");F(13,12,10,25,18,10,c("red"));TX("EAT",14,17,11,"ochre_froglight");L(23,11,10,16,8,10,"shroomlight");
N(-16,14,x=>F(x,0,9,x,0,14,c("white")),6);
for(const[x,m]of[[-13,"pink"],[5,"light_blue"]]){F(x-1,1,9,x+1,2,14,c(m));F(x-1,3,10,x+1,3,12,"glass");F(x-1,4,10,x+1,4,12,"quartz_slab");Q((a,b)=>S(x+a,1,11.5+b*1.5,"coal_block"))}
F(-18,1,-4,-18,3,-4,"cactus");F(19,1,-6,19,4,-6,"cactus");
//// rainbow-between excellent
const cs=["purple","blue","light_blue","lime","yellow","orange","red"];
F(-1,5,-28,1,33,28,(x,y,z)=>{const i=floor((hypot(z,y-5)-15)/1.7);if(cs[i])return c(cs[i])});
PM(s=>{for(const[x,y,z,a,b,d]of[[0,3,21,7,3.4,12],[0,6,21,5.5,5,6.5],[1,5,29,4.5,4,4.5],[-1,5,13,4.3,3.8,4.5],[5,4,18,3.6,3.4,4],[-5,4,24,4,3.6,4],[4,4,25,4,3.5,4],
 [-4,5,18,3.5,3.5,3.5],[0,3,34,3,2.3,3.3]])E(x*s,y,z*s,a,b,d,(i,j)=>j<2?c("white"):j<5?"white_wool":"snow_block")});
//// round-stone plain
C(0,0,0,4,23,"stone_bricks",3);C(0,22,0,4,22,"stone_bricks");C(0,24,0,4,24,(x,y,z)=>(x+z)&1?"":"stone_bricks",3);
F(0,0,4,0,2,4,"air");for(const y of[8,15])PM(s=>{F(4*s,y,0,4*s,y+1,0,"air");F(0,y,4*s,0,y+1,4*s,"air")});
F(0,23,0,0,30,0,"oak_fence");F(1,28,0,4,30,0,"blue_wool");
//// playground-slide tiny
for(const x of[0,4])F(x,0,0,x,3,0,"oak_fence");F(0,4,0,4,4,0,"oak_slab");for(const x of[1,3]){F(x,2,0,x,3,0,"chain");S(x,1,0,"mangrove_slab[type=top]")}
F(6,0,2,6,2,2,c("blue"));F(6,0,1,6,2,1,"ladder[facing=north]");N(0,2,i=>S(6,2-i,3+i,st("bamboo","north")));S(6,0,6,"bamboo_slab");
//// city-crossroads good
F(-21,0,-21,21,0,21,c("gray"));N(9,20,i=>PM(s=>{if(i%4<2){S(i*s,0,0,c("yellow"));S(0,0,i*s,c("yellow"))}}));
N(-4,4,i=>PM(s=>{F(i,0,5*s,i,0,7*s,c("white"));F(5*s,0,i,7*s,0,i,c("white"))}),2);let n=0;
Q((a,b)=>{const m=["bricks","quartz_block","smooth_sandstone","cyan_terracotta"][n],h=[17,29,13,21][n++];F(5*a,1,5*b,21*a,1,21*b,"smooth_stone_slab");
 W(10*a,1,10*b,20*a,h,20*b,(x,y,z)=>y>1&&y%4>1&&(abs(x)%3!=1&&abs(x)<20||abs(z)%3!=1&&abs(z)<20)?"light_blue_stained_glass":m);
 F(10*a,h,10*b,20*a,h,20*b,"stone");W(9*a,h+1,9*b,21*a,h+1,21*b,"stone_brick_slab");F(14*a,h+1,14*b,16*a,h+2,17*b,"iron_block");D(15*a,2,10*b,"oak","south");
 F(12*a,5,9*b,18*a,5,8*b,a>0?"red_wool":"green_wool");F(5*a,1,5*b,5*a,9,5*b,"polished_blackstone_wall");const x=a==b?2*a:5*a,z=a==b?5*b:2*b;
 F(5*a,10,5*b,x,10,z,"blackstone_slab");["lime","yellow","red"].forEach((k,i)=>S(x,7+i,z,c(k)))});
F(1,1,12,3,1,16,c("yellow"));F(1,2,13,3,2,15,"black_stained_glass");F(-17,1,1,-13,1,3,c("red"));F(-16,2,1,-14,2,3,"glass");
//// globe-stand excellent
C(0,0,0,9,0,"dark_oak_planks");C(0,1,0,8,1,"gold_block");C(0,2,0,7,2,"dark_oak_planks");[5,3,2,2,3,2,1.5].forEach((r,i)=>C(0,3+i,0,r,3+i,i==4?"gold_block":"stripped_dark_oak_wood"));
const land=[[-102,48,30,17],[-102,26,10,12],[-85,12,9,7],[-58,-9,19,15],[-66,-33,10,21],[-42,72,17,9],[10,17,27,15],[24,-10,15,24],[18,50,25,10],
 [90,55,60,18],[100,30,24,17],[78,20,8,13],[47,28,13,12],[134,-25,20,12],[-150,64,20,8]];
E(0,25,0,13.4,13.4,13.4,(x,y,z)=>{y-=25;const u=x*.92-y*.39,v=x*.39+y*.92,la=atan2(v,hypot(u,z))*57.3,lo=atan2(u,z)*57.3;
 if(abs(la)>73)return"snow_block";const d=min(...land.map(([a,b,p,q])=>hypot((lo-a)/p,(la-b)/q)));
 return d<1?(la>16&&la<32&&lo>-15&&lo<60||lo>115&&la<-18?"sandstone":d<.55?c("green"):c("lime")):d<1.2?c("light_blue"):c("blue")});
F(-18,8,0,18,43,0,(x,y)=>{const v=y-25,d=hypot(x,v);if(d>15&&d<17&&x*.92-v*.39<1.5)return"gold_block"});
PM(s=>{L(5*s,25+12*s,0,7*s,25+17*s,0,"gold_block");E(7*s,25+17*s,0,1.5,1.5,1.5,"gold_block")});
//// pyramid-chichen partly-wrong
F(-28,-1,-28,28,0,28,"sand");H(-20,1,-20,20,20,"smooth_sandstone","sandstone");H(-3,18,-3,3,3,"waxed_cut_copper","gold_block");S(0,21,0,"gold_block");
F(-3,1,16,3,6,22,"cut_sandstone");F(-1,1,14,1,4,22,"air");F(-4,7,14,4,7,23,"sandstone_slab");F(-3,6,22,3,6,22,"lapis_block");
PM(s=>{F(7*s,1,25,7*s,8,25,"chiseled_sandstone");S(7*s,9,25,"gold_block")});
//// mushroom-shaped good
C(0,0,0,6,0,"cobblestone");C(0,0,0,4,0,"oak_planks");C(0,1,0,5,10,"mushroom_stem",4);
const sp=[[0,19,0],[7,16,3],[-6,16,5],[1,15,-8],[-8,14,-5],[2,13,10],[10,12,-4],[-11,12,2],[9,11,7],[-6,11,9],[-3,11,-11]];
E(0,10,0,11.5,9,11.5,(x,y,z)=>y<10?"":y==10&&hypot(x,z)<10?"birch_planks":sp.some(p=>hypot(x-p[0],y-p[1],z-p[2])<2.3)?c("white"):c("red"));
F(5,1,-1,5,3,1,"stripped_spruce_log");D(5,1,0,"oak","west");F(6,4,-2,6,4,2,"spruce_slab");S(7,0,0,st("cobblestone","west"));PM(s=>S(6,3,2*s,HL));
PM(s=>{F(-1,3,5*s,1,4,5*s,"glass_pane");F(-1,2,6*s,1,2,6*s,"flowering_azalea_leaves");F(5*s,6,-1,5*s,7,1,"glass_pane")});
F(-4,16,-3,-4,21,-3,"bricks");S(-4,22,-3,"campfire");S(-3,1,0,"crafting_table");S(-3,1,1,"chest");
//// big-ben excellent
F(-13,0,-13,13,0,13,"stone_bricks");W(-13,0,-13,13,0,13,"polished_andesite");F(-6,1,-6,6,3,6,"cut_sandstone");F(-4,4,-4,4,42,4,"sandstone");
F(-6,43,-6,6,55,6,"cut_sandstone");SR(-6,42,-6,6,6,"sandstone",1);SR(-7,56,-7,7,7,"sandstone",1);F(-6,56,-6,6,56,6,"sandstone");F(-4,57,-4,4,60,4,"blackstone");
N(0,3,k=>{const P=(u,y,d,m)=>S([u,d,-u,-d][k],y,[d,-u,-d,u][k],m);
 N(4,42,y=>N(-5,5,u=>{if(abs(u)>3||abs(u)==1||y%8==2)P(u,y,5,y%8==2?"chiseled_sandstone":"smooth_sandstone");
  else if(abs(u)!=3&&y%8>3)P(u,y,4,"gray_stained_glass")}));
 N(-5,5,u=>N(-5,5,v=>{const d=hypot(u,v);P(u,49+v,6,d<4.5?c("white"):d<5.4?c("black"):"gold_block")}));
 N(0,3,v=>P(0,49+v,7,c("black")));P(1,48,7,c("black"));P(2,48,7,c("black"));
 N(-5,5,u=>{N(57,60,y=>P(u,y,5,u&1||y==60?"smooth_sandstone":""));P(u,57,6,"sandstone_wall")});P(0,63,5,"gold_block");P(-2,62,6,"gold_block");P(2,62,6,"gold_block")});
N(0,6,i=>{const r=6-floor(i/2);F(-r,61+i,-r,r,61+i,r,"deepslate_tiles");if(i%2)SR(-r,61+i,-r,r,r,"deepslate_tile")});
F(-2,68,-2,2,70,2,"glowstone");W(-3,68,-3,3,70,3,(x,y,z)=>x&z&1?"gold_block":"");F(-3,71,-3,3,71,3,"gold_block");
N(0,9,i=>{const r=3-floor((i+2)/3);F(-r,72+i,-r,r,72+i,r,"deepslate_tiles")});F(0,81,0,0,84,0,"gold_block");F(-1,83,0,1,83,0,"gold_block");
Q((a,b)=>{F(6*a,56,6*b,6*a,62,6*b,"sandstone_wall");S(6*a,63,6*b,"gold_block");F(11*a,1,11*b,11*a,4,11*b,"dark_oak_fence");S(11*a,5,11*b,"lantern")});D(0,1,6,"dark_oak","south");
//// water-tower good
Q((a,b)=>{L(6*a,1,6*b,4*a,18,4*b,c("gray"));F(6*a,0,6*b,7*a,0,7*b,"stone_bricks")});
for(const y of[6,13])W(-5,y,-5,5,y,5,c("gray"));PM(s=>PM(t=>{L(-5*t,6,5*s,5*t,13,5*s,"iron_bars");L(5*s,6,-5*t,5*s,13,5*t,"iron_bars")}));
E(0,19,0,5.4,3.5,5.4,c("white"));C(0,19,0,8,19,"smooth_stone");C(0,20,0,8,20,"iron_bars",6.8);C(0,20,0,6,27,c("white"));C(0,23,0,6,24,c("light_blue"));
K(0,28,0,7,5,c("red"));S(0,34,0,"lightning_rod");F(0,0,0,0,17,0,"iron_block");F(0,0,1,0,15,1,"ladder[facing=south]");
//// white-house crude
F(-3,0,-5,20,0,10,"green_wool");F(0,1,0,16,5,6,"white_wool");F(6,6,1,10,8,5,"diorite");for(const x of[4,7,12])F(x,1,-3,x,6,-3,"birch_log");
F(8,1,0,8,2,0,"air");S(2,3,0,"glass");S(14,3,0,"glass");S(8,9,3,"red_wool");
//// tiered-pagoda ordinary
F(-9,0,-9,9,0,9,"stone_bricks");N(0,4,i=>{const r=6-i,y=1+i*6;W(-r,y,-r,r,y+4,r,c("white"));Q((a,b)=>F(a*r,y,b*r,a*r,y+4,b*r,c("red")));
 PM(s=>{F(0,y+1,s*r,0,y+2,s*r,"glass");F(s*r,y+1,0,s*r,y+2,0,"glass")});F(-r-2,y+4,-r-2,r+2,y+4,r+2,"dark_oak_planks");F(-r-1,y+5,-r-1,r+1,y+5,r+1,"dark_oak_planks");
 Q((a,b)=>S(a*(r+2),y+5,b*(r+2),"dark_oak_slab"))});F(0,31,0,0,35,0,"gold_block");F(-1,1,-6,1,3,-6,"air");
//// tower-bridge wrong
N(-18,18,x=>N(0,5,y=>{const w=round((2+y*.7)*sqrt(max(0,1-(x/(15+y))**2)));if(w)F(x,y,-w,x,y,w,y==5?"oak_planks":y==3?"yellow_terracotta":"dark_oak_planks")}));
F(-17,6,-3,-10,9,3,"spruce_planks");W(-17,10,-3,-10,10,3,"oak_fence");PM(s=>F(-15,7,3*s,-12,8,3*s,"glass_pane"));L(17,5,0,26,9,0,"spruce_log");
for(const[x,h]of[[-7,25],[2,30],[11,23]]){F(x,6,0,x,h+3,0,"spruce_log");F(x-3,h+2,0,x-1,h+3,0,"red_wool");
 for(const[a,b,w]of[[9,16,7],[18,h,5]]){N(a,b,y=>{const d=x+1+round(1.5*sin((y-a)/(b-a)*PI));F(d,y,-w,d,y,w,"white_wool")});F(x,b,-w-1,x,b,w+1,"spruce_log[axis=z]")}}
//// mosque-turquoise wrong
F(-18,0,-7,20,0,7,"gravel");N(-18,20,x=>F(x,0,-4,x,0,4,"spruce_planks"),2);PM(s=>F(-18,1,3*s,20,1,3*s,"smooth_stone_slab"));
F(-13,3,-2,16,4,2,c("red"));F(-12,4,-3,2,10,3,(x,y,z)=>hypot(y-7,z)<3.3?(x<-9?c("black"):x%4?c("green"):"gold_block"):"");
F(3,5,-3,8,11,3,c("green"));F(4,8,-3,7,10,3,"glass");F(2,12,-4,9,12,4,"blackstone_slab");C(-9,10,0,1,14,c("black"));E(-3,10,0,1.5,2,1.5,"gold_block");S(-13,7,0,"glowstone");
F(10,5,-3,17,8,3,c("green"));F(11,9,-2,16,9,2,"coal_block");PM(s=>{for(const x of[-9,-3,3,13]){E(x,4,3*s,2.5,2.5,.5,c("black"));S(x,4,3*s,c("red"))}F(-9,3,4*s,3,3,4*s,"iron_block")});
N(0,2,i=>E(-8+i*5,17+i,0,2+i*.5,1.6,2,"white_wool"));
//// graveyard-crypt excellent
const m=R("stone_bricks","stone_bricks","mossy_stone_bricks","cracked_stone_bricks");
W(-15,0,-14,15,0,14,m);W(-15,1,-14,15,2,14,"iron_bars");
N(-15,15,x=>PM(s=>{F(x,0,14*s,x,3,14*s,m);S(x,4,14*s,"stone_brick_slab")}),6);N(-7,7,z=>PM(s=>F(15*s,0,z,15*s,3,z,m)),7);
F(-2,0,14,2,2,14,"air");PM(s=>{F(3*s,4,14,3*s,5,14,m);S(2*s,5,14,st("stone_brick",s>0?"east":"west",1))});F(-3,6,14,3,6,14,"stone_brick_slab");
F(-1,0,-1,1,0,14,R("cobblestone_slab","mossy_cobblestone_slab","andesite_slab"));F(-5,0,-12,5,0,-2,"polished_andesite");W(-4,1,-11,4,6,-5,m);
F(-4,7,-11,4,7,-3,"chiseled_stone_bricks");GZ(-5,7,-12,5,-2,"deepslate_tile",m);for(const x of[-4,-2,2,4])F(x,1,-3,x,6,-3,"diorite_wall");
F(-1,1,-5,1,4,-5,"iron_bars");F(0,1,-5,0,3,-5,"air");F(0,1,-9,0,1,-7,"quartz_block");S(0,2,-8,"candle[lit=true]");S(0,6,-3,"soul_lantern[hanging=true]");
PM(s=>F(4*s,3,-8,4*s,5,-8,"iron_bars"));F(0,12,-3,0,15,-3,"stone_brick_wall");F(-1,14,-3,1,14,-3,"stone_brick_wall");let n=0;
for(const[x,z]of[[-12,1],[-8,1],[-4,2],[-12,8],[-8,8],[-4,8],[5,2],[9,2],[5,8],[9,8],[12,7],[-11,-6],[-11,-12]]){
 F(x,0,z+1,x,0,z+3,R("podzol","coarse_dirt"));if(n++%3){F(x,0,z,x+1,1,z,m);F(x,2,z,x+1,2,z,"stone_slab")}else{F(x,0,z,x,3,z,"andesite_wall");F(x-1,2,z,x+1,2,z,"andesite_wall")}
 S(x,1,z+2,R("dead_bush","poppy","wither_rose","","candle"))}
const w="dark_oak_wood";L(10,1,-6,11,7,-6,w,1.2);for(const[a,y,b]of[[-4,11,2],[4,12,1],[0,14,-2],[1,10,5],[3,9,-5]]){L(11,6,-6,11+a,y,-6+b,w);L(11+a,y,-6+b,11+a*1.3,y+3,-6+b*1.3,"dark_oak_fence")}
Q((a,b)=>{L(10,1,-6,10+2*a,0,-6+2*b,w);S(15*a,4,14*b,"soul_lantern")});S(9,8,-5,"cobweb");
//// purple-octopus plain
F(-18,0,-18,18,0,18,"sand");E(0,9,0,5.4,6.5,5.4,c("purple"));N(0,7,i=>{const a=cos(i*PI/4+.39),b=sin(i*PI/4+.39);
 L(3*a,4,3*b,9*a,2,9*b,c("purple"),1.3);L(9*a,2,9*b,15*a,2,15*b,c("purple"),1)});PM(s=>{F(-5,8,2*s,-5,9,3*s,c("white"));S(-5,8,2*s,c("black"))});
//// trophy-cup good
const g="gold_block";F(-6,0,-6,6,0,6,"polished_blackstone");F(-5,1,-5,5,4,5,c("black"));SR(-6,1,-6,6,6,"polished_blackstone");F(5,2,-3,5,3,3,"iron_block");
[4,3,2,1,1,2,1,1,2].forEach((r,i)=>C(0,5+i,0,r,5+i,g));N(0,13,i=>{const r=min(7,3+sqrt(i)*1.4);C(0,14+i,0,r,14+i,g,i<3?-1:r-2)});C(0,28,0,8,28,g,6);
PM(s=>{const p=[[7,25],[10,27],[13,25],[13,22],[10,18],[5,16]];N(0,4,i=>L(0,p[i][1],s*p[i][0],0,p[i+1][1],s*p[i+1][0],g,1));F(7*s,22,-1,7*s,22,1,"redstone_block");F(7*s,21,0,7*s,23,0,"redstone_block")});
//// black-white partly-wrong
const b="brown_terracotta",m=(x,y,z)=>sin(x*.6)+cos(y*.7+z*.5)>1.2?"terracotta":c("brown");
E(0,10,0,9.5,5,4.6,m);F(-7,8,-3,7,13,3,m);Q((a,s)=>{F(5*a,1,2*s,6*a,8,3*s,m);F(5*a,0,2*s,6*a,0,3*s,b)});
F(-14,11,-2,-9,16,2,c("brown"));F(-16,11,-2,-15,13,2,"pink_terracotta");PM(s=>{S(-16,12,s,b);S(-14,15,2*s,c("black"));F(-11,15,3*s,-11,15,4*s,b);L(-11,17,2*s,-11,19,4*s,"bone_block")});
E(3,5,0,2,1.6,1.6,"pink_wool");L(9,13,0,11,7,0,b);S(11,6,0,"brown_wool");S(-10,9,0,"gold_block");S(-10,10,0,"chain");
//// stone-bank good
F(-12,0,-10,12,1,9,"stone_bricks");N(0,1,i=>F(-10,i,11-i,10,i,11-i,st("stone_brick","north")));F(-10,0,10,10,0,10,"stone_bricks");W(-11,2,-9,11,11,4,"stone_bricks");
N(-10,10,x=>{F(x,2,8,x,11,8,"quartz_pillar");SR(x-1,11,7,x+1,9,"quartz",1);S(x,2,8,"chiseled_quartz_block")},4);F(-12,12,-10,12,13,9,"smooth_stone");
N(0,6,i=>{const w=12-2*i;F(-w,14+i,-10,w,14+i,8,"polished_andesite");PM(s=>{F(w*s,14+i,-10,(w+1)*s,14+i,9,"stone_bricks");F((w+1)*s,14+i,-10,(w+1)*s,14+i,9,"stone_brick_slab")})});
E(0,16,9,1.5,1.5,.5,"gold_block");F(-1,2,4,1,6,4,"dark_oak_planks");D(0,2,4,"dark_oak","south");F(-2,7,4,2,7,4,"gold_block");
PM(s=>{F(7*s,4,4,8*s,8,4,"glass_pane");N(-7,1,z=>{F(11*s,4,z,11*s,9,z+1,"iron_bars");F(12*s,2,z+2,12*s,11,z+2,"polished_andesite")},4);S(4*s,11,6,HL)});
F(-8,2,-2,8,2,-2,"dark_oak_planks");F(-8,3,-2,8,4,-2,"iron_bars");F(-3,2,-8,3,3,-7,"gold_block");
//// small-village excellent
F(0,0,0,10,0,6,"cobblestone");F(1,0,1,9,0,5,"oak_planks");W(0,1,0,10,1,6,R("cobblestone","cobblestone","mossy_cobblestone"));W(0,2,0,10,4,6,"white_terracotta");
for(const z of[0,6]){F(0,4,z,10,4,z,"stripped_oak_log[axis=x]");for(const x of[0,10])F(x,0,z,x,4,z,"oak_log");
 const o=z?7:-1;for(const x of[2,8]){F(x,2,z,x,3,z,"glass_pane");S(x,1,o,"flowering_azalea_leaves");S(x,0,o,"spruce_planks");
  PM(s=>F(x+s,2,o,x+s,3,o,`spruce_trapdoor[open=true,facing=${z?"south":"north"}]`))}}
GX(-1,4,-1,11,7,"spruce","oak_planks");for(const x of[0,10]){F(x,4,0,x,4,6,"oak_log[axis=z]");F(x,2,2,x,3,4,"glass_pane");S(x,6,3,"glass_pane")}
for(const x of[-1,11])GX(x,4,-1,x,7,"dark_oak");F(-1,8,3,11,8,3,"dark_oak_slab");
D(5,1,0,"oak","south");F(4,0,-2,6,0,-1,"spruce_planks");F(4,0,-3,6,0,-3,st("cobblestone","south"));for(const x of[4,6])F(x,1,-2,x,3,-2,"oak_fence");
GZ(3,4,-3,7,0,"dark_oak","oak_planks");S(5,3,-2,HL);F(8,1,5,8,9,5,"bricks");S(8,10,5,"campfire");S(7,1,5,"furnace");S(9,1,5,"crafting_table");
S(1,1,5,"red_bed[part=head,facing=south]");S(1,1,4,"red_bed[part=foot,facing=south]");S(2,1,5,"chest");S(1,1,1,"bookshelf");S(1,2,1,"lantern");F(4,1,2,6,1,4,"red_carpet");
S(9,1,2,"oak_fence");S(9,2,2,"oak_pressure_plate");S(9,1,1,st("oak","north"));F(11,0,1,11,1,1,"barrel");F(11,0,2,12,0,3,"hay_block");S(11,0,5,"composter");F(-1,0,2,-1,0,4,"oak_leaves");
//// mount-fuji excellent
const ht=(x,z)=>{const r=hypot(x,z),a=atan2(z,x);return r<3.5?25:min(28,41*Math.exp(-r/23)-7)+(sin(a*13)*.6+sin(a*7+1)*.5)*min(1,r/10)};
N(-40,40,x=>N(-40,46,z=>{const r=hypot(x,z),a=atan2(z,x),lake=hypot(x/19,(z-38)/7);if(r>40&&lake>1.15)return;
 if(lake<1)return S(x,0,z,"water");const h=max(0,round(ht(x,z))),sn=16+2.5*sin(a*13)+sin(a*5);
 F(x,0,z,x,h,z,(i,y)=>y<h-3?"stone":y>sn?"snow_block":y>9+rnd()*2?"light_blue_terracotta":y>4+rnd()*2?"cyan_terracotta":y>1?"moss_block":"grass_block");
 if(h<4&&lake>1.3&&rnd()<.035){F(x,h+1,z,x,h+2,z,"spruce_log");K(x,h+2,z,1.2,2,"spruce_leaves")}}));
for(const[x,z]of[[-21,33],[21,33],[-26,28],[27,27],[-16,29]])T(x,1,z,3,2.3,"cherry");
PM(s=>F(2*s,1,41,2*s,4,41,c("red")));F(-3,3,41,3,3,41,c("red"));F(-3,5,41,3,5,41,c("red"));F(-4,6,41,4,6,41,"blackstone_slab");
//// giant-sunflower crude
F(0,0,0,2,10,2,"green_wool");F(-2,11,-2,4,12,4,"yellow_wool");F(0,13,0,2,13,2,"dirt");F(3,5,1,6,5,1,"emerald_block");
//// flying-saucer wrong
C(0,0,0,8,1,R("stone","andesite","cobblestone"));N(2,25,y=>C(0,y,0,5-y*.08,y,c(floor((y-2)/4)%2?"red":"white")));C(0,26,0,5,26,"polished_deepslate");C(0,27,0,5,27,"iron_bars",3.8);
C(0,27,0,2,30,"glass");F(0,27,0,0,30,0,"glowstone");K(0,31,0,3.5,4,c("red"));S(0,36,0,"lightning_rod");D(0,2,5,"spruce","south");N(8,20,y=>F(0,y,-round(5-y*.08),0,y+1,round(5-y*.08),"glass"),6);
F(4,0,-3,12,1,3,"stone");W(5,2,-3,12,5,3,"bricks");GX(4,5,-4,13,4,"deepslate_tile","bricks");PM(s=>F(8,3,3*s,10,4,3*s,"glass_pane"));
//// glass-pyramid hasty
N(0,3,i=>F(i*2,i*2,i*2,14-i*2,i*2+1,14-i*2,"glass"));
//// tiered-birthday excellent
C(0,0,0,17,0,"smooth_quartz");C(0,1,0,17,1,"quartz_slab",16);
[[14,1,"pink"],[10.5,8,"light_blue"],[7,15,"pink"]].forEach(([r,y,m])=>{
 C(0,y,0,r,y+6,(x,j,z)=>j>=y+5-round(sin(atan2(z,x)*round(r))*1.2)?"snow_block":m+"_wool");
 const n=round(r*1.4);N(1,n,i=>{const a=i/n*2*PI;E(round((r+.6)*cos(a)),y,round((r+.6)*sin(a)),1.2,1.2,1.2,"white_wool");
  S(round((r-.8)*cos(a)),y+7,round((r-.8)*sin(a)),c("red"));S(round(r*cos(a+.2)),y+2,round(r*sin(a+.2)),c(["yellow","magenta","lime"][i%3]))})});
["red","blue","lime","purple","cyan"].forEach((m,i)=>{const x=round(4*cos(i*1.257)),z=round(4*sin(i*1.257));
 F(x,22,z,x,27,z,(a,y)=>c(y%2?m:"white"));S(x,28,z,"dark_oak_fence");S(x,29,z,"shroomlight");S(x,30,z,"yellow_stained_glass")});
//// shark good
const g=c("gray"),m=(x,y)=>y<7?c("white"):"cyan_terracotta";
N(0,36,z=>{const r=z<11?1+3.7*sin(z/11*PI/2):1+3.7*cos((z-11)/25*PI/2);E(0,8,z,r*.85,r,.6,m)});
N(0,7,i=>F(0,12+i,13+i,0,12+i,20+floor(i/5),g));N(0,9,i=>F(0,8+i,34+round(i*.8),0,8+i,38+round(i*.4),g));N(0,5,i=>F(0,8-i,35+i,0,8-i,38+round(i*.4),g));F(0,11,28,0,12,29,g);
F(-3,6,2,3,6,6,(x,y,z)=>abs(x)<2?c("red"):"air");F(-2,5,3,2,5,7,c("white"));
PM(s=>{N(0,7,i=>F(s*(3+i),6-floor(i/2),11+i,s*(4+i),6-floor(i/2),16+round(i*.4),g));S(2*s,9,4,c("black"));S(3*s,9,5,c("black"));N(9,13,z=>F(3*s,8,z,3*s,10,z,c("black")),2);L(s,6,26,3*s,4,29,g)});
//// mars-rover crude
F(-4,0,-4,11,0,9,"netherrack");F(0,2,0,6,5,4,"iron_block");for(const x of[0,6])F(x,1,0,x,1,4,"obsidian");F(1,6,1,3,6,3,"lapis_block");F(6,6,2,6,11,2,"oak_log");S(7,11,2,"glass");
//// cosy-starter busy
F(-6,-1,-7,19,0,15,"grass_block");W(0,1,0,10,5,8,R("oak_planks","oak_planks","cobblestone","birch_planks"));Q((a,b)=>F(5+6*a,1,4+4*b,5+6*a,7,4+4*b,"spruce_log[axis=x]"));
N(0,4,i=>{F(1,7+i,i-1,13,7+i,i-1,st("dark_oak","north"));F(-1,7+i,10-i,11,7+i,10-i,st("brick","south"))});
F(2,3,-1,3,4,-1,"glass");F(7,3,9,9,4,9,"glass_pane");D(5,3,0,"oak","south");F(14,5,3,15,14,4,"bricks");S(14,17,3,"campfire");T(1,1,7,7,3);
F(8,1,6,16,1,12,"farmland");F(10,3,7,17,3,12,"wheat[age=7]");W(-4,2,-5,6,2,3,"oak_fence");F(8,1,-3,9,1,-3,"red_wool");
N(0,35,i=>S(rnd()*24-5,1+rnd()*3,rnd()*20-6,R("lantern","poppy","barrel","oak_leaves","pumpkin")));
//// cherry-tree ordinary
F(-9,0,-9,9,0,9,"grass_block");F(0,1,0,1,8,1,"cherry_log");E(0,11,0,6,3.5,6,"cherry_leaves");
Q((a,b)=>{L(0,6,0,4*a,9,4*b,"cherry_log");E(4*a,10,4*b,3,2.2,3,"cherry_leaves")});N(0,25,i=>S(rnd()*16-8,1,2+rnd()*7,"pink_petals"));
//// roman-aqueduct wrong
const m=(x,y,z)=>c(y%1?"red":floor((atan2(z,x)+PI)/PI*6)%2?"orange":"blue");
E(0,24,0,11.4,11,11.4,m);N(10,18,y=>C(0,y,0,3+(y-10)*.8,y,m));C(0,24,0,11,25,c("white"),9.5);
F(-2,0,-2,2,0,2,"spruce_planks");W(-2,1,-2,2,2,2,"bamboo_mosaic");Q((a,b)=>{F(2*a,3,2*b,2*a,10,2*b,"oak_fence");S(3*a,1,b,"brown_wool")});F(-2,7,0,2,7,0,"iron_bars");S(0,8,0,"campfire");
//// cave-amethyst excellent
F(-19,0,-17,19,25,6,(x,y,z)=>{const d=hypot(x/18,(y-10)/14,z/15)+.035*sin(x*.6)*cos(y*.5)+.03*sin(z*.7+y*.4);if(d>1||z>max(1,9-y))return;
 if(d>.9)return R("stone","tuff","andesite")();if(d>.83)return"smooth_basalt";if(d>.76)return"calcite";if(d>.66||y<3)return R("amethyst_block","amethyst_block","budding_amethyst")();
 if(y==3&&rnd()<.3)return R("amethyst_cluster","large_amethyst_bud")();if(d>.61&&rnd()<.3)return`amethyst_cluster[facing=${y>15?"down":x>8?"west":x<-8?"east":"south"}]`});
for(const[x,y,z,a,b,d,r]of[[-4,2,-2,-2,12,-1,2],[-5,2,0,-9,9,2,1.5],[6,2,-1,4,10,1,1.8],[7,2,1,10,7,3,1.2],[3,19,-3,2,13,-2,1.5],[-6,18,-1,-5,14,0,1.2],[11,12,-3,7,12,-1,1.4]]){
 N(0,10,i=>{const t=i/10,q=max(.6,r*min(1,2.2*(1-t)));E(round(x+(a-x)*t),round(y+(b-y)*t),round(z+(d-z)*t),q,q,q,t>.7?"magenta_stained_glass":t>.35?"purpur_block":"amethyst_block")})}
E(1,2,2,3,.5,2.4,"water");F(-2,3,1,3,3,4,"air");for(const[x,y,z]of[[0,2,-5],[-7,3,-4],[1,10,-10],[8,3,-3],[-5,13,-9]])S(x,y,z,"pearlescent_froglight");
//// desert-oasis wrong
F(-14,0,-13,14,0,15,"grass_block");W(-7,1,-9,7,8,7,"red_terracotta");GZ(-8,8,-10,8,8,"deepslate_tile","red_terracotta");Q((a,b)=>F(7*a,1,8*b-1,7*a,8,8*b-1,"quartz_pillar"));
F(-3,1,8,3,7,8,c("white"));F(-2,1,8,2,6,8,c("red"));PM(s=>{L(-3*s,1,8,3*s,7,8,c("white"));N(-6,3,z=>F(7*s,4,z,7*s,5,z+1,"glass_pane"),4)});F(-1,10,7,1,12,7,"hay_block");
C(11,1,-6,3,15,"smooth_stone");E(11,16,-6,3.4,3,3.4,"iron_block");F(-2,0,8,2,0,15,"dirt_path");W(-13,1,-4,-8,1,12,"oak_fence");F(6,1,10,8,2,11,"hay_block");
//// bakery-striped partly-wrong
F(-4,0,-7,16,0,12,"stone_bricks");W(0,1,0,12,10,9,"bricks");F(0,6,0,12,6,9,"stripped_spruce_wood");GX(-1,10,-1,13,10,"deepslate_tile","bricks");F(0,1,0,12,5,0,"dark_oak_planks");
for(const x of[1,8]){F(x,2,0,x+3,4,0,"glass_pane");F(x,1,1,x+3,3,2,"bookshelf");F(x+1,7,0,x+2,8,0,"glass_pane");F(x,6,-1,x+3,6,-1,"flowering_azalea_leaves");F(x,1,-2,x+2,1,-2,"bookshelf")}
D(6,1,0,"spruce","south");F(0,5,-2,12,5,-1,"green_wool");F(0,4,-3,12,4,-3,"green_wool");for(const x of[0,12]){F(x,7,4,x,8,5,"glass_pane");S(x,4,-1,HL)}S(11,1,-4,"lectern");F(10,11,6,10,16,6,"bricks");
//// red-telephone busy
F(-7,0,-7,11,0,11,R("stone","gravel","cobblestone","andesite"));Q((a,b)=>F(2+3*a,1,2+3*b+(a>0?1:0),2+3*a,12+b,2+3*b+(a>0?1:0),c("red")));
N(2,11,y=>W(-1+y%2,y,-1,5+y%2,y,5,"red_wool"),3);F(0,2,-3,4,10,-3,"glass_pane");F(2,2,0,2,11,8,"glass");F(-1,3,0,-1,7,4,"glass");
E(4,17,3,4.5,2.5,4.5,(x,y)=>y<=17?"redstone_block":"");F(-2,12,-2,3,12,-2,"quartz_block");S(2,20,2,"gold_block");F(7,5,2,8,7,2,"coal_block");F(9,3,2,9,6,2,"chain");D(-3,2,2,"crimson","west");
F(-5,1,8,-5,7,8,"iron_bars");S(-4,10,8,"glowstone");N(0,14,i=>S(rnd()*16-6,1+rnd()*4,rnd()*16-6,R("oak_leaves","red_wool")));
//// carousel-striped excellent
const sp=(x,y,z)=>c(floor((atan2(z,x)+PI)/PI*8+.5)%2?"red":"white");
C(0,0,0,15,0,"smooth_quartz");C(0,1,0,14,1,c("red"));C(0,1,0,13,1,"birch_planks");C(0,2,0,2,14,(x,y,z)=>y%4==2?"gold_block":(x+z)&1?c("light_blue"):"sea_lantern");
N(0,8,i=>{const r=14-i*1.65;C(0,15+i,0,r,15+i,sp,r-3)});C(0,14,0,14,14,(x,y,z)=>(x+z)%4?"gold_block":"glowstone",13);
C(0,13,0,14,13,(x,y,z)=>sp(x,y,z)==c("red")?c("red"):"",13);F(0,23,0,0,24,0,"gold_block");F(0,25,0,0,28,0,"birch_fence");F(1,27,0,3,28,0,"blue_wool");
N(0,7,i=>{const a=i*PI/4,x=round(10*cos(a)),z=round(10*sin(a)),y=5+i%2*2,[u,v]=[[0,1],[-1,0],[0,-1],[1,0]][floor(i/2)],m=c(["white","brown","white","black"][i%4]);
 const P=(d,h,k)=>S(x+u*d,y+h,z+v*d,k);F(x,2,z,x,16,z,"bamboo_fence");N(-2,2,d=>{P(d,0,m);P(d,-1,m)});P(2,1,m);P(2,2,m);P(3,2,m);P(2,3,"brown_carpet");P(1,1,"yellow_wool");
 P(-2,-2,"birch_fence");P(-2,-3,"birch_fence");P(2,-2,"birch_fence");P(3,-2,"birch_fence");P(-3,0,"yellow_wool");P(-3,-1,"yellow_wool");P(0,0,c(["blue","magenta","lime"][i%3]));
 const X=round(13.4*cos(a+.39)),Z=round(13.4*sin(a+.39));if(i%2){F(X,2,Z,X,13,Z,"diorite_wall")}else S(X,2,Z,"lantern")});F(-2,0,16,2,0,16,st("quartz","north"));
//// knight-holding excellent
const I="iron_block",G="gold_block",A="polished_andesite",B=c("blue");C(0,0,0,13,0,"grass_block");C(0,1,0,8,1,"stone_bricks");
PM(s=>{F(2*s,2,-1,4*s,3,3,A);C(3*s,4,0,1.5,15,I);E(3*s,9,1,2,1.5,2,A);E(6.5*s,26,0,3,2.4,3.2,I);C(6.5*s,24,0,2.4,24,G);L(7*s,24,0,8*s,20,1,A,1.6);L(8*s,20,1,8*s,20,5,I,1.5)});
F(-4,15,-2,4,27,2,I);E(0,23,0,5.4,4.8,3.4,I);F(-5,14,-3,5,16,3,A);F(-2,11,3,2,26,3,B);F(-5,17,-3,5,17,3,c("brown"));S(0,17,4,G);F(0,20,4,0,25,4,G);F(-1,23,4,1,23,4,G);
C(0,28,0,2,28,A);C(0,29,0,3,34,I);C(0,35,0,2,35,I);F(-2,32,2,2,32,3,c("black"));F(0,29,3,0,31,3,G);F(0,33,3,0,34,3,G);PM(s=>S(s,30,3,c("black")));
L(0,37,1,0,38,-2,"red_wool",1.3);L(0,38,-2,0,34,-6,"red_wool",1.1);N(6,27,y=>{const w=4+floor((27-y)/8);N(-w,w,x=>F(x,y,-4-floor((27-y)/7),x,y,-3-floor((27-y)/7)-(x&1),c("red")))});
F(-9,17,6,-9,22,6,"dark_oak_log");S(-9,16,6,G);F(-12,23,6,-6,23,6,G);F(-10,24,6,-8,38,6,"quartz_block");F(-9,24,6,-9,40,6,I);S(-9,23,7,"redstone_block");
N(0,14,i=>{const w=min(4,floor(i*.7));N(-w,w,x=>S(8+x,11+i,7,abs(x)==w||i==14?G:x==0||i==9?c("white"):B))});
//// wild-west good
F(-13,0,-13,13,0,11,"sand");F(-8,1,-6,8,1,8,"spruce_planks");W(-8,2,-2,8,11,8,"spruce_planks");F(-8,12,-2,8,12,8,"dark_oak_slab");F(-9,7,-2,9,14,-2,"stripped_oak_wood");F(-5,15,-2,5,16,-2,"stripped_oak_wood");
F(-6,17,-3,6,17,-2,"dark_oak_slab");PM(s=>F(6*s,15,-3,10*s,15,-2,"dark_oak_slab"));F(-4,13,-3,4,15,-3,"dark_oak_planks");N(-3,3,x=>S(x,14,-3,"gold_block"),2);
F(-8,6,-6,8,6,-3,"spruce_planks");F(-8,7,-6,8,7,-6,"oak_fence");for(const x of[-8,-3,3,8]){F(x,2,-6,x,5,-6,"stripped_dark_oak_log");S(x,5,-4,HL)}
F(0,2,-2,1,4,-2,"air");F(0,3,-2,1,3,-2,"oak_fence_gate");F(-2,1,-7,2,1,-7,st("spruce","south"));D(0,7,-2,"spruce","north");
PM(s=>{F(4*s,3,-2,6*s,4,-2,"glass_pane");F(4*s,8,-2,5*s,10,-2,"glass_pane");F(8*s,7,-5,8*s,7,-3,"oak_fence");for(const y of[3,8])F(8*s,y,2,8*s,y+1,4,"glass_pane");S(7*s,2,-3,"barrel")});
F(-5,2,5,5,2,5,"dark_oak_planks");F(4,1,-10,8,1,-10,"oak_fence");F(-7,1,-9,-5,1,-9,"water_cauldron[level=3]");F(11,1,-5,11,4,-5,"cactus");S(-11,1,-8,"dead_bush");
//// ambulance good
F(-15,0,-8,15,0,8,c("gray"));N(-14,12,x=>F(x,0,7,x+2,0,7,c("white")),6);const w=c("white"),r=c("red");
F(-11,2,-4,3,11,4,w);F(4,2,-4,8,9,4,w);F(9,2,-4,12,5,4,w);F(5,6,-4,7,8,4,"black_stained_glass");F(8,6,-3,9,7,3,"light_blue_stained_glass");F(8,8,-3,8,8,3,"light_blue_stained_glass");
W(-11,4,-4,12,4,4,r);F(13,2,-4,13,2,4,"smooth_stone");F(-12,2,-4,-12,2,4,"smooth_stone");F(12,3,-2,12,4,2,"polished_deepslate");
PM(s=>{F(-5,6,4*s,-3,10,4*s,w);F(-4,6,4*s,-4,10,4*s,r);F(-6,8,4*s,-2,8,4*s,r);S(12,4,3*s,"sea_lantern");F(6,10,s,6,10,3*s,s>0?"redstone_block":"lapis_block");
 F(-11,7,s,-11,9,2*s,"black_stained_glass");S(-11,12,3*s,"blue_stained_glass");S(8,6,5*s,c("black"));for(const x of[-7,8]){E(x,3,4*s,2.3,2.3,1.2,c("black"));S(x,3,5*s,"iron_block")}});
F(-6,11,0,-2,11,0,r);F(-4,11,-2,-4,11,2,r);
//// house-blue crude
W(0,0,0,4,8,5,"blue_wool");F(1,9,0,7,9,4,"white_wool");S(2,0,0,"air");S(4,6,2,"dirt");
//// snowman-top excellent
const s="snow_block",k=c("black");E(0,7,0,9.4,8,9.4,s);E(0,18,0,7.2,6.5,7.2,s);E(0,28,0,5.6,5.4,5.6,s);
C(0,23,0,5,24,(x,y,z)=>(floor(atan2(z,x)*2.5)&1)?"red_wool":"green_wool");N(15,23,y=>{const x=y>21?5:6+(y<21?1:0);F(x,y,3,x,y,4,y%3?"red_wool":"green_wool")});
C(0,32,0,6.5,32,k);C(0,33,0,4,40,k);C(0,33,0,4,34,c("red"));S(4,34,2,"lime_wool");S(4,35,2,"lime_wool");
PM(t=>{F(5,29,2*t,5,30,2*t,"coal_block");S(5,26,2*t,"coal_block");S(4,27,3*t,"coal_block");
 L(0,20,6*t,0,23,12*t,"dark_oak_wood");L(0,23,12*t,0,26,16*t,"dark_oak_wood");L(0,23,12*t,0,27,12*t,"dark_oak_wood");L(0,23,12*t,0,22,16*t,"dark_oak_wood")});
F(5,25,-1,5,25,1,"coal_block");F(5,28,0,11,28,0,c("orange"));F(5,27,0,8,27,0,c("orange"));F(5,28,-1,6,28,1,c("orange"));
for(const[x,y]of[[7,20],[7,17],[8,12],[9,9],[9,6]])S(x,y,0,"coal_block");
//// water-mill partly-wrong
C(0,0,0,6,3,"cobblestone");N(4,17,y=>C(0,y,0,5.6-y*.12,y,y%6==4?"stripped_spruce_wood":"white_terracotta"));K(0,18,0,5,6,"dark_oak_planks");C(0,4,0,7,4,"spruce_planks");C(0,5,0,7,5,"spruce_fence",5.8);
F(-8,17,0,-3,17,0,"oak_log[axis=x]");for(const[a,b]of[[1,0],[0,1],[-1,0],[0,-1]])N(1,12,i=>{S(-8,17+a*i,b*i,"spruce_wood");if(i>2)N(1,3,j=>S(-8,17+a*i-b*j,b*i+a*j,j==3?"oak_fence":"white_wool"))});
D(-6,0,0,"spruce","east");PM(s=>F(0,12,4*s,0,13,4*s,"glass"));F(-7,0,5,-6,1,6,"hay_block");
//// beach-parasols excellent
N(-22,22,x=>N(-15,17,z=>{const e=z-6-2*sin(x/5);S(x,0,z,"sandstone");S(x,1,z,e<-1?"sand":e<0?"smooth_sandstone":e<1?"white_wool":"water");if(e>=1)S(x,0,z,c(e<5?"light_blue":"blue"))}));
for(const[x,z,m]of[[-16,-1,"red"],[-6,-4,"blue"],[3,0,"orange"],[2,-10,"magenta"]]){F(x,2,z,x,7,z,"birch_fence");const p=(i,y,k)=>(floor((atan2(k-z,i-x)+PI)/PI*4+.5)%2?m:"white")+"_wool";
 C(x,6,z,3.6,6,p,2);C(x,7,z,2.2,7,p);S(x,8,z,"quartz_slab");F(x+1,2,z,x+2,2,z+3,m+"_carpet");S(x-2,2,z,st("quartz","north"));F(x-2,2,z+1,x-2,2,z+2,"quartz_slab")}
Q((a,b)=>{F(14+2*a,2,-5+2*b,14+2*a,7,-5+2*b,"stripped_birch_log");F(14+2*a,9,-5+2*b,14+2*a,12,-5+2*b,"birch_fence")});W(12,4,-7,16,4,-3,"birch_fence");
F(11,8,-8,17,8,-1,"birch_planks");W(11,9,-8,17,9,-1,"birch_fence");W(12,9,-7,16,9,-3,c("red"));W(12,10,-7,16,10,-3,c("white"));F(12,11,-7,16,12,-7,c("white"));
H(11,13,-8,17,-2,"mangrove",c("red"),3);F(14,9,-3,14,10,-1,"air");N(0,6,i=>S(14,8-i,i,st("birch","north")));F(17,10,-1,17,18,-1,"birch_fence");F(18,18,-1,20,18,-1,"red_wool");F(18,17,-1,20,17,-1,"yellow_wool");
F(19,2,-4,19,5,-4,c("cyan"));F(19,2,-6,19,5,-6,c("yellow"));F(-11,2,2,-9,2,3,"cut_sandstone");S(-11,3,2,"sandstone_wall");S(-9,3,2,"sandstone_wall");W(-4,1,11,-2,1,13,(x,y,z)=>c((x+z)&1?"red":"white"));
L(-18,2,-12,-16,12,-11,"jungle_log");N(0,6,i=>{const a=cos(i*.9),b=sin(i*.9);L(-16,13,-11,-16+3*a,13,-11+3*b,"jungle_leaves");L(-16+3*a,13,-11+3*b,-16+5*a,11,-11+5*b,"jungle_leaves")});
//// pink-fairy good
const p=c("pink"),q="quartz_block";F(-15,0,-7,15,0,8,q);W(-11,1,-5,11,11,5,p);F(-11,11,-5,11,11,5,q);W(-12,6,-6,12,6,6,"quartz_slab");W(-11,12,-5,11,12,5,(x,y,z)=>(x+z)&1?q:"");
for(const[x,z,r,h]of[[-12,3,3,18],[12,3,3,18],[0,-1,4,26]]){C(x,1,z,r,h,p);C(x,h,z,r+1,h,q);C(x,h-7,z,r,h-7,q);K(x,h+1,z,r+1,12,c("blue"));S(x,h+14,z,"gold_block");S(x,h+15,z,"end_rod");
 PM(s=>{F(x,h-4,z+s*r,x,h-2,z+s*r,"light_blue_stained_glass");F(x+s*r,h-4,z,x+s*r,h-2,z,"light_blue_stained_glass")})}
F(-3,1,5,3,8,7,"pink_wool");GZ(-4,9,4,4,8,"quartz",p);F(-2,1,7,2,6,7,q);F(-1,1,5,1,4,7,"air");F(0,5,5,0,5,7,"air");F(-3,0,9,3,0,9,st("quartz","north"));
for(const x of[-7,-5,5,7])PM(s=>{for(const y of[2,8])F(x,y,5*s,x,y+1,5*s,"light_blue_stained_glass_pane")});PM(s=>F(5*s,1,7,8*s,1,7,"flowering_azalea_leaves"));
//// dome-rock huge
const o=(x,z)=>max(abs(x),abs(z),(abs(x)+abs(z))/1.414);F(-46,0,-46,46,1,46,"smooth_sandstone");
F(-33,2,-33,33,28,33,(x,y,z)=>{const d=o(x,z);if(d>32.5)return;if(d<31)return y==round(20+(31-d)*.35)&&d>13?c("light_gray"):"";if(y>23)return;
 const a=abs(x),b=abs(z),u=abs(a>b+18?z:b>a+18?x:(a-b)/1.414),k=abs((u+2)%4-2);
 if(y<10)return k>1.5?"polished_diorite":"quartz_block";if(y==10||y==19)return"yellow_terracotta";if(y==21||y==22)return(x+z+y)%3?"lapis_block":c("white");
 return y>11&&y<(k<.5?18:17)&&k<1.2&&u<12?"cyan_glazed_terracotta":y==20?c("cyan"):c("blue")});
C(0,24,0,16,35,(x,y,z)=>y>33||y<28?"lapis_block":floor((atan2(z,x)+PI)*5.1)%2?"light_blue_glazed_terracotta":c("cyan"),14);C(0,36,0,17,36,"gold_block");
N(0,21,i=>{const r=16.5*sqrt(1-((i-3)/18.3)**2);C(0,37+i,0,r,37+i,"gold_block",i>17?-1:r-4)});F(0,58,0,0,63,0,"gold_block");F(-2,63,0,2,67,0,(x,y)=>abs(hypot(x,y-65)-2)<.5&&y<67?"gold_block":"");
N(0,3,k=>{const P=(a,y,b,d,Y,e,m)=>k%2?F(b*(k-2),y,a,e*(k-2),Y,d,m):F(a,y,b*(k-1),d,Y,e*(k-1),m);P(-2,2,31,2,8,32,"air");P(-6,10,33,6,11,37,c("blue"));
 for(const u of[-6,-3,3,6])P(u,2,37,u,9,37,"quartz_pillar");P(-10,9,45,10,11,45,"sandstone");N(-10,10,u=>P(u,2,45,u,9,45,"quartz_pillar"),5)});
//// town-hall huge
F(-42,0,-14,42,4,14,"stone_bricks");W(-40,5,-12,40,23,12,"bricks");for(const y of[13,23])F(-41,y,-13,41,y,13,"smooth_sandstone");H(-41,24,-13,41,13,"deepslate_tile","deepslate_tiles",8);
N(-37,35,x=>PM(s=>{for(const y of[7,16])F(x,y,12*s,x+2,y+4,12*s,"glass");F(x+4,5,13*s,x+4,22,13*s,"smooth_sandstone")}),6);
N(-9,7,z=>PM(s=>{for(const y of[7,16])F(40*s,y,z,40*s,y+4,z+2,"glass")}),5);
F(-8,5,-15,8,52,1,"smooth_sandstone");for(const y of[24,38,53])F(-9,y,-16,9,y,2,"stone_bricks");N(0,17,i=>{const r=8-floor(i/2);F(-r,54+i,-7-r,r,54+i,-7+r,"oxidized_copper")});
PM(s=>{E(0,45,-7+8*s,5.4,5.4,.5,c("white"));F(0,45,-7+9*s,0,49,-7+9*s,c("black"));F(0,45,-7+9*s,3,45,-7+9*s,c("black"));for(const y of[16,28])F(2*s,y,-15,4*s,y+6,-15,"gray_stained_glass");F(8*s,42,-9,8*s,49,-5,"gray_stained_glass")});
F(-3,5,-15,3,12,-15,"dark_oak_planks");F(-22,0,-20,22,4,-15,"stone_bricks");N(0,4,i=>F(-22-i,0,-20,22+i,4-i,-22-2*i,"polished_andesite"));F(0,72,-7,0,79,-7,"iron_bars");F(1,76,-7,6,79,-7,"red_wool");
//// stegosaurus plain
const g=c("green");E(0,8,0,3.6,4.3,9,g);L(0,7,7,0,5,13,g,1.6);F(-1,4,13,1,6,17,g);L(0,8,-8,0,7,-14,g,1.8);L(0,7,-14,0,7,-20,g,1);Q((a,b)=>F(2*a,0,4*b,3*a,6,5*b,g));
for(const[z,y,h]of[[8,10,2],[4,12,3],[0,13,4],[-4,12,3],[-8,10,3],[-12,9,2]]){F(0,y,z-1,0,y+h-2,z+1,c("orange"));S(0,y+h-1,z,c("orange"))}
PM(s=>{S(s,6,16,c("black"));for(const z of[-17,-19])L(s,8,z,3*s,10,z,c("white"))});
//// blue-whale wrong
const g=c("light_gray");E(0,14,0,10,7,6.5,g);Q((a,b)=>{C(6*a,0,3.5*b,2,11,g);S(6*a+2,0,3.5*b,"bone_block")});E(12,17,0,4.6,5,4.3,g);
L(15,16,0,19,11,0,g,2);L(19,11,0,19,5,0,g,1.5);L(19,5,0,22,4,0,g,1);PM(s=>{E(10,17,7*s,1.2,5.5,4,"light_gray_wool");S(15,18,3*s,c("black"));L(15,14,3*s,19,11,4*s,"bone_block");L(19,11,4*s,22,13,4*s,"bone_block")});
L(-10,16,0,-12,9,0,c("gray"));E(0,14,0,10.6,7.8,7.3,(x,y)=>abs(x)<5&&y>13?(abs(x)==4||y==14?"gold_block":"red_wool"):"");
//// kitchen-counters busy
F(0,0,0,16,0,13,(x,y,z)=>c((x+z)%3?"white":"black"));F(0,1,0,16,6,0,"yellow_terracotta");F(-2,1,0,-2,6,13,"bricks");F(16,2,2,16,6,9,"birch_planks");
F(1,1,1,19,2,2,"oak_planks");F(1,4,2,12,4,3,"quartz_slab");F(6,1,-1,8,3,1,"furnace");F(9,5,1,11,5,2,"coal_block");F(5,8,2,8,9,3,"iron_block");F(1,1,1,3,7,4,"iron_block");S(13,4,5,"cauldron");
F(6,4,6,12,4,10,"spruce_planks");Q((a,b)=>F(7+3*a,1,9+3*b,7+3*a,2,9+3*b,"oak_fence"));N(5,13,x=>S(x,2,12,st("oak","north",1)),2);S(9,6,8,"cake");F(3,3,-1,5,5,-1,"glass");
N(0,22,i=>S(rnd()*16,1+rnd()*6,rnd()*13,R("barrel","melon","lantern","flower_pot","smoker")));
//// large-nether huge
const b=R("polished_blackstone_bricks","polished_blackstone_bricks","blackstone");N(0,5,i=>F(-40+i,i,-14+i,40-i,i,14-i,i%2?"nether_bricks":"polished_blackstone"));
F(-28,6,-4,28,78,4,(x,y,z)=>{const d=y<42?abs(x):hypot(abs(x)+14,y-42)-14,a=abs(z);if(d<16&&y>7)return z?"":"nether_portal[axis=x]";if(d<19)return a<2?(rnd()<.15?"crying_obsidian":"obsidian"):"";
 if(d<20)return a<3?"gold_block":"";if(d<24)return a<4?(d>=21&&d<23&&y%6<2?"shroomlight":"red_nether_bricks"):"";if(d<26)return b()});
PM(s=>{F(27*s,6,-4,35*s,50,4,b);N(12,50,y=>{F(26*s,y,-5,36*s,y,5,"gold_block");SR(31*s-5,y-1,-5,31*s+5,5,"nether_brick",1)},12);K(31*s,51,0,5,20,"red_nether_bricks");
 PM(t=>{F(31*s,6,4*t,31*s,46,4*t,"magma_block");C(22*s,6,7*t,1.5,9,b);S(22*s,10,7*t,"campfire")});L(4*s,78,0,11*s,82,0,"bone_block",2);L(11*s,82,0,12*s,89,0,"bone_block",1.2)});
E(0,76,0,6,6,6,"bone_block");PM(s=>PM(t=>F(2*s,76,4*t,3*s,77,5*t,"redstone_block")));
//// bumblebee hasty
F(-2,0,-2,8,0,5,"grass_block");F(0,1,0,6,3,2,"yellow_wool");F(2,1,0,2,3,2,"black_wool");F(4,1,0,4,3,2,"black_wool");F(3,4,-1,3,4,3,"glass");
//// observatory-white plain
E(0,8,0,8.4,8.4,8.4,(x,y,z)=>y>7&&hypot(x,y-8,z)>7&&!(abs(z)<2&&x<0&&y>9)?c("white"):"");C(0,0,0,8,7,"stone_bricks",7);C(0,7,0,8,7,"stone_bricks");
F(0,8,0,0,10,0,c("gray"));L(0,10,0,-9,17,0,c("gray"),1.3);S(-10,18,0,"glass");D(-8,0,0,"oak","east");PM(s=>F(-1,3,8*s,1,4,8*s,"glass"));
//// hamburger busy
C(0,0,0,9,2,"orange_terracotta");C(3,3,1,8,5,R("brown_wool","soul_sand","brown_concrete"));F(-9,2,0,9,13,0,"yellow_wool");C(-3,8,2,10,8,R("lime_wool","oak_leaves","",""));
Q((a,b)=>C(8*a,10+a,6*b,3,10+a,c("red")));E(3,18,-2,9,5,9,(x,y)=>y<=18?"terracotta":"");N(0,40,i=>S(rnd()*22-10,19+rnd()*4,rnd()*22-11,"white_wool"));C(-11,4,-4,3,4,"purple_wool",2);
//// giant-diamond good
F(-8,0,-18,8,1,18,"stone");F(-8,2,-18,8,2,18,"grass_block");E(0,3,-13,4,2,4,R("stone","cobblestone","diamond_ore","andesite"));
F(-1,3,-16,1,39,20,(x,y,z)=>{const u=(z+13+y-4)/1.414,v=(z+13-y+4)/1.414,e=abs(u-(33-v*v/32)),w=2.9-(abs(v)/16)**2*2.2;
 if(abs(v)<16&&e<w)return e>w-.9?(x?"":c("cyan")):"diamond_block";if(abs(v)<1.5&&u>0&&u<37.5)return abs(v)>1?"dark_oak_planks":floor(u/2)%2?"oak_planks":"spruce_planks"});
for(const[y,z]of[[4,8],[-5,2],[3,-4]])S(y,3,z,"diamond_ore");
//// red-biplane hasty
F(0,1,0,1,2,9,"red_wool");F(-4,1,2,5,1,3,"red_wool");F(-4,4,2,5,4,3,"red_wool");S(0,3,2,"oak_fence");S(0,3,9,"red_wool");
//// snowy-pine excellent
const h=(x,z)=>round(1.6+sin(x/7)+cos(z/6+x/11)*.9);
N(-24,24,x=>N(-22,22,z=>{if((x/24)**4+(z/22)**4>1)return;if(hypot(x-7,(z-12)*1.4)<6)return S(x,0,z,"packed_ice");F(x,0,z,x,h(x,z),z,"snow_block");if(rnd()<.2)S(x,h(x,z)+1,z,"snow")}));
for(const[x,z,t]of[[-16,-13,22],[-5,-15,26],[7,-14,20],[17,-11,24],[-18,-1,17],[-8,-3,23],[4,-3,18],[16,2,19],[-15,12,20],[-4,9,14],[19,13,11],[-6,18,9],[9,4,8]]){
 const y=h(x,z),top={};N(3,t,j=>{const r=(t-j)*.21+[.9,0,-.7][j%3]*(j<t-2?1:0);C(x,y+j,z,max(0,r),y+j,(a,b,d)=>{top[a+","+d]=b;return"spruce_leaves"})});
 F(x,y,z,x,y+t-4,z,"spruce_log");for(const k in top){const[a,d]=k.split(",").map(Number);if(rnd()<.75)S(a,top[k]+1,d,"snow[layers=3]")}}
for(const[x,z]of[[0,17],[-11,5],[12,-6]]){E(x,h(x,z)+1,z,1.8,1.3,1.5,R("stone","andesite"));S(x,h(x,z)+3,z,"snow[layers=2]")}F(-1,h(1,4)+1,4,3,h(1,4)+1,4,"spruce_log[axis=x]");
//// circus-tent busy
F(-19,0,-19,19,0,19,"grass_block");C(0,1,0,12,7,(x,y,z)=>rnd()<.1?"":(x&2?"red":"yellow")+"_wool",11);
N(0,6,i=>C(3,10+i*2,-2,13-i*2,10+i*2,(x,y,z)=>((x+z)&2?"red":"yellow")+"_wool",11.7-i*2));F(0,1,0,0,24,0,"oak_log");F(3,26,0,7,28,0,"blue_wool");
F(-3,1,14,3,6,17,"red_wool");F(1,2,14,4,5,17,"air");Q((a,b)=>{L(9*a,12,9*b,17*a,3,15*b,"oak_fence");E(15*a,9+b*3,13*b,1.5,2,1.5,R("lime_wool","magenta_wool"))});
F(-14,1,-3,-9,4,2,"purple_wool");N(0,25,i=>S(rnd()*34-17,6+rnd()*10,rnd()*34-17,"glowstone"));
