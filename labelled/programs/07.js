const {sin,cos,abs,round,floor,ceil,hypot,atan2,PI,max,min}=Math, rn=()=>Math.random(), P=(...a)=>()=>a[floor(rn()*a.length)];
const B=(x,y,z,n)=>{const m=typeof n=="function"?n(x,y,z):n;if(m)safeSetBlock(x,y,z,m)};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)}, S=f=>{f(-1);f(1)}, Q=f=>S(a=>S(b=>f(a,b))), cc=c=>c+"_concrete";
const F=(a,b,c,d,e,f,n)=>{const l=[min(a,d),min(b,e),min(c,f)].map(floor),h=[max(a,d),max(b,e),max(c,f)].map(floor);
 if(typeof n=="string")safeFill(...l,...h,n);else N(l[0],h[0],x=>N(l[1],h[1],y=>N(l[2],h[2],z=>B(x,y,z,n))))};
const W=(a,b,c,d,e,f,n)=>{F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)};
const V=(x,y,z,t,n)=>F(x,y,z,x,t,z,n);
const E=(x,y,z,a,b,c,n)=>N(floor(x-a),ceil(x+a),i=>N(floor(y-b),ceil(y+b),j=>N(floor(z-c),ceil(z+c),k=>{
 if(hypot((i-x)/(a+.3),(j-y)/(b+.3),(k-z)/(c+.3))<=1)B(i,j,k,n)})));
const C=(x,y,z,r,t,n,q=-9)=>N(floor(x-r),ceil(x+r),i=>N(floor(z-r),ceil(z+r),k=>{const d=hypot(i-x,k-z);if(d<=r+.4&&d>q+.4)V(i,y,k,t,n)}));
const DZ=(x,y,z,r,t,n,q=-9)=>N(floor(x-r),ceil(x+r),i=>N(floor(y-r),ceil(y+r),j=>{const d=hypot(i-x,j-y);if(d<=r+.4&&d>q+.4)F(i,j,z,i,j,t,n)}));
const DX=(x,y,z,r,t,n,q=-9)=>N(floor(z-r),ceil(z+r),k=>N(floor(y-r),ceil(y+r),j=>{const d=hypot(k-z,j-y);if(d<=r+.4&&d>q+.4)F(x,j,k,t,j,k,n)}));
const K=(x,y,z,r,h,n,e=0)=>N(0,h,i=>C(x,y+i,z,r+(e-r)*i/h,y+i,n));
const L=(a,b,c,d,e,f,n,r=0,q=r)=>{const s=ceil(max(abs(d-a),abs(e-b),abs(f-c),1)*1.6);N(0,s,i=>{const t=i/s,u=r+(q-r)*t,
 p=[a+(d-a)*t,b+(e-b)*t,c+(f-c)*t].map(round);u>0?E(...p,u,u,u,n):B(...p,n)})};
const st=(m,f,t)=>`${m}_stairs[facing=${f}${t?",half=top":""}]`, lv=m=>m+"_leaves[persistent=true]", HL="lantern[hanging=true]";
const GX=(a,y,c,d,f,m,w)=>{for(;c<=f;c++,f--,y++){if(c==f){F(a,y,c,d,y,c,m+"_slab");if(w)F(a,y-1,c,d,y-1,c,m+"_slab[type=double]");break}
 F(a,y,c,d,y,c,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"));if(w&&f-c>1)for(const x of[a+1,d-1])F(x,y,c+1,x,y,f-1,w)}};
const GZ=(a,y,c,d,f,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,c,a,y,f,m+"_slab");if(w)F(a,y-1,c,a,y-1,f,m+"_slab[type=double]");break}
 F(a,y,c,a,y,f,st(m,"east"));F(d,y,c,d,y,f,st(m,"west"));if(w&&d-a>1)for(const z of[c+1,f-1])F(a+1,y,z,d-1,y,z,w)}};
const H=(a,y,c,d,f,m,n=99)=>{for(;a<=d&&c<=f&&n--;a++,d--,c++,f--,y++){F(a,y,c,d,y,f,m+"_slab[type=double]");if(a==d||c==f)break;
 F(a,y,c,a,y,f,st(m,"east"));F(d,y,c,d,y,f,st(m,"west"));F(a,y,c,d,y,c,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"))}};
const D=(x,y,z,m,f)=>{B(x,y,z,`${m}_door[facing=${f},half=lower]`);B(x,y+1,z,`${m}_door[facing=${f},half=upper]`)};
const BED=(x,y,z,c)=>{B(x,y,z,c+"_bed[part=head,facing=north]");B(x,y,z+1,c+"_bed[part=foot,facing=north]")};
const T=(x,y,z,h,r,m="oak")=>{E(x,y+h,z,r,r*.8,r,lv(m));V(x,y,z,y+h,m+"_log")};
const SB="stone_bricks",GP="glass_pane",GR="grass_block",OLD=P(SB,SB,SB,"mossy_stone_bricks","cracked_stone_bricks"),ROCK=P("stone","stone","andesite","tuff");
const WH=cc("white"),BK=cc("black"),RD=cc("red"),YE=cc("yellow"),GY=cc("gray"),LG=cc("light_gray"),IR="iron_block",GO="gold_block";
//// christmas-tree excellent
C(0,0,0,16,1,"snow_block");V(0,2,0,32,"spruce_log");C(0,2,0,5,2,"red_carpet");C(0,2,0,6,2,"white_carpet",5);C(0,2,0,1.3,8,"spruce_log");
const tiers=[[6,12,7,6],[12,10,6,5],[18,8,5,3.5],[23,6,5,2],[28,3.6,6,0]],rad={};
for(const[y,r,h,e]of tiers)N(0,h,i=>{const q=r+(e-r)*i/h;rad[y+i]=q;C(0,y+i,0,q,y+i,lv("spruce"));if(q>2.5)C(0,y+i,0,q-1.5,y+i,"green_wool")});
for(const[y,r]of tiers)N(0,15,i=>{const a=i*PI/8,x=round(cos(a)*r),z=round(sin(a)*r);B(x,y,z,lv("spruce"));
 if(r>5)B(x,y-1,z,i%2?lv("spruce"):HL)});
N(0,900,i=>{const y=round(7+i/36),a=i/36,r=rad[y]+.3;B(round(cos(a)*r),y,round(sin(a)*r),i%14<2?"glowstone":GO)});
const orn=[RD,cc("light_blue"),RD,"sea_lantern",cc("magenta"),"redstone_block",cc("blue")];
N(0,84,i=>{const y=7+floor(25*Math.pow(i/85,1.4)),a=i*2.4,r=rad[y]+.7,x=round(cos(a)*r),z=round(sin(a)*r);
 if(i%8==0&&y<22)E(x,y,z,1,1,1,orn[i%7]);else B(x,y,z,orn[i%7])});
V(0,34,0,37,GO);
["....#....","....#....","...###...","#########",".#######.","..#####..","..#####..",".###.###.",".#.....#."].forEach((r,j)=>
 [...r].forEach((c,i)=>{if(c=="#")B(i-4,43-j,0,GO)}));
F(0,38,-1,0,39,1,"glowstone");
for(const[x,z,h,c,r]of[[9,8,3,"red","yellow"],[3,12,2,"blue","white"],[-5,11,3,"purple","yellow"],[-11,5,2,"lime","red"],[12,-2,2,"cyan","white"],
 [-8,-9,3,"orange","blue"],[5,-11,2,"red","white"]]){F(x-1,2,z-1,x+1,1+h,z+1,cc(c));F(x,2,z-1,x,1+h,z+1,r+"_wool");F(x-1,2,z,x+1,1+h,z,r+"_wool");B(x,2+h,z,r+"_wool")}
S(s=>{V(s*14,2,-5,7,(x,y)=>y%2?RD:WH);B(s*14,8,-4,WH);B(s*14,8,-3,RD);B(s*14,7,-2,WH)});
//// crocodile-open busy
const g=P(cc("green"),"moss_block","lime_terracotta","green_wool","emerald_block");
E(0,4,0,11,3,4,g);F(-8,0,-2,9,0,4,"sandstone");N(0,6,i=>E(-14-i*3,4+i%2*2,i*1.5,1,2-i*.2,2-i*.25,g));
F(12,3,-3,17,7,3,g);F(17,2,-2,28,2,2,g);F(18,3,-1,25,3,1,"pink_wool");N(0,5,i=>F(17+i*2,7+i*2,0,18+i*2,7+i*2,4,g));
N(18,30,x=>S(s=>{B(x,4,s*3,"quartz_block");B(x,8,s*2,"bone_block")}),2);
Q((a,b)=>{F(a*7,0,b*8,a*7+1,4,b*7,cc("green"));F(a*7+2,0,b*10,a*7+4,0,b*10,GO)});
N(-26,10,x=>V(x,9,0,10,"dark_prismarine"),3);S(s=>{B(14,10,s*3,YE);B(16,10,s*3,BK)});
N(0,24,i=>B(rn()*50-25,rn()*4,rn()*24-12,P("lily_pad","mud","water","slime_block")));
//// open-umbrella excellent
const cols=["red","orange","yellow","lime","cyan","blue","purple","magenta"],hy=r=>round(22+15*Math.sqrt(max(0,1-r*r/420)));
N(-21,21,x=>N(-21,21,z=>{const r=hypot(x,z),u=(atan2(z,x)+PI)/(PI/4),f=u%1,lim=19.6-2.3*sin(f*PI);if(r>lim)return;
 const y=hy(r),lo=min(y,hy(min(r+1,19.6))+1);V(x,lo,z,y,r>lim-1?WH:cc(cols[floor(u)%8]))}));
N(0,7,i=>{const c=cos(i*PI/4),s=sin(i*PI/4);
 N(1,18,r=>{const x=round(c*r),z=round(s*r);B(x,hy(hypot(x,z))-1,z,LG)},.5);
 L(c,25,s,c*10,33,s*10,"polished_andesite");const x=round(c*19.6),z=round(s*19.6);V(x,24,z,26,WH);B(x,23,z,GO)});
V(0,8,0,39,IR);C(0,24,0,1,25,GY);C(0,37,0,1.3,37,WH);C(0,38,0,1,38,GO);V(0,39,0,40,GO);B(0,41,0,"lightning_rod");
L(0,10,0,0,5,0,"stripped_dark_oak_wood",1);C(0,11,0,1,11,GO);
N(0,20,i=>{const a=i*PI/20;E(round(4-4*cos(a)),round(5-4*sin(a)),0,1,1,1,"stripped_dark_oak_wood")});C(8,6,0,1,6,GO);
//// poster-bed excellent
F(-13,0,-14,13,0,16,(x,y,z)=>(x+(z>>2))&1?"oak_planks":"stripped_oak_wood");
F(-10,1,-6,10,1,15,"white_carpet");W(-10,1,-6,10,1,15,"yellow_carpet");
const w="dark_oak_planks",r="red_wool";
F(-7,3,-10,7,4,10,w);F(-6,5,-9,6,6,9,"white_wool");F(-6,7,-3,6,7,9,r);S(s=>{F(s*7,5,-3,s*7,6,9,r);F(s*7,4,-3,s*7,4,9,"yellow_wool")});
F(-6,7,-4,6,7,-3,"white_wool");F(-6,8,6,6,8,7,"yellow_carpet");
F(-6,5,-10,6,11,-10,w);F(-4,12,-10,4,12,-10,w);F(-1,13,-10,1,13,-10,w);B(0,11,-10,GO);F(-6,5,10,6,6,10,w);F(-6,7,10,6,7,10,"dark_oak_fence");
N(-6,6,x=>V(x,5,-11,19,x&1?r:RD));
S(s=>{F(s,7,-9,s*5,7,-6,"white_wool");F(s*2,8,-9,s*4,8,-7,"smooth_quartz_slab");F(s,8,-9,s*5,8,-9,"white_wool")});
Q((a,b)=>{N(9,19,y=>{const n=[2,1,1,2,2,3,3,4,5,6,7][y-9];N(1,n,k=>B(a*(7+k%2),y,b*(10-k),y==10?GO:k%2?r:RD));
  if(b>0)N(1,ceil(n*.55),k=>B(a*(7-k),y,10,y==10?GO:k%2?r:RD))});
 F(a*8,3,b*9,a*8,8,b*8,r);V(a*7,1,b*10,22,"stripped_dark_oak_log");B(a*7,8,b*10,GO);B(a*7,23,b*10,GO)});
W(-7,20,-10,7,20,10,w);F(-6,21,-9,6,21,9,r);W(-8,19,-11,8,20,11,r);W(-8,18,-11,8,18,11,(x,y,z)=>(x+z)&1?"yellow_wool":0);W(-8,21,-11,8,21,11,"dark_oak_slab");
S(s=>{F(s*10,1,-10,s*12,4,-8,"spruce_planks");B(s*11,3,-8,"barrel[facing=south]");B(s*11,5,-9,"lantern");B(s*12,5,-10,"potted_poppy")});
F(-4,1,12,4,2,13,"spruce_planks");F(-4,3,12,4,3,13,"red_carpet");B(0,2,13,GO);
//// waterfall-falling partly-wrong
F(-18,0,-14,18,1,18,GR);
N(-16,16,x=>N(-13,-2,z=>{const h=round(20-x*x/26+sin(x*.8)*1.3-max(0,z+5+sin(x*.6)*1.5)*5);if(h>2){V(x,1,z,h,ROCK);if(h>8)B(x,h+1,z,GR)}}));
C(0,1,6,9,2,P("blackstone","basalt","cobblestone"));C(0,2,6,7.6,2,"lava");
F(-2,20,-13,2,24,-2,"air");F(-2,2,-13,2,19,-4,"stone");F(-2,20,-13,2,20,-3,"lava");F(-2,2,-3,2,20,-2,"lava");F(-3,2,-1,3,4,0,P("lava","magma_block"));
T(-8,18,-9,6,3);T(9,18,-10,5,2.5,"birch");T(-13,2,9,5,3);T(14,2,5,6,3,"birch");
N(0,35,i=>{const a=rn()*PI,r=10.5+rn()*2;B(cos(a)*r,2,5+sin(a)*r,P("fern","short_grass","poppy"))});
//// village-well huge
C(0,0,0,27,22,(x,y,z)=>y%4==0?"andesite":P(SB,SB,"cobblestone","mossy_cobblestone")(),21);C(0,23,0,28,25,"polished_andesite",20);C(0,0,0,21,17,"water");
S(s=>{F(s*22,26,-2,s*26,66,2,"oak_log");F(s*23,63,-23,s*25,65,23,"oak_log[axis=z]");S(t=>L(s*24,48,0,s*24,63,t*17,"spruce_wood",1.3));
 N(66,85,y=>F(s*24,y,y-87,s*24,y,87-y,y%5?"oak_planks":"spruce_planks"))});
N(0,27,i=>S(s=>{F(-33,88-i,s*i,33,89-i,s*i,i%4?"spruce_planks":"dark_oak_planks");S(t=>F(t*33,87-i,s*i,t*34,90-i,s*i,"dark_oak_planks"))}));
F(-35,90,-1,35,91,1,"dark_oak_log[axis=x]");DX(-30,50,0,2,34,"stripped_oak_log[axis=x]");DX(-6,50,0,4,6,x=>x&1?"hay_block":"brown_wool");
F(33,39,-1,35,51,1,GY);F(33,38,-1,42,40,1,GY);V(0,39,0,46,"brown_wool");
C(0,27,0,5,34,(x,y)=>y==28||y==33?IR:"spruce_planks");C(0,34,0,4,34,"water");S(s=>L(s*5,34,0,0,40,0,IR));
//// green-frog wrong
E(0,6,0,9,5,6,YE);L(-6,8,0,-11,12,0,YE,3,.8);E(5,14,0,4.5,4.5,4.5,YE);
E(10,13,0,3,.8,2.4,cc("orange"));E(9,12,0,2.5,.5,2,cc("orange"));
S(s=>{E(-1,7,s*6,5,2.5,1.2,"yellow_wool");L(-3,8,s*6,-7,10,s*5,"yellow_wool",1);F(7,15,s*4,7,16,s*4,BK);V(6,15,s*4,16,WH)});
C(5,18,0,3.4,18,WH);C(5,19,0,2.4,20,WH);C(5,19,0,2.4,19,cc("blue"));B(5,21,0,RD);
//// chess-knight good
F(-12,0,-12,11,0,11,(x,y,z)=>((x+12>>3)+(z+12>>3))&1?WH:"polished_blackstone");
const q="smooth_quartz";C(0,1,0,8,2,q);C(0,3,0,7,3,GO);K(0,4,0,7,2,q,5);C(0,7,0,6,7,q);
const rows=[[-4,5],[-5,5],[-5,5],[-5,5],[-4,5],[-4,5],[-3,5],[-2,5],[-2,5],[-1,5],[-1,5],[-1,4],[-2,4],[-3,4],[-4,3],[-4,3],[-3,2],[-2,1]];
rows.forEach(([a,b],i)=>{const y=8+i,w=i<7?3:2;F(1-w,y,a,w-1,y,b,q);F(-w,y,a+1,w,y,b-1,q);F(0,y,b+1,0,y,b+2+i%2,LG)});
L(0,22,-2,0,18,-8,q,3,2);F(-2,17,-11,2,17,-8,"air");
S(s=>{V(s*2,24,0,27,q);V(s*2,24,-1,26,q);B(s*3,22,-3,BK);B(s,19,-10,GY)});F(0,26,-1,0,26,3,LG);
//// ruined-stone tiny
const m=P("mossy_cobblestone",SB,"mossy_stone_bricks","cracked_stone_bricks");
W(0,0,0,4,2,6,m);F(1,3,0,3,3,0,m);V(2,4,0,6,"cobblestone_wall");F(1,5,0,3,5,0,"cobblestone_wall");B(2,4,0,m);V(2,0,0,1,"air");
F(3,1,5,4,2,6,"air");B(4,2,4,"air");B(0,1,3,"air");B(4,1,2,"air");F(0,3,0,0,3,3,st("mossy_stone_brick","east"));B(4,3,0,st("stone_brick","west"));
B(2,0,5,"chiseled_stone_bricks");V(1,1,-1,3,"vine[south=true]");V(-1,0,5,2,"vine[east=true]");V(5,0,1,2,"vine[west=true]");F(0,3,5,1,3,6,lv("oak"));
//// school-bell wrong
F(-12,3,-3,14,3,3,BK);DX(-4,7,0,3,12,cc("green"));DX(11,7,0,3,13,BK);for(const x of[0,4,8])DX(x,7,0,3,x,GO);B(14,7,0,"glowstone");
C(10,10,0,1,14,BK);C(10,15,0,2,15,BK);E(3,11,0,1,1.5,1,GO);W(-12,4,-3,-5,11,3,cc("green"));F(-13,12,-4,-4,12,4,"deepslate_tile_slab");
S(s=>{F(-10,8,s*3,-7,10,s*3,GP);for(const x of[-8,-1,6]){DZ(x,3,s*4,3,s*4,RD);DZ(x,3,s*4,3,s*4,BK,2);B(x,3,s*4,IR)}
 F(-8,2,s*5,6,2,s*5,IR);DZ(12,1,s*3,1,s*3,GY);for(const x of[-22,-16])DZ(x,2,s*4,2,s*4,BK)});
N(0,2,i=>F(15+i,0,i-3,15+i,3-i,3-i,RD));F(-24,3,-3,-14,7,3,cc("green"));F(-23,8,-2,-15,8,2,"coal_block");B(-13,3,0,IR);
N(0,2,i=>E(9-i*4,17+i*2,0,1.5+i*.5,1+i*.3,1.4,"white_wool"));
//// ladybird-seven crude
F(-7,0,-7,9,0,7,GR);F(-3,1,-2,3,5,2,"netherrack");F(4,1,0,6,2,1,"cobblestone");
for(const x of[-2,0,1])B(x,6,0,"coal_ore");B(0,3,3,"black_wool");V(6,3,0,8,"oak_fence");B(-3,1,4,"oak_log");B(2,1,4,"oak_log");
//// ferris-wheel busy
F(-22,0,-10,22,0,10,P(GR,GR,"gravel"));const col=["red","blue","yellow","lime","pink","orange","cyan","purple"];
S(s=>{N(0,43,i=>B(cos(i/7)*16,20+sin(i/7)*16,s*2,IR));L(-10,1,s*5,-2,17,s*5,"bricks");L(10,1,s*5,4,23,s*5,"bricks")});
F(0,22,-6,1,23,6,GO);col.forEach((c,i)=>{const a=i*PI/4,x=round(cos(a)*18)+3,y=round(sin(a)*19)+17;L(0,22,0,cos(a)*13,20+sin(a)*13,i%3*3,c+"_wool");
 F(x-2,max(0,y-1),i%2*4-1,x+1,y+3,i%2*4+2,c+"_stained_glass");F(x-2,y+5,-1,x+2,y+5,3,cc(c))});
F(8,1,2,13,4,7,"oak_planks");N(0,2,i=>F(10-i,6+i,3-i,12+i,6+i,7+i,"red_wool"));N(0,35,i=>B(rn()*40-20,rn()*38+1,rn()*10-5,P("glowstone","sea_lantern")));
//// desert-house plain
F(-4,0,-4,14,1,12,"sand");W(0,2,0,10,5,8,"sandstone");F(0,6,0,10,6,8,"smooth_sandstone");W(0,7,0,10,7,8,"sandstone_slab");D(10,2,4,"jungle","west");
for(const z of[2,6]){B(10,4,z,GP);B(0,4,z,GP)}for(const x of[3,7]){B(x,4,0,GP);B(x,4,8,GP)}
//// rooster crude
F(0,4,0,7,7,2,"birch_planks");V(1,0,1,3,GO);V(6,0,1,3,GO);V(7,8,1,11,"white_wool");B(7,12,1,"redstone_block");F(8,10,1,11,10,1,"orange_wool");
F(-3,7,1,-1,7,1,"lapis_block");
//// wind-turbine plain
C(0,0,0,3,0,LG);C(0,1,0,1.2,30,WH);F(-2,30,-1,3,32,1,WH);F(-4,31,0,-3,31,0,LG);
N(0,2,i=>{const a=i*2*PI/3;N(0,1,k=>L(-3,31-sin(a)*k,cos(a)*k,-3,31+cos(a)*15,sin(a)*15,WH))});
//// igloo-entrance tiny
E(0,0,0,3,3,3,(x,y)=>y>=0&&"snow_block");F(-1,0,-1,1,1,1,"air");F(2,0,-1,4,1,1,"snow_block");F(2,2,0,4,2,0,"snow_block");F(1,0,0,4,1,0,"air");B(0,1,3,"ice");
//// village-library plain
F(0,0,0,12,0,8,"cobblestone");W(0,1,0,12,4,8,"oak_planks");GX(-1,5,-1,13,9,"oak","oak_planks");D(6,1,0,"oak","south");
for(const x of[2,9])F(x,2,0,x+1,3,0,GP);for(const x of[0,12])F(x,2,3,x,3,5,GP);
F(1,1,7,11,3,7,"bookshelf");F(2,1,4,4,2,4,"bookshelf");F(8,1,4,10,2,4,"bookshelf");B(6,1,5,"lectern");
//// concert-stage wrong
N(0,4,y=>N(-15,15,x=>{const w=round((2+y*.8)*Math.sqrt(max(0,1-x*x/((11.5+y)**2))));if(abs(x)<=11+y)F(x,y,-w,x,y,w,y%2?"dark_oak_planks":"spruce_planks")}));
F(-9,4,-3,9,4,3,"oak_planks");S(s=>{L(s*15,4,0,s*17,10,0,"dark_oak_wood",1);
 N(-8,8,x=>{DZ(x,4,s*6,1,s*6,x%8?YE:RD);B(x,4,s*6,IR);L(x+2,3,s*5,x,0,s*10,"stripped_oak_wood")},4)});
F(17,10,-1,20,11,1,"dark_oak_planks");B(21,11,0,RD);S(s=>B(18,12,s,GO));L(-17,10,0,-15,13,0,"dark_oak_wood");
V(0,5,0,25,"spruce_log");F(1,22,-9,1,22,9,"spruce_log[axis=z]");N(9,21,y=>N(-8,8,z=>B(1+round(3*sin((y-8)/14*PI)),y,z,(z+9>>1)%2?"white_wool":"red_wool")));
F(-4,24,0,-1,25,0,"red_wool");
//// small-stone excellent
const m=P(SB,SB,SB,SB,"andesite","mossy_stone_bricks");
F(-5,0,-16,5,0,0,"cobblestone");W(-5,1,-16,5,7,0,m);F(-4,0,-15,4,0,-1,"polished_andesite");GZ(-6,7,-17,6,1,"deepslate_tile",m);
S(s=>{N(-16,0,z=>{V(s*6,0,z,5,SB);B(s*6,6,z,st("stone_brick",s<0?"east":"west"));V(s*7,0,z,1,SB);B(s*7,2,z,st("stone_brick",s<0?"east":"west"))},4);
 N(-14,-2,z=>{V(s*5,2,z,5,(x,y)=>["blue","red","yellow","light_blue"][y-2]+"_stained_glass_pane");B(s*6,1,z,st("stone_brick",s<0?"east":"west",1));
  B(s*6,0,z+1,lv("flowering_azalea"))},4);
 N(-10,-2,z=>F(s*2,1,z,s*4,1,z,st("spruce","south")),2)});
F(-3,0,0,3,0,6,"cobblestone");W(-3,1,0,3,19,6,m);Q((a,b)=>{V(a*3,1,3+b*3,20,"polished_andesite");V(a*3,21,3+b*3,22,"stone_brick_wall")});
for(const y of[7,13])W(-4,y,-1,4,y,7,"stone_brick_slab[type=top]");
F(-1,15,0,1,17,6,"air");F(-3,15,2,3,17,4,"air");F(0,18,0,0,18,6,"air");F(-3,18,3,3,18,3,"air");F(-2,14,1,2,14,5,"spruce_planks");
F(-2,19,1,2,19,5,"spruce_planks");B(0,18,3,"chain");B(0,17,3,GO);C(0,16,3,1,16,GO);B(0,15,3,"bell[attachment=ceiling]");
N(0,2,i=>{F(i-2,20+i*3,1+i,2-i,21+i*3,5-i,"deepslate_tiles");if(i<2)H(i-2,22+i*3,1+i,2-i,5-i,"deepslate_tile",1)});H(-3,20,0,3,6,"deepslate_tile",1);
V(0,28,3,31,GO);F(-1,30,3,1,30,3,GO);D(0,1,6,"dark_oak","north");V(0,1,0,3,"air");
S(s=>{V(s*2,0,7,3,SB);B(s,3,7,st("stone_brick",s<0?"west":"east",1));B(s*2,3,8,"stone_brick_slab[type=top]");B(s*2,2,8,HL);V(s*3,9,3,11,GP)});
GZ(-2,4,7,2,8,"deepslate_tile");F(-1,0,7,1,0,7,st("stone_brick","north"));DZ(0,10,6,1,6,"blue_stained_glass");DZ(0,6,-16,2,-16,P("red_stained_glass","blue_stained_glass"));
F(0,1,-12,0,1,5,"red_carpet");F(-1,1,-14,1,1,-14,"quartz_block");S(s=>B(s,2,-14,"candle[lit=true]"));B(3,1,-12,"lectern");V(0,14,-16,15,"stone_brick_wall");B(0,13,-16,SB);
//// burj-khalifa busy
const g=P("light_blue_stained_glass",IR,cc("cyan"),"glass","diamond_block");
N(0,8,i=>{const x=round(sin(i*2)*3),z=round(cos(i*3)*2);C(x,i*9,z,7-i*.7,i*9+(i%3==2?5:8),g);C(0,i*9,0,9-i*.8,i*9,i%2?GY:"sea_lantern")});
N(0,2,i=>N(1,3,k=>C(cos(i*2.1)*k*5,k==2?6:0,sin(i*2.1)*k*4,2,44-k*11+i*3,g)));V(4,82,2,96,"iron_bars");B(0,98,0,"redstone_block");
C(18,0,12,5,0,"water");N(0,9,i=>V(12+rn()*12,3,6+rn()*12,4+rn()*5,"blue_stained_glass"));T(-14,0,12,4,2,"jungle");
//// yellow-submarine plain
E(0,4,0,4,4,13,YE);F(-1,8,-3,1,11,2,YE);V(0,12,-1,15,GY);F(0,15,-3,0,15,-2,GY);S(s=>N(-4,4,z=>B(s*4,4,z,"light_blue_stained_glass"),4));
F(0,1,11,0,7,12,YE);F(-3,4,11,3,4,12,YE);F(-1,4,14,1,4,14,GY);V(0,3,14,5,GY);
//// tower-crane good
F(-4,0,-4,4,1,4,LG);Q((a,b)=>V(a*2,2,b*2,34,YE));
N(2,30,y=>{W(-2,y,-2,2,y,2,YE);const d=y%8==2?2:-2;S(s=>{L(-d,y,s*2,d,y+4,s*2,"yellow_terracotta");L(s*2,y,-d,s*2,y+4,d,"yellow_terracotta")})},4);
C(0,34,0,3,35,GY);S(s=>{F(-13,36,s,32,36,s,YE);L(s*2,36,0,0,46,0,YE)});F(2,39,0,30,39,0,YE);
N(2,30,x=>{B(x,36,0,YE);L(x,36,0,x+2,38,0,YE);if(x<30)L(x+2,39,0,x+4,36,0,YE)},4);
L(0,46,0,22,40,0,"iron_bars");L(0,46,0,-12,37,0,"iron_bars");B(0,47,0,"redstone_block");F(-13,33,-2,-9,37,2,LG);
F(1,32,3,4,35,5,WH);F(2,33,3,4,34,5,"light_blue_stained_glass");F(23,35,-1,25,35,1,GY);V(24,20,0,34,"chain");V(24,18,0,19,RD);
Q((a,b)=>L(24,18,0,24+a*2,14,b*3,"chain"));F(22,9,-5,26,13,5,(x,y,z)=>z&1?cc("blue"):"blue_terracotta");
//// castle-round good
F(-23,0,-23,23,0,23,"water");W(-24,0,-24,24,1,24,"cobblestone");F(-14,0,-14,14,1,14,GR);W(-13,1,-13,13,9,13,OLD);W(-12,1,-12,12,8,12,SB);
W(-13,10,-13,13,10,13,(x,y,z)=>(x+z)&1?SB:0);
Q((a,b)=>{const x=a*13,z=b*13;C(x,0,z,4,15,OLD);C(x,15,z,5,16,SB);K(x,17,z,5,9,cc("blue"));V(x,26,z,30,"oak_fence");F(x+1,29,z,x+3,30,z,"red_wool");
 for(const y of[5,11]){V(x+a*4,y,z,y+1,BK);V(x,y,z+b*4,y+1,BK)}});
F(-15,1,-4,-11,12,4,OLD);W(-15,13,-4,-11,13,4,(x,y,z)=>(x+z)&1?SB:0);F(-15,2,-1,-11,6,1,"air");F(-15,5,-1,-15,6,1,"iron_bars");
F(-24,1,-2,-15,1,2,"spruce_planks");S(s=>{L(-16,8,s*2,-22,2,s*2,"chain");V(-16,8,s*3,10,"red_wool")});F(-14,1,-1,-2,1,1,"gravel");
W(-2,2,-5,8,14,5,OLD);H(-3,15,-6,9,6,"deepslate_tile");D(-2,2,0,"spruce","east");
for(const y of[6,11])S(s=>{V(-2,y,s*2,y+1,GP);V(8,y,s*2,y+1,GP);V(1,y,s*5,y+1,GP);V(5,y,s*5,y+1,GP)});
//// oil-rig wrong
K(0,0,0,1,3,"cobblestone",3);V(0,0,0,6,"mushroom_stem");K(0,0,0,7,4,"mushroom_stem",5);C(0,5,0,5,14,"mushroom_stem");C(0,1,0,4,12,"air");C(0,0,0,4,0,"oak_planks");
const sp=[[0,22,0],[8,18,3],[-7,19,5],[2,18,-9],[-8,17,-6],[1,17,10],[10,15,-6],[-12,15,0],[9,14,9],[-6,14,11],[-3,14,-12]];
E(0,13,0,13,9,13,(x,y,z)=>y>=13&&(y==13?"stripped_birch_wood":sp.some(p=>hypot(x-p[0],y-p[1],z-p[2])<2.6)?WH:RD));
F(-1,1,4,1,4,8,"air");F(-1,1,5,1,4,5,"spruce_planks");D(0,1,5,"dark_oak","north");GZ(-2,4,5,2,8,"spruce");S(s=>{V(s*2,0,8,3,"spruce_fence");
 DX(s*5,8,0,1,s*5,"yellow_stained_glass");F(s*6,6,-1,s*6,6,1,lv("flowering_azalea"));V(s*9,11,3,12,"chain");B(s*9,10,3,HL)});
DZ(0,9,5,1,5,"yellow_stained_glass");V(5,19,-3,25,"bricks");B(5,26,-3,"campfire");BED(-2,1,-2,"red");
//// statue-angel good
const q="smooth_quartz";F(-6,0,-6,6,0,6,SB);H(-5,1,-5,5,5,"stone_brick",1);F(-3,2,-3,3,7,3,"polished_andesite");Q((a,b)=>V(a*3,2,b*3,7,"chiseled_stone_bricks"));
F(-4,8,-4,4,8,4,"smooth_stone");F(-1,4,-3,1,5,-3,GO);K(0,9,0,3.6,10,(x,y,z)=>(x+z)&1?q:"quartz_pillar",1.8);
E(0,21,0,3,3,2,q);C(0,18,0,2,18,GO);V(0,24,0,25,q);E(0,27,0,2,2.2,2,q);E(0,27,1,2,2.4,1.6,"calcite");C(0,32,0,2.4,32,GO,1.4);
S(s=>{B(s,27,-2,LG);L(s*3,23,0,s*4,19,-2,q,1);L(s*4,19,-2,s,21,-4,q,.8);
 N(2,14,i=>{const t=round(23+10*sin((i-2)/12*2)),b=round(15+max(0,i-4)*1.1)+i%2*2,z=2+floor(i/5);V(s*i,b,z,t,"white_wool");F(s*i,t-1,z-1,s*i,t,z,q)})});
V(0,21,-4,23,q);
//// satellite-solar ordinary
F(-2,2,-2,2,8,2,GO);F(-2,2,-2,2,2,2,IR);F(-2,8,-2,2,8,2,IR);C(0,0,0,1,1,GY);
S(s=>{F(0,5,s*3,0,5,s*5,IR);F(-3,5,s*6,3,5,s*18,LG);N(0,2,i=>F(-2,5,s*(7+i*4),2,5,s*(9+i*4),cc("blue")))});
V(0,9,0,14,"iron_bars");C(0,10,0,1,10,WH);C(0,11,0,2,11,WH,1);C(0,12,0,3,12,WH,2);B(0,15,0,"redstone_block");B(3,5,0,"glass");
//// hobbit-hole plain
F(-13,0,-11,13,0,11,GR);E(0,0,0,11,8,9,(x,y,z)=>y>0&&z<=4&&GR);DZ(0,3,4,3,4,"oak_planks");DZ(0,3,4,2,4,cc("green"));F(-3,1,-3,3,4,3,"air");
B(0,3,5,"oak_button[face=wall,facing=south]");S(s=>F(s*5,2,4,s*6,3,4,"glass"));F(-1,0,5,1,0,11,"dirt_path");
//// united-states good
F(-40,0,-22,40,0,13,GR);F(-7,0,-22,7,0,-8,"smooth_stone");const q="smooth_quartz",p="quartz_pillar",g="gray_stained_glass";
for(const[a,b,d]of[[-25,25,5],[-10,10,8],[-37,-24,9],[24,37,9]]){F(a,1,-d,b,11,d,q);F(a-1,11,-d-1,b+1,11,d+1,"quartz_slab[type=top]");
 W(a,12,-d,b,12,d,"diorite_wall");W(a,1,-d,b,3,d,"quartz_bricks");N(a+1,b-1,x=>S(s=>{B(x,2,s*d,g);V(x,5,s*d,6,g);B(x,9,s*d,g)}),2)}
S(s=>N(-7,7,z=>{V(s*37,5,z,6,g);B(s*37,9,z,g)},2));
for(const[x,w]of[[0,8],[-30,4],[30,4]]){F(x-w,1,-12,x+w,4,-9,q);N(x-w,x+w,i=>V(i,5,-12,10,p),2);N(0,w/2,i=>F(x-w+i*2,11+i,-12,x+w-i*2,11+i,-7,q));
 N(0,3,i=>F(x-w+1,1+i,-16+i,x+w-1,1+i,-16+i,st("quartz","south")))}
C(0,12,0,8,14,q);C(0,15,0,5.6,25,(x,y,z)=>(x+z)&1&&[17,18,23].includes(y)?g:q);N(0,19,i=>V(round(cos(i*PI/10)*7.6),15,round(sin(i*PI/10)*7.6),19,p));
C(0,20,0,8,20,q);C(0,25,0,6.6,25,q);E(0,25,0,6,8,6,(x,y)=>y>25&&WH);C(0,33,0,2,33,q);C(0,34,0,1,37,p);V(0,38,0,40,"oxidized_copper");
S(s=>{T(s*17,1,-17,4,2.5);V(s*30,12,0,19,"iron_bars");F(s*30+1,17,0,s*30+4,19,0,(x,y)=>y&1?RD:WH);F(s*30+1,18,0,s*30+2,19,0,cc("blue"))});
//// suburban-house ordinary
F(0,0,0,17,0,9,"smooth_stone");W(0,1,0,10,5,9,"birch_planks");GX(-1,6,-1,11,10,"dark_oak","birch_planks");W(11,1,2,17,4,9,"birch_planks");
F(11,5,1,18,5,10,"dark_oak_slab");F(12,1,9,16,3,9,IR);D(5,1,9,"oak","north");
for(const x of[2,7])for(const z of[0,9])F(x,2,z,x+1,3,z,GP);F(0,2,4,0,3,5,GP);V(2,6,2,11,"bricks");
W(-3,0,-3,20,0,15,"diorite_wall");F(12,0,10,16,0,15,GY);F(5,0,10,5,0,15,"stone_slab");for(const x of[1,3,7,9])B(x,0,10,lv("oak"));
//// traffic-light hasty
F(-2,0,-2,2,0,2,"stone");V(0,1,0,4,GY);B(0,5,0,cc("lime"));B(0,6,0,YE);B(0,7,0,RD);V(0,5,1,7,BK);
//// treehouse-large excellent
C(0,0,0,19,0,"dirt");C(0,1,0,19,1,P(GR,GR,GR,"moss_block"));C(0,2,0,18,2,()=>rn()<.1&&P("short_grass","fern","poppy","oxeye_daisy")());
const w="oak_wood",lf=P(lv("oak"),lv("oak"),lv("oak"),lv("azalea"),0);K(0,2,-2,3.4,30,w,1.6);
N(0,6,i=>{const c=cos(i*.9),s=sin(i*.9);L(c*2,4,s*2-2,c*7,2,s*7-2,w,1.3,.5)});
for(const[x,y,z,r]of[[-12,27,-3,6],[12,28,-4,6],[0,29,-12,7],[-8,32,-9,6],[8,33,-8,6],[0,35,-2,8],[-8,32,3,5],[8,32,3,5]]){
 E(x,y,z,r,r*.6,r,lf);L(0,z>0?27:21,-3,x,y-1,z,w,1.3,.6)}
F(-8,13,-6,8,13,11,"spruce_planks");W(-8,13,-6,8,13,11,"stripped_spruce_wood");W(-8,14,-6,8,14,11,"spruce_fence");
Q((a,b)=>{const z=b>0?11:-6;L(a,7,-1,a*7,12,z-b,w);V(a*8,14,z,15,"spruce_fence");B(a*8,16,z,"lantern");B(a*8,12,z,HL)});
W(-5,14,0,5,18,7,"birch_planks");F(-4,14,1,4,18,6,"air");GZ(-6,18,-1,6,8,"mangrove","oak_planks");F(-5,18,7,5,18,7,"spruce_log[axis=x]");
S(s=>{for(const z of[0,7])V(s*5,14,z,18,"spruce_log");F(s*5,15,3,s*5,16,4,GP);F(s*2,15,7,s*3,16,7,GP);F(s*2,14,8,s*3,14,8,lv("flowering_azalea"));
 for(const z of[2,5])V(s*6,15,z,16,`spruce_trapdoor[open=true,facing=${s<0?"west":"east"}]`)});
D(0,14,7,"spruce","north");V(0,20,7,21,GP);B(0,17,8,"spruce_slab[type=top]");B(0,16,8,HL);BED(-4,14,2,"red");B(4,14,2,"chest");V(4,14,1,15,"bookshelf");B(3,14,5,"crafting_table");
V(3,2,11,13,"stripped_oak_log");V(3,2,12,13,"ladder[facing=south]");B(3,14,11,"air");F(2,1,12,4,1,17,"dirt_path");F(2,2,13,4,2,17,"air");
for(const x of[-7,-5])V(x,5,9,12,"chain");F(-7,4,9,-5,4,9,"oak_slab[type=top]");B(7,14,9,"barrel");
//// simple-wooden hasty
W(0,0,0,5,2,5,"oak_planks");V(2,0,0,1,"air");B(4,1,0,"glass");BED(3,0,3,"red");
//// dog-sitting plain
W(0,0,0,6,4,7,"spruce_planks");GZ(-1,4,-1,7,8,"oak","spruce_planks");F(2,0,0,4,2,0,"air");
const b="brown_wool";F(10,0,1,12,2,3,b);F(10,2,0,12,4,1,b);V(10,0,-1,3,b);V(12,0,-1,3,b);F(10,5,-1,12,7,1,b);F(11,5,-3,11,5,-2,b);B(11,6,-2,b);B(11,6,-3,BK);
for(const x of[10,12]){B(x,7,-1,BK);B(x,8,1,b)}F(11,0,4,11,0,6,b);
//// football-pitch tiny
F(0,0,0,4,0,7,GR);F(0,1,1,4,1,6,"lime_carpet");F(0,1,4,4,1,4,"white_carpet");
for(const z of[0,7]){B(1,1,z,"birch_fence");B(3,1,z,"birch_fence");F(1,2,z,3,2,z,"quartz_slab")}B(2,1,3,"skeleton_skull");
//// victorian-house excellent
F(-14,0,-11,13,0,16,GR);const c="cyan_terracotta",w="light_blue_terracotta",q="smooth_quartz";
F(-7,1,-7,8,2,5,"bricks");W(-7,3,-7,8,13,5,w);for(const y of[2,8])F(-6,y,-6,7,y,4,"oak_planks");for(const y of[8,13])W(-7,y,-7,8,y,5,q);
for(const x of[-7,8])for(const z of[-7,5])V(x,3,z,13,"quartz_pillar");GX(-8,13,-8,9,6,"deepslate_tile",c);GZ(1,14,-1,9,7,"deepslate_tile",w);
F(2,1,6,8,2,6,"bricks");F(2,3,5,8,13,6,w);for(const x of[2,8])V(x,3,6,13,"quartz_pillar");F(2,13,6,8,13,6,q);V(5,15,6,16,GP);
N(0,2,i=>{B(2+i,14+i,7,st("quartz","west",1));B(8-i,14+i,7,st("quartz","east",1))});F(4,10,5,6,11,5,"air");F(4,10,6,6,11,6,GP);F(3,9,7,7,9,7,"quartz_slab[type=top]");
N(1,7,y=>{const m=y<3?"bricks":y==3||y==7?q:"glass";F(3,y,7,7,y,8,m);F(4,y,9,6,y,9,m)});F(4,3,5,6,6,8,"air");for(const x of[3,7])V(x,3,8,7,q);
F(3,8,7,7,8,9,"deepslate_tile_slab");
for(const y of[4,10]){for(const z of[-4,1])for(const[x,o]of[[-7,-8],[8,9]]){F(x,y,z,x,y+1,z+1,GP);F(o,y-1,z,o,y-1,z+1,"quartz_slab[type=top]")}
 for(const x of[-4,0,4]){F(x,y,-7,x+1,y+1,-7,GP);F(x,y-1,-8,x+1,y-1,-8,"quartz_slab[type=top]")}}V(8,15,-1,17,GP);V(-7,15,-2,16,GP);
C(-7,1,5,3,18,(x,y,z)=>y<3?"bricks":[8,13,18].includes(y)?q:(x==-7||z==5)&&[4,5,6,10,11,15,16].includes(y)?"glass":w);C(-7,3,5,2,17,"air");
C(-7,19,5,4,19,q);K(-7,20,5,3.8,9,"deepslate_tiles");V(-7,30,5,31,"lightning_rod");
F(-4,1,6,1,2,9,"spruce_planks");F(-4,3,9,1,3,9,"birch_fence");for(const x of[-4,1])V(x,3,9,6,"diorite_wall");F(-4,7,6,1,7,9,q);W(-4,8,6,1,8,9,"birch_fence");
F(-2,3,9,-1,3,9,"air");N(0,1,i=>F(-2,2-i,10+i,-1,2-i,10+i,st("spruce","north")));D(-1,3,5,"dark_oak","north");B(0,6,7,HL);F(-2,10,5,0,11,5,GP);
V(4,14,-4,23,"bricks");B(4,24,-4,"flower_pot");F(-3,20,-1,7,20,-1,"iron_bars");W(-13,1,-10,12,1,15,"iron_bars");F(-2,1,15,-1,1,15,"air");F(-2,0,12,-1,0,16,"gravel");
F(2,1,11,8,1,11,lv("flowering_azalea"));F(-10,1,11,-5,1,11,P("poppy","allium","cornflower"));BED(5,9,-5,"purple");F(-3,3,-6,-1,5,-6,"bookshelf");
//// butcher-shop partly-wrong
F(-3,0,-6,14,0,11,P("stone","cobblestone","andesite"));W(0,1,0,10,4,8,"bricks");W(0,5,0,10,8,8,"white_terracotta");F(0,5,0,10,5,8,"spruce_planks");
for(const x of[0,10])for(const z of[0,8])V(x,1,z,8,"spruce_log");GZ(-1,9,-1,11,9,"spruce","white_terracotta");F(1,2,0,5,3,0,GP);D(8,1,0,"birch","south");
for(const x of[2,7])for(const z of[0,8])F(x,6,z,x+1,7,z,GP);for(const x of[0,10])for(const y of[2,6])F(x,y,3,x,y+1,5,GP);V(5,10,0,11,GP);
N(0,10,x=>{const m=x&1?"white_wool":"lime_wool";B(x,5,-1,m);F(x,4,-3,x,4,-2,m)});for(const x of[0,10])V(x,1,-3,3,"spruce_fence");
N(1,6,x=>{B(x,1,-2,"moss_block");B(x,2,-2,P("red_tulip","allium","cornflower","dandelion"));B(x,1,-4,x&1?"flowering_azalea":"potted_poppy")});
B(9,3,-2,HL);V(8,9,6,15,"bricks");F(1,1,4,5,1,4,"barrel");T(13,1,-3,3,1.5,"cherry");
//// motorcycle good
for(const z of[-11,11]){DX(-1,5,z,5,1,BK,3.3);DX(0,5,z,3.4,0,IR,2.5);V(0,2,z,8,"iron_bars");F(0,5,z-3,0,5,z+3,"iron_bars");F(-2,5,z,2,5,z,IR);
 DX(-1,5,z,6.2,1,(x,y)=>y>8&&RD,5.2)}
S(s=>{L(s*2,5,11,s*2,15,6,IR);L(s*2,5,-11,s*2,4,-3,GY);L(s*2,6,-10,s*2,11,-6,YE);L(s,12,6,s,3,3,BK);F(s*3,3,-13,s*3,3,2,IR);F(s*3,4,-14,s*3,4,-8,IR);
 L(s*3,3,2,s*2,7,3,IR);L(0,15,6,s*4,16,4,IR);F(s*4,16,4,s*6,16,4,BK);V(s*4,17,4,18,"iron_bars");B(s*4,19,4,LG)});
F(-2,3,-4,2,5,2,GY);F(-2,6,-2,2,8,2,(x,y)=>y&1?"polished_deepslate":LG);F(-1,6,-5,1,10,-3,RD);E(0,11,2,2.4,2,4,RD);B(0,14,2,IR);
F(-2,11,-8,2,11,-2,"black_wool");F(-1,12,-12,1,12,-7,"black_wool");F(-1,11,-15,1,11,-14,"redstone_block");DZ(0,13,7,1.4,8,IR);DZ(0,13,9,1,9,"sea_lantern");L(-2,3,-2,-4,0,-3,GY);
//// brick-clock plain
W(-3,0,-3,3,22,3,"bricks");H(-4,23,-4,4,4,"stone_brick");D(0,0,3,"oak","north");
S(s=>{DZ(0,18,s*3,2,s*3,WH);V(0,18,s*3,20,BK);B(s,18,s*3,BK);DX(s*3,18,0,2,s*3,WH);V(s*3,18,0,20,BK);B(s*3,18,-s,BK)});
//// erupting-volcano huge
N(-54,54,x=>N(-54,54,z=>{const r=hypot(x,z),a=atan2(z,x);let h=round(66*Math.pow(max(0,1-r/53),1.45)+(sin(a*9)+sin(a*14+r*.2)*.6)*min(1.6,r/14));
 if(r>51+sin(a*5)*2)return;h=max(0,h);if(r<8){V(x,40,z,46,"lava");return}const f=abs(sin(a*2.5+sin(r*.17)*.3))*r/2.5,hot=r<40+sin(a*3)*9;
 V(x,max(0,h-5),z,h,h>30?P("blackstone","basalt"):h>7+rn()*4?P("tuff","deepslate","deepslate"):P("moss_block","coarse_dirt",GR));
 if(hot&&f<2.2)V(x,max(0,h-1),z,h,f<1.2?"lava":"magma_block");else if(r>38&&f>5&&rn()<.012)T(x,h+1,z,4,2,"jungle")}));
K(0,46,0,4,22,P("lava","shroomlight",cc("orange"),"magma_block"),2);
N(0,9,i=>{const a=i*.63,d=13+rn()*12;N(0,30,k=>{const t=k/30;E(cos(a)*d*t,58+44*t-47*t*t,sin(a)*d*t,.8,.8,.8,t>.7?"magma_block":cc("orange"))})});
N(0,20,i=>{const r=4+i*.25;E(i*.7+(rn()-.5)*i*1.3,71+i,(rn()-.5)*i*1.3,r,r*.65,r,["gray_wool","light_gray_wool",GY][i%3])});
//// giant-spider good
C(0,0,0,23,0,P("podzol","coarse_dirt","moss_block"));const k="black_wool";
E(10,10,0,8,6,6.5,(x,y,z)=>y>13&&abs(z)<=abs(x-10)*.6&&abs(x-10)<5?RD:k);E(-2,7,0,5,3,4,BK);E(-8,7,0,3,2.6,3,k);
S(s=>{[[-5,-12,-18,10],[-3,-5,-8,19],[-1,3,6,20],[1,10,16,14]].forEach(([a,b,c,z])=>{const m=s*(z*.45+3);
  L(a,7,s*3,b,14,m,BK,1);L(b,14,m,(b+c*3)/4,8,s*z*.92,k,1,.7);L((b+c*3)/4,8,s*z*.92,c,1,s*z,BK);E(b,14,m,1,1,1,"red_terracotta")});
 F(-11,7,s,-11,8,s,"redstone_block");B(-10,9,s*2,"redstone_block");B(-9,8,s*3,"redstone_block");L(-10,5,s*2,-12,4,s*2,GY);L(-12,4,s*2,-12,2,s,"bone_block")});
N(0,13,i=>B(cos(i)*16,1,sin(i*2)*12,"cobweb"));E(16,1,-4,1.5,1.2,1.5,(x,y)=>y>0&&"white_wool");
//// giant-creeper good
F(-11,0,-9,12,1,10,"dirt");F(-11,2,-9,12,2,10,GR);const g=P(cc("lime"),"lime_wool","lime_wool","lime_terracotta",cc("green"),"moss_block");
for(const x of[-6,2]){F(x,3,-4,x+3,8,3,g);F(x<0?x:x+3,3,-4,x<0?x:x+3,4,3,(a,y,z)=>(y+z)&1?BK:cc("green"))}
F(-2,8,-4,1,20,3,g);F(-4,21,-4,3,28,3,g);
["........","........",".##..##.",".##..##.","...##...","..####..","..####..","..#..#.."].forEach((r,j)=>[...r].forEach((c,i)=>{if(c=="#")B(3,28-j,i-4,BK)}));
F(8,3,6,9,3,7,"tnt");B(8,4,6,"tnt");N(0,14,i=>B(-10+rn()*20,3,i&1?-7:9,P("poppy","short_grass","dandelion")));
//// totem-pole huge
C(0,0,0,24,2,GR);C(0,3,0,11,4,"cobblestone");C(0,5,0,7,96,"stripped_spruce_log");
["red","cyan","green","orange","blue"].forEach((n,i)=>{const y=5+i*18,c=cc(n);C(0,y,0,8,y+1,BK);C(0,y+2,0,7,y+16,i&1?"stripped_oak_log":"stripped_spruce_log");
 C(0,y+9,0,7.5,y+14,c);S(s=>{DZ(s*4,y+12,5,2,8,WH);F(s*4,y+11,9,s*3,y+12,9,BK);F(s,y+15,6,s*6,y+15,8,BK);F(s*8,y+11,-1,s*10,y+16,1,c)});
 if(i&1||i==0){F(-5,y+3,4,5,y+7,8,RD);F(-4,y+4,8,4,y+6,8,(x,v)=>v==y+5||x&1?BK:WH);F(-1,y+8,7,1,y+11,10,"dark_oak_planks")}
 else N(0,11,k=>F(-3+k/4,y+4,7+k,3-floor(k/4),y+9-floor(k/3),7+k,YE))});
S(s=>{N(8,34,x=>{const t=82+floor(x/4),b=68+floor(x/2)+(x%3?0:2);F(s*x,b,-1,s*x,t,1,(a,y)=>y>t-2?BK:y>t-5?RD:y<b+2?WH:cc("cyan"))});F(s*3,97,-1,s*6,102,1,RD)});
//// brown-horse ordinary
const b=cc("brown");F(0,6,0,11,10,4,b);for(const x of[0,10])for(const z of[0,4]){F(x,1,z,x+1,5,z,b);F(x,0,z,x+1,0,z,BK)}
N(0,4,i=>{F(-1-floor(i/2),10+i,1,2-floor(i/2),10+i,3,b);B(3-floor(i/2),11+i,2,"black_wool")});F(-5,14,1,0,16,3,b);F(-7,14,1,-6,15,3,"brown_terracotta");
for(const z of[1,3]){B(-3,16,z,BK);B(-1,17,z,b)}F(-1,17,2,1,16,2,"black_wool");B(12,10,2,"black_wool");V(13,4,2,10,"black_wool");
//// great-wall good
const cz=x=>round(sin(x/10)*6),hh=x=>round(6+sin(x/8+.6)*3+x/14);
N(-36,36,x=>{N(-16,16,z=>{const h=max(0,round(hh(x)-max(0,abs(z-cz(x))-3)*.6+sin(x*.5+z*.4)*.6));V(x,0,z,h,"stone");B(x,h,z,GR);
  if(abs(z-cz(x))>7&&abs(z)<14&&rn()<.014)T(x,h+1,z,3,2)})});
N(-36,36,x=>{const z=cz(x),t=hh(x)+6;F(x,0,z-3,x,t,z+3,OLD);F(x,t,z-2,x,t,z+2,"polished_andesite");S(s=>V(x,t+1,z+s*3,t+1+(x&1),SB))});
for(const x of[-19,19]){const z=cz(x),t=hh(x)+6;F(x-5,0,z-5,x+5,t+7,z+5,OLD);F(x-5,t+1,z-1,x+5,t+4,z+1,"air");N(-3,3,i=>F(x+i,t+3,z-5,x+i,t+4,z+5,"air"),3);
 W(x-5,t+8,z-5,x+5,t+8,z+5,(a,y,b)=>(a+b-x-z)&1?0:SB);W(x-2,t+8,z-2,x+2,t+11,z+2,"red_terracotta");F(x,t+8,z-2,x,t+9,z+2,"air");
 H(x-4,t+12,z-4,x+4,z+4,"deepslate_tile");Q((a,b)=>{B(x+a*4,t+13,z+b*4,"deepslate_tile_slab");B(x+a*4,t+11,z+b*4,HL)})}
//// christ-redeemer busy
F(-20,0,-20,20,0,20,P("water","water","sand",GR));N(0,6,i=>C(i%2*3,1+i*3,-i,16-i*2,2+i*3,P("stone","moss_block","dirt","cobblestone","emerald_ore")));
F(-3,22,-3,3,24,3,"obsidian");const q=P("quartz_block","diorite",IR);K(2,26,1,1.5,13,q,3.4);F(2,37,-13,3,38,-3,q);F(2,34,6,3,35,17,q);
E(5,44,1,2,2,2,q);B(8,45,0,BK);B(8,45,3,BK);DX(0,46,1,4,0,"glowstone",3);N(0,20,i=>B(19-i,2+i*1.4,8,st("oak","east")));
N(0,8,i=>T(cos(i)*15,4+rn()*9,sin(i)*15,3,2,"jungle"));N(0,3,i=>F(i*9-17,28+i,-15+i*7,i*9-13,28+i,-13+i*7,"white_wool"));
//// eiffel-tower busy
F(-18,0,-18,18,0,18,(x,y,z)=>abs(x)<2||abs(z)<2?"gravel":GR);const m=P("iron_bars","brown_terracotta","copper_block",GY);
Q((a,b)=>{N(0,14,y=>F(a*12-y*.5,1+y,b*(12-y*.4),a*12-y*.5+2,1+y,b*(12-y*.4)+2,m));N(0,7,i=>F(a*(7-i*.5),18+i*2,b*(7-i*.5),a*(6-i*.5),18+i*2,b*(6-i*.5),m))});
F(-7,16,-9,11,16,9,IR);W(-9,18,-9,9,18,9,"oak_fence");F(-5,33,-5,5,33,5,GO);W(1,35,0,4,52,3,m);F(-2,55,-2,2,56,2,"glowstone");V(0,59,0,66,"iron_bars");
S(s=>DZ(0,13,s*13,8,s*13,(x,y)=>y<13&&"cut_copper",7));["blue","white","red"].forEach((c,i)=>V(3+i,64,0,66,c+"_wool"));
N(0,29,i=>B(rn()*22-11,rn()*50+2,rn()*22-11,"sea_lantern"));
//// terraced-rice crude
N(0,2,i=>F(i*3,i*4,0,10,i*4+3,6,["dirt","cobblestone","dirt"][i]));V(1,4,2,7,"lime_wool");V(4,8,4,10,"hay_block");F(7,12,1,9,12,2,"blue_wool");B(8,12,5,"melon");
//// harbour-pier hasty
F(0,0,0,17,0,13,"water");F(0,0,0,17,0,2,"sand");F(8,1,2,9,1,10,"oak_planks");F(4,1,6,5,1,9,"spruce_planks");F(12,1,6,13,1,9,"spruce_planks");
//// leaning-tower hasty
N(0,4,i=>F(i,i*4,0,i+4,i*4+3,4,"quartz_block"));
//// row-terraced wrong
F(-15,0,-5,15,1,5,"water");
N(-17,17,x=>{const t=round(9-x*x/48),lo=abs(x)<12?round(7.4*Math.sqrt(1-x*x/144)):0;F(x,min(lo,t),-3,x,t,3,OLD);F(x,t,-2,x,t,2,"cobblestone");
 S(s=>{B(x,t+1,s*3,SB);B(x,t+2,s*3,"stone_brick_slab");if(abs(x)<12)B(x,lo,s*3,"polished_andesite");
  if(x%8==0){V(x,t+2,s*3,t+4,"stone_brick_wall");B(x,t+5,s*3,"lantern")}})});
S(s=>{N(0,3,i=>{F(s*(18+i),0,-3,s*(18+i),max(0,2-i),3,SB);F(s*(18+i),3-i,-2,s*(18+i),3-i,2,st("stone_brick",s<0?"east":"west"))});
 E(s*14,2,s*5,2,2,1.5,lv("azalea"));B(s*4,2,s*4,"lily_pad")});
//// giant-robot excellent
const a=cc("blue"),d="polished_deepslate",gl="sea_lantern";
S(s=>{F(s*3,0,-7,s*9,1,4,d);F(s*3,2,-5,s*9,3,3,a);F(s*3,2,-6,s*9,2,-6,st("quartz","south"));F(s*5,4,-1,s*7,22,1,GY);
 F(s*3,5,-3,s*8,12,3,IR);F(s*4,6,-4,s*7,12,-4,a);F(s*5,7,-5,s*6,10,-5,YE);DX(s*3,14,0,2,s*9,d);B(s*9,14,0,gl);F(s*4,13,-4,s*7,15,-3,RD);F(s*3,17,-2,s*7,22,2,IR);
 F(s*7,21,-3,s*8,24,3,a);DX(s*8,35,0,2,s*12,d);F(s*10,35,-4,s*16,38,4,a);F(s*11,39,-3,s*15,39,3,IR);F(s*10,35,-4,s*16,35,4,YE);
 F(s*12,29,-1,s*14,34,1,IR);DX(s*11,28,0,2,s*15,d)});
F(-16,20,-2,-11,26,2,a);F(-16,21,-3,-11,21,3,YE);F(-15,17,-2,-12,19,2,GY);N(-2,2,z=>{V(-15,14,z,16,d);B(-14,14,z,d)},2);V(-11,16,-2,18,d);
DZ(13,27,-9,3,-1,a);DZ(13,27,-5,3,-5,YE);DZ(13,27,-13,2,-10,d);DZ(13,27,-13,1,-13,gl);
F(-6,22,-3,6,24,3,d);F(-2,20,-4,2,24,-3,RD);F(-4,25,-2,4,28,2,(x,y)=>y&1?GY:LG);N(0,9,i=>{const w=min(8,5+i);F(-w,29+i,-4,w,29+i,4,IR)});
F(-7,32,-5,7,37,-5,a);DZ(0,34,-6,3,-5,d);DZ(0,34,-6,2,-6,gl);S(s=>N(33,37,y=>F(s*5,y,-6,s*7,y,-6,"polished_deepslate_slab"),2));
C(0,39,0,2,40,d);F(-4,41,-3,4,47,3,IR);F(-4,47,-4,4,48,3,a);F(-4,44,-3,4,46,-3,BK);F(-2,41,-4,2,42,-4,x=>x&1?BK:LG);F(0,47,-5,0,50,2,RD);
S(s=>{F(s*2,44,-4,s*3,45,-4,"shroomlight");DX(s*5,44,0,1.4,s*5,RD);V(s*5,46,0,51,"iron_bars");B(s*5,52,0,"glowstone");
 C(s*4,29,7,2,39,LG);K(s*4,26,7,2.5,2,d,1);C(s*4,40,7,1,41,RD);B(s*4,25,7,"shroomlight")});
//// japanese-tea wrong
F(-14,0,-10,14,1,10,GR);F(-14,1,-4,14,1,4,"coarse_dirt");const g=cc("green");
F(-7,5,-2,9,6,2,GY);F(1,7,-2,9,10,2,g);F(10,6,-2,10,10,2,"iron_bars");F(-7,7,-3,0,9,3,g);F(-6,10,-3,0,14,3,"glass");F(-5,10,-2,-1,14,2,"air");
F(-7,15,-4,1,15,4,"smooth_quartz_slab");F(-4,10,-1,-3,10,1,st("blackstone","west"));V(5,11,2,16,"polished_blackstone_wall");
S(s=>{for(const x of[-6,0])V(x,10,s*3,14,g);DZ(-4,6,s*4,4,s*6,BK);DZ(-4,6,s*6,2,s*6,YE);DZ(-4,6,s*4,5.2,s*6,(x,y)=>y>8&&g,4.3);
 DZ(7,4,s*3,2,s*4,BK);DZ(7,4,s*4,1,s*4,YE);B(10,9,s*2,"glowstone");F(2,9,s*2,8,9,s*2,YE)});
F(-13,2,6,-11,3,8,"hay_block");F(-13,1,-9,13,1,-8,"farmland");F(-13,2,-9,13,2,-8,"wheat[age=7]");
//// planet-saturn hasty
E(0,4,0,4,4,4,"sandstone");W(-7,4,-7,7,4,7,"yellow_wool");
//// camper-van good
const t=cc("cyan"),g="light_blue_stained_glass";F(-4,2,-10,4,6,10,t);F(-4,7,-10,4,10,10,WH);F(-3,11,-9,3,11,9,"smooth_quartz");F(-3,4,-9,3,10,9,"air");
F(-3,2,11,3,6,11,t);N(0,3,i=>F(-i,3+i,11,i,3+i,11,WH));B(0,5,12,"stone_button[face=wall,facing=south]");F(-3,8,-10,3,9,-10,g);
S(s=>{F(s,7,10,s*3,9,10,g);N(-9,7,z=>F(s*4,8,z,s*4,9,z+2,g),4);F(s*4,6,-10,s*4,6,10,IR);B(s*3,4,11,"sea_lantern");B(s*3,4,-10,"redstone_block");
 for(const z of[-6,6]){DX(s*4,2,z,2.8,s*4,"air");DX(s*3,2,z,2,s*4,BK);DX(s*4,2,z,1,s*4,WH)}
 B(s*5,8,9,IR);F(s*3,12,-7,s*3,12,3,"iron_bars");B(s*2,4,7,st("birch","north"))});
F(-4,2,12,4,2,12,"quartz_slab[type=top]");F(-4,2,-11,4,2,-11,"quartz_slab[type=top]");F(-2,12,-6,0,13,-3,"barrel");F(1,12,-8,2,12,4,cc("orange"));BED(-2,4,-8,"cyan");
//// ice-cream ordinary
F(0,1,0,12,3,5,cc("pink"));F(0,4,0,12,6,5,WH);F(1,3,1,11,5,4,"air");F(13,1,0,15,3,5,cc("pink"));F(12,4,1,12,5,4,"glass");
for(const z of[0,5]){F(10,4,z,11,5,z,"glass");for(const x of[2,12])F(x,0,z,x+1,1,z,BK);B(15,2,z,"glowstone")}
F(3,4,5,7,5,5,"air");F(3,3,6,7,3,6,"quartz_slab[type=top]");N(2,8,x=>B(x,6,6,x&1?"red_wool":"white_wool"));
V(6,7,2,8,"sandstone");F(5,9,1,7,9,3,"sandstone");F(5,10,1,7,11,3,"pink_wool");B(6,12,2,"red_wool");
//// butterfly-blue busy
N(0,7,i=>E(0,6,i*3-10,1,1,.8,i&1?BK:"brown_wool"));E(0,8,-15,2,2,2,"obsidian");
const b=P("blue_wool","lapis_block",cc("light_blue"),"blue_stained_glass"),o=P("orange_wool","copper_block","pumpkin");
C(10,7,-5,7,7,b);C(10,8,-3,8,8,BK,7);DX(-6,13,-6,7,-6,b);C(7,4,7,5,4,o);DZ(-9,6,7,5,7,o);
N(0,25,i=>B(rn()*34-17,7+rn()*6,rn()*22-11,P(WH,"glowstone",cc("orange"))));S(s=>{L(s*3,12,-17,s*5,16,-19,"oak_fence");B(s*7,18,-19,GO);N(-4,4,z=>V(s*2,0,z,3,"iron_bars"),4)});
//// giant-sword wrong
K(0,0,0,5,3,"spruce_planks",6);C(0,2,0,5,3,"air");C(0,4,0,6,4,"dark_oak_planks",5);
const rad=y=>y<26?4+(y-12)*.6:12.4*Math.sqrt(max(0,1-((y-28)/13)**2));
N(12,40,y=>C(0,y,0,rad(y),y,(x,v,z)=>v==26||v==27?WH:floor((atan2(z,x)+PI)/PI*6)%2?RD:YE));
Q((a,b)=>{V(a*4,4,b*4,9,"oak_fence");L(a*4,9,b*4,a*3,12,b*3,"oak_fence");V(a*5,1,b*5,3,"brown_wool")});
F(-4,8,0,4,8,0,"iron_bars");S(s=>F(s*4,8,-4,s*4,8,4,"iron_bars"));B(0,9,0,"campfire");
//// haunted-mansion excellent
const w=P("dark_oak_planks","dark_oak_planks","spruce_planks"),p="stripped_dark_oak_log",r="deepslate_tile",gl=P("lime_stained_glass","black_stained_glass","shroomlight");
F(-13,0,-6,13,1,6,P("cobbled_deepslate","mossy_cobblestone"));W(-13,2,-6,13,12,6,w);F(-13,7,-6,13,7,6,"polished_deepslate");GX(-14,13,-7,14,7,r,w);
for(const[x,h]of[[-9,12],[0,15]]){F(x-4,0,6,x+4,1,9,"mossy_cobblestone");W(x-4,2,3,x+4,h,9,OLD);GZ(x-5,h+1,0,x+5,10,r,"gray_terracotta");V(x,h+2,9,h+3,gl);
 V(x,h+6,10,h+8,"iron_bars");S(s=>{V(x+s*4,2,9,h,p);for(const y of[3,9]){V(x+s*2,y,9,y+2,gl);B(x+s*2,y-1,10,st(r,"north",1))}});F(x-4,7,10,x+4,7,10,r+"_slab")}
N(-12,12,x=>{V(x,2,-7,12,p);if(x<12)for(const y of[3,9])V(x+2,y,-6,y+2,gl)},4);S(s=>{for(const y of[3,9,14])S(t=>V(s*13,y,t*2,y+2,gl))});
for(const y of[3,9])V(6,y,6,y+2,gl);L(-12,3,10,-10,5,10,"oak_planks");
N(0,29,y=>{const x=11+round(y<12?0:y<22?(y-12)*.35:3.5-(y-22)*.2);F(x-3,y,3,x+3,y,9,y%7==0?"polished_blackstone":P("deepslate_bricks","cracked_deepslate_bricks",SB));
 if(y%7>2&&y%7<6){B(x,y,9,gl);B(x+3,y,6,gl);B(x-3,y,6,gl);B(x,y,3,gl)}});
N(0,12,i=>C(13+round(i*i/26),30+i,6,5*(1-i/12)**1.2,30+i,"deepslate_tiles"));V(19,42,6,44,"iron_bars");
F(-3,0,10,3,1,13,"dark_oak_planks");S(s=>{V(s*3,2,13,5,"dark_oak_fence");B(s*2,5,13,"soul_lantern[hanging=true]");B(s*3,2,11,"jack_o_lantern[facing=south]")});
H(-4,6,10,4,14,r,2);N(0,1,i=>F(-1,1-i,14+i,1,1-i,14+i,st("cobblestone","north")));D(0,2,9,"crimson","north");
F(-7,15,-3,-6,24,-2,"bricks");B(-7,25,-3,"soul_campfire");F(-12,20,0,9,20,0,"iron_bars");F(3,15,-5,5,17,-3,"air");B(4,15,-4,"cobweb");
for(const[x,y,z]of[[-13,12,10],[3,15,10],[2,5,11],[7,12,7],[-5,6,10],[14,12,0]])B(x,y,z,"cobweb");V(-14,1,4,9,"vine[east=true]");V(-6,8,10,12,"vine[north=true]");
for(const x of[6,9,12]){V(x,0,15,2,"cobblestone_wall");B(x,0,16,"podzol");B(x,0,17,"podzol")}
L(-13,0,16,-14,8,16,"dark_oak_wood");L(-13,4,16,-9,8,17,"dark_oak_wood");L(-14,6,16,-18,10,15,"dark_oak_wood");B(-9,7,17,"soul_lantern[hanging=true]");
F(-17,0,20,17,1,20,()=>rn()<.85&&"iron_bars");F(-1,0,20,1,1,20,"air");for(const x of[-17,-9,-2,2,9,17]){V(x,0,20,2,"deepslate_bricks");B(x,3,20,"soul_lantern")}
//// formal-garden excellent
const h=lv("oak"),q="smooth_quartz";F(-21,0,-21,21,0,21,"smooth_sandstone");W(-21,1,-21,21,2,21,h);F(-2,1,-21,2,2,21,"air");F(-21,1,-2,21,2,2,"air");
Q((a,b)=>{const c=a*b>0?["red_tulip","white_tulip","red"]:["allium","cornflower","purple"];
 N(3,18,i=>N(3,18,j=>{const x=a*i,z=b*j,r=hypot(i,j),d=abs(i-11)+abs(j-11);if(r<9)return;B(x,0,z,GR);
  if(i==3||j==3||i==18||j==18||r<10.2)B(x,1,z,h);else if(d==4)B(x,1,z,lv("azalea"));else if(d<4)B(x,1,z,"dandelion");else B(x,1,z,d<8?c[0]:c[1])}));
 V(a*11,1,b*11,3,"oak_log");E(a*11,4,b*11,1.5,1.5,1.5,lv("flowering_azalea"));
 V(a*18,1,b*18,2,"spruce_log");K(a*18,3,b*18,2,6,lv("spruce"));
 for(const[x,z]of[[3,21],[21,3]]){V(a*x,1,b*z,4,"quartz_pillar");B(a*x,5,b*z,"lantern")}
 for(const[x,z]of[[3,18],[18,3]]){B(a*x,2,b*z,"oak_fence");E(a*x,4,b*z,1,1,1,h)}
 B(a*5,1,b*5,"chiseled_quartz_block");B(a*5,2,b*5,"flowering_azalea");F(a*2,1,b*12,a*2,1,b*14,st("birch",a>0?"east":"west"))});
S(s=>DZ(0,3,s*21,3.4,s*21,(x,y)=>y>3&&lv("flowering_azalea"),2.3));
C(0,1,0,4.6,1,q);C(0,0,0,3.6,0,"prismarine");C(0,1,0,3.6,1,"water");V(0,1,0,6,"quartz_pillar");C(0,4,0,2,4,q);C(0,4,0,1,4,"water");B(0,4,0,q);
C(0,3,0,1,3,q);C(0,6,0,1,6,"quartz_slab[type=top]");V(0,7,0,8,"light_blue_stained_glass");
//// mongolian-yurt tiny
C(0,0,0,3,2,"white_wool",2);C(0,2,0,3,2,(x,y,z)=>(x+z)&1?"red_wool":"blue_wool",2);C(0,3,0,3,3,"smooth_quartz_slab");C(0,3,0,2,3,"white_wool");
C(0,4,0,1,4,"smooth_quartz_slab");B(0,4,0,"spruce_planks");B(0,5,0,"spruce_fence");D(-3,0,0,"acacia","east");B(0,0,0,"campfire");
