const {round:rd,abs,sin,cos,hypot,PI,floor,max,min,atan2}=Math, R=Math.random;
const rep=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)}, two=f=>{f(-1);f(1)}, four=f=>two(a=>two(b=>f(a,b)));
const mix=(...a)=>()=>a[floor(R()*a.length)], cc=c=>c+"_concrete";
const S=(x,y,z,n)=>{if(typeof n=="function")n=n(x,y,z);if(n)safeSetBlock(rd(x),rd(y),rd(z),n)};
const F=(a,b,c,d,e,f,n)=>{const x=rd(min(a,d)),X=rd(max(a,d)),y=rd(min(b,e)),Y=rd(max(b,e)),z=rd(min(c,f)),Z=rd(max(c,f));
 if(typeof n=="string")safeFill(x,y,z,X,Y,Z,n);else rep(x,X,i=>rep(y,Y,j=>rep(z,Z,k=>S(i,j,k,n))))};
const M=(a,b,c,d,e,f,n)=>two(s=>F(s*a,b,c,s*d,e,f,n));
const W=(a,b,c,d,e,f,n)=>{F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)};
const E=(x,y,z,a,b,c,n)=>F(x-a,y-b,z-c,x+a,y+b,z+c,(i,j,k)=>hypot((i-x)/(a+.3),(j-y)/(b+.3),(k-z)/(c+.3))<=1?(n.call?n(i,j,k):n):0);
const C=(x,y,z,r,Y,n,q=-1)=>F(x-r,y,z-r,x+r,Y,z+r,(i,j,k)=>{const d=hypot(i-x,k-z);return d<=r+.4&&d>q+.4?(n.call?n(i,j,k):n):0});
const K=(x,y,z,r,h,n)=>rep(0,h-1,i=>C(x,y+i,z,r*(1-i/(h-1)),y+i,n));
const L=(a,b,c,d,e,f,n,r=0,q=r)=>{const m=Math.ceil(max(abs(d-a),abs(e-b),abs(f-c),1)*(r?2:1));
 rep(0,m,i=>{const t=i/m,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t,w=r+(q-r)*t;w<.6?S(x,y,z,n):E(x,y,z,w,w,w,n)})};
const DX=(x,X,y,z,r,n,q=-1)=>F(x,y-r,z-r,X,y+r,z+r,(i,j,k)=>{const d=hypot(j-y,k-z);return d<=r+.4&&d>q+.4?n:0});
const DZ=(x,y,z,Z,r,n,q=-1)=>F(x-r,y-r,z,x+r,y+r,Z,(i,j)=>{const d=hypot(i-x,j-y);return d<=r+.4&&d>q+.4?n:0});
const st=(m,f,t)=>m+"_stairs[facing="+{n:"north",s:"south",e:"east",w:"west"}[f]+(t?",half=top]":"]");
const GX=(a,y,c,d,f,m,w)=>{for(;c<=f;c++,f--,y++){if(c==f){F(a,y,c,d,y,c,m+"_slab");if(w)F(a+1,y,c,d-1,y,c,m+"_slab[type=double]");break}
 F(a,y,c,d,y,c,st(m,"s"));F(a,y,f,d,y,f,st(m,"n"));if(w&&f-c>1)for(const x of[a+1,d-1])F(x,y,c+1,x,y,f-1,w)}};
const GZ=(a,y,c,d,f,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,c,a,y,f,m+"_slab");break}
 F(a,y,c,a,y,f,st(m,"e"));F(d,y,c,d,y,f,st(m,"w"));if(w&&d-a>1)for(const z of[c+1,f-1])F(a+1,y,z,d-1,y,z,w)}};
const HIP=(a,y,c,d,f,m,n=99)=>{for(;a<=d&&c<=f&&n--;a++,d--,c++,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab[type=double]");break}
 F(a,y,c,a,y,f,st(m,"e"));F(d,y,c,d,y,f,st(m,"w"));F(a,y,c,d,y,c,st(m,"s"));F(a,y,f,d,y,f,st(m,"n"))}};
const door=(x,y,z,f,m="oak")=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const bed=(x,y,z,c="red")=>{S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]")};
const LV="oak_leaves[persistent=true]",HL="lantern[hanging=true]";
const tree=(x,y,z,h,l=LV)=>{E(x,y+h,z,3,2,3,l);E(x,y+h+2,z,2,1,2,l);F(x,y,z,x,y+h,z,"oak_log")};
const pine=(x,y,z,h)=>{rep(2,h,i=>C(x,y+i,z,(h-i)/3*(i%2?.55:1.1),y+i,"spruce_leaves[persistent=true]"));F(x,y,z,x,y+h-3,z,"spruce_log")};
//// catapult hasty
F(-6,0,-8,6,0,8,"grass_block");F(-2,1,-4,2,1,4,"oak_planks");M(2,2,0,2,5,0,"oak_log");F(-2,5,0,2,5,0,"oak_log");
L(0,2,-3,0,8,4,"oak_planks");S(0,9,4,"cobblestone");
//// formula-one busy
const r=cc("red"),w=cc("white"),k=cc("black");
F(-2,2,-12,2,4,6,r);rep(0,9,i=>F(-1,3+i/3,7+i,1,3+i/3,7+i,i%2?r:w));F(-7,1,18,5,1,20,w);F(-7,2,18,-7,4,20,cc("blue"));F(7,1,18,7,3,20,cc("blue"));
M(3,2,-7,5,3,2,r);M(5,3,-5,5,3,0,mix(cc("yellow"),w,cc("lime"),cc("blue")));
DZ(-7,3,9,11,3,k);DZ(7,3,9,11,3,k);DZ(-7,3,9,12,1,"gold_block");DX(3,6,4,-8,3,k);DX(-11,-8,3,-11,3,k);DX(7,7,4,-8,1,"gold_block");
L(-2,3,8,-6,5,10,"iron_bars");L(2,3,8,5,1,13,"iron_bars");F(-1,4,0,1,4,3,"air");E(1,7,1,1,1,1,cc("yellow"));F(-2,5,4,2,6,4,"light_blue_stained_glass");
rep(0,5,i=>F(0,5,-3-i,0,9-i,-3-i,r));F(-4,10,-16,8,10,-13,k);F(-4,8,-16,-4,11,-13,r);F(6,8,-16,6,12,-13,r);F(-1,5,-12,-1,7,-12,"iron_block");
rep(0,22,i=>S(R()*8-4,2+R()*5,-14-R()*8,mix("orange_wool","glowstone","gray_wool")));
//// factory-smoking excellent
const b=mix("bricks","bricks","bricks","bricks","bricks","granite"),g="light_blue_stained_glass_pane";
F(0,0,0,36,0,18,"stone_bricks");W(0,1,0,36,10,18,b);W(0,1,0,36,1,18,"stone_bricks");W(0,6,0,36,6,18,"polished_andesite");W(0,10,0,36,10,18,"stone_bricks");
rep(0,30,x=>{rep(0,5,i=>{const y=11+floor(i/2);F(x+i,11,0,x+i,y,0,b);F(x+i,11,18,x+i,y,18,b);
 F(x+i,y,1,x+i,y,17,"deepslate_tiles");F(x+i,y+1,-1,x+i,y+1,19,i%2?"deepslate_tiles":"deepslate_tile_slab")});
 F(x+5,11,1,x+5,13,17,"light_blue_stained_glass");
 for(const z of[0,18]){F(x+2,3,z,x+4,5,z,g);F(x+2,7,z,x+4,9,z,g);F(x+2,2,z?19:-1,x+4,2,z?19:-1,"stone_brick_slab[type=top]")}
 S(x+3,1,6,"blast_furnace");S(x+3,1,12,"anvil");F(x+1,1,9,x+5,1,9,"smooth_stone")},6);
rep(0,36,x=>{for(const z of[-1,19]){F(x,0,z,x,9,z,"bricks");S(x,10,z,st("stone_brick",z<0?"s":"n"))}},6);
for(const x of[0,36])rep(2,14,z=>{F(x,3,z,x,5,z+2,g);F(x,7,z,x,9,z+2,g)},4);
F(13,1,18,17,5,19,"air");F(13,4,18,17,5,18,"iron_block");F(12,0,19,18,0,23,"smooth_stone");F(12,6,19,18,6,22,"deepslate_tile_slab");
for(const x of[12,18]){F(x,1,22,x,5,22,"andesite_wall");S(x,5,21,HL)}
F(2,0,-8,34,6,-2,b);F(1,7,-9,35,7,-1,"stone_brick_slab");
for(const x of[6,18,30]){F(x-3,0,-9,x+3,9,-3,"bricks");HIP(x-3,10,-9,x+3,-3,"stone_brick",1);
 C(x,10,-6,2,30,(i,y)=>y>22&&y%4<2?cc("white"):"bricks");C(x,31,-6,2.6,31,"polished_blackstone");C(x,30,-6,1,31,"air");S(x,29,-6,"campfire");
 rep(0,4,i=>{const q=1.2+i*.5;E(x+i*i*.35,33+i*3,-6+sin(i+x),q,q*.8,q,i<2?mix("gray_wool","light_gray_wool"):mix("light_gray_wool","white_wool","white_wool"))})}
C(42,0,6,3,9,(x,y)=>y%4?"iron_block":cc("gray"));E(42,9,6,3,2,3,"iron_block");F(42,11,6,42,13,6,"copper_block");F(36,13,6,42,13,6,"copper_block");
F(21,0,21,23,1,22,"barrel");F(7,0,21,9,0,23,"oak_planks");S(8,1,22,"barrel");K(42,0,15,3,3,"coal_block");
//// army-tank partly-wrong
const t=mix("green_terracotta","green_terracotta",cc("green"),"brown_terracotta"),k=cc("black");
F(-4,3,-13,4,3,12,cc("gray"));F(-4,4,2,4,10,7,t);F(-4,4,8,4,7,13,t);F(-3,8,7,3,9,7,"glass");M(4,8,4,4,9,6,"glass");F(-3,5,3,3,9,6,"air");
F(-2,4,14,2,6,14,"iron_bars");M(3,6,14,3,6,14,"glowstone");F(-5,3,14,5,3,14,k);F(-5,4,-13,5,7,0,t);
rep(-13,0,z=>DZ(0,8,z,z,5,z%4==0?"brown_terracotta":"green_wool",3.5));F(-4,5,-13,4,10,-1,"air");F(-3,5,-5,3,6,-2,"barrel");
for(const z of[-10,-4,10])two(s=>{DX(s*4,s*6,2,z,2,k);S(s*6,2,z,"iron_block");F(s*5,5,z-2,s*6,5,z+2,t)});
M(5,7,-7,5,9,-7,cc("white"));M(5,8,-8,5,8,-6,cc("white"));F(4,11,2,4,14,2,"iron_bars");
//// giant-spider excellent
C(0,0,0,26,1,mix("moss_block","moss_block","podzol","coarse_dirt","grass_block"));
const k=mix(cc("black"),cc("black"),"black_wool","coal_block");
E(0,14,11,7,7,10,(x,y,z)=>y>17&&abs(z-11)<7&&abs(x)<=abs(z-11)*.55?cc("red"):y>11&&abs(x)>4&&z%4==0?cc("gray"):k());
L(0,11,2,0,10,-2,k,2);E(0,10,-4,4.5,3.5,6,k);E(0,10,-11,3.5,3,3,k);
two(s=>{[[-8,11,-16,15,-20],[-5,14,-9,22,-10],[-3,14,2,23,6],[-1,12,10,17,18]].forEach(([z,x,kz,X,Z])=>{
 const mx=(x+X)/2+1.5,mz=(kz+Z)/2;L(s*4,10,z,s*x,19,kz,cc("black"),1.2,.9);L(s*x,19,kz,s*mx,12,mz,cc("black"),1,.8);L(s*mx,12,mz,s*X,2,Z,cc("black"),.9,.6);
 E(s*x,19,kz,1,1,1,"red_terracotta");E(s*mx,12,mz,1,.8,1,"red_terracotta");E(s*5,11,z,1,1,1,cc("gray"))});
 F(s,11,-14,s*2,12,-14,"redstone_block");S(s*3,12,-12,"shroomlight");S(s,13,-13,"shroomlight");S(s*4,11,-12,"redstone_block");
 L(s*2,8,-13,s*2,7,-16,"gray_wool",1);F(s*2,4,-16,s*2,6,-16,"bone_block");S(s,4,-16,"bone_block");S(s,3,-16,"pointed_dripstone[vertical_direction=down]");
 L(s,12,20,s,11,23,cc("gray"))});
for(const[x,z]of[[-6,19],[-8,17],[-4,22]])E(x,3,z,1,1.5,1,"white_wool");
rep(0,45,i=>{const a=R()*7,q=8+R()*16;S(cos(a)*q,2,sin(a)*q,mix("cobweb","fern","dead_bush","red_mushroom"))});E(8,2,-21,2,1,1,"mossy_cobblestone");
//// horse-stable ordinary
F(0,0,0,16,0,8,"coarse_dirt");F(0,1,0,16,4,0,"oak_planks");F(0,1,0,0,4,8,"oak_planks");F(16,1,0,16,4,8,"oak_planks");
rep(0,16,x=>{F(x,1,8,x,4,8,"oak_log");F(x,1,0,x,4,0,"oak_log");if(x&&x<16)F(x,1,1,x,2,7,"oak_fence")},4);
rep(0,12,x=>{F(x+1,1,8,x+3,1,8,"oak_fence");S(x+2,1,8,"oak_fence_gate[facing=south]");S(x+1,1,1,"hay_block");S(x+3,1,1,"cauldron");S(x+2,3,0,"glass")},4);
F(0,4,8,16,4,8,"oak_log[axis=x]");rep(0,5,i=>F(-1,5+floor(i/2),-1+i,17,5+floor(i/2),9-i,"spruce_planks"));
F(18,0,5,19,1,6,"hay_block");S(4,3,9,"wall_torch[facing=south]");S(12,3,9,"wall_torch[facing=south]");
//// fire-engine partly-wrong
const y=cc("yellow"),w=cc("white"),k=cc("black"),g="light_blue_stained_glass";
F(-12,2,-4,13,2,4,cc("gray"));F(-12,3,-4,-6,9,4,y);F(-11,4,-3,-7,8,3,"air");F(-12,6,-3,-12,8,3,g);F(-4,3,-4,13,5,4,y);
DX(-4,12,7,0,0,w);rep(-4,12,x=>DX(x,x,7,0,3.6,x%5==0?cc("gray"):"iron_block"));F(-12,10,-4,-6,10,4,"smooth_quartz_slab");F(-10,10,-3,-10,10,3,"blue_stained_glass");
two(s=>{F(-11,6,s*4,-8,8,s*4,g);F(-12,4,s*4,13,4,s*4,w);S(-13,4,s*3,"sea_lantern");S(-12,7,s*5,k);S(14,3,s*3,"redstone_block");
 for(const x of[-8,4,10]){DZ(x,2,s*3,s*5,2,k);S(x,2,s*5,"iron_block")}DZ(-2,5,s*5,s*5,1,cc("red"),0)});
F(-13,2,-4,-13,2,4,"iron_block");F(-13,3,-2,-13,5,2,"iron_bars");F(0,11,0,0,12,0,"iron_block");F(-3,12,0,-1,12,0,"end_rod[facing=west]");
//// fighter-jet partly-wrong
const g=cc("green"),u=cc("light_gray");
L(0,6,-11,0,6,0,g,2.3);L(0,6,0,0,7,15,g,2.3,.7);E(0,8,-2,1,2,4,"light_blue_stained_glass");DZ(0,6,-13,-12,2,cc("yellow"));F(0,6,-16,0,6,-14,cc("red"));
L(-4,2,-15,4,10,-15,cc("black"));L(4,2,-15,-4,10,-15,cc("black"));S(0,6,-15,cc("red"));
rep(-17,17,x=>{const c=4.2*Math.sqrt(1-(x/17.5)**2),y=5+(abs(x)>8);F(x,y,-4-c*.7,x,y,-4+c,(i,j,z)=>sin(i*.5+z*.4)>.2?"brown_terracotta":g)});
two(s=>{C(s*12,6,-4,2,6,cc("blue"));C(s*12,6,-4,1,6,cc("white"));S(s*12,6,-4,cc("red"));F(s*4,2,-6,s*4,4,-6,"andesite_wall");DX(s*4,s*4,1,-6,1,cc("black"));
 F(s*7,5,-10,s*7,5,-8,"end_rod[facing=north]")});E(0,7,13,6,0,2,g);E(0,10,14,0,3,2,g);F(0,9,14,0,11,14,u);
//// red-double wrong
C(0,0,0,7,2,mix("stone","andesite","cobblestone"));rep(3,28,y=>C(0,y,0,5-y/15,y,floor((y-3)/5)%2?cc("blue"):cc("white")));
C(0,29,0,5,29,"stone_bricks");C(0,30,0,5,30,"iron_bars",3.7);C(0,30,0,2.5,33,"glass");C(0,30,0,1,32,"sea_lantern");K(0,34,0,4,5,"dark_prismarine");
S(0,39,0,"lightning_rod");rep(9,25,y=>{const r=rd(5-y/15);F(0,y,-r,0,y+1,r,"black_stained_glass")},6);F(0,3,5,0,4,5,"air");door(0,3,4,"north","spruce");
F(5,0,-3,14,2,3,"stone_bricks");W(5,3,-3,13,6,3,"white_terracotta");GX(4,6,-4,14,4,"dark_prismarine".replace("dark_","")+"_brick","white_terracotta");
for(const x of[8,11])two(s=>F(x,4,s*3,x,5,s*3,"glass_pane"));F(11,7,1,11,11,1,"bricks");
//// traffic-light excellent
const k=cc("black"),y=cc("yellow"),p="polished_deepslate";
C(0,0,0,4,0,"smooth_stone");C(0,1,0,3,1,p);C(0,2,0,2,4,p);C(0,5,0,1,20,cc("gray"));C(0,18,0,2,19,p);
F(-4,20,-2,4,44,2,k);W(-4,20,-2,4,20,2,p);F(-6,19,2,6,45,2,y);F(-5,20,2,5,44,2,k);F(-4,20,3,4,44,3,k);
[["lime",24,"verdant_froglight"],["yellow",32,"ochre_froglight"],["red",40,"redstone_block"]].forEach(([c,h,l])=>{
 DZ(0,h,3,3,3,cc(c));DZ(0,h,4,4,2,cc(c));DZ(0,h,4,4,1,l);DZ(0,h,5,5,1,c+"_stained_glass");
 rep(-4,4,x=>rep(1,4,j=>{const d=hypot(x,j);if(d>3.4&&d<4.4)F(x,h+j,4,x,h+j,j>2?6:4,p)}));
 DZ(0,h,-3,-3,2,cc(c));M(5,h,0,5,h,0,"polished_blackstone_button[face=floor]"&&p)});
F(-3,45,-1,3,45,1,p);F(-2,46,-1,2,46,1,"polished_deepslate_slab");
F(-1,7,2,1,10,2,y);S(0,9,2,k);S(0,8,3,"stone_button[facing=south]");
F(2,15,0,3,15,0,p);F(3,11,-1,7,17,1,k);F(4,15,1,6,16,1,cc("red"));F(4,12,1,6,13,1,cc("lime"));F(3,18,-1,7,18,2,"polished_deepslate_slab");
four((a,b)=>S(a*2,2,b*2,"stone_button[face=floor]"));
//// camper-van excellent
F(-19,0,-11,19,0,15,(x,y,z)=>abs(z)<7+sin(x/4)?mix("sand","sand","sandstone")():"grass_block");
const t="waxed_oxidized_copper"&&cc("cyan"),w=cc("white"),k=cc("black"),g="light_blue_stained_glass",q="smooth_quartz";
F(-12,3,-5,12,7,5,t);F(-12,8,-5,12,8,5,w);F(-12,9,-5,11,12,5,w);F(-11,5,-4,10,11,4,"air");F(-11,4,-4,11,4,4,"birch_planks");
F(-11,13,-4,10,13,4,w);HIP(-12,13,-5,11,5,q,1);F(13,3,-4,13,8,4,(x,y,z)=>abs(z)<=y-4?w:t);S(14,7,0,"iron_block");
two(s=>{F(11,9,s,11,11,s*4,g);rep(-10,6,x=>F(x,9,s*5,x+2,11,s*5,g),4);F(9,9,s*5,9,11,s*5,g);S(14,5,s*3,"sea_lantern");S(13,4,s*4,"orange_stained_glass");
 S(-13,5,s*4,cc("red"));S(11,9,s*6,"iron_block");S(6,7,s*6,`stone_button[facing=${s>0?"south":"north"}]`);
 for(const x of[-7,7]){DZ(x,3,s*5,s*5,3,"air");DZ(x,3,s*4,s*4,3,cc("gray"));DZ(x,3,s*4,s*6,2,k);DZ(x,3,s*6,s*6,1,w);S(x,3,s*6,"iron_block")}
 S(7,6,s*2,st("quartz","w"));F(-9,14,s*3,3,14,s*3,"birch_fence")});
F(-12,9,-3,-12,11,3,g);F(14,3,-5,14,3,5,q);F(-13,3,-5,-13,3,5,q);DX(-13,-13,6,0,1.5,k);S(-14,6,0,w);
E(-3,15,-2,8,0,1,(x,y,z)=>z==-2?w:cc("orange"));F(-9,14,-2,-9,14,2,"birch_fence");F(3,14,-2,3,14,2,"birch_fence");F(-6,14,1,-3,15,2,"barrel");
bed(-10,5,-1,"orange");F(-4,5,-4,0,5,-4,"barrel");rep(-7,3,x=>F(x,12,6,x,12,11,x%2?"orange_wool":"white_wool"));
for(const x of[-7,3])F(x,1,11,x,11,11,"birch_fence");S(-2,11,10,HL);F(-2,1,9,-2,1,9,"oak_fence");S(-2,2,9,"white_carpet");
S(-4,1,9,st("birch","w"));S(0,1,9,st("birch","e"));S(10,1,11,"campfire");F(13,1,10,13,1,12,"oak_log[axis=z]");
rep(0,24,i=>S(R()*36-18,1,i%2?-9-R()*2:13+R()*2,mix("short_grass","poppy","oxeye_daisy")));
//// angkor-wat partly-wrong
const s=mix("stone_bricks","mossy_stone_bricks","andesite","tuff");
rep(0,3,i=>{const r=22-i*3;F(-r,i*3,-r,r,i*3+2,r,s);W(-r,i*3+3,-r,r,i*3+3,r,"stone_brick_wall")});
const stupa=(x,y,z,r)=>{C(x,y,z,r,y,"smooth_stone");E(x,y+r*.7,z,r-.4,r,r-.4,s);F(x,y+r,z,x,y+r*2.6,z,"stone_brick_wall")};
C(0,12,0,12,12,s);C(0,13,0,8,14,s);stupa(0,15,0,4.5);K(0,23,0,1.5,6,"stone_bricks");
rep(0,11,i=>stupa(rd(cos(i*PI/6)*10),13,rd(sin(i*PI/6)*10),1.7));
rep(0,12,i=>{const d=25-i;for(const[a,f]of[[1,"n"],[-1,"s"]]){F(-1,i+1,a*d,1,i+4,a*d,"air");F(-2,0,a*d,2,i,a*d,s);F(-1,i,a*d,1,i,a*d,st("stone_brick",f))}});
rep(0,2,i=>{const r=22-i*3;rep(-r,r,x=>{if(abs(x)>3)two(a=>{F(x,i*3+1,a*r,x,i*3+3,a*r,"chiseled_stone_bricks");F(a*r,i*3+1,x,a*r,i*3+3,x,"chiseled_stone_bricks")})},4)});
//// harbour-pier wrong
F(-16,0,-14,16,1,14,"grass_block");rep(2,19,y=>C(0,y,0,6-y/8,y,y<6?"cobblestone":"white_terracotta"));C(0,7,0,7,7,"spruce_planks");C(0,8,0,7,8,"spruce_fence",5.7);
K(0,20,0,5,7,"dark_oak_planks");F(0,19,3,0,19,8,"oak_log[axis=z]");
for(const[a,b]of[[1,0],[0,1],[-1,0],[0,-1]]){L(0,19,8,a*13,19+b*13,8,"spruce_log");F(a*3-b,19+b*3+a,8,a*13-b*3,19+b*13+a*3,8,"white_wool")}
F(0,2,5,0,3,6,"air");door(0,2,5,"north");F(-1,1,7,1,1,14,"dirt_path");F(-4,13,0,4,14,0,"black_stained_glass");
rep(-14,-9,x=>{F(x,1,-10,x,1,10,"farmland");F(x,2,-10,x,2,10,"wheat[age=7]")});rep(9,14,x=>F(x,2,-4,x,2,11,x%2?"red_tulip":"orange_tulip"));tree(11,2,-10,5);
//// polar-bear good
const w=mix("white_wool","white_wool","snow_block"),k=cc("black");
F(-19,0,-14,19,2,14,(x,y,z)=>{const a=atan2(z,x);return hypot(x/17,z/11)<1+.1*sin(a*5)+.06*cos(a*3)-(2-y)*.02?(y==2?(R()<.3?"snow_block":"packed_ice"):"blue_ice"):0});
E(-1,11,0,8,4,4,w);E(-5,11,0,4.5,4.6,4.3,w);E(4,12,0,3.5,4,3.8,w);L(6,12,0,11,13,0,w,3,2.2);E(13,13,0,3,2.5,2.6,w);F(15,11,-1,18,13,1,"white_wool");
F(18,13,0,19,13,0,k);F(17,11,-1,18,11,1,"light_gray_wool");
two(s=>{S(15,14,s*2,k);F(12,15,s*2,12,16,s*2,"white_wool");for(const x of[-6,4]){const X=x+s*1.5;L(x,9,s*3,X,4,s*3,w,2,1.4);
 F(X-1,3,s*2,X+2,3,s*4,"white_wool");S(X+3,3,s*2,"gray_carpet");S(X+3,3,s*4,"gray_carpet")}});E(-10,12,0,1,1,1,w);
K(-11,3,-6,2,4,"packed_ice");F(11,3,5,12,3,5,"light_gray_terracotta");
//// grand-piano good
const k=cc("black"),edge=z=>z<6?8:z<13?8-(z-6)*1.05:z<18?1:1-(z-17)**2*.3,left=z=>z<19?-8:-8+(z-18);
rep(0,21,z=>{const a=left(z),b=rd(edge(z));F(a,6,z,b,9,z,k);
 if(z>1&&z<21){const c=rd(edge(z+1))-1;F(a+1,9,z,c,9,z,"air");F(a+1,8,z,c,8,z,x=>x%2?"gold_block":"stripped_birch_wood")}
 if(z>2)rep(a,b,x=>F(x,10+(x+8)*.6,z,x,10.5+(x+8)*.6,z,k))});
F(7,10,5,7,18,5,"dark_oak_fence");F(-8,6,-4,8,6,-1,k);F(-7,7,-4,7,7,-1,"quartz_block");M(8,7,-4,8,8,-1,k);
for(const x of[-6,-4,-1,1,3,6])F(x,8,-2,x,8,-1,"polished_blackstone_slab");
for(const[x,z]of[[-7,0],[6,0],[-4,18]]){F(x,1,z,x+1,5,z+1,k);F(x,0,z,x+1,0,z+1,"gold_block")}
M(1,1,1,1,5,1,"dark_oak_fence");F(-1,0,0,1,0,1,"gold_block");F(-3,10,1,3,12,1,k);M(1,10,0,2,12,0,"white_wool");
F(-4,3,-10,4,3,-8,k);F(-4,4,-10,4,4,-8,"red_carpet");four((a,b)=>F(a*4,0,-9+b,a*4,2,-9+b,k));
//// moon-base busy
F(-22,0,-20,22,1,20,mix("light_gray_concrete","andesite","stone","gravel","end_stone"));
for(const[x,z,r]of[[-14,12,5],[19,-12,6],[2,-2,4]]){C(x,3,z,r,3,"cobblestone",r-1);C(x,0,z,r-1,1,"air")}
E(-8,6,-8,8,8,8,"glass");E(-7,6,-8,6,6,6,"air");E(1,5,-11,5,5,5,cc("white"));tree(-10,2,-8,11);DX(4,18,7,-5,2,"iron_block",1);DZ(-12,4,3,16,2,cc("orange"),1);
F(10,10,8,16,14,14,"gold_block");K(15,16,11,3,5,"iron_block");four((a,b)=>L(13+a*4,8,11+b*4,13+a*8,3,9+b*6,"iron_bars"));
rep(0,3,i=>{F(-4+i*3,2,14,-4+i*3,4,14,"oak_fence");F(-3+i*3,6+i%2,12,-2+i*3,6+i%2,17,"lapis_block")});
F(14,2,-15,14,15,-15,"iron_bars");DZ(17,18,-15,-15,3,"quartz_block");F(3,8,6,6,10,6,mix("red_wool","white_wool","blue_wool"));
rep(0,45,i=>S(R()*44-22,2+R()*9,R()*40-20,mix("stone","sea_lantern","redstone_block","diorite")));
//// treehouse-large good
L(0,1,0,0,22,0,"oak_wood",2.2,1.5);rep(0,6,i=>{const a=i*.9;L(0,3,0,cos(a)*6,0,sin(a)*6,"oak_wood",.9,.5);
 const x=cos(a)*9,z=sin(a)*8-2,y=24+i%3*2;L(0,19,0,x,y,z,"oak_wood",1,.6);E(x,y+1,z,5,3,5,()=>R()<.88?LV:0)});E(0,30,-1,7,4,7,LV);
F(-4,-1,-4,4,-1,4,"air");F(-7,12,-5,7,12,10,"spruce_planks");W(-7,13,-5,7,13,10,"oak_fence");four((a,b)=>{L(0,7,0,a*6,11,2+b*6,"oak_wood");S(a*7,14,b>0?10:-5,"lantern")});
W(-4,13,-2,4,17,6,"oak_planks");four((a,b)=>F(a*4,13,2+b*4,a*4,17,2+b*4,"spruce_log"));GZ(-5,17,-3,5,7,"dark_oak","oak_planks");
door(0,13,6,"north");M(2,14,6,2,15,6,"glass_pane");M(4,14,1,4,15,3,"glass_pane");S(0,19,6,"glass_pane");bed(-3,13,3);S(3,13,4,"chest");
F(3,0,10,3,12,10,"spruce_log");F(3,0,11,3,12,11,"ladder[facing=south]");S(3,13,10,"air");
for(const z of[1,3])F(-7,4,z,-7,11,z,"chain");F(-7,3,1,-7,3,3,"oak_slab[type=top]");
//// christ-redeemer plain
rep(0,19,y=>C(0,y,0,16-y*.62,y,"stone"));F(-2,20,-2,2,22,2,"polished_andesite");const w=cc("white");
F(-1,23,-1,1,35,1,w);F(-2,23,-1,2,27,1,w);F(-8,34,0,8,35,0,w);F(-5,33,0,5,33,0,w);S(0,36,0,w);F(-1,37,-1,1,39,1,w);
//// rooster hasty
M(1,0,0,1,2,0,"yellow_wool");F(-2,3,-3,2,6,3,"white_wool");F(-1,7,-3,1,9,-1,"white_wool");S(0,8,-4,"yellow_wool");F(0,10,-3,0,10,-1,"red_wool");F(0,6,4,0,9,4,"black_wool");
//// castle-round plain
const s="stone_bricks";F(-21,0,-21,21,0,21,"water");W(-22,0,-22,22,0,22,"stone");F(-16,0,-16,16,0,16,"stone");W(-11,1,-11,11,7,11,s);
rep(-11,11,i=>two(a=>{S(i,8,a*11,s);S(a*11,8,i,s)}),2);
four((a,b)=>{C(a*11,1,b*11,4,12,s);rep(0,7,i=>S(a*11+cos(i*PI/4)*4,13,b*11+sin(i*PI/4)*4,s))});F(11,1,-1,11,4,1,"air");F(16,0,-1,22,0,1,"oak_planks");
//// statue-liberty wrong
F(-14,0,-24,14,1,18,"sand");const r=cc("red"),k=cc("black"),g=cc("green");
F(-3,2,-24,3,2,18,"gravel");rep(-24,18,z=>F(-4,2,z,4,2,z,"dark_oak_planks"),2);M(3,3,-24,3,3,18,"andesite_wall");
F(-3,6,-20,3,6,14,k);DZ(0,10,-6,11,3,g);rep(-4,8,z=>DZ(0,10,z,z,3,"gold_block"),4);DZ(0,10,11,13,3,k);S(0,10,14,"glowstone");
C(0,13,10,1,17,k);C(0,18,10,2,18,k);E(0,14,2,1,1.5,1,"gold_block");F(-4,7,-12,4,14,-6,g);F(-3,8,-12,3,13,-7,"air");M(4,11,-10,4,13,-8,"glass_pane");F(-5,15,-13,5,15,-5,k);
two(s=>{for(const z of[-8,-2,4,10,-17]){DX(s*4,s*4,6,z,2,r);S(s*4,6,z,k)}F(s*5,5,-8,s*5,5,10,"iron_block")});
F(-3,7,-21,3,11,-14,g);F(-2,12,-20,2,12,-15,"coal_block");rep(0,2,i=>F(-3+i,4,15+i,3-i,6-i,15+i,r));rep(0,3,i=>E(0,21+i*2,9-i*4,1+i*.5,1+i*.3,1+i*.7,"white_wool"));
//// ocean-liner good
const w=cc("white"),k=cc("black");
rep(-38,40,x=>rep(0,9,y=>{const e=x>20?1-((x-20)/(16+y*.5))**2:x<-28?1-((x+28)/(6+y*.5))**2:1;if(e<0)return;const b=e*min(6,3+y);
 F(x,y,-b,x,y,b,y<3?cc("red"):y<9?k:w);if(y==9&&b>1)F(x,9,1-b,x,9,b-1,"birch_planks");
 if(y==9)two(s=>S(x,10,s*b,"birch_fence"));if(y==6&&x%3==0)two(s=>S(x,y,s*b,"ochre_froglight"))}));
rep(0,1,i=>{const a=-25+i*2,b=24-i*2,z=5-i,y=10+i*3;F(a,y,-z,b,y+2,z,w);W(a,y+1,-z,b,y+1,z,(x,j,q)=>(x+q)%2?"blue_stained_glass":w);F(a+1,y+2,1-z,b-1,y+2,z-1,"birch_planks")});
F(19,16,-4,22,17,4,w);F(22,16,-3,22,16,3,"glass");
for(const x of[-17,-7,3,13]){rep(16,25,y=>E(x-floor((y-16)/4),y,0,2.4,0,2,y>23?k:cc("orange")));two(s=>F(x+3,14,s*5,x+6,14,s*5,"smooth_quartz"))}
for(const x of[-30,30]){F(x,10,0,x,28,0,"spruce_fence");F(x,23,-2,x,23,2,"spruce_fence")}F(-33,26,0,-31,27,0,"blue_wool");
//// fort-logs wrong
F(-15,0,-15,15,0,15,"grass_block");F(-8,1,-8,8,1,8,"stone_bricks");
rep(0,3,i=>{const r=6-i,y=2+i*6;W(-r,y,-r,r,y+5,r,cc("white"));four((a,b)=>{F(a*r,y,b*r,a*r,y+5,b*r,cc("red"))});W(-r,y+3,-r,r,y+3,r,cc("red"));
 two(s=>{F(-1,y+1,s*r,1,y+2,s*r,"glass_pane");F(s*r,y+1,-1,s*r,y+2,1,"glass_pane")});HIP(-r-3,y+4,-r-3,r+3,r+3,"deepslate_tile",i==3?9:3);
 F(-r,y+5,-r,r,y+5,r,"deepslate_tiles");four((a,b)=>{S(a*(r+3),y+5,b*(r+3),"deepslate_tile_slab");S(a*(r+3),y+3,b*(r+3),HL)})});
F(0,30,0,0,32,0,"gold_block");S(0,33,0,"lightning_rod");door(0,2,-6,"south","dark_oak");F(-1,0,-15,1,0,-9,"gravel");
two(s=>tree(s*12,1,s*12,4,"cherry_leaves[persistent=true]"));C(11,0,-11,3,0,"water");
//// tropical-island wrong
C(0,0,0,16,1,"snow_block");E(0,7,0,7,6,7,"snow_block");E(0,16,0,5,5,5,"snow_block");E(0,23,0,4,4,4,"snow_block");
C(0,19,0,4.5,20,(x,y,z)=>(x+z)%2?"red_wool":"green_wool");F(-5,14,2,-5,19,3,"red_wool");C(0,27,0,5,27,cc("black"));C(0,28,0,3,32,cc("black"));C(0,28,0,3,28,cc("red"));
L(-4,23,0,-9,23,0,cc("orange"),.8,.3);two(s=>{S(-4,25,s*1.6,"coal_block");L(0,17,s*5,0,21,s*11,"dark_oak_wood");L(0,20,s*10,0,19,s*13,"dark_oak_wood");pine(9,2,s*10,11)});
for(const[x,y]of[[-5,17],[-5,14],[-7,9],[-7,6]])S(x,y,0,"coal_block");F(-9,2,8,-8,3,9,"blue_wool");
//// astronaut-planting plain
const w=cc("white");M(1,0,-1,2,6,1,w);F(-3,7,-1,3,13,1,w);F(-2,14,-2,2,18,2,w);F(-1,15,2,1,17,2,cc("black"));F(-2,8,-3,2,13,-2,cc("light_gray"));
F(-5,7,0,-4,13,1,w);F(4,12,0,7,13,1,w);F(8,0,1,8,22,1,cc("light_gray"));F(9,17,1,16,22,1,cc("red"));
//// simple-wooden good
F(0,0,0,8,0,8,"cobblestone");F(1,0,1,7,0,7,"spruce_planks");W(0,1,0,8,4,8,"oak_planks");four((a,b)=>F(4+a*4,0,4+b*4,4+a*4,4,4+b*4,"oak_log"));
GZ(-1,4,-1,9,9,"spruce","oak_planks");for(const z of[0,8])F(0,4,z,8,4,z,"oak_log[axis=x]");F(4,8,-1,4,8,9,"spruce_planks");door(4,1,8,"north");S(4,0,9,st("cobblestone","n"));
for(const x of[2,6]){F(x,2,8,x,3,8,"glass_pane");S(x,1,9,"spruce_slab[type=top]");S(x,2,9,"potted_poppy")}
S(4,4,9,"spruce_slab");S(4,3,9,HL);bed(1,1,1);S(2,1,1,"barrel");S(2,2,1,"lantern");S(7,1,1,"crafting_table");S(7,1,2,"chest[facing=west]");F(3,1,3,5,1,5,"red_carpet");
F(0,0,9,1,0,9,LV);F(7,0,9,8,0,9,LV);
//// eiffel-tower excellent
const m="brown_terracotta",d="spruce_planks",o=y=>15.5*Math.exp(-y/25)+.5,th=y=>max(2,5.4-y*.1);
const sym=(a,y,b,n)=>four((s,t)=>{S(s*rd(a),y,t*rd(b),n);S(s*rd(b),y,t*rd(a),n)});
rep(0,72,y=>{const a=rd(o(y)),b=y<44?max(0,rd(o(y)-th(y))):0;
 if(y<44){rep(b,a,i=>{for(const e of[a,b]){const edge=i==a||i==b,x=(i-b+y)%4==0||(a-i+y)%4==0;sym(i,y,e,edge?m:x?d:"spruce_fence")}})}
 else{rep(0,a,i=>sym(i,y,a,i==a?m:y%4==0?d:"spruce_fence"))}});
four((s,t)=>F(s*10,0,t*10,s*17,0,t*17,"stone_bricks"));
rep(0,100,i=>{const a=i*PI/200,x=cos(a)*10,y=rd(3+sin(a)*9);sym(x,y,o(y),m);if(y<13&&x<8)rep(y+1,13,j=>sym(x,j,o(j),"spruce_fence"))});
for(const[y,r]of[[14,11],[30,6]]){W(1-r,y-1,1-r,r-1,y-1,r-1,m);F(-r,y,-r,r,y,r,d);F(-r+5,y,-r+5,r-5,y,r-5,"air");W(-r,y+1,-r,r,y+1,r,"spruce_fence");
 if(y==14)W(-r,y+2,-r,r,y+2,r,"spruce_slab");sym(r,y+2,r,"lantern");rep(0,r,i=>sym(i,y-1,r,"spruce_slab[type=top]"),2)}
F(-2,71,-2,2,71,2,m);F(-3,72,-3,3,72,3,d);W(-3,73,-3,3,73,3,"spruce_fence");F(-1,73,-1,1,75,1,"glass");F(0,73,0,0,75,0,"glowstone");
HIP(-2,76,-2,2,2,"spruce");F(0,79,0,0,83,0,"spruce_fence");S(0,84,0,"lightning_rod");
//// moai-easter crude
for(const[x,h]of[[0,5],[4,8],[10,4]]){F(x,0,0,x+2,h,1,x==4?"dirt":"cobblestone");S(x,h,1,"white_wool");S(x+2,h,1,"white_wool");F(x+1,h-1,2,x+1,h-1,4,"oak_planks")}
//// storey-apartment plain
const w=cc("light_gray");W(0,0,0,16,16,10,w);rep(0,16,y=>F(0,y,0,16,y,10,w),4);
rep(0,12,y=>{for(const x of[2,11]){F(x,y+2,0,x+3,y+3,0,"glass");F(x,y+2,10,x+3,y+3,10,"glass");
 if(y){F(x-1,y,-2,x+4,y,-1,"smooth_stone");W(x-1,y+1,-2,x+4,y+1,0,"iron_bars");F(x-1,y+1,0,x+4,y+1,0,w)}}
 for(const x of[0,16])F(x,y+2,4,x,y+3,6,"glass")},4);door(8,1,0,"south");
//// rubik-cube excellent
const n=18,cols=["red","white","blue","orange","yellow","lime"];F(0,0,0,n,n,n,cc("black"));
const faces=[[0,0,1,0,0,4,2,0,0],[1,5,1,1,1,3,4,1,0],[2,2,3,4,2,2,2,1,5],[3,1,3,5,3,3,0,3,2],[4,4,2,3,4,0,4,4,5],[5,3,5,2,5,5,1,5,4]];
faces.forEach((f,q)=>f.forEach((c,i)=>{const u=i%3*6+1,v=floor(i/3)*6+1,b=cc(cols[c]),p=q<3?n:0;
 if(q==0||q==3)F(p,u,v,p,u+4,v+4,b);else if(q==1||q==4)F(u,p,v,u+4,p,v+4,b);else F(u,v,p,u+4,v+4,p,b)}));
for(const a of[0,n])for(const b of[0,n]){for(const c of[0,n])S(a,b,c,"air")}
//// open-umbrella wrong
const b=cc("blue"),w=cc("white");C(0,0,0,5,0,w);E(0,7,0,8,6,8,(x,y,z)=>y==7||(abs(y-7)==2&&(x+z)%3==0)?b:w);
C(0,13,0,4,13,"gold_block");E(0,14,0,3,1,3,b);E(0,16,0,1,1,1,"gold_block");L(7,5,0,11,7,0,w,2,1.4);L(11,7,0,14,13,0,w,1.4,.8);S(15,13,0,b);
rep(0,30,i=>{const a=PI/2+i*PI/30;E(-8+cos(a)*5.5,7+sin(a)*4,0,.8,.8,.8,b)});
C(8,0,13,5,0,w);C(8,1,13,2,1,w);C(8,2,13,3,4,w);C(8,5,13,3,5,b,2);C(8,4,13,2,4,"brown_terracotta");DZ(12,3,13,13,1,b,0);
//// campsite-tents crude
F(0,0,0,19,0,13,"lime_wool");F(2,1,2,6,2,5,"pink_wool");F(3,3,3,5,3,4,"pink_wool");S(4,1,5,"air");F(13,1,2,15,6,4,"cobblestone");S(14,7,3,"blue_wool");
F(8,1,8,11,1,11,"netherrack");F(9,2,9,10,4,10,"orange_wool");
//// ruined-stone hasty
F(-3,0,-3,10,1,15,"grass_block");W(0,2,0,7,5,12,"cobblestone");F(3,2,0,4,4,0,"air");F(4,4,7,7,5,12,"air");F(3,6,0,4,7,0,"mossy_cobblestone");F(-1,3,3,-1,5,4,"vine[east=true]");
//// floating-island tiny
S(0,1,0,"stone");C(0,2,0,1,2,"stone");C(0,3,0,2,3,"dirt");C(0,4,0,2.6,4,"grass_block");F(0,4,0,3,4,0,"water");F(3,0,0,3,3,0,"water");
S(-1,5,-1,"oak_log");C(-1,6,-1,1,6,LV);S(-1,7,-1,LV);S(0,5,2,"poppy");
//// nether-fortress partly-wrong
const q="quartz_bricks";F(-20,0,-13,20,0,13,"water");
F(-20,8,-2,20,9,2,q);rep(-20,20,x=>{const u=abs((x+24)%8-4);if(u>0)F(x,u==4?0:4+(4-u),-2,x,7,2,q);two(s=>S(x,10,s*2,x%2?"diorite_wall":q))});
for(const x of[-13,0,13]){const r=x?3:5,h=x?17:22;F(x-r,0,-r,x+r,h,r,q);F(x-r,10,-1,x+r,13,1,"air");W(x-r-1,h,-r-1,x+r+1,h,r+1,"smooth_quartz");
 HIP(x-r-1,h+1,-r-1,x+r+1,r+1,"prismarine_brick");two(s=>{for(const d of[-2,2]){F(x+d/(x?2:1),h-4,s*r,x+d/(x?2:1),h-2,s*r,"blue_stained_glass")}
 F(x,10,s*r,x,12,s*r,"blue_stained_glass");four((a,b)=>S(x+a*(r+1),h-1,b*(r+1),"soul_lantern[hanging=true]"))})}
//// outdoor-swimming excellent
const q="smooth_quartz";F(-19,0,-12,17,3,14,"smooth_sandstone");F(-19,3,-12,17,3,14,(x,y,z)=>z>8?"birch_planks":(x+z)%2?"smooth_sandstone":"cut_sandstone");
F(-12,0,-7,13,3,7,q);F(-11,0,-6,12,0,6,cc("light_blue"));F(-11,1,-6,12,3,6,"water");for(const z of[-4,0,4])F(-9,0,z,10,0,z,cc("blue"));
for(const z of[-2,2])F(-3,4,z,12,4,z,x=>x%2?"red_carpet":"white_carpet");rep(0,2,i=>F(12-i,1,4,12-i,3-i,6,q));
two(s=>F(-15,4,s,-15,8,s,"quartz_pillar"));F(-16,9,-1,-13,9,1,q);F(-12,9,-1,-7,9,0,"prismarine_brick_slab[type=top]");two(s=>F(-16,10,s,-13,10,s,"iron_bars"));
F(-16,4,0,-16,8,0,"quartz_pillar");F(-17,4,0,-17,9,0,"ladder[facing=west]");S(-13,4,-4,q);F(-13,5,-4,-9,5,-4,"quartz_slab");
for(const x of[-6,8]){F(x,1,-6,x,3,-6,"ladder[facing=south,waterlogged=true]");two(s=>F(x+s,4,-7,x+s,5,-7,"iron_bars"))}
[[-9,"red"],[1,"yellow"],[11,"blue"]].forEach(([x,c])=>{F(x,4,11,x,8,11,"birch_fence");const f=(i,y,z)=>floor(atan2(z-11,i-x)*4/PI+8.5)%2?c+"_wool":"white_wool";
 C(x,8,11,3,8,f,1.5);C(x,9,11,2,9,f);two(s=>{S(x+s*2,4,12,st("quartz","s"));F(x+s*2,4,10,x+s*2,4,11,"quartz_slab")})});
W(-19,4,-12,17,4,14,(x,y,z)=>z==-12?"flowering_azalea_leaves[persistent=true]":"birch_fence");F(17,4,0,17,4,1,"air");
for(const[x,z]of[[-17,-10],[15,-10]]){F(x,4,z,x,11,z,"jungle_log");rep(0,7,i=>{const a=cos(i*PI/4),b=sin(i*PI/4);L(x,12,z,x+a*3,12,z+b*3,LV);S(x+a*4,11,z+b*4,LV)})}
four((a,b)=>F(1+a,4,-10+b,1+a,6,-10+b,"birch_fence"));F(0,7,-11,2,7,-9,cc("red"));S(1,8,-10,st("quartz","n"));
C(-4,4,4,1,4,cc("pink"),0);four((a,b)=>S(a>0?17:-19,5,b>0?14:-12,"lantern"));
//// red-dragon excellent
const r=mix(cc("red"),cc("red"),"red_wool","nether_wart_block"),d="red_nether_bricks",h="bone_block",o="orange_terracotta";
E(0,10,0,4,4.5,8,(x,y,z)=>y<9&&abs(x)<3?(z%2?o:"yellow_terracotta"):r());
const path=(p,belly)=>p.slice(1).forEach((b,i)=>{const a=p[i];if(belly)L(a[0],a[1]-1,a[2]+1,b[0],b[1]-1,b[2]+1,o,a[3]-.8,b[3]-.8);
 L(a[0],a[1],a[2],b[0],b[1],b[2],r,a[3],b[3]);if(!belly)F(b[0],b[1]+b[3],b[2],b[0],b[1]+b[3]+2,b[2],cc("black"))});
path([[0,11,6,3.4],[0,15,10,2.6],[0,20,11,2.1],[0,23,13,2]],1);
path([[0,10,-6,3],[0,8,-11,2.4],[2,6,-16,1.9],[6,5,-20,1.5],[11,6,-22,1.1],[15,8,-21,.8],[18,10,-19,.6]]);E(19,11,-18,2,0,2,d);
E(0,24,15,2.6,2.4,3,r);F(-1,23,17,1,24,22,r);L(0,21,15,0,20,21,o,1);F(0,22,17,0,22,20,"magma_block");
rep(-6,6,z=>F(0,14,z,0,16+(abs(z)<4),z,cc("black")),3);for(const[y,z]of[[18,8],[21,9],[24,10]])F(0,y,z,0,y+1,z-1,cc("black"));
two(s=>{S(s*2,25,17,"glowstone");F(s*2,26,16,s*2,26,17,d);S(s,25,22,d);S(s,22,22,h);S(s,22,20,h);L(s*2,26,14,s*3,28,11,h,.7,.3);L(s*3,28,11,s*3,30,9,h);
 for(const z of[-5,5]){L(s*3,9,z,s*5,5,z+(z<0?2:-1),r,z<0?2.4:1.7,1.4);L(s*5,5,z+(z<0?2:-1),s*5,1,z,r,1.2,1);F(s*4,0,z-1,s*6,0,z+2,d);S(s*4,0,z+3,h);S(s*6,0,z+3,h)}
 const w=[15,25,5],tips=[[32,28,0],[29,20,-7],[21,16,-10],[12,13,-9],[3,13,-4],[3,13,4]];
 rep(0,4,i=>rep(0,40,j=>{const t=j/40,k=i<4?1-.2*sin(t*PI):1,p=w.map((v,n)=>v+(tips[i][n]*(1-t)+tips[i+1][n]*t-v)*k);L(s*w[0],w[1],w[2],s*p[0],p[1],p[2],"red_terracotta")}));
 tips.slice(0,4).forEach(p=>L(s*15,25,5,s*p[0],p[1],p[2],d,.8,.4));L(s*3,13,4,s*15,25,5,r,1.5,1);L(s*15,26,5,s*15,28,7,h)});
L(0,22,23,0,19,30,mix("orange_stained_glass","shroomlight","yellow_stained_glass"),.5,2);
//// ferris-wheel good
const w=cc("white"),cs=["red","orange","yellow","lime","cyan","blue","purple","pink"];F(-6,0,-12,6,0,12,"smooth_stone");
two(s=>{DX(s*3,s*3,23,0,15,w,14);DX(s*3,s*3,23,0,7,cc("light_blue"),6);two(t=>L(s*5,23,0,s*5,1,t*10,cc("gray"),.8));F(s*5,9,-6,s*5,9,6,cc("gray"));DX(s*4,s*6,23,0,1.5,"gold_block")});
F(-5,23,0,5,23,0,"iron_block");cs.forEach((c,i)=>{const z=rd(cos(i*PI/4)*15),y=23+rd(sin(i*PI/4)*15);
 two(s=>{L(s*3,23,0,s*3,y,z,w);S(s*4,y,z,"glowstone")});F(-3,y,z,3,y,z,"iron_block");S(0,y-1,z,"chain");
 F(-1,y-2,z-2,1,y-2,z+2,cc(c));F(-1,y-6,z-2,1,y-5,z+2,cc(c));F(0,y-5,z-1,0,y-5,z+1,"air");four((a,b)=>F(a,y-4,z+b*2,a,y-3,z+b*2,"birch_fence"))});
F(7,0,-2,7,0,2,st("stone","w"));four((a,b)=>{F(a*6,1,b*12,a*6,3,b*12,"oak_fence");S(a*6,4,b*12,"lantern")});
//// stave-church excellent
F(-16,0,-20,16,0,18,"dirt");F(-16,1,-20,16,1,18,mix("grass_block","grass_block","grass_block","moss_block"));const p="dark_oak_planks",l="dark_oak_log",sw=(x,y,z)=>(x+z)%2?p:"stripped_dark_oak_log";
F(-7,2,-9,7,2,9,"cobblestone");W(-7,3,-9,7,3,9,p);W(-7,4,-9,7,5,9,(x,y,z)=>(x+z)%2?"dark_oak_fence":l);HIP(-8,6,-10,8,10,"spruce",3);
W(-5,3,-7,5,10,7,sw);HIP(-6,11,-8,6,8,"spruce",3);W(-3,11,-5,3,16,5,sw);four((a,b)=>{F(a*5,3,b*7,a*5,10,b*7,l);F(a*3,11,b*5,a*3,16,b*5,l)});
const steep=(r,y,a,b)=>{rep(0,r,i=>two(s=>{const x=s*(r-i),Y=y+i*2;if(i)F(x,Y-1,a,x,Y-1,b,p);F(x,Y,a,x,Y,b,x?st("dark_oak",s>0?"w":"e"):p);
 if(i)for(const z of[a+1,b-1])F(x,y,z,x,Y-1,z,sw)}))};
const drag=(y,z,s)=>{S(0,y,z,st("dark_oak",s>0?"n":"s",1));S(0,y+1,z,p);S(0,y+1,z+s,st("dark_oak",s>0?"n":"s",1));S(0,y+2,z+s,p);S(0,y+2,z+2*s,"dark_oak_slab[type=top]")};
steep(4,16,-6,6);two(s=>{drag(24,s*7,s);rep(-3,3,z=>S(s*3,15,z,"glass_pane"),3);rep(-4,4,z=>S(s*5,9,z,"glass_pane"),4);S(0,18,s*5,"glass_pane")});
F(-2,21,-2,2,26,2,sw);F(-2,25,0,2,26,0,"dark_oak_fence");HIP(-3,27,-3,3,3,"spruce",2);F(-1,28,-1,1,31,1,p);HIP(-2,32,-2,2,2,"dark_oak");F(0,34,0,0,37,0,p);
F(0,38,0,0,41,0,"dark_oak_fence");F(-1,40,0,1,40,0,"dark_oak_fence");
F(-2,2,9,2,2,12,"cobblestone");M(2,3,12,2,6,12,l);steep(3,6,8,13);F(-1,3,8,1,5,11,"air");door(0,3,7,"north","spruce");S(0,5,12,HL);F(-1,2,13,1,2,13,st("cobblestone","n"));
F(0,13,13,0,15,13,"dark_oak_fence");F(-1,14,13,1,14,13,"dark_oak_fence");C(0,2,-11,3,7,sw);K(0,8,-11,4,7,"spruce_planks");
rep(-2,4,z=>M(2,3,z,4,3,z,st("spruce","s")),2);F(-1,3,-5,1,3,-5,"polished_andesite");S(0,4,-5,"candle");F(-1,1,14,1,1,18,"gravel");
W(-15,2,-19,15,2,17,"mossy_cobblestone_wall");F(-1,2,17,1,2,17,"air");rep(-4,8,z=>{S(12,2,z,"stone_bricks");S(12,3,z,"stone_brick_wall")},4);pine(-12,2,-14,13);pine(12,2,-15,10);
//// butcher-shop crude
F(-2,0,-2,17,0,10,"stone");W(0,1,0,5,8,4,"red_wool");F(0,9,0,5,9,4,"dirt");F(2,1,4,2,2,4,"air");S(4,6,4,"glass");F(1,4,5,3,4,5,"pink_wool");
rep(7,15,x=>{S(x,1,0,"oak_fence");S(x,1,8,"oak_fence")},2);F(10,1,4,11,1,4,"pink_wool");
//// football-pitch crude
F(0,0,0,21,1,7,"green_terracotta");F(8,2,0,8,2,7,"white_wool");F(0,2,2,0,9,2,"oak_log");F(0,2,5,0,9,5,"oak_log");F(0,9,2,0,9,5,"oak_log");F(20,2,1,20,4,5,"iron_block");F(12,2,3,13,3,4,"black_wool");
//// blacksmith-forge excellent
F(-4,0,-4,21,0,15,(x,y,z)=>x>7&&x<19&&z>-1&&z<13||z>9&&abs(x-4)<2?mix("gravel","cobblestone","andesite","coarse_dirt")():"grass_block");
const s=mix("stone_bricks","cobblestone","stone_bricks","cracked_stone_bricks"),l="spruce_log";
F(0,0,0,8,0,8,"spruce_planks");W(0,1,0,8,4,8,s);F(0,5,0,8,5,8,"spruce_planks");W(0,6,0,8,8,8,"white_terracotta");W(0,5,0,8,5,8,"stripped_spruce_wood");
four((a,b)=>F(4+a*4,1,4+b*4,4+a*4,8,4+b*4,l));GZ(-1,8,-1,9,9,"deepslate_tile","white_terracotta");F(4,12,-1,4,12,9,"deepslate_tiles");
for(const z of[0,8]){F(4,6,z,4,11,z,l);F(1,9,z,7,9,z,"spruce_log[axis=x]");for(const x of[2,6]){F(x,2,z,x,3,z,"glass_pane");F(x,6,z,x,7,z,"glass_pane");S(x,5,z?9:-1,st("spruce",z?"n":"s",1))}}
F(0,2,3,0,3,5,"glass_pane");F(0,6,3,0,7,5,"glass_pane");door(4,1,8,"north","spruce");S(4,4,9,"spruce_slab");S(4,3,9,HL);F(8,1,4,8,2,4,"air");
F(9,1,0,17,4,0,s);for(const z of[0,6])F(17,1,z,17,4,z,l);F(9,4,6,17,4,6,"spruce_log[axis=x]");GX(9,5,-1,18,7,"spruce");F(17,5,0,17,5,6,"spruce_log[axis=z]");F(17,6,3,17,8,3,l);
F(11,1,-1,15,5,2,"bricks");F(12,2,1,14,3,2,"air");F(12,1,1,14,1,1,"lava");F(12,2,2,14,2,2,"iron_bars");F(12,6,-1,14,14,1,"bricks");W(12,15,-1,14,15,1,"stone_brick_wall");S(13,15,0,"campfire");
rep(0,2,i=>S(13+i,17+i,0,"cobweb"));F(11,0,8,16,0,12,"stone");W(11,1,8,16,1,12,"polished_blackstone_bricks");F(12,1,9,15,1,11,"lava");
four((a,b)=>S(13.5+a*2.5,2,10+b*2,"polished_blackstone_wall"));S(13,1,5,"anvil");S(16,1,4,"water_cauldron[level=3]");S(10,1,1,"blast_furnace[facing=south,lit=true]");
S(10,1,6,"smithing_table");S(16,1,1,"grindstone[face=floor]");S(10,3,6,HL);S(16,3,6,HL);F(19,1,1,20,1,3,"coal_block");S(19,2,2,"raw_iron_block");
F(-2,1,1,-1,2,2,"oak_log[axis=z]");S(7,1,9,"barrel");S(8,1,10,"barrel");bed(1,6,1);F(7,1,1,7,5,1,"ladder[facing=south]");S(1,1,1,"chest");S(2,1,1,"crafting_table");F(0,1,9,1,1,9,LV);
//// snowy-cabin partly-wrong
F(0,0,0,12,0,11,"mossy_cobblestone");W(0,1,0,12,5,8,(x,y,z)=>z==0||z==8?"jungle_log[axis=x]":"jungle_log[axis=z]");GX(-1,5,-1,13,9,"bamboo_mosaic","jungle_planks");
four((a,b)=>F(6+a*6,1,4+b*4,6+a*6,5,4+b*4,"stripped_jungle_log"));door(6,1,8,"north","jungle");
for(const x of[2,9])for(const z of[0,8])F(x,2,z,x+1,3,z,"glass_pane");for(const x of[0,12])F(x,2,3,x,3,5,"glass_pane");
F(0,1,11,12,1,11,"jungle_fence");F(5,1,11,7,1,11,"air");for(const x of[0,4,8,12])F(x,1,11,x,4,11,"jungle_fence");F(-1,5,10,13,5,12,"bamboo_mosaic_slab");
F(5,0,12,7,0,12,st("jungle","n"));F(10,1,1,10,11,2,"cobblestone");bed(1,1,1,"lime");tree(-5,0,3,6);F(13,0,1,13,1,7,"flowering_azalea_leaves[persistent=true]");
//// sitting-orange tiny
F(-3,0,-3,3,0,3,"grass_block");const o="orange_wool";F(-1,1,-2,1,2,0,o);F(-1,3,-1,1,3,0,o);M(1,1,1,1,1,1,"white_wool");F(0,2,0,0,3,0,"white_wool");
F(-1,4,-1,1,5,1,o);M(1,6,0,1,6,0,o);M(1,5,1,1,5,1,"lime_wool");S(0,4,1,"pink_wool");F(0,1,-3,2,1,-3,o);S(2,2,-3,"white_wool");
//// brick-clock ordinary
F(-5,0,-5,5,0,5,"stone_bricks");W(-4,1,-4,4,26,4,"bricks");for(const y of[8,17,26])W(-4,y,-4,4,y,4,"stone_bricks");
two(s=>{DZ(0,22,s*4,s*4,3,cc("white"));DX(s*4,s*4,22,0,3,cc("white"));F(0,22,s*4,0,24,s*4,cc("black"));S(1,22,s*4,cc("black"));
 F(s*4,22,0,s*4,24,0,cc("black"));S(s*4,22,1,cc("black"));F(0,11,s*4,0,13,s*4,"glass");F(s*4,11,0,s*4,13,0,"glass")});
rep(0,5,i=>F(i-5,27+i,i-5,5-i,27+i,5-i,"dark_oak_planks"));S(0,33,0,"gold_block");door(0,1,-4,"south");
//// leaning-tower excellent
const w=mix("calcite","smooth_quartz","quartz_block"),q="smooth_quartz",k=.11;
const P=(x,y,z,n)=>S(x+rd(y*k),y,z,n),ring=(y,r,n,i=-1)=>C(rd(y*k),y,0,r,y,n,i);
C(0,0,0,11,0,"smooth_stone");ring(1,9,"polished_diorite");
rep(2,9,y=>ring(y,7,y==5?"polished_diorite":w,5));rep(0,15,i=>{const a=i*PI/8;rep(2,8,y=>P(rd(cos(a)*8),y,rd(sin(a)*8),"quartz_pillar"))});ring(9,8,q,5);
rep(0,5,t=>{const b=10+t*6,o=rd((b+2)*k);C(o,b,0,8.6,b,q,3);C(o,b+1,0,5,b+5,mix("polished_andesite","light_gray_concrete","diorite"),3.6);C(o,b+5,0,8,b+5,w,6.5);
 rep(0,15,i=>{const a=i*PI/8,x=o+rd(cos(a)*7.7),z=rd(sin(a)*7.7);F(x,b+1,z,x,b+3,z,"diorite_wall");S(x,b+4,z,"chiseled_quartz_block")});
 two(s=>{F(o+s*5,b+1,0,o+s*5,b+3,0,"air");F(o,b+1,s*5,o,b+3,s*5,"air")})});
C(5,46,0,8.6,46,q);C(5,47,0,8,47,"iron_bars",6.8);C(5,47,0,5,52,w,3.7);
rep(0,7,i=>{const a=i*PI/4;rep(48,50,y=>L(5+cos(a)*3,y,sin(a)*3,5+cos(a)*6,y,sin(a)*6,"air"));S(5+cos(a)*4.5,50,sin(a)*4.5,"bell[attachment=ceiling]")});
C(6,53,0,6,53,q);C(6,54,0,5,54,"diorite_wall",4);F(6,54,0,6,59,0,"iron_bars");F(7,58,0,9,59,0,"red_wool");
F(-1,2,6,1,5,8,"air");F(-1,2,6,1,5,6,"dark_oak_planks");door(0,2,6,"north","dark_oak");F(-1,1,10,1,1,10,st("quartz","n"));
//// saint-basil ordinary
F(-17,0,-17,17,0,17,"stone_bricks");F(-11,1,-11,11,7,11,"bricks");W(-11,7,-11,11,7,11,"quartz_block");
const t=(x,z,h,a,b)=>{C(x,8,z,2,h,"bricks");C(x,h,z,2,h,"quartz_block");const f=(i,y)=>y%2?a+"_wool":b+"_wool";E(x,h+4,z,3,3,3,f);K(x,h+7,z,1,3,f);F(x,h+10,z,x,h+11,z,"gold_block")};
t(-8,-8,13,"green","yellow");t(8,-8,15,"blue","white");t(-8,8,15,"red","white");t(8,8,13,"green","red");
C(0,8,0,4,20,"bricks");K(0,21,0,4,10,"white_terracotta");E(0,31,0,2,2,2,"gold_block");F(0,33,0,0,37,0,"gold_block");F(-1,36,0,1,36,0,"gold_block");
F(-1,1,10,1,4,11,"air");for(const x of[-7,-4,4,7])two(s=>F(x,3,s*11,x,5,s*11,"glass"));
//// yellow-submarine busy
const y=cc("yellow");E(0,7,0,15,5,5,mix(y,y,y,"gold_block","sponge","yellow_wool"));E(17,9,2,4,4,4,"light_blue_stained_glass");F(-2,10,1,5,16,6,y);F(-3,17,-1,4,17,4,cc("red"));
F(0,20,-2,0,25,-2,"iron_block");F(2,26,-2,5,26,-2,"iron_block");S(7,26,-2,"glass");rep(-12,12,x=>{DZ(x,7+x/6,7,7,1,cc("orange"),0);DX(x,x,7,-5,1,"diamond_block")},6);
F(-17,2,-2,-13,15,-2,cc("orange"));F(-15,6,0,-12,6,11,cc("red"));F(-23,10,-4,-23,10,4,"copper_block");F(-27,10,0,-19,10,0,"copper_block");L(-8,0,-8,8,5,8,cc("gray"),1);
rep(0,40,i=>S(R()*50-28,R()*22,R()*20-10,mix("glass","blue_stained_glass","prismarine","sea_lantern")));
//// mine-entrance wrong
const h=(x,y)=>y%2?"spruce_planks":"dark_oak_planks";
rep(-15,15,z=>rep(0,5,y=>{const b=(2+y*.6)*(1-(abs(z)/(12+y*.7))**3);if(b>=0){F(-b,y,z,b,y,z,h);if(y>3&&b>1.5)F(1-b,y,z,b-1,y,z,"air")}}));
two(s=>{L(0,5,s*15,0,11,s*17,"dark_oak_wood",.8);rep(-8,8,z=>{S(s*6,5,z,z%4?cc("yellow"):cc("red"));S(s*5,5,z,"spruce_planks");L(s*5,4,z+1,s*10,0,z,"oak_fence")},2)});
F(0,12,-20,0,13,-16,"dark_oak_planks");S(0,14,-17,"gold_block");F(0,3,0,0,23,0,"spruce_log");F(-8,21,-1,8,21,-1,"spruce_log[axis=x]");
rep(9,20,y=>rep(-7,7,x=>S(x,y,-1-2*sin((y-8)/13*PI),floor((x+7)/3)%2?"white_wool":"red_wool")));rep(-8,8,z=>F(-3,4,z,3,4,z,"oak_slab"),4);
//// yellow-rubber wrong
const r=cc("red"),w=cc("white");rep(0,13,y=>C(0,y,0,5.5-y*.12,y,"mushroom_stem",3));C(0,0,0,5,0,"spruce_planks");
E(0,12,0,11,8,11,(x,y,z)=>y<12?0:y==12?"smooth_sandstone":sin(x*.7)+sin(z*.7+1)+sin(y*.8)>1.5?w:r);
F(4,1,0,6,2,0,"air");door(4,1,0,"west","spruce");F(6,0,-1,7,0,1,"cobblestone");F(5,4,-1,7,4,1,"spruce_slab");S(6,3,1,HL);
two(s=>{F(-1,5,s*4,0,6,s*5,"yellow_stained_glass");S(s*8,11,3,HL)});F(4,7,0,5,8,0,"yellow_stained_glass");F(-5,17,3,-4,23,4,"cobblestone");S(-5,24,3,"campfire");
F(7,0,9,7,3,9,"mushroom_stem");E(7,4,9,2,1,2,"red_mushroom_block");
//// cartographer-house hasty
F(-2,0,-2,8,0,9,"grass_block");W(0,1,0,6,4,7,"oak_planks");rep(0,2,i=>F(i,5+i*2,0,6-i,6+i*2,7,"spruce_planks"));F(3,1,0,3,2,0,"air");S(3,1,5,"cartography_table");
//// chess-knight tiny
const k=cc("black");C(0,0,0,2,0,"polished_blackstone");F(-1,1,-1,1,1,1,k);F(-1,2,0,1,2,0,k);F(-1,3,0,0,6,0,k);F(1,5,0,2,5,0,k);
S(1,6,0,st("blackstone","w"));S(2,4,0,"blackstone_slab[type=top]");S(1,3,0,st("blackstone","w"));S(-1,7,0,st("blackstone","e"));F(-2,4,0,-2,6,0,"blackstone_wall");
//// roller-coaster wrong
F(-16,0,-21,16,1,21,"sand");const q="smooth_quartz";rep(0,2,i=>F(-13+i,2+i,-18+i,13-i,2+i,18-i,q));
const col=(x,z)=>{F(x,5,z,x,13,z,"quartz_pillar");C(x,5,z,1,5,"quartz_slab");S(x,5,z,q);F(x-1,13,z-1,x+1,13,z+1,"quartz_slab[type=top]");S(x,13,z,"chiseled_quartz_block")};
rep(-14,14,z=>two(s=>col(s*10,z)),4);rep(-6,6,x=>two(s=>col(x,s*14)),4);W(-5,5,-9,5,13,9,"quartz_bricks");F(-1,5,9,1,9,9,"air");
F(-11,14,-15,11,15,15,q);W(-11,15,-15,11,15,15,(x,y,z)=>(x+z)%2?"chiseled_quartz_block":cc("blue"));
rep(0,12,i=>{const y=16+floor(i/2);M(12-i,16,-15,12-i,y,15,q);M(12-i,y,-16,12-i,y,16,q);M(12-i,y+1,-16,12-i,y+1,16,i%2?"bricks":"brick_slab")});
two(s=>{S(s*5,5,16,"campfire");F(-2,18,s*16,2,18,s*16,"gold_block")});
//// burj-khalifa good
const g=(x,y,z)=>y%16==15?cc("gray"):y%3==0?"iron_block":(x+z)%2?"light_blue_stained_glass":cc("light_blue");
C(0,0,0,17,0,"smooth_stone");rep(0,2,w=>rep(0,4,i=>{const a=w*PI*2/3+.5,d=12-i*2.3,x=rd(cos(a)*d),z=rd(sin(a)*d),h=10+i*13+w*4,r=i<4?2.5:2;
 C(x,1,z,r,h,g);C(x,1,z,r-1,h,cc("light_gray"));C(x,h+1,z,r,h+1,"iron_block")}));
C(0,1,0,2.5,76,g);C(0,77,0,2,82,g);C(0,83,0,1,91,"iron_block");F(0,92,0,0,98,0,"iron_block");F(0,99,0,0,105,0,"iron_bars");
rep(0,2,w=>{const a=w*PI*2/3+.5+PI/3,x=rd(cos(a)*11),z=rd(sin(a)*11);C(x,0,z,3,0,"water");E(x/2,1,z/2,2,1,2,"glass");S(x*1.4,1,z*1.4,LV)});
//// school-bell ordinary
F(0,0,0,16,0,10,"stone_bricks");W(0,1,0,16,5,10,"bricks");GX(-1,6,-1,17,11,"dark_oak","bricks");door(8,1,10,"north");
for(const x of[2,5,10,13])for(const z of[0,10])F(x,2,z,x+1,3,z,"glass");F(7,11,4,9,12,6,"white_wool");four((a,b)=>F(8+a,13,5+b,8+a,14,5+b,"oak_fence"));
F(7,15,4,9,15,6,"dark_oak_planks");S(8,14,5,"bell[attachment=ceiling]");F(1,2,3,1,3,7,"black_wool");rep(4,12,x=>S(x,1,5,"oak_stairs"),2);
F(19,0,0,30,0,12,"sand");W(19,1,0,30,1,12,"oak_fence");for(const x of[21,27])F(x,1,3,x,5,3,"oak_log");F(21,5,3,27,5,3,"oak_log");
for(const x of[23,25]){F(x,3,3,x,4,3,"chain");S(x,2,3,"oak_slab")}F(22,1,9,22,4,9,"red_wool");L(23,4,9,26,1,9,"yellow_wool");F(21,1,9,21,4,9,"ladder[facing=west]");
//// cannon-wheels busy
L(0,7,-8,0,12,9,mix("iron_block",cc("black"),"deepslate","coal_block"),3,2);DZ(0,9,11,12,3,"gold_block",2);DZ(1,10,-2,-2,4,"copper_block",3);
F(-3,2,-12,3,3,2,mix("oak_planks","spruce_planks","acacia_planks"));DZ(-7,5,0,0,5,"dark_oak_log",4);DX(8,8,7,2,5,"dark_oak_log",4);
F(8,2,0,8,10,0,"oak_fence");F(8,5,-5,8,5,5,"oak_fence");F(-7,0,1,-7,9,1,"oak_fence");F(-9,4,-3,5,4,-3,"iron_bars");
for(const[x,y,z]of[[12,1,-9],[14,1,-8],[13,1,-5],[17,1,-9],[14,6,-7],[16,9,-7]])E(x,y,z,1,1,1,mix("obsidian","coal_block"));
F(-8,2,-10,-7,3,-9,"tnt");S(0,14,-9,"torch");rep(0,30,i=>S(R()*9-4,12+R()*8,13+R()*8,mix("cobweb","orange_wool","glowstone","white_wool")));
//// united-states tiny
F(-4,0,-3,4,0,3,"grass_block");const q="quartz_block";F(-3,1,-1,3,2,0,q);M(3,1,1,3,2,1,q);F(-1,1,1,1,2,1,"diorite_wall");F(-1,3,-1,1,3,1,q);
C(0,4,0,1,4,"quartz_pillar");C(0,5,0,1,5,"quartz_slab");S(0,5,0,q);S(0,6,0,"end_rod");F(-1,1,2,1,1,2,"quartz_slab");M(2,2,0,2,2,0,"glass");
//// medieval-market wrong
const w=cc("white"),r=cc("red");C(0,0,0,9,0,cc("gray"));C(0,5,0,4,28,(x,y)=>y==12||y==25?r:w);rep(0,10,i=>C(0,29+i,0,4*Math.sqrt(1-i/10)*(1-i/25),29+i,r));
C(0,2,0,3,2,"blackstone");C(0,3,0,2,4,"blackstone");rep(0,4,i=>two(s=>{F(s*(4+i),max(1,5-i),0,s*(4+i),14-i*2,0,r);F(0,max(1,5-i),s*(4+i),0,14-i*2,s*(4+i),r)}));
for(const y of[16,21]){DZ(0,y,4,4,2,"iron_block");DZ(0,y,4,4,1,"light_blue_stained_glass")}
F(10,0,-2,14,0,2,cc("gray"));four((a,b)=>F(12+a*2,1,b*2,12+a*2,28,b*2,cc("orange")));rep(4,28,y=>{W(10,y,-2,14,y,2,cc("orange"));two(s=>L(10,y-4,s*2,14,y,s*2,"iron_bars"))},4);
F(5,24,-1,10,24,1,"smooth_stone");S(12,29,2,"redstone_lamp");
//// haunted-mansion plain
F(-4,0,-4,26,0,16,"podzol");const d="dark_oak_planks";W(0,1,0,17,9,10,d);F(0,5,0,17,5,10,d);GX(-1,9,-1,18,11,"deepslate_tile",d);door(8,1,10,"north","dark_oak");
for(const x of[2,5,11,14])for(const y of[2,6])for(const z of[0,10])F(x,y,z,x,y+1,z,"black_stained_glass");
rep(0,4,i=>{const x=18+[0,0,1,2,1][i];F(x,1+i*4,4,x+4,4+i*4,8,"cobbled_deepslate");F(x+2,2+i*4,8,x+2,3+i*4,8,"black_stained_glass")});HIP(18,21,3,24,9,"deepslate_tile");
//// igloo-entrance wrong
const g=cc("green"),k=cc("black"),y=cc("yellow");F(-2,3,-6,2,5,9,g);F(-2,6,1,2,8,9,g);F(-2,4,10,2,7,10,"iron_bars");M(2,8,10,2,8,10,"glowstone");
F(-3,6,-6,3,7,0,g);four((a,b)=>F(a*3,8,-3+b*3,a*3,12,-3+b*3,k));F(-2,8,0,2,12,0,"glass");M(3,8,-5,3,12,-1,"glass");F(-2,8,-6,2,12,-6,"glass");F(-4,13,-7,4,13,1,y);
S(0,8,-4,st("blackstone","n"));F(2,9,6,2,14,6,"polished_blackstone_wall");S(-3,14,0,"orange_stained_glass");
two(s=>{DX(s*4,s*6,4,-4,4,k);DX(s*6,s*6,4,-4,2,y);DX(s*3,s*4,2,7,2,k);DX(s*4,s*4,2,7,1,y);F(s*4,9,-7,s*6,9,-1,g);F(s*2,7,2,s*2,7,8,y)});F(0,3,-10,0,3,-7,"iron_block");
