const {abs,sin,cos,PI,round,floor,ceil,sqrt,hypot,max,min,atan2}=Math, rnd=Math.random;
const R=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const S=(x,y,z,n)=>{if(typeof n=="function")n=n(round(x),round(y),round(z));if(n)safeSetBlock(round(x),round(y),round(z),n)};
const F=(a,b,c,d,e,f,n)=>{const p=[min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f)].map(v=>round(v));
 if(typeof n=="function")R(p[0],p[3],x=>R(p[1],p[4],y=>R(p[2],p[5],z=>S(x,y,z,n))));else safeFill(p[0],p[1],p[2],p[3],p[4],p[5],n)};
const W=(a,b,c,d,e,f,n)=>{F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)};
const mix=(...a)=>()=>a[floor(rnd()*a.length)], K=c=>c+"_concrete";
const st=(m,d,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[d]},half=${t?"top":"bottom"}]`;
const E=(x,y,z,a,b,c,n,lo=-999)=>F(x-a-1,max(lo,y-b-1),z-c-1,x+a+1,y+b+1,z+c+1,(i,j,k)=>hypot((i-x)/(a+.3),(j-y)/(b+.3),(k-z)/(c+.3))<=1&&n&&(n.call?n(i,j,k):n));
const C=(x,z,r,y,Y,n,t=999)=>F(x-r-1,y,z-r-1,x+r+1,Y,z+r+1,(i,j,k)=>{const d=hypot(i-x,k-z);return d<=r+.4&&d>r+.4-t&&(n.call?n(i,j,k):n)});
const cone=(x,z,r,y,h,n)=>R(0,h,i=>C(x,z,r*(1-i/h),y+i,y+i,n));
const DZ=(x,y,r,z,Z,n,t=999)=>F(x-r-1,y-r-1,z,x+r+1,y+r+1,Z,(i,j)=>{const d=hypot(i-x,j-y);return d<=r+.4&&d>r+.4-t&&n});
const DX=(z,y,r,x,X,n,t=999)=>F(x,y-r-1,z-r-1,X,y+r+1,z+r+1,(i,j,k)=>{const d=hypot(k-z,j-y);return d<=r+.4&&d>r+.4-t&&n});
const L=(a,b,c,d,e,f,n,r=0)=>{const m=ceil(max(abs(d-a),abs(e-b),abs(f-c),1));
 R(0,m,i=>{const x=a+(d-a)*i/m,y=b+(e-b)*i/m,z=c+(f-c)*i/m;r?E(x,y,z,r,r,r,n):S(x,y,z,n)})};
const P4=(a,c,d,f,g)=>{g(a,c);g(d,c);g(a,f);g(d,f)}, pm=f=>{f(1);f(-1)};
const rim=(a,c,d,f,y,m,t)=>{F(a,y,c,a,y,f,st(m,"e",t));F(d,y,c,d,y,f,st(m,"w",t));F(a,y,c,d,y,c,st(m,"s",t));F(a,y,f,d,y,f,st(m,"n",t))};
const hip=(a,c,d,f,y,m)=>{for(;a<d&&c<f;a++,c++,d--,f--,y++)rim(a,c,d,f,y,m);if(a<=d&&c<=f)F(a,y,c,d,y,f,m+"_slab")};
const GX=(a,c,d,f,y,m,w)=>{for(let i=0;c<=f;c++,f--,y++,i++){if(w&&i)for(const x of[a+1,d-1])F(x,y,c,x,y,f,w);
 if(w&&!i)W(a+1,y,c+1,d-1,y,f-1,w);if(c==f)F(a,y,c,d,y,c,m+"_slab");else{F(a,y,c,d,y,c,st(m,"s"));F(a,y,f,d,y,f,st(m,"n"))}}};
const GZ=(a,c,d,f,y,m,w)=>{for(let i=0;a<=d;a++,d--,y++,i++){if(w&&i)for(const z of[c+1,f-1])F(a,y,z,d,y,z,w);
 if(w&&!i)W(a+1,y,c+1,d-1,y,f-1,w);if(a==d)F(a,y,c,a,y,f,m+"_slab");else{F(a,y,c,a,y,f,st(m,"e"));F(d,y,c,d,y,f,st(m,"w"))}}};
const door=(x,y,z,d,m="oak")=>{S(x,y,z,`${m}_door[facing=${d},half=lower]`);S(x,y+1,z,`${m}_door[facing=${d},half=upper]`)};
const tree=(x,y,z,h,m="oak")=>{E(x,y+h,z,3,2,3,m+"_leaves");E(x,y+h+2,z,1.6,1,1.6,m+"_leaves");F(x,y,z,x,y+h,z,m+"_log")};
const bed=(x,y,z)=>{S(x,y,z,"red_bed[part=head,facing=north]");S(x,y,z+1,"red_bed[part=foot,facing=north]")};
const td=(m,d)=>`${m}_trapdoor[facing=${d},open=true]`, HL="lantern[hanging=true]", A="air";
//// playground-slide excellent
F(-3,0,-3,29,0,23,"grass_block");F(0,0,0,26,0,20,"sand");W(-1,0,-1,27,0,21,"stripped_oak_wood");
W(-3,1,-3,29,1,23,"birch_fence");F(11,1,23,14,1,23,A);F(11,0,22,14,0,23,"dirt_path");
P4(2,2,6,6,(x,z)=>F(x,1,z,x,10,z,"stripped_spruce_log"));F(2,6,2,6,6,6,"oak_planks");
F(2,7,3,2,7,5,"oak_fence");F(6,7,3,6,7,5,"oak_fence");S(3,7,2,"oak_fence");S(5,7,2,"oak_fence");
F(4,1,2,4,5,2,"oak_planks");F(4,1,1,4,6,1,"ladder[facing=north]");
R(0,3,i=>F(1+i,11+i,1+i,7-i,11+i,7-i,K(i%2?"white":"blue")));S(4,15,4,"lightning_rod");
R(0,5,i=>{F(3,6-i,7+i,5,6-i,7+i,st("quartz","n"));F(3,5-i,7+i,5,5-i,7+i,K("yellow"));for(const x of[2,6])F(x,6-i,7+i,x,7-i,7+i,K("red"))});
F(3,0,13,5,0,15,"quartz_block");for(const x of[2,6])F(x,1,13,x,1,15,K("red"));
for(const x of[12,24])pm(s=>{L(x,1,5+4*s,x,9,5,K("blue"))});F(12,10,5,24,10,5,K("yellow"));
for(const x of[14,20]){F(x,3,5,x,9,5,"chain");F(x+2,3,5,x+2,9,5,"chain");F(x,2,5,x+2,2,5,x<15?"mangrove_slab[type=top]":"warped_slab[type=top]")}
F(21,1,16,21,1,16,K("red"));R(0,8,i=>S(17+i,1+floor((i+2)/4),16,"bamboo_slab[type="+((i+2)%4>1?"top":"bottom")+"]"));
S(17,2,16,"oak_fence");S(25,4,16,"oak_fence");
C(11,15,2,1,1,(x,y,z)=>K((x>11)==(z>15)?"lime":"orange"));F(11,2,15,11,3,15,"iron_bars");F(9,2,15,13,2,15,"iron_bars");F(11,2,13,11,2,17,"iron_bars");
F(3,1,20,6,1,20,st("spruce","s"));tree(28,1,-2,6);
for(const x of[10,15]){F(x,1,23,x,3,23,"spruce_fence");S(x,4,23,"lantern")}
R(0,26,x=>S(x,1,-2,mix("poppy","dandelion","short_grass")),2);
//// stone-bank plain
F(0,0,0,18,1,18,"stone");F(0,0,-1,18,0,-1,"stone");W(1,2,5,17,9,17,"stone_bricks");
R(1,17,x=>{if(x!=9)F(x,2,1,x,9,1,"smooth_stone")},3.2);F(0,10,0,18,10,18,"smooth_stone");
R(0,4,i=>F(1+2*i,11+i,0,17-2*i,11+i,18,"stone_bricks"));F(8,2,5,10,5,5,A);
for(const x of[4,13])F(x,4,5,x+1,7,5,"glass");for(const x of[1,17])R(8,14,z=>F(x,4,z,x,7,z,"glass"),3);
//// ambulance tiny
F(0,1,0,2,2,6,K("white"));F(0,3,2,2,3,6,K("white"));F(0,2,0,2,2,0,st("quartz","s"));F(0,3,1,2,3,1,"light_blue_stained_glass");
P4(0,1,2,5,(x,z)=>S(x,0,z,"coal_block"));F(0,2,3,2,2,5,K("red"));F(0,1,4,2,3,4,K("red"));
S(0,4,2,"blue_stained_glass");S(2,4,2,"red_stained_glass");S(0,1,0,"sea_lantern");S(2,1,0,"sea_lantern");
//// japanese-garden hasty
F(0,0,0,18,0,16,"grass_block");F(4,0,5,14,0,11,"water");F(8,1,3,10,1,13,"red_wool");F(8,2,6,10,2,10,"red_wool");
F(2,1,2,2,4,2,"oak_log");F(0,5,0,4,6,4,"pink_wool");S(16,1,14,"stone");
//// boxing-ring crude
F(0,0,0,13,2,7,"oak_planks");P4(0,0,13,7,(x,z)=>F(x,3,z,x,10,z,"cobblestone"));W(0,4,0,13,5,7,"red_wool");S(6,3,3,"blue_wool");
//// purple-octopus wrong
F(-7,0,-7,7,0,7,"stone_bricks");R(1,17,y=>C(0,0,6-y*.13,y,y,y<5?"cobblestone":y%6==5?"spruce_planks":"white_terracotta"));
C(0,0,7,5,5,"spruce_planks");C(0,0,7,6,6,"spruce_fence",1.3);cone(0,0,5,18,6,"dark_oak_planks");
F(0,17,3,0,17,6,"spruce_log[axis=z]");
for(const[a,b]of[[1,0],[0,1],[-1,0],[0,-1]]){L(0,17,7,a*11,17+b*11,7,"stripped_spruce_wood");F(a*3-b,17+b*3+a,7,a*11-b*3,17+b*11+a*3,7,"white_wool")}
F(0,1,5,0,3,7,A);door(0,1,5,"north","spruce");pm(s=>{F(s*5,8,0,s*5,9,0,"glass");F(s*4,13,0,s*4,14,0,"glass")});F(5,1,6,6,1,6,"hay_block");
//// city-crossroads crude
F(0,0,8,18,0,10,"black_wool");F(8,0,0,10,0,18,"black_wool");
F(0,0,0,4,9,4,"cobblestone");F(14,0,0,17,4,5,"gold_block");F(1,0,14,4,3,17,"dirt");F(14,0,14,16,12,16,"glass");
F(9,1,9,9,9,9,"oak_log");S(9,10,9,"green_wool");S(9,11,9,"red_wool");
//// bakery-striped wrong
F(0,2,-2,22,2,2,K("black"));DX(0,5,2,2,14,K("green"));R(4,12,x=>DX(0,5,2,x,x,"gold_block"),4);DX(0,5,2,1,1,K("black"));S(0,5,0,"glowstone");
F(3,8,0,3,10,0,K("black"));C(3,0,1,11,11,"polished_blackstone");E(9,8,0,1,1,1,"gold_block");
W(15,3,-3,21,8,3,K("green"));F(17,6,-3,19,7,3,A);F(21,3,-1,21,7,1,A);F(14,9,-3,22,9,3,"deepslate_tile_slab");
pm(s=>{for(const x of[7,12,17]){DZ(x,2,2,3*s,3*s,K("red"));S(x,2,3*s,"iron_block")}DZ(2,1,1,3*s,3*s,K("red"));F(7,2,4*s,17,2,4*s,"smooth_stone_slab")});
F(-1,1,-2,-1,1,2,st("red_nether_brick","e"));F(0,1,-2,0,2,2,K("red"));E(5,14,0,2,1,1,"white_wool");S(3,12,0,"white_wool");
//// tower-bridge plain
F(-34,0,-9,34,0,9,"water");pm(s=>{F(s*29,0,-9,s*34,1,9,"grass_block");F(s*30,2,-3,s*34,5,3,"stone_bricks")});F(-34,6,-2,34,6,2,K("gray"));
pm(s=>{const x=s*13;F(x-4,0,-5,x+4,5,5,"stone_bricks");F(x-3,6,-4,x+3,26,4,"stone_bricks");F(x-3,7,-2,x+3,12,2,A);
R(0,3,i=>F(x-3+i,27+i,-3+i,x+3-i,27+i,3-i,K("gray")));P4(x-3,-4,x+3,4,(a,z)=>F(a,27,z,a,30,z,"stone_bricks"));
pm(t=>{F(-9,22,t*2,9,23,t*2,K("light_blue"));L(s*17,22,t*3,s*25,11,t*3,K("light_blue"));L(s*25,11,t*3,s*34,6,t*3,K("light_blue"))})});
//// lorry-long good
F(-7,0,-4,7,0,44,K("gray"));R(-3,42,z=>F(5,0,z,5,0,z+2,K("white")),6);F(-2,3,1,2,3,14,K("black"));
F(-3,3,0,3,10,6,K("red"));F(-2,6,1,2,9,5,A);F(-2,7,0,2,9,0,"light_blue_stained_glass");F(-3,7,1,3,9,3,"light_blue_stained_glass");
F(-3,11,2,3,11,6,K("red"));F(-3,11,1,3,11,1,st("mangrove","s"));F(-1,3,-1,1,5,-1,"iron_bars");F(-3,2,-1,3,2,0,"iron_block");
F(-3,5,9,3,12,40,K("white"));F(-3,4,9,3,4,40,K("light_gray"));F(0,5,40,0,12,40,K("light_gray"));F(-2,3,28,2,3,39,K("black"));
pm(s=>{for(const z of[3,11,29,33,37]){DX(z,2,1.2,s*2,s*3,"coal_block");S(s*3,2,z,"iron_block")}
S(s*3,4,0,"sea_lantern");F(s*3,3,7,s*3,13,7,"andesite_wall");F(s*4,8,0,s*4,9,0,K("black"));S(s*3,4,40,"redstone_block");
F(s*3,2,16,s*3,2,25,"smooth_stone_slab[type=top]");for(const z of[16,25])S(s*3,3,z,"iron_bars")});
//// fisherman-hut excellent
for(const x of[0,4,8,12])for(const z of[-3,0,6])F(x,0,z,x,4,z,(a,y)=>y<1?"mossy_cobblestone":"spruce_log");
F(-1,5,-4,13,5,7,"spruce_planks");for(const z of[-3,6]){F(-1,4,z,13,4,z,"spruce_log[axis=x]");for(const x of[1,5,9])L(x,1,z,x+2,3,z,"spruce_fence")}
W(-1,6,-4,13,6,7,"spruce_fence");W(0,6,0,8,9,6,mix("oak_planks","oak_planks","stripped_oak_wood"));P4(0,0,8,6,(x,z)=>F(x,5,z,x,9,z,"dark_oak_log"));
GX(-1,-1,9,7,10,"dark_oak","spruce_planks");door(4,6,0,"south","spruce");
for(const x of[2,6])for(const z of[0,6])F(x,7,z,x,8,z,"glass_pane");
for(const x of[0,8]){F(x,7,3,x,8,3,"glass_pane");S(x,11,3,"glass_pane")}for(const z of[2,4])F(9,7,z,9,8,z,td("spruce","east"));
F(0,9,-3,8,9,-1,"spruce_slab[type=top]");for(const x of[0,8])F(x,6,-3,x,8,-3,"spruce_fence");S(2,8,-2,HL);S(6,8,-2,HL);
F(1,6,5,1,14,5,"cobblestone");S(1,15,5,"campfire");bed(7,6,4);S(2,6,5,"smoker");S(1,6,1,"chest");S(4,6,5,"crafting_table");
F(10,6,-4,12,6,-4,A);R(0,3,i=>F(10,5-i,-5-i,12,5-i,-5-i,st("spruce","s")));F(9,1,-15,13,1,-8,"spruce_planks");
P4(9,-15,13,-9,(x,z)=>F(x,0,z,x,2,z,"spruce_log"));S(9,3,-15,"lantern");L(12,2,-15,12,6,-18,"oak_fence");F(12,2,-19,12,6,-19,"chain");
F(12,6,5,12,7,5,"barrel");S(11,6,6,"barrel");S(12,6,4,"dried_kelp_block");S(10,2,-13,"barrel[facing=up]");
for(const z of[-2,2])F(13,6,z,13,9,z,"spruce_fence");F(13,9,-2,13,9,2,"spruce_fence");F(13,7,-1,13,8,1,"cobweb");
F(5,0,-14,6,0,-9,"oak_slab");rim(4,-15,7,-8,0,"oak",1);F(5,0,-11,6,0,-11,"birch_planks");
//// space-shuttle good
F(-3,0,-3,3,0,3,K("gray"));C(0,0,4,6,38,"orange_terracotta");E(0,38,0,4,8,4,"orange_terracotta");E(0,6,0,4,2,4,"orange_terracotta");
F(-9,0,-3,9,0,9,K("gray"));pm(s=>{C(s*6,0,1.6,3,35,(x,y)=>K(y%9==7?"light_gray":"white"));cone(s*6,0,2,36,4,K("white"));C(s*6,0,2.4,1,2,K("light_gray"))});
R(5,26,y=>{const w=y<9?13:y<16?13-(y-8):6-(y-16)*.3;F(-w,y,5,w,y,5,K("black"));F(-w+1,y,6,w-1,y,6,K("white"))});
C(0,7,2.5,5,29,K("white"));E(0,29,7,2.5,7,2.5,(x,y,z)=>K(y>34||y==31&&z>7?"black":"white"));F(0,12,9,0,27,9,K("light_gray"));
R(0,6,i=>{F(0,5-i*.3,10+i,0,13-i*1.2,10+i,K("white"));S(0,13-i*1.2,10+i,K("black"))});
for(const[x,z]of[[-2,6],[2,6],[0,9]])C(x,z,.7,2,4,"polished_blackstone");pm(s=>E(s*2,7,9,1,2,1,"quartz_block"));
F(-8,8,6,-6,9,6,K("red"));S(-8,9,6,K("blue"));F(7,8,6,8,9,6,K("blue"));
//// stegosaurus good
const g=(x,y)=>y<7?"lime_terracotta":x%4==0&&y>10?K("green"):"green_terracotta";
E(0,9,0,9,5,4,g);R(7,24,x=>{const r=3.2-(x-7)*.16;E(x,9-(x-7)*.1,0,r,r,r,g)});L(-8,8,0,-15,5,0,g,1.7);E(-17,5,0,3,1.3,1.3,g);
F(-20,4,-1,-18,4,1,"white_terracotta");
pm(s=>{S(-17,6,s,K("black"));C(-5,3*s,1.1,0,7,"green_terracotta");E(4,7,3.5*s,3,3,1.5,g);C(4,3*s,1.4,0,6,"green_terracotta");
S(-7,0,3*s,"bone_block");S(2,0,3*s,"bone_block");for(const x of[20,23])L(x,8,0,x+2,11,4*s,"bone_block")});
[[-12,8,2],[-8,11,4],[-4,13,5],[0,14,6],[4,13,6],[8,12,5],[12,11,4],[16,10,3]].forEach(([x,y,h],i)=>R(0,h,j=>{
const w=floor(min(j+1,h-j,h>4?2:1));F(x-w,y+j,i%2?1:-1,x+w,y+j,i%2?1:-1,j>h-2?K("red"):K("orange"))}));
//// large-nether excellent
const b=mix("polished_blackstone_bricks","polished_blackstone_bricks","cracked_polished_blackstone_bricks"),m="polished_blackstone_brick";
R(0,2,i=>{F(-15+i,i,-7+i,15-i,i,7-i,b);rim(-16+i,-8+i,16-i,8-i,i,m)});
R(3,29,y=>R(-11,11,x=>{const d=y<15?abs(x):hypot(abs(x)+4,y-15)-4;
if(d<5.5)S(x,y,0,"nether_portal[axis=x]");else if(d<6.7)F(x,y,-1,x,y,1,mix("obsidian","obsidian","crying_obsidian"));
else if(d<7.7)F(x,y,-1,x,y,1,y%3?"red_nether_bricks":"gold_block");else if(d<9.4)F(x,y,-2,x,y,2,b)}));F(-6,2,-1,6,2,1,"obsidian");
pm(s=>{const x=s*11;F(x-2,3,-3,x+2,5,3,b);rim(x-2,-3,x+2,3,6,m);F(x-1,6,-2,x+1,21,2,b);
pm(t=>{F(x,7,t*2,x,19,t*2,"magma_block");F(x,7,t*3,x,19,t*3,"iron_bars");F(s*7,3,t*4,s*7,4,t*4,"chiseled_polished_blackstone");S(s*7,5,t*4,"soul_campfire")});
for(const y of[13,21]){F(x-1,y,-2,x+1,y,2,"gilded_blackstone");rim(x-2,-3,x+2,3,y,m,1)}
hip(x-2,-3,x+2,3,22,"red_nether_brick");F(x,22,0,x,26,0,b);F(x,27,0,x,29,0,m+"_wall");S(x,30,0,"soul_lantern");
F(s*13,19,0,s*15,19,0,b);F(s*15,15,0,s*15,18,0,"chain");S(s*15,14,0,"soul_lantern[hanging=true]");L(s*2,28,0,s*5,30,0,b);F(s*5,30,0,s*5,33,0,"gold_block")});
F(-2,25,-3,2,29,3,b);DZ(0,27,1,-3,3,"gold_block");F(0,27,-3,0,27,3,"shroomlight");F(0,30,0,0,33,0,m+"_wall");
//// tram excellent
R(-4,28,x=>F(x,0,-4,x,0,4,"dark_oak_slab[type=top]"),2);pm(s=>F(-4,1,2*s,28,1,2*s,"smooth_stone_slab[type=double]"));
F(1,3,-2,23,3,2,K("gray"));F(0,4,-2,24,4,2,"spruce_planks");
pm(s=>{const z=3*s;F(1,4,z,23,5,z,K("red"));F(1,6,z,23,6,z,K("yellow"));F(1,7,z,23,9,z,"smooth_sandstone");
R(6,18,x=>{if(x%3)F(x,7,z,x,8,z,"glass_pane")});for(const x of[3,20]){F(x,5,z,x+1,8,z,"glass_pane");
for(const d of[0,1])door(x+d,5,z,s>0?"north":"south","birch");F(x,3,z,x+1,3,z,"smooth_stone_slab[type=top]")}
for(const x of[5,8,16,19])F(x,2,2*s,x+1,3,2*s,"coal_block");R(7,17,x=>S(x,5,2*s,st("spruce","e")),2)});
for(const[x,d]of[[0,-1],[24,1]]){F(x,4,-2,x,5,2,K("red"));F(x,6,-2,x,6,2,K("yellow"));F(x,7,-2,x,8,2,"glass");F(x,9,-2,x,9,2,"smooth_sandstone");
F(x,9,-1,x,9,1,K("black"));S(x,5,0,"sea_lantern");F(x+d,3,-2,x+d,3,2,"polished_blackstone_slab[type=top]");S(x+d,4,0,"chain[axis=x]");S(x-d,5,0,"lectern")}
F(1,10,-2,23,10,2,"smooth_quartz");rim(0,-3,24,3,10,"smooth_quartz");F(5,11,-1,19,11,1,"smooth_stone_slab");R(6,18,x=>S(x,9,0,HL),4);
F(11,11,-1,13,11,1,K("gray"));pm(s=>{L(12,12,0,12+2*s,14,0,"polished_blackstone_wall");L(12+2*s,14,0,12,16,0,"polished_blackstone_wall")});F(12,16,-2,12,16,2,"iron_bars");
F(-4,17,0,28,17,0,"chain[axis=x]");for(const x of[-4,28]){F(x,0,-5,x,17,-5,"deepslate_tile_wall");F(x,17,-4,x,17,0,"dark_oak_fence");S(x,16,-3,HL)}
//// mosque-turquoise good
F(-19,0,-13,19,0,21,"smooth_sandstone");const q="smooth_quartz",t="prismarine_bricks";
W(-10,1,-10,10,9,10,q);F(-10,10,-10,10,10,10,"cut_sandstone");W(-10,8,-10,10,8,10,t);W(-10,11,-10,10,11,10,"sandstone_wall");
C(0,0,6,11,14,(x,y,z)=>y==13&&(x+z)%2?"blue_stained_glass":q);E(0,17,0,7,7,7,K("cyan"),15);cone(0,0,2,24,2,K("cyan"));F(0,26,0,0,28,0,"gold_block");
F(-4,1,11,4,13,12,t);F(-3,1,12,3,11,12,q);R(0,2,i=>F(-2+i,1,11,2-i,7+i,12,A));F(-1,1,10,1,4,10,A);
pm(s=>{R(-7,7,z=>F(s*10,3,z,s*10,6,z,"cyan_stained_glass_pane"),3.5);F(s*7,3,10,s*7,6,10,"cyan_stained_glass_pane");
const x=s*15;F(x-2,1,7,x+2,5,11,"cut_sandstone");C(x,9,1.4,6,29,(a,y)=>y%6?q:t);
for(const y of[17,25]){C(x,9,2.6,y,y,"cut_sandstone");C(x,9,2.6,y+1,y+1,"birch_fence",1)}cone(x,9,2,30,4,K("cyan"));S(x,35,9,"gold_block")});
W(-4,1,16,4,1,20,"quartz_slab");F(-3,0,17,3,0,19,"water");
//// royal-carriage wrong
C(0,0,10,0,0,"polished_andesite");C(0,0,9,1,2,"stone_bricks",1.3);C(0,0,8,1,1,"water");C(0,0,1.5,1,6,"quartz_pillar");
C(0,0,4,6,6,"smooth_quartz");C(0,0,5,7,7,"smooth_quartz");C(0,0,4,7,7,"water");C(0,0,1,7,11,"chiseled_quartz_block");
C(0,0,2.6,12,12,"smooth_quartz");C(0,0,1.5,12,12,"water");F(0,12,0,0,15,0,"quartz_pillar");S(0,16,0,"sea_lantern");
for(const[a,b]of[[1,0],[0,1],[-1,0],[0,-1]]){F(a*6,2,b*6,a*6,7,b*6,"light_blue_stained_glass");F(a*3,8,b*3,a*3,11,b*3,"light_blue_stained_glass")}
P4(-6,-6,6,6,(x,z)=>{F(x,1,z,x,3,z,"chiseled_stone_bricks");S(x,4,z,"lantern")});
//// black-white busy
E(0,10,0,9,4,4,mix("white_wool","white_wool","black_wool","quartz_block","gray_wool"));
P4(-6,-5,8,2,(x,z)=>{F(x,1,z,x+1,5,z+1,"white_concrete");F(x,0,z+1,x+1,0,z+2,"coal_block")});
F(12,12,-2,16,16,2,"white_wool");F(12,14,-2,14,16,0,"black_wool");F(13,12,3,16,13,5,"pink_wool");S(18,15,-1,"obsidian");S(18,15,2,"obsidian");
pm(s=>{F(13,18,2*s,13,21,2*s,"bone_block");F(12,15,4*s,12,15,7*s,"black_wool")});DZ(10,11,3,0,0,"red_wool",1);S(11,6,0,"gold_block");
E(-2,14,1,2,1,2,"pink_terracotta");L(-11,12,0,-17,16,0,"white_wool");E(-18,12,0,1,1,1,"black_wool");
F(-9,0,0,12,0,0,"oak_fence");F(4,0,6,7,2,8,"hay_block");R(0,14,i=>S(rnd()*24-12,5+rnd()*11,rnd()*12-6,"black_wool"));
//// water-tower excellent
const u=y=>7-y/7,m="stripped_dark_oak_wood";
P4(-1,-1,1,1,(a,b)=>{F(a*6,0,b*6,a*8,0,b*8,"stone_bricks");S(a*7,1,b*7,"chiseled_stone_bricks");L(a*7,1,b*7,a*4,21,b*4,m)});
for(const y of[2,11]){const p=u(y),q=u(y+9);pm(s=>pm(t=>{L(p*t,y,p*s,-q*t,y+9,q*s,"spruce_fence");L(p*s,y,p*t,q*s,y+9,-q*t,"spruce_fence")}));
W(-round(q),y+9,-round(q),round(q),y+9,round(q),m)}
C(0,0,8,21,21,"spruce_planks");C(0,0,8,22,22,"spruce_fence",1.3);
C(0,0,6,22,32,(x,y,z)=>y%4==3?"polished_deepslate":(x+z)%2?"stripped_spruce_log":"stripped_oak_log");C(0,0,4.6,23,31,"water");
R(0,5,i=>{C(0,0,7.4-i*1.35,33+i,33+i,mix("waxed_oxidized_cut_copper","waxed_oxidized_cut_copper","waxed_weathered_cut_copper"))});S(0,39,0,"lightning_rod");
F(0,1,0,0,20,0,"polished_basalt");F(-1,0,-1,1,1,1,"stone_bricks");S(2,1,0,"grindstone");S(2,0,0,"cauldron");
F(0,0,8,0,21,8,"stripped_spruce_log");F(0,0,9,0,21,9,"ladder[facing=south]");S(0,22,8,A);F(0,22,7,0,32,7,"ladder[facing=south]");
F(7,24,0,11,24,0,"waxed_copper_block");F(11,22,0,11,23,0,"waxed_copper_block");P4(-5,-6,5,6,(x,z)=>S(x,23,z,"lantern"));
//// pyramid-chichen excellent
const s=mix("stone_bricks","stone_bricks","andesite","cracked_stone_bricks","stone","mossy_stone_bricks");
R(0,8,i=>{const r=23-2*i,y=2*i;F(-r,y,-r,r,y,r,s);F(-r,y+1,-r,r,y+1,r,(x,_,z)=>max(abs(x),abs(z))==r&&(x+z)%3==0?"chiseled_stone_bricks":"polished_andesite");
if(i)W(-r-1,y,-r-1,r+1,y,r+1,"stone_brick_slab")});
for(const[a,b,d]of[[0,1,"n"],[0,-1,"s"],[1,0,"w"],[-1,0,"e"]]){const T=(u,y,v,n)=>S(a*v+b*u,y,b*v+a*u,n);
R(0,17,y=>R(-4,4,u=>{const v=26-y;R(v-4,v-1,w=>T(u,y,w,s));if(abs(u)==4){T(u,y,v,"smooth_stone");T(u,y+1,v,st("polished_diorite",d))}else T(u,y,v,st("stone",d))}));
pm(k=>{T(k*4,0,27,"chiseled_stone_bricks");T(k*4,1,27,"chiseled_stone_bricks");T(k*4,0,28,"stone_brick_slab");T(k*4,1,28,st("stone_brick",d))})}
W(-5,18,-5,5,23,5,s);F(-5,24,-5,5,24,5,"polished_andesite");W(-5,23,-5,5,23,5,"chiseled_stone_bricks");rim(-6,-6,6,6,22,"stone_brick",1);
W(-6,25,-6,6,25,6,"stone_brick_slab");F(-5,25,-5,5,25,5,"smooth_stone");F(-1,18,-5,1,20,5,A);F(-5,18,-1,5,20,1,A);F(-3,18,-5,3,20,-5,A);
pm(k=>F(k,18,-5,k,20,-5,"stone_brick_wall"));S(0,18,0,"red_terracotta");
//// yellow-excavator excellent
const Y=K("yellow"),B=K("black"),G=K("gray");
pm(s=>{F(-6,0,3*s,6,3,5*s,x=>x%2?B:"polished_blackstone");for(const x of[-7,7])F(x,1,3*s,x,2,5*s,B);F(-6,1,5*s,6,2,5*s,G);R(-6,6,x=>F(x,1,5*s,x,2,5*s,"iron_block"),3)});
F(-4,1,-2,4,2,2,G);C(0,0,3,3,4,"polished_deepslate");F(-8,5,-4,5,5,4,Y);F(-8,6,-4,-1,8,4,Y);F(-9,5,-3,-9,7,3,G);F(-9,8,-3,-9,8,3,st("bamboo","e"));
pm(s=>{R(-7,-3,x=>F(x,7,4*s,x,8,4*s,B),2);S(-9,6,3*s,"redstone_block")});F(-7,9,-2,-3,9,2,"polished_deepslate_slab");F(-5,9,-3,-5,12,-3,"polished_blackstone_wall");
F(0,6,1,5,6,4,Y);W(0,7,1,5,10,4,"light_blue_stained_glass");P4(0,1,5,4,(x,z)=>F(x,7,z,x,10,z,B));F(0,11,1,5,11,4,Y);S(2,7,2,st("blackstone","w"));S(4,7,2,"lever[face=floor]");
S(1,12,3,"orange_stained_glass");S(6,11,2,"sea_lantern");F(0,6,-4,4,6,-4,"iron_bars");
for(const z of[-2,-1]){R(0,2,k=>{L(2+k,6,z,9+k,18,z,Y);L(10,17+k,z,21,19+k,z,Y)});R(0,1,k=>L(20+k,23,z,26+k,8,z,Y));L(22,22,z,25,15,z,Y)}
L(6,5,-1,9,10,-1,B);L(9,10,-1,13,17,-1,"iron_block");L(10,20,-1,15,23,-1,B);L(15,23,-1,20,24,-1,"iron_block");L(24,20,-1,27,14,-1,B);L(27,14,-1,29,8,-1,"iron_block");
for(const[x,y]of[[10,18],[21,20],[26,8]])F(x,y,-3,x,y,0,G);
F(25,7,-4,28,7,1,G);F(29,3,-4,29,6,1,G);F(28,2,-4,28,2,1,G);F(23,1,-4,27,1,1,G);
for(const z of[-4,1])R(2,6,y=>F(23+(y-2)/2,y,z,28,y,z,G));F(24,2,-3,27,3,0,"coarse_dirt");for(const z of[-4,-2,-1,1])S(22,1,z,st("polished_diorite","e"));
//// rocket-launch hasty
F(-5,0,-5,5,0,5,"stone");F(-1,1,-1,1,14,1,K("white"));F(0,15,0,0,17,0,K("red"));F(-2,1,0,2,2,0,K("red"));F(4,1,0,4,12,0,"iron_bars");
//// small-village plain
F(0,0,0,6,0,6,"cobblestone");W(0,1,0,6,3,6,"oak_planks");P4(0,0,6,6,(x,z)=>F(x,1,z,x,3,z,"oak_log"));GX(-1,-1,7,7,4,"oak","oak_planks");
door(6,1,3,"west");S(7,0,3,st("cobblestone","w"));S(3,2,0,"glass_pane");S(3,2,6,"glass_pane");S(0,2,3,"glass_pane");
//// mars-rover hasty
F(-5,0,-5,11,0,9,"red_sand");F(0,2,0,6,3,4,"iron_block");P4(0,-1,6,5,(x,z)=>F(x,1,z,x,2,z,"black_wool"));F(0,4,0,3,4,4,"blue_wool");F(6,4,2,6,6,2,"stone");
//// gothic-cathedral plain
const b="stone_bricks";W(-6,0,0,6,16,38,b);GZ(-7,-1,7,39,17,"deepslate_tile",b);W(-13,0,23,13,14,31,b);GX(-14,22,14,32,15,"deepslate_tile",b);
pm(s=>{F(s*6,0,-1,s*12,26,5,b);R(0,15,i=>{const r=3-floor(i/4);F(s*9-r,27+i,2-r,s*9+r,27+i,2+r,"deepslate_tiles")});
for(const y of[8,19])F(s*9,y,-1,s*9,y+4,-1,"blue_stained_glass");for(const z of[9,14,19,34])F(s*6,4,z,s*6,12,z+1,"blue_stained_glass");F(s*13,4,26,s*13,12,28,"blue_stained_glass")});
DZ(0,13,3.5,0,0,"blue_stained_glass");DZ(0,13,1.5,0,0,"red_stained_glass");R(0,2,i=>F(i-2,0,0,2-i,4+i,0,A));
//// coiled-cobra hasty
F(-7,0,-7,7,0,7,"sand");W(-4,1,-4,4,1,4,"green_wool");W(-3,2,-3,3,2,3,"green_wool");F(0,1,0,0,8,0,"green_wool");F(-1,6,0,1,8,0,"green_wool");F(0,9,0,0,9,2,"green_wool");
//// observatory-white hasty
F(-5,0,-5,5,4,5,"stone");E(0,5,0,4,4,4,K("white"),5);F(0,7,-9,0,7,0,K("black"));F(0,0,-5,0,1,-4,A);
//// kitchen-counters excellent
F(0,0,0,14,0,12,(x,y,z)=>(x+z)%2?"smooth_quartz":"polished_deepslate");F(0,1,0,14,5,0,"white_terracotta");F(0,1,0,0,5,12,"white_terracotta");
F(14,1,0,14,1,12,"spruce_planks");F(0,1,12,9,1,12,"spruce_planks");for(const[x,z]of[[0,0],[14,0],[0,12]])F(x,1,z,x,5,z,"stripped_spruce_log");
F(0,6,0,14,6,0,"spruce_slab");F(0,6,0,0,6,12,"spruce_slab");F(1,2,0,13,3,0,"prismarine_bricks");
F(1,1,1,11,1,1,"barrel[facing=south]");F(1,1,2,1,1,10,"barrel[facing=east]");F(1,2,1,11,2,1,"white_carpet");F(1,2,2,1,2,10,"white_carpet");
F(6,1,1,7,1,1,"smoker[facing=south]");F(6,2,1,7,2,1,"heavy_weighted_pressure_plate");F(5,4,1,8,4,1,st("polished_andesite","n"));F(6,4,1,7,6,1,"iron_block");
for(const[a,b]of[[1,4],[9,11]]){F(a,4,1,b,4,1,"birch_planks");F(a,4,2,b,4,2,td("birch","south"));F(a,5,1,b,5,1,"birch_slab")}
F(12,1,1,13,3,1,"iron_block");door(12,1,2,"south","iron");S(13,2,2,"stone_button[facing=south]");S(13,4,1,"potted_fern");
F(1,1,5,1,1,6,"water_cauldron[level=3]");F(1,2,5,1,2,6,A);S(1,2,5,"tripwire_hook[facing=east]");F(0,3,4,0,4,7,"glass_pane");
S(1,2,9,"cake");S(3,2,1,"brewing_stand");S(10,2,1,"flower_pot");S(1,2,2,"potted_red_tulip");F(1,4,9,1,4,11,"spruce_slab[type=top]");S(1,5,9,"lantern");S(1,5,11,"decorated_pot");
F(4,1,4,4,1,7,"quartz_block");S(4,2,4,"melon");S(4,2,6,"oak_pressure_plate");S(4,2,7,"lantern");
F(8,1,6,11,1,8,"oak_slab[type=top]");P4(8,6,11,8,(x,z)=>S(x,1,z,st("oak",x==8?"w":"e",1)));S(9,2,7,"potted_poppy");S(10,2,7,"candle[candles=3,lit=true]");
for(const x of[8,11]){S(x,1,5,st("dark_oak","n"));S(x,1,9,st("dark_oak","s"));S(x,2,6,"light_weighted_pressure_plate");S(x,2,8,"light_weighted_pressure_plate")}
S(1,1,11,"composter");S(1,2,11,"flowering_azalea_leaves");F(10,1,11,13,1,11,"red_carpet");
//// rowing-boat excellent
const w=(z,y)=>{const t=z<0?-z/(10+y):z/(13+y);return z>10||t>1?-1:round((2+y*.9-(y>2?.6:0))*(1-t**2.3))};
R(0,3,y=>R(-13,10,z=>{const r=w(z,y);if(r<0)return;R(-r,r,x=>{const e=abs(x)==r||abs(x)>min(w(z-1,y),w(z+1,y));
if(!y)S(x,y,z,"spruce_planks");else if(e||abs(x)>w(z,y-1))S(x,y,z,y==3?K("white"):y==2?K("blue"):"spruce_planks");
if(y==3&&e)S(x,4,z,"dark_oak_slab")});if(y<2&&r>0&&w(z,y+1)>r)pm(s=>S(s*(r+1),y,z,st("spruce",s>0?"w":"e",1)))}));
F(-1,1,-7,1,1,8,"oak_trapdoor");for(const z of[-6,0,8])F(1-w(z,3),3,z,w(z,3)-1,3,z+1,"oak_slab");F(-1,3,-10,1,3,-9,"oak_planks");
F(0,2,-13,0,5,-13,"stripped_dark_oak_log");S(0,6,-13,"lantern");
pm(s=>{S(4*s,4,3,"grindstone[face=floor,facing=north]");L(s,5,2,6*s,5,3,"stripped_birch_wood");L(6*s,4,3,11*s,2,4,"stripped_birch_wood");
F(12*s,1,4,15*s,2,4,"birch_planks");F(15*s,1,4,15*s,2,4,K("red"))});S(1,2,-3,"barrel[facing=up]");S(1,1,-3,"spruce_planks");S(-1,1,6,"chest");
//// grove-giant tiny
for(const[x,z,h,c]of[[1,1,5,"shroomlight"],[6,2,3,"sea_lantern"],[3,6,2,"pearlescent_froglight"]]){F(x,0,z,x,h,z,"mushroom_stem");
F(x-1,h,z-1,x+1,h,z+1,c);P4(x-1,z-1,x+1,z+1,(a,b)=>S(a,h,b,h==5?"red_mushroom_block":h==3?"cyan_wool":"purple_wool"));S(x,h+1,z,c)}
S(4,0,3,"red_mushroom");S(6,0,6,"warped_fungus");
//// roadside-diner excellent
F(-4,0,-3,41,0,27,"grass_block");F(-2,0,10,39,0,20,K("light_gray"));F(-4,0,21,41,0,27,K("gray"));R(-3,39,x=>F(x,0,24,x+2,0,24,K("yellow")),6);
F(0,0,0,24,0,11,(x,y,z)=>K((x+z)%2?"white":"black"));
for(const[y,n]of[[1,"iron_block"],[2,K("red")],[3,"glass"],[4,"glass"],[5,"iron_block"],[6,K("cyan")]])W(0,y,0,24,y,9,n);
F(1,3,0,23,4,0,"iron_block");R(4,20,x=>F(x,3,9,x,4,9,"quartz_pillar"),4);F(1,6,1,23,6,8,"smooth_stone");rim(-1,-1,25,10,6,"smooth_quartz",1);W(0,7,0,24,7,9,"mangrove_slab");
P4(0,0,24,9,(x,z)=>F(x,1,z,x,5,z,"quartz_pillar"));F(11,1,9,13,4,9,"glass");door(12,1,9,"north","warped");F(10,5,10,14,5,12,K("red"));for(const x of[10,14])F(x,1,12,x,4,12,"iron_bars");
F(3,1,3,21,1,3,"smooth_quartz");R(4,20,x=>S(x,1,5,"mangrove_slab"),2);R(4,20,x=>{S(x,1,1,"smoker[facing=south]");S(x,6,5,"sea_lantern")},4);S(8,2,3,"cake");
for(const x of[2,6,16,20]){S(x,1,8,st("mangrove","w"));S(x+1,1,8,"quartz_slab[type=top]");S(x+2,1,8,st("mangrove","e"))}
F(1,7,6,23,14,6,K("black"));W(1,15,6,23,15,6,"sea_lantern");
["110101110111101100".slice(0,0)+"110101101101110","111010010010111","1001110110111001"+"1001","111100110100111","110101110101101"].reduce((x,g)=>{const w=g.length/5;
[...g].forEach((c,i)=>{if(c=="1")S(x+i%w,13-floor(i/w),6,K("magenta"))});return x+w+1},2);F(1,8,6,23,8,6,"pearlescent_froglight");
F(33,1,14,33,12,14,"iron_block");F(27,12,14,39,18,14,K("red"));W(27,19,14,39,19,14,"ochre_froglight");F(27,11,14,39,11,14,"ochre_froglight");
["111100110100111","010101111101101","111010010010010"].forEach((g,k)=>[...g].forEach((c,i)=>{if(c=="1")S(28+k*4+i%3,17-floor(i/3),14,"sea_lantern")}));
R(0,25,x=>F(x,0,14,x,0,19,K("white")),5);for(const[x,c]of[[1,"light_blue"],[21,"pink"]]){F(x,1,13,x+2,2,19,K(c));F(x,3,15,x+2,3,17,"glass");
F(x,4,15,x+2,4,17,"quartz_slab");P4(x,14,x+2,18,(a,z)=>S(a,1,z,"coal_block"))}tree(36,1,2,5);
//// little-wooden good
F(0,0,0,6,0,6,"oak_planks");rim(-1,-1,7,7,0,"spruce");W(0,1,0,6,1,6,"oak_fence");F(0,1,2,0,1,4,A);
P4(0,0,6,6,(x,z)=>F(x,1,z,x,4,z,"stripped_spruce_log"));W(0,5,0,6,5,6,"spruce_planks");
for(const k of[0,6]){S(1,4,k,st("oak","w",1));S(5,4,k,st("oak","e",1));S(k,4,1,st("oak","n",1));S(k,4,5,st("oak","s",1))}
hip(-1,-1,7,7,5,"dark_oak");S(3,9,3,"dark_oak_planks");S(3,10,3,"dark_oak_fence");F(3,5,3,3,8,3,"chain");S(3,4,3,HL);P4(-1,-1,7,7,(x,z)=>S(x,4,z,HL));
F(5,1,2,5,1,4,st("birch","e"));F(2,1,1,4,1,1,st("birch","n"));F(2,1,5,4,1,5,st("birch","s"));S(5,1,1,"potted_poppy");S(5,1,5,"potted_fern");
//// airport-control excellent
F(-14,-1,-13,24,0,22,"grass_block");F(-8,0,-8,21,0,11,"smooth_stone");F(-14,0,14,24,0,22,K("gray"));R(-13,22,x=>{F(x,0,18,x+2,0,18,K("white"));S(x,0,13,"sea_lantern")},5);
W(3,1,-5,19,7,6,K("white"));for(const y of[2,5]){W(3,y,-5,19,y+1,6,(x,j,z)=>(x+z)%4?"light_blue_stained_glass":K("white"))}F(3,4,-5,19,4,6,K("white"));
F(3,8,-6,20,8,7,K("light_gray"));F(11,1,6,12,3,6,A);door(11,1,6,"north","iron");door(12,1,6,"north","iron");F(9,4,7,14,4,9,"quartz_slab");for(const x of[9,14])F(x,1,9,x,3,9,"iron_bars");
C(0,0,5,1,2,"polished_andesite");C(0,0,3,3,28,(x,y,z)=>y>22?K(y%4>1?"red":"white"):(!x||!z)&&y%5?"cyan_stained_glass":K("white"));
R(0,3,i=>C(0,0,4+i,28+i,28+i,K(i%2?"light_gray":"white")));C(0,0,8,31,31,"smooth_stone");C(0,0,8,32,32,"iron_bars",1.3);C(0,0,5.5,32,32,K("white"),1.3);
R(0,3,i=>C(0,0,5.5+i*.4,33+i,33+i,(x,y,z)=>!x||!z||abs(x)==abs(z)?K("gray"):"light_blue_stained_glass",1.3));
C(0,0,4,32,32,"daylight_detector",1);C(0,0,7.5,37,37,K("white"));C(0,0,5,38,38,K("light_gray"));S(0,37,0,"sea_lantern");
F(0,39,0,0,41,0,"andesite_wall");F(-3,42,0,3,43,0,K("red"));pm(s=>F(s*3,42,1,s*3,43,1,K("red")));F(3,39,-3,3,47,-3,"iron_bars");S(3,48,-3,"redstone_block");F(-3,39,3,-3,41,3,"end_rod");
F(15,9,0,15,10,0,"iron_block");E(15,12,0,2,2,2,"quartz_block");F(8,9,-3,10,9,-2,"iron_block");
F(-11,1,9,-11,7,9,"iron_bars");R(1,4,i=>S(-11,7,9-i,i%2?"orange_wool":"white_wool"));
//// steampunk-airship tiny
E(0,5,.5,1.4,1.4,3.5,(x,y,z)=>z==-1||z==2?"waxed_copper_block":"white_terracotta");F(0,0,-1,0,0,2,"spruce_planks");rim(-1,-2,1,3,1,"spruce",1);F(0,1,-1,0,1,2,"oak_planks");
P4(-1,-1,1,2,(x,z)=>F(x,2,z,x,3,z,"chain"));S(0,2,3,"blast_furnace");F(0,1,4,0,3,4,"iron_bars");S(0,2,-2,"lantern");F(0,6,4,0,7,4,"dark_oak_planks");
//// dome-rock ordinary
const o=(x,z)=>max(abs(x),abs(z),(abs(x)+abs(z))/1.42);
F(-13,0,-13,13,9,13,(x,y,z)=>{const d=o(x,z);if(d>12.3)return;if(!y)return"smooth_sandstone";if(y==9)return d>11?K("blue"):K("light_gray");
if(d>11)return y<5?"quartz_block":y>5&&y<8&&(abs(x)>abs(z)?z:x)%3==0?"light_blue_stained_glass":K("blue")});
C(0,0,6,10,13,(x,y)=>K(y==12?"cyan":"blue"));E(0,14,0,6,7,6,"gold_block",14);F(0,22,0,0,24,0,"gold_block");F(-1,1,-12,1,4,12,A);F(-12,1,-1,12,4,1,A);
//// container-ship ordinary
R(0,46,z=>R(0,4,y=>{const w=min(3+y,5,floor(z*.6));F(-w,y,z,w,y,z,K(y<2?"red":y==4?"gray":"black"))}));
const c=mix("red","blue","green","orange","yellow","cyan");
R(9,30,z=>R(-4,2,x=>R(0,floor(rnd()*2)+1,k=>F(x,5+2*k,z,x+2,6+2*k,z+5,K(c()))),3),7);
F(-4,5,38,4,13,43,K("white"));F(-4,12,38,4,12,40,"glass");F(-5,14,38,5,14,43,K("white"));F(-1,15,41,1,17,42,K("red"));F(0,5,4,0,10,4,"iron_bars");
//// hot-air excellent
const c=["red","orange","yellow","lime","light_blue","blue","purple"],r=y=>y>=30?sqrt(max(0,169-(y-30)**2*1.05)):3+10*sin((y-11)/19*PI/2)**1.25;
R(11,42,y=>{const t=max(1.6,r(y)-min(r(y+1),r(y-1)||3)+1.2);C(0,0,r(y),y,y,(x,_,z)=>y<13?"white_wool":c[floor((atan2(z,x)/PI+1)*7)%7]+"_wool",t)});
C(0,0,2,43,43,"white_wool");F(-2,0,-2,2,0,2,"spruce_planks");W(-2,1,-2,2,2,2,(x,y,z)=>(x+y+z)%2?"bamboo_mosaic":"stripped_oak_wood");W(-2,3,-2,2,3,2,"spruce_slab");
P4(-2,-2,2,2,(x,z)=>{F(x,0,z,x,3,z,"stripped_spruce_log");F(x,4,z,x,6,z,"oak_fence");F(x,7,z,x,10,z,"chain")});
W(-2,7,-2,2,7,2,"oak_fence");F(-1,7,0,1,7,0,"iron_bars");S(0,7,0,"blast_furnace");S(0,8,0,"campfire");S(0,9,0,"shroomlight");S(0,10,0,"orange_stained_glass");
pm(s=>{S(3*s,1,0,"brown_wool");S(3*s,2,0,"chain");S(0,1,3*s,"brown_wool");S(0,2,3*s,"chain")});S(1,1,1,"barrel");S(-1,1,-1,"chest");S(2,6,0,HL);
//// mount-fuji plain
R(0,22,y=>C(0,0,3+26*(1-y/22)**1.5,y,y,y>13?"snow_block":"stone"));C(0,0,1.6,21,22,A);
//// graveyard-crypt hasty
F(0,0,0,16,0,14,"podzol");F(1,1,1,6,4,5,"cobblestone");F(3,1,3,4,2,5,A);R(2,11,x=>{F(x,1,9,x,2,9,"stone");F(x,1,12,x,2,12,"stone")},3);
F(13,1,3,13,6,3,"dark_oak_log");F(11,5,3,15,5,3,"dark_oak_log");
//// greenhouse-full crude
W(0,0,0,6,6,12,"green_wool");F(0,7,0,6,7,12,"glass");F(0,2,2,0,5,10,"glass");F(2,0,3,4,1,9,"dirt");F(3,2,4,3,8,4,"cactus");S(3,2,8,"melon");S(3,0,12,A);
//// peacock-tail good
F(4,4,-19,4,26,19,(x,y,z)=>{const a=atan2(y-6,z),d=hypot(y-6,z);return d<17+1.5*abs(cos(a*10))&&(d<6?K("lime"):round(a*20/PI)%2?K("green"):"emerald_block")});
for(const[r,n]of[[15.5,9],[10,5]])R(0,n-1,i=>{const a=.15+i*(PI-.3)/(n-1),z=round(r*cos(a)),y=round(6+r*sin(a));
DX(z,y,1.6,4,4,"gold_block");DX(z,y,.8,4,4,K("cyan"));S(4,y,z,K("blue"))});
E(0,6,0,4,2.5,2.5,K("blue"));L(-3,7,0,-4,13,0,K("blue"),1);E(-5,14,0,1.7,1.2,1.2,"lapis_block");F(-8,14,0,-7,14,0,K("yellow"));
pm(s=>{S(-5,15,s,K("white"));S(-6,14,s,K("black"));E(1,6,s*2.5,3,1.4,.6,K("cyan"));F(0,0,s,0,3,s,"birch_fence");F(-2,0,s,1,0,s,"birch_slab")});
R(-1,1,z=>{S(-4,16,z,"warped_fence");S(-4,17,z*1,z?K("blue"):"warped_fence")});S(-4,18,0,K("blue"));
//// shark ordinary
F(-18,0,-9,20,1,9,"water");const g=K("gray");
R(-14,14,x=>{const r=.6+3*sin(PI*((x+14)/28)**.7);DX(0,5,r,x,x,g);F(x,1,-4,x,4,4,(a,y,z)=>hypot(y-5,z)<=r+.4&&K("white"))});
R(0,4,i=>{F(-3+i,9+i,0,2,9+i,0,g);F(13+i,5+i,0,15+i,6+i,0,g);if(i<3)F(13+i,4-i,0,15+i,4-i,0,g);pm(s=>F(-6+i,4,s*(3+i),-2,4,s*(3+i),g))});
pm(s=>S(-11,6,2*s,K("black")));F(-13,4,-1,-11,4,1,K("red"));
//// white-house good
const q="smooth_quartz";W(-20,0,0,20,12,14,q);F(-20,12,0,20,12,14,K("light_gray"));rim(-21,-1,21,15,12,"quartz",1);W(-20,13,0,20,13,14,"diorite_wall");W(-20,12,0,20,12,14,q);
for(const y of[3,8]){R(-18,18,x=>{for(const z of[0,14]){F(x,y,z,x,y+2,z,"gray_stained_glass");S(x,y+3,z?15:-1,"quartz_slab")}},3);pm(s=>R(3,12,z=>F(s*20,y,z,s*20,y+2,z,"gray_stained_glass"),3))}
F(-8,0,-6,8,1,-1,q);R(0,1,i=>F(-5,i,-8+i,5,i,-8+i,st("quartz","s")));for(const x of[-7,-4,-2,2,4,7])F(x,2,-5,x,11,-5,"quartz_pillar");
R(0,4,i=>F(-8+2*i,12+i,-6,8-2*i,12+i,2,q));F(0,2,0,0,5,0,q);door(0,2,0,"south","dark_oak");S(0,11,-3,HL);
for(const y of[0,1,7,12])F(-6,y,15,6,y,21,(x,_,z)=>hypot(x,z-14)<6.5&&q);R(1,6,i=>F(6*cos(i*PI/7),2,14+6*sin(i*PI/7),6*cos(i*PI/7),11,14+6*sin(i*PI/7),"quartz_pillar"));
F(-14,13,4,14,14,10,q);F(-14,15,4,14,15,10,"smooth_stone_slab");P4(-12,4,12,10,(x,z)=>F(x,15,z,x,17,z,q));F(0,15,7,0,23,7,"iron_bars");
R(0,2,i=>F(1,21+i,7,5,21+i,7,i%2?"white_wool":"red_wool"));F(1,22,7,2,23,7,"blue_wool");pm(s=>F(s*10,0,-2,s*20,0,-2,"oak_leaves"));
//// jellyfish-trailing hasty
F(0,8,0,6,10,6,"pink_stained_glass");F(1,11,1,5,11,5,"pink_stained_glass");P4(1,1,5,5,(x,z)=>F(x,0,z,x,7,z,"pink_wool"));
//// red-telephone crude
F(-3,0,-3,9,0,8,"stone");F(0,1,0,6,5,5,"netherrack");F(0,6,0,6,6,5,"red_wool");F(1,3,0,2,3,0,"glass");F(4,1,0,4,2,2,A);F(2,7,2,4,7,2,"coal_block");
//// viking-longship excellent
const w=(x,y)=>{const t=abs(x)/(16+y*1.3);return t>1?-1:round((1.5+y*.9)*(1-t**2.4))};
R(0,4,y=>R(-22,22,x=>{const r=w(x,y);if(r<0)return;R(-r,r,z=>{if(y<3||abs(z)>=min(r,w(x-1,y)+1,w(x+1,y)+1,w(x,y-1)+1))S(x,y,z,y%2?"spruce_planks":"dark_oak_planks")});
if(y==2&&r>1)F(x,2,1-r,x,2,r-1,"oak_planks");if(y<4&&w(x,y+1)>r)pm(s=>S(x,y,s*(r+1),st("spruce",s>0?"n":"s",1)))}));
const d="stripped_dark_oak_wood";pm(s=>{R(0,1,k=>{L(s*(19+k),3,0,s*(23+k),7,0,d);L(s*(23+k),7,0,s*(23+k),12,0,d)});
R(-12,12,x=>{const z=s*(w(x,4)+1),c=x%8?"yellow":"red";DZ(x,5,.8,z,z,K(c));S(x,5,z,"iron_block");if(x<12){L(x+2,4,z,x+1,1,s*10,"oak_fence");F(x+1,0,s*11,x+1,0,s*12,"oak_slab");S(x+1,1,s*11,"oak_fence")}},4)});
F(23,12,-1,26,14,1,"dark_oak_planks");F(27,13,-1,29,13,1,"dark_oak_planks");F(27,11,0,28,11,0,"dark_oak_slab[type=top]");F(27,12,0,28,12,0,K("red"));
pm(s=>{S(25,14,s,"shroomlight");L(23,15,s,21,17,s,"bone_block")});F(-23,13,0,-20,13,0,d);F(-20,11,0,-20,12,0,d);S(-21,10,0,"gold_block");
R(-10,10,x=>F(x,3,1-w(x,4),x,3,w(x,4)-1,"spruce_slab"),4);F(0,3,0,0,28,0,"spruce_log");F(1,25,-11,1,25,11,"spruce_log[axis=z]");
R(10,24,y=>R(-10,10,z=>S(1+3*sin((y-9)/16*PI)*(1-z*z/300),y,z,floor((z+10)/3)%2?"white_wool":"red_wool")));
L(0,27,0,-19,5,0,"chain");pm(s=>L(1,10,10*s,-3,5,5*s,"chain"));F(-4,28,0,-1,28,0,"red_wool");F(-2,27,0,-1,27,0,"red_wool");
S(-13,3,0,"chest");S(13,3,0,"barrel");S(-14,3,1,"barrel");L(-15,6,3,-19,0,5,"stripped_oak_wood");
//// roman-aqueduct good
const b=mix("sandstone","cut_sandstone","smooth_sandstone");
F(-2,0,0,2,13,62,(x,y,z)=>{const u=z%12-7;return!(z<61&&hypot(u,max(0,y-7))<4.6)&&b()});
F(-1,14,0,1,22,62,(x,y,z)=>{const u=z%6-4;return!(z>2&&z<61&&hypot((z+2)%6-3,max(0,y-18))<2.3&&z>2)&&b()});
F(-2,23,0,2,24,62,"cut_sandstone");F(-1,24,0,1,24,62,"water");
pm(s=>{const d=s>0?"w":"e";F(3*s,13,0,3*s,13,62,st("sandstone",d,1));F(2*s,22,0,2*s,22,62,st("sandstone",d,1));F(2*s,25,0,2*s,25,62,"sandstone_slab");
R(0,60,z=>{F(3*s,0,z,3*s,2,z+2,"cut_sandstone");F(3*s,3,z,3*s,3,z+2,st("sandstone",d));F(2*s,7,z,2*s,7,z+2,"chiseled_sandstone")},12)});
//// cave-amethyst wrong
E(0,0,0,8,8,8,(x,y,z)=>(y+floor(atan2(z,x)*3))%3?"snow_block":"white_concrete",0);E(0,0,0,6.6,6.6,6.6,A,1);
DX(0,1,3,6,12,"snow_block");DX(0,1,1.7,5,12,A);F(5,-3,-4,13,-1,4,A);F(5,0,-2,12,0,2,"packed_ice");
pm(s=>F(-1,3,7*s,1,4,7*s,"ice"));bed(-3,1,-1);S(0,1,0,"campfire");F(-2,8,0,-2,10,0,"cobblestone");
pm(s=>{F(13,0,4*s,13,2,4*s,"spruce_fence");S(13,3,4*s,"lantern")});
F(-4,0,13,-4,3,13,"spruce_log");R(0,2,i=>cone(-4,13,4-i,3+i*3,4,"spruce_leaves"));F(6,0,9,10,0,10,"spruce_slab");S(7,1,9,"barrel");
//// wild-west excellent
F(0,0,-4,16,0,14,"spruce_planks");F(5,0,-5,11,0,-5,st("spruce","s"));W(0,1,0,16,10,14,"spruce_planks");F(1,5,1,15,5,13,"oak_planks");GZ(-1,1,17,15,10,"dark_oak");
F(-1,11,1,17,20,15,A);R(0,8,i=>pm(s=>{const x=8+s*(9-i);F(x,10+floor((i+1)/2),1,x,10+floor((i+1)/2),15,`dark_oak_slab[type=${i%2?"bottom":"top"}]`);
if(i>1)F(x,10,14,x,9+floor((i+1)/2),14,"spruce_planks")}));F(8,15,1,8,15,15,"dark_oak_slab");F(8,10,14,8,14,14,"spruce_planks");
F(0,1,0,16,10,0,"mangrove_planks");F(-4,11,0,20,17,0,"stripped_birch_wood");F(3,18,0,13,18,0,"mangrove_planks");F(6,19,0,10,19,0,"mangrove_planks");
for(const[a,b,y]of[[-4,2,18],[14,20,18],[3,5,19],[11,13,19],[6,10,20]])F(a,y,-1,b,y,0,"dark_oak_slab");F(-4,10,-1,20,10,0,st("dark_oak","s",1));
["111100111001111","010101111101101","100100100100111","111101101101111","111101101101111","111101101101101"].forEach((g,k)=>
[...g].forEach((c,i)=>{if(c=="1")S(19-k*4-i%3,16-floor(i/3),0,"red_terracotta")}));
P4(0,0,16,14,(x,z)=>F(x,1,z,x,10,z,"stripped_dark_oak_log"));F(0,5,-4,16,5,-1,"oak_slab[type=top]");
F(0,6,-4,16,6,-4,"oak_fence");for(const x of[0,16])F(x,6,-4,x,6,-1,"oak_fence");F(0,1,-4,4,1,-4,"oak_fence");F(12,1,-4,16,1,-4,"oak_fence");
for(const x of[0,5,11,16]){F(x,1,-4,x,5,-4,"stripped_spruce_log");S(x,4,-3,HL)}
for(const y of[2,7]){for(const x of[2,12]){F(x,y,0,x+2,y+1,0,"glass_pane");for(const a of[x-1,x+3])F(a,y,-1,a,y+1,-1,td("spruce","north"))}
for(const x of[0,16])for(const z of[3,7,11])F(x,y,z,x,y+1,z+1,"glass_pane")}
F(7,1,0,9,3,0,A);for(const x of[7,9])S(x,2,0,"oak_fence_gate");door(8,6,0,"south","spruce");
F(3,1,10,13,1,10,"dark_oak_planks");F(3,1,13,13,2,13,"barrel[facing=north]");S(5,2,10,"brewing_stand");S(11,2,10,"lantern");
for(const x of[3,13]){S(x,1,5,"oak_fence");S(x,2,5,"green_carpet");S(x,1,4,st("oak","n"));S(x,1,6,st("oak","s"))}
F(17,0,-2,17,1,-2,"barrel");F(17,0,0,18,0,1,"hay_block");F(1,0,-7,3,0,-7,"water_cauldron[level=3]");F(12,0,-7,16,0,-7,"spruce_fence");
//// carousel-striped huge
F(-42,0,-42,42,0,42,"grass_block");C(0,0,39,0,0,"smooth_stone");C(0,0,35,1,1,"quartz_block");C(0,0,34,2,2,K("red"));C(0,0,33,3,3,"birch_planks");
const sp=(x,y,z)=>floor((atan2(z,x)/PI+1)*12)%2?"red_wool":"white_wool";
C(0,0,7,4,44,(x,y,z)=>y%9==4?"gold_block":floor((atan2(z,x)/PI+1)*8)%2?K("light_blue"):"quartz_block",2);
R(0,20,i=>C(0,0,36*(1-i/21)**1.2,31+i,31+i,sp,3.5));C(0,0,36,28,30,(x,y,z)=>y==29?((x+z)%4?K("blue"):"glowstone"):"gold_block",1.5);
C(0,0,36,26,27,(x,y,z)=>abs(sin(atan2(z,x)*12))>(y==26?.75:.3)&&sp(x,y,z),1.3);E(0,53,0,2,2,2,"gold_block");F(0,55,0,0,62,0,"iron_bars");F(1,59,0,7,62,0,"blue_wool");
for(const[r,n]of[[27,12],[16,6]])R(0,n-1,i=>{const a=i*2*PI/n,x=round(r*cos(a)),z=round(r*sin(a)),y=11+i%2*4,u=-sin(a),v=cos(a);
const c=K(["white","brown","black","light_gray"][i%4]),l=(p,q,P,Q,m,t,o=0)=>L(x+u*p+v*o,y+q,z+v*p-u*o,x+u*P+v*o,y+Q,z+v*P-u*o,m,t);
l(-3,0,3,0,c,1.4);l(3,1,4,5,c,.8);l(4,5,6,4,c,.8);l(2,3,3,7,K("yellow"));l(-4,1,-6,-2,K("yellow"));
pm(o=>{l(3,-1,5,-3,c,0,o);l(5,-3,4,-5,c,0,o);l(-3,-1,-4,-6,c,0,o)});F(x-1,y+1,z-1,x+1,y+2,z+1,K(i%2?"magenta":"cyan"));F(x,4,z,x,r>20?34:40,z,"gold_block")});
//// town-hall hasty
F(-3,0,-3,23,0,17,"grass_block");F(0,1,0,20,7,9,"bricks");F(8,8,3,12,15,7,"bricks");F(4,1,10,16,1,13,"stone");F(4,2,10,16,2,11,"stone");F(9,3,8,11,5,9,A);
F(2,4,9,6,5,9,"glass");F(14,4,9,18,5,9,"glass");
//// gateway-arch excellent
const H=62,k=2.9,f=x=>H-(H/(Math.cosh(k)-1))*(Math.cosh(k*x/30)-1);
R(-30.3,30.3,x=>{const y=f(x),g=(f(x+.01)-y)/.01,m=hypot(g,1),nx=-g/m,ny=1/m,r=2.7-1.6*y/H;
R(-r,r*.7,t=>{const w=round((t+r)/1.7),X=round(x+nx*t),Y=round(y+ny*t);if(Y>0)F(X,Y,-w,X,Y,w,Y%9==0?"smooth_stone":"iron_block")},.35)},.04);
R(-4,4,x=>pm(s=>S(x,62,s,"gray_stained_glass")),2);S(0,64,0,"lightning_rod");
pm(s=>{F(s*25,0,-6,s*36,0,6,"polished_andesite");rim(min(s*24,s*37),-7,max(s*24,s*37),7,0,"polished_andesite");
P4(s*25,-6,s*36,6,(x,z)=>{F(x,1,z,x,2,z,"andesite_wall");S(x,3,z,"lantern")});R(10,34,x=>tree(s*x,0,-13,4),8)});
F(-24,0,-1,24,0,1,"smooth_stone_slab");F(-2,0,2,2,0,12,"smooth_stone_slab");
//// giant-diamond partly-wrong
F(-6,0,-6,6,1,6,"stone");F(-3,2,-2,3,3,2,mix("cobblestone","andesite","mossy_cobblestone"));F(-1,4,0,0,30,1,(x,y)=>y<12&&y%2?"dark_oak_planks":"stripped_spruce_log");
R(1,11,x=>{const h=2+x*x/26;F(x,25-h,0,x,25+h,1,x>9?"iron_block":"gold_block")});F(12,21,0,12,29,1,"iron_block");
F(-4,23,-1,2,27,2,"raw_gold_block");F(-1,25,-1,0,25,2,"redstone_block");F(-1,31,0,0,31,1,"gold_block");
//// bicycle excellent
F(-14,0,-7,41,0,7,"grass_block");F(-14,0,-3,41,0,3,"smooth_stone");R(0,24,i=>S(-13+rnd()*53,1,(i%2?1:-1)*(5+rnd()*2),mix("poppy","oxeye_daisy","short_grass")));
for(const x of[0,27]){R(0,11,i=>L(x,10,0,x+8*cos(i*PI/6),10+8*sin(i*PI/6),0,"iron_bars"));DZ(x,10,8,0,0,"iron_block",1);DZ(x,10,9,0,0,K("black"),1.1);F(x,10,-1,x,10,1,"iron_block")}
const c=K("red"),T=(a,b,d,e,z=0)=>{L(a,b,z,d,e,z,c);L(a+1,b,z,d+1,e,z,c)};
T(12,9,8,23);T(8,22,22,23);T(12,9,22,21);T(23,20,22,25);pm(s=>{L(0,10,s,12,9,s,c);L(0,10,s,8,21,s,c);L(27,10,s,24,20,s,c)});
L(8,24,0,8,26,0,"iron_block");F(5,27,-1,8,27,1,K("brown"));F(9,27,0,11,27,0,K("brown"));F(5,28,-1,5,28,1,"dark_oak_slab");
F(22,26,0,22,29,0,"iron_block");F(22,29,-5,22,29,5,"iron_block");pm(s=>F(19,29,5*s,21,29,5*s,K("black")));S(22,30,3,"gold_block");
DZ(12,9,2,2,2,K("light_gray"));DZ(0,10,1,2,2,K("gray"));F(1,11,2,11,11,2,"chain[axis=x]");L(1,9,2,11,7,2,"chain[axis=x]");F(12,9,-2,12,9,3,K("gray"));
L(12,9,3,14,5,3,"iron_block");F(14,5,4,15,5,5,K("black"));L(12,9,-2,10,13,-2,"iron_block");F(9,13,-4,10,13,-3,K("black"));L(8,9,-2,6,1,-3,K("gray"));
F(24,24,-2,28,24,2,"bamboo_mosaic");W(24,25,-2,28,27,2,"bamboo_mosaic");F(25,27,-1,27,28,1,"flowering_azalea_leaves");S(25,22,0,"sea_lantern");
F(-5,21,-1,6,21,1,"smooth_stone_slab");pm(s=>L(-3,20,s,0,11,s,"iron_bars"));S(-6,21,0,"redstone_block");
//// big-ben crude
F(-4,0,-4,10,0,10,"grass_block");F(0,1,0,6,11,6,"sand");F(1,8,-1,3,10,-1,"white_wool");S(2,9,-2,"black_wool");F(2,12,2,4,13,4,"cobblestone");S(3,14,3,"gold_block");
//// tiered-pagoda hasty
R(0,4,i=>{const r=5-i,y=i*4;P4(-r,-r,r,r,(x,z)=>F(x,y,z,x,y+2,z,K("red")));F(-r-1,y+3,-r-1,r+1,y+3,r+1,"dark_oak_planks")});
//// round-stone busy
const b=mix("stone_bricks","cobblestone","mossy_cobblestone","diorite","deepslate");
R(0,24,y=>R(0,19,i=>S((y>13?2:0)+4*cos(i*PI/10),y,4*sin(i*PI/10),b)));C(0,0,6,12,12,"oak_planks");C(-1,1,5,26,26,"stone_bricks");
R(0,9,i=>F(7*cos(i*.63),28,7*sin(i*.63),7*cos(i*.63),29,7*sin(i*.63),"cobblestone"));R(0,22,y=>S(6*cos(y*.5),y,6*sin(y*.5),st("oak","n",y%2)));
R(4,22,y=>F(-1,y,6,0,y+1,6,"glass"),6);door(0,2,-6,"east");F(0,27,0,0,35,0,"oak_log[axis=x]");F(2,35,-2,7,35,2,"blue_wool");S(4,36,0,"gold_block");
rim(-6,-6,6,6,19,"dark_oak",1);R(0,25,i=>S(rnd()*14-7,rnd()*24,rnd()*14-7,mix("oak_leaves","lantern","glowstone")));
//// cosy-starter excellent
F(0,0,0,10,0,6,"cobblestone");F(1,0,1,9,0,5,"spruce_planks");W(0,1,0,10,1,6,mix("cobblestone","stone_bricks","mossy_cobblestone"));W(0,2,0,10,4,6,"oak_planks");
GX(-1,-1,11,7,4,"spruce","white_terracotta");for(const x of[-1,11]){GX(x,-1,x,7,4,"dark_oak");R(0,2,i=>{S(x,4+i,i,st("dark_oak","n",1));S(x,4+i,6-i,st("dark_oak","s",1))});S(x,7,3,"dark_oak_planks");S(x,6,3,HL)}
for(const x of[0,4,10])for(const z of[0,6])F(x,0,z,x,4,z,"oak_log");for(const x of[0,10]){F(x,4,1,x,4,5,"oak_log[axis=z]");F(x,2,2,x,3,4,"glass_pane");S(x,5,3,"glass_pane")}
F(6,2,6,8,3,6,"glass_pane");F(6,2,0,8,3,0,"glass_pane");S(2,2,0,"glass_pane");F(6,0,7,8,0,7,"moss_block");F(6,0,8,8,0,8,td("spruce","south"));F(6,1,7,8,1,7,mix("poppy","cornflower","dandelion"));
for(const x of[5,9])F(x,2,7,x,3,7,td("spruce","south"));door(2,1,6,"north","spruce");F(0,0,7,4,0,9,"spruce_planks");S(2,0,10,st("cobblestone","n"));
for(const x of[0,4]){F(x,1,9,x,3,9,"oak_fence");F(x,1,7,x,1,8,"oak_fence")}F(1,4,7,3,4,7,A);GZ(-1,7,5,9,4,"spruce");GZ(-1,10,5,10,4,"dark_oak");GZ(0,6,4,6,5,"spruce");GZ(1,5,3,5,6,"spruce");
F(0,4,9,4,4,9,"oak_log[axis=x]");F(1,5,9,3,5,9,"oak_planks");S(2,6,9,"oak_planks");S(1,3,9,HL);
F(8,0,1,8,9,1,"bricks");S(8,10,1,"campfire");S(8,1,2,"furnace[facing=south]");bed(9,1,4);S(1,1,1,"crafting_table");F(2,1,1,3,1,1,"chest[facing=south]");
F(5,1,1,5,2,1,"bookshelf");S(5,3,1,"lantern");F(4,1,3,6,1,4,"red_carpet");S(1,1,4,"barrel");
W(12,0,1,16,0,7,"oak_log");F(13,0,2,15,0,6,"farmland");F(13,1,2,15,1,6,"wheat[age=7]");F(14,0,2,14,0,6,"water");F(14,1,2,14,1,6,A);S(16,1,7,"composter");S(16,1,1,"torch");
F(-2,0,1,-1,0,4,"oak_log[axis=z]");F(-1,1,1,-1,1,3,"oak_log[axis=z]");S(10,0,7,"flowering_azalea_leaves");S(-1,0,7,"azalea_leaves");
//// snowman-top plain
E(0,4,0,5,4,5,"snow_block");E(0,11,0,3.6,3.4,3.6,"snow_block");E(0,16,0,2.6,2.6,2.6,"snow_block");C(0,0,3,19,19,K("black"));C(0,0,2,20,23,K("black"));
F(-5,16,0,-3,16,0,K("orange"));pm(s=>{S(-2,17,s,K("black"));F(0,12,4*s,0,12,8*s,"oak_log[axis=z]")});
//// small-village-houses good
C(0,0,5,0,0,mix("gravel","cobblestone","dirt_path"));
[[-14,-6,"e"],[0,-15,"s"],[14,-6,"w"],[10,12,"n"],[-9,12,"n"]].forEach(([x,z,d],i)=>{const a={e:1,w:-1}[d]||0,b={s:1,n:-1}[d]||0,h=i==1?6:4;
const w=["oak_planks","white_terracotta","birch_planks","smooth_sandstone","spruce_planks"][i],r=["spruce","brick","dark_oak","spruce","deepslate_tile"][i];
R(0,1,k=>L(k,0,0,x+a*4+k,0,z+b*4,"dirt_path"));F(x-3,0,z-3,x+3,0,z+3,"cobblestone");W(x-3,1,z-3,x+3,h,z+3,w);(a?GX:GZ)(x-4,z-4,x+4,z+4,h,r,w);
P4(x-3,z-3,x+3,z+3,(p,q)=>F(p,0,q,p,h,q,"oak_log"));pm(s=>pm(t=>{S(x+3*s,2,z+t*(a==s?2:1),"glass_pane");S(x+t*(b==s?2:1),2,z+3*s,"glass_pane")}));
door(x+a*3,1,z+b*3,{e:"west",w:"east",n:"south",s:"north"}[d]);S(x+a*3,h+1,z+b*3,"glass_pane");F(x+2,h,z+2,x+2,h+4,z+2,"cobblestone");bed(x-2,1,z-1)});
W(-2,1,-2,2,1,2,"stone_bricks");F(-1,1,-1,1,1,1,"water");P4(-2,-2,2,2,(x,z)=>F(x,2,z,x,4,z,"oak_fence"));hip(-2,-2,2,2,5,"spruce");F(0,3,0,0,6,0,"chain");
tree(-12,0,-16,5);tree(17,0,4,4,"birch");F(8,0,-15,9,1,-14,"hay_block");pm(s=>{F(6*s,0,2,6*s,2,2,"oak_fence");S(6*s,3,2,"lantern")});
