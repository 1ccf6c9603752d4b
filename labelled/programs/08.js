const {sin,cos,abs,round,floor,ceil,min,max,hypot,atan2,sqrt,PI,random:rnd}=Math;
const S=(x,y,z,m)=>{x=round(x);y=round(y);z=round(z);const b=typeof m=="function"?m(x,y,z):m;if(b)safeSetBlock(x,y,z,b);};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i);};
const F=(a,b,c,d,e,f,m)=>{[a,b,c,d,e,f]=[min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f)].map(round);
if(typeof m=="string")safeFill(a,b,c,d,e,f,m);else N(a,d,x=>N(b,e,y=>N(c,f,z=>S(x,y,z,m))));};
const W=(a,b,c,d,e,f,m)=>{F(a,b,c,d,e,c,m);F(a,b,f,d,e,f,m);F(a,b,c,a,e,f,m);F(d,b,c,d,e,f,m);};
const MIX=(...a)=>()=>a[floor(rnd()*a.length)];
const PM=f=>{f(-1);f(1);};
const Q=(xs,zs,f)=>xs.forEach(x=>zs.forEach(z=>f(x,z)));
const XZ=(a,c,d,f,g)=>N(a,d,x=>N(c,f,z=>g(x,z)));
const E=(X,Y,Z,a,b,c,m)=>N(floor(X-a),ceil(X+a),x=>N(floor(Y-b),ceil(Y+b),y=>N(floor(Z-c),ceil(Z+c),z=>{
if(hypot((x-X)/(a+.3),(y-Y)/(b+.3),(z-Z)/(c+.3))<=1)S(x,y,z,m);})));
const C=(X,Z,y1,y2,r,m,ri=-9)=>XZ(floor(X-r),floor(Z-r),ceil(X+r),ceil(Z+r),(x,z)=>{const d=hypot(x-X,z-Z);if(d<=r+.4&&d>ri+.4)F(x,y1,z,x,y2,z,m);});
const K=(X,Z,y,h,r,m,r2=0)=>N(0,h,i=>C(X,Z,y+i,y+i,r+(r2-r)*i/h,m));
const L=(a,b,c,d,e,f,m,r=0,r2=r)=>{const n=max(1,ceil(max(abs(d-a),abs(e-b),abs(f-c))));
N(0,n,i=>{const t=i/n,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t,q=r+(r2-r)*t;S(x,y,z,m);if(q>0)E(x,y,z,q,q,q,m);});};
const ST=(m,f,t)=>`${m}_stairs[facing=${f}${t?",half=top":""}]`;
const GX=(a,c,d,f,y,m,w)=>{for(;c<=f;c++,f--,y++){if(c==f){F(a,y,c,d,y,c,m+"_slab");break;}
F(a,y,c,d,y,c,ST(m,"south"));F(a,y,f,d,y,f,ST(m,"north"));if(w&&f-c>1)for(const x of[a+1,d-1])F(x,y,c+1,x,y,f-1,w);}};
const GZ=(a,c,d,f,y,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,c,a,y,f,m+"_slab");break;}
F(a,y,c,a,y,f,ST(m,"east"));F(d,y,c,d,y,f,ST(m,"west"));if(w&&d-a>1)for(const z of[c+1,f-1])F(a+1,y,z,d-1,y,z,w);}};
const HIP=(a,c,d,f,y,m,n=99)=>{for(;a<=d&&c<=f&&n--;a++,d--,c++,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break;}
F(a,y,c,a,y,f,ST(m,"east"));F(d,y,c,d,y,f,ST(m,"west"));F(a,y,c,d,y,c,ST(m,"south"));F(a,y,f,d,y,f,ST(m,"north"));}};
const DOOR=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`);};
const BED=(x,y,z,c)=>{S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]");};
const LV="oak_leaves[persistent=true]",HL="lantern[hanging=true]",cc=c=>c+"_concrete";
const ROCK=MIX("stone","stone","andesite","cobblestone","stone","tuff");
const TREE=(x,y,z,h,r,l=LV)=>{E(x,y+h,z,r,r*.8,r,l);F(x,y,z,x,y+h,z,"oak_log");};
const LAMP=(x,y,z,h=3)=>{F(x,y,z,x,y+h-1,z,"spruce_fence");S(x,y+h,z,"lantern");};
//// formal-garden crude
F(0,0,0,17,0,13,"grass_block");F(1,1,1,16,4,1,"green_wool");F(1,1,1,1,4,9,"green_wool");F(9,1,6,16,2,7,"lime_concrete");
F(3,1,3,6,2,5,"red_wool");F(4,1,9,9,1,11,"dirt");S(5,2,10,"poppy");S(8,2,9,"dandelion");F(12,1,10,14,3,12,"yellow_wool");F(8,1,2,8,1,7,"iron_block");
//// japanese-tea excellent
const D="dark_oak_log";
Q([-7,-3,3,7],[-7,-3,3,7],(x,z)=>S(x,0,z,"stone_bricks"));F(-7,1,-7,7,1,7,"spruce_planks");W(-7,2,-7,7,2,7,"dark_oak_fence");
F(-1,2,7,1,2,7,"air");F(-1,1,8,1,1,8,ST("spruce","north"));F(-1,0,8,1,0,8,"stone_bricks");F(-1,0,9,1,0,9,ST("stone_brick","north"));
F(-4,1,-4,4,1,4,(x,y,z)=>(floor(x/2)+floor(z/3))&1?"bamboo_mosaic":"bamboo_planks");
W(-5,2,-5,5,7,5,cc("white"));W(-5,6,-5,5,6,5,"stripped_dark_oak_wood");W(-5,2,-5,5,2,5,"spruce_planks");
PM(s=>{F(s*5,3,-4,s*5,4,4,"white_stained_glass_pane");F(-4,3,s*5,4,4,s*5,"white_stained_glass_pane");});
Q([-5,-2,2,5],[-5,5],(x,z)=>{F(x,2,z,x,7,z,D);F(z,2,x,z,7,x,D);});F(-1,2,5,1,4,5,"air");
Q([-7,7],[-7,7],(x,z)=>F(x,2,z,x,7,z,"stripped_mangrove_log"));W(-7,6,-7,7,6,7,"stripped_mangrove_wood");
XZ(-10,-10,10,10,(x,z)=>{const a=max(abs(x),abs(z)-0),b=min(abs(x),abs(z)),h=round(2*(7+7.5*((10-a)/10)**1.9+2.2*(b/10)**5)),y=h>>1;
const m=abs(x)==abs(z)?"polished_blackstone":"deepslate_tile";S(x,y,z,m+"_slab[type="+(h&1?"double":"bottom")+"]");
if(!(h&1)||a<10)S(x,y-1,z,a<6?"deepslate_tiles":h&1?"dark_oak_slab[type=top]":"deepslate_tile_slab[type=top]");});
S(0,15,0,"gold_block");S(0,16,0,"lightning_rod");Q([-4,4],[-7,7],(x,z)=>S(x,5,z,HL));Q([-10,10],[-10,10],(x,z)=>S(x,8,z,HL));
F(-1,2,-1,1,2,0,"dark_oak_slab[type=top]");S(0,3,0,"flower_pot");S(1,3,-1,"potted_cherry_sapling");Q([-2,2],[-1,0],(x,z)=>S(x,2,z,"red_carpet"));
S(3,2,-4,"cauldron");S(-3,2,-4,"decorated_pot");
PM(s=>{S(s*4,0,11,"chiseled_stone_bricks");S(s*4,1,11,"stone_brick_wall");S(s*4,2,11,"ochre_froglight");S(s*4,3,11,"stone_brick_slab");});
const P="cherry_leaves[persistent=true]";E(-15,8,7,4,2,4,P);E(-13,6,11,2,1,2,P);L(-13,0,8,-15,7,7,"cherry_wood");L(-14,3,8,-13,6,11,"cherry_wood");
N(10,14,z=>S(z%4?1:0,0,z,"smooth_stone_slab"),2);
//// yellow-submarine hasty
F(-3,0,-4,19,0,8,"sand");F(0,1,0,15,5,4,cc("yellow"));F(6,6,1,9,7,3,cc("yellow"));F(8,8,2,8,10,2,cc("gray"));S(9,10,2,cc("gray"));
N(3,12,x=>F(x,3,0,x,3,4,"glass"),3);
//// castle-round crude
F(0,0,0,12,3,12,"cobblestone");Q([0,12],[0,12],(x,z)=>{F(x,0,z,x+1,13,z+1,"dirt");S(x,14,z,"gold_block");});
F(5,0,0,7,1,0,"oak_planks");F(-3,0,-3,15,0,-3,"blue_wool");F(-3,0,-3,-3,0,15,"blue_wool");F(16,0,-3,16,0,6,"blue_wool");
//// treehouse-large ordinary
E(0,19,0,8,4,8,LV);F(-1,0,-1,1,19,1,"oak_log");PM(s=>{L(0,15,0,s*6,18,0,"oak_log");L(0,15,0,0,18,s*6,"oak_log");S(s*2,0,0,"oak_log");});
F(-6,9,-6,6,9,6,"oak_planks");W(-6,10,-6,6,10,6,"oak_fence");W(-4,10,-4,4,13,4,"spruce_planks");F(-5,14,-5,5,14,5,"dark_oak_planks");
F(-4,15,-4,4,15,4,"dark_oak_slab");PM(s=>{F(s*4,11,-1,s*4,12,1,"glass");S(s*2,11,4,"glass");});DOOR(0,10,4,"oak","south");
F(0,0,2,0,10,2,"ladder[facing=south]");BED(-3,10,-3,"red");S(3,10,-3,"chest");Q([-6,6],[-6,6],(x,z)=>S(x,11,z,"torch"));
//// football-pitch excellent
const w=cc("white");F(-28,0,-18,28,0,18,cc("green"));F(-24,0,-15,24,0,15,x=>floor((x+26)/4)%2?"lime_terracotta":"moss_block");
W(-24,0,-15,24,0,15,w);F(0,0,-15,0,0,15,w);C(0,0,0,0,5,w,4);F(-1,0,0,1,0,0,w);
PM(s=>{W(s*24,0,-9,s*16,0,9,w);W(s*24,0,-5,s*21,0,5,w);S(s*18,0,0,w);N(-3,3,z=>S(s*(abs(z)==3?15:abs(z)==2?14:13),0,z,w));
F(s*27,1,-4,s*27,3,4,"cobweb");F(s*25,4,-4,s*26,4,4,"cobweb");
PM(t=>{F(s*25,1,t*4,s*26,3,t*4,"cobweb");F(s*24,1,t*4,s*24,4,t*4,"quartz_pillar");
F(s*24,1,t*15,s*24,3,t*15,"birch_fence");S(s*25,3,t*15,"red_wool");S(s*23,0,t*14,w);
F(s*28,1,t*18,s*28,13,t*18,"polished_deepslate_wall");F(s*28-2,14,t*18,s*28+2,16,t*18,cc("gray"));F(s*28-2,14,t*17,s*28+2,15,t*17,"sea_lantern");});
F(s*24,4,-4,s*24,4,4,"quartz_block");
F(s*5,0,19,s*11,0,21,"smooth_stone");F(s*5,1,21,s*11,3,21,"light_blue_stained_glass");F(s*5,4,19,s*11,4,21,"quartz_slab");
F(s*6,1,20,s*10,1,20,ST(s>0?"mangrove":"warped","south"));for(const x of[5,11])F(s*x,1,19,s*x,3,20,"glass_pane");});
F(-26,1,-18,26,1,-18,x=>cc(["blue","white","red","yellow"][floor((x+26)/6)%4]));
N(0,4,i=>{F(-18,0,-19-i,18,i+1,-19-i,cc("light_gray"));F(-18,i+2,-19-i,18,i+2,-19-i,x=>x%6?ST(floor(x/6)&1?"mangrove":"quartz","north"):0);});
F(-18,0,-24,18,7,-24,cc("light_gray"));N(-18,18,x=>F(x,8,-24,x,10,-24,"iron_block"),6);F(-19,11,-24,19,11,-20,"smooth_quartz_slab");S(3,1,2,"white_wool");
//// fort-logs excellent
const pal=(x,z)=>{const h=5+((x+z)&1);F(x,0,z,x,h,z,rnd()<.2?"oak_log":"spruce_log");S(x,h+1,z,"spruce_fence");};
W(-13,4,-13,13,4,13,"oak_planks");W(-12,4,-12,12,4,12,"oak_slab[type=top]");
N(-14,14,i=>PM(s=>{pal(i,s*14);pal(s*14,i);}));W(-15,3,-15,15,3,15,"stripped_spruce_wood");
Q([-8,-4,4,8],[-12,12],(a,b)=>{F(a,0,b,a,3,b,"oak_fence");F(b,0,a,b,3,a,"oak_fence");});
Q([-14,14],[-14,14],(x,z)=>{F(x-2,0,z-2,x+2,9,z+2,"air");W(x-2,0,z-2,x+2,8,z+2,(a,y)=>y&1?"stripped_spruce_wood":"spruce_wood");
F(x-3,9,z-3,x+3,9,z+3,"spruce_planks");W(x-3,10,z-3,x+3,10,z+3,"oak_fence");
Q([-2,2],[-2,2],(a,b)=>{F(x+a,0,z+b,x+a,13,z+b,"dark_oak_log");S(x+a*1.5,8,z+b,ST("spruce",a>0?"west":"east",1));});
HIP(x-4,z-4,x+4,z+4,13,"dark_oak");F(x-2,14,z-2,x+2,14,z+2,"dark_oak_planks");S(x,13,z,HL);PM(s=>{S(x,6,z+s*2,"oak_fence");S(x+s*2,6,z,"oak_fence");});
const s=Math.sign(z);F(x,0,z-s,x,9,z-s,`ladder[facing=${s>0?"south":"north"}]`);F(x-2*Math.sign(x),5,z-s,x-2*Math.sign(x),6,z-s,"air");});
F(-2,0,-15,2,4,-12,"air");PM(s=>{F(s*3,0,-15,s*3,9,-14,"dark_oak_log");F(s*2,0,-17,s*2,3,-15,"spruce_planks");S(s*3,6,-16,"red_wall_banner[facing=north]");
S(s*4,4,-15,"lantern");});F(-4,5,-15,4,5,-14,"dark_oak_log[axis=x]");F(-2,4,-14,2,4,-14,"dark_oak_fence");GX(-5,-17,5,-12,9,"dark_oak");
W(-5,0,3,5,3,9,"oak_wood");GX(-6,2,6,10,4,"spruce","oak_planks");DOOR(0,0,3,"spruce","south");PM(s=>F(s*3,1,3,s*3,2,3,"glass_pane"));BED(-4,0,7,"red");
S(0,0,-4,"campfire");PM(s=>F(s*3,0,-5,s*3,0,-3,"oak_log[axis=z]"));F(9,0,-7,10,1,-6,"hay_block");F(-10,0,-6,-9,0,-4,"barrel");
F(7,0,0,7,14,0,"spruce_fence");F(8,12,0,11,14,0,"red_wool");
//// victorian-house hasty
F(-4,0,-5,15,1,12,"grass_block");W(0,2,0,10,9,8,"purple_terracotta");F(0,10,0,10,10,8,cc("gray"));C(10,0,2,13,2,"purple_terracotta");
F(1,3,-1,3,5,-1,"glass");F(5,2,0,5,3,0,"air");
//// green-frog excellent
C(0,0,0,0,21,"clay");C(0,0,1,1,21,"water");C(0,0,1,1,22,MIX("moss_block","mud","grass_block"),20);C(0,0,0,0,22,"dirt",20);
C(0,0,2,2,14,(x,y,z)=>{const a=atan2(z,x),d=hypot(x,z);return abs(a-.9)<.17&&d>8?0:d>13.3||abs(sin(a*5))*d<2?"moss_block":cc("green");});
const g=cc("lime"),sk=(x,y,z)=>sin(x*1.1)*sin(z*.9+1)*sin(y*.8)>.5?"green_wool":g;
E(0,7,-3,6,4,6,sk);E(0,9,0,5.5,5,5,sk);E(0,8,2,4,4.5,4,"smooth_sandstone");
E(0,13,4,6.5,3,5.5,(x,y,z)=>y==12&&z>4?cc("black"):y<12&&z>3?"smooth_sandstone":g);
PM(s=>{E(s*4,17,4,2.3,2.3,2.3,g);E(s*4,17,5.4,1.6,1.6,1.6,cc("yellow"));F(s*4-1,17,7,s*4+1,17,7,cc("black"));S(s*4,18,7,cc("white"));
S(s,14,9,cc("green"));S(s*6,13,6,cc("black"));
L(s*5,6,-6,s*9,8,-1,sk,2.6,2);L(s*9,7,-1,s*8,4,-7,g,1.6,1.2);L(s*8,3,-7,s*10,3,-1,g,1);
N(-1,1,k=>{L(s*10,3,-1,s*(10+k*2),3,3,g);S(s*(10+k*2),3,4,cc("yellow"));});
L(s*5,9,3,s*6,6,5,g,1.4);L(s*6,6,5,s*5,3,7,g,1.1);N(-1,1,k=>{L(s*5,3,7,s*(4+k*2),3,10,g);S(s*(4+k*2),3,11,cc("yellow"));});});
C(-15,9,2,2,3,"moss_block");N(0,7,i=>L(-15,3,9,-15+3*cos(i*PI/4),5,9+3*sin(i*PI/4),i&1?"pink_wool":"white_wool"));F(-15,3,9,-15,4,9,"gold_block");
N(0,13,i=>S(17.5*cos(i*2.4),2,17.5*sin(i*2.4),"lily_pad"));
N(0,4,i=>{const x=9+i*2,z=-17+i*2;F(x,2,z,x,6+i%3,z,"bamboo");F(x,7+i%3,z,x,8+i%3,z,"brown_wool");});
//// haunted-mansion partly-wrong
F(-12,0,0,12,0,11,"stone_bricks");W(-11,1,1,11,10,10,"smooth_sandstone");W(-11,5,1,11,5,10,"quartz_block");F(-11,10,1,11,10,10,"quartz_block");
HIP(-12,0,12,11,11,"brick");Q([-9,-6,6,9,-3,3],[1,10],(x,z)=>{for(const y of[2,7]){F(x,y,z,x,y+1,z,"glass_pane");
S(x,y-1,z==1?0:11,"flowering_azalea_leaves[persistent=true]");}});
Q([-11,11],[4,7],(x,z)=>{F(x,2,z,x,3,z,"glass_pane");F(x,7,z,x,8,z,"glass_pane");});Q([-11,11],[1,10],(x,z)=>F(x,1,z,x,10,z,"quartz_pillar"));
F(-5,0,-3,5,0,0,"smooth_quartz");F(-3,0,-4,3,0,-4,ST("quartz","south"));Q([-5,-2,2,5],[-3],(x,z)=>F(x,1,z,x,9,z,"quartz_pillar"));
F(-5,10,-3,5,10,0,"quartz_block");GZ(-6,-4,6,5,11,"brick","quartz_block");DOOR(0,1,1,"birch","south");S(0,9,-1,HL);PM(s=>F(s*8,12,6,s*8,18,7,"bricks"));
//// ice-cream crude
F(0,1,0,7,7,6,"pink_wool");F(8,1,2,9,2,4,"iron_block");Q([0,7],[0,6],(x,z)=>S(x,0,z,"coal_ore"));F(3,5,0,4,5,0,"glass");
F(3,8,3,3,11,3,"oak_planks");S(3,12,3,"snow_block");
//// traffic-light busy
F(-3,0,-3,3,0,3,MIX("stone_bricks","andesite","polished_blackstone"));C(0,0,1,12,1,"iron_block");N(2,10,y=>C(1,0,y,y,1.5,cc("yellow")),3);
F(0,15,-2,6,31,2,cc("black"));W(-1,31,-3,5,31,3,"gold_block");
["lime","yellow","red"].forEach((c,i)=>{E(2+i*2-(i==1?4:0),18+i*4,i==2?5:2,2,2,1,cc(c));F(0,20+i*5,4,4,20+i*5,4,ST("blackstone","south",1));});
L(0,11,0,-13,17,0,"iron_bars");F(-16,9,2,-13,14,3,cc("gray"));S(-15,13,5,"redstone_block");S(-14,11,4,"emerald_block");
F(-2,6,-4,5,8,-4,cc("blue"));F(0,7,-6,6,7,-6,"quartz_block");N(0,20,i=>S(rnd()*16-8,4+rnd()*26,rnd()*10-5,MIX("glowstone","redstone_lamp","iron_bars")));
//// burj-khalifa excellent
C(0,0,0,0,25,"smooth_sandstone");C(0,0,0,0,23,"grass_block",19);C(0,0,0,0,18,"polished_diorite");E(13,0,-12,8,0,7,"water");
const gl=(x,y,z)=>y%14==0?cc("gray"):(x+z)&1?"light_blue_terracotta":y%3?"light_blue_stained_glass":"iron_block";
const fac=(x,y,z)=>y%18==0?cc("light_gray"):(x+z)%3==0?"iron_block":y%2?"light_blue_stained_glass":"packed_ice";
N(0,2,k=>{const a=k*2*PI/3+PI/6;N(0,5,j=>{const d=14-j*2.2,h=9+j*13+k*4,x=d*cos(a),z=d*sin(a),r=2+j*.14;
C(x,z,1,h,r,fac);C(x,z,1,h,r-1.1,cc("cyan"));C(x,z,h+1,h+1,r,"smooth_quartz");});
C(16*cos(a),16*sin(a),1,3,3.5,gl);C(16*cos(a),16*sin(a),4,4,3.5,"smooth_quartz_slab");
const b=a+PI/3;C(6*cos(b),6*sin(b),1,4,3,"light_blue_stained_glass");C(6*cos(b),6*sin(b),5,5,3.5,"quartz_slab");});
C(0,0,1,90,3,fac);C(0,0,1,91,2,"iron_block");C(0,0,92,98,2,fac);C(.5,.5,99,104,1.3,"iron_block");F(0,105,0,1,109,1,"iron_block");
F(0,110,0,0,115,0,"iron_block");F(0,116,0,0,121,0,"diorite_wall");F(0,122,0,0,125,0,"end_rod");
N(0,13,i=>{const x=round(22*cos(i*.36)),z=round(22*sin(i*.36));F(x,1,z,x,4,z,"jungle_log");F(x-1,5,z,x+1,5,z,LV);F(x,5,z-1,x,5,z+1,LV);});
N(0,4,i=>F(9+i*2,1,-15+i,9+i*2,5-abs(i-2),-15+i,"white_stained_glass_pane"));
//// ladybird-seven partly-wrong
const k=cc("black"),sp=[[4,4],[-4,4],[4,-3],[-4,-3]];
E(0,3,0,8,7,10,(x,y,z)=>y<3?0:x==0||sp.some(p=>hypot(x-p[0],z-p[1])<2)?k:cc("yellow"));E(0,2,0,6,1,8,k);E(0,4,-10,4,3,3,k);
PM(s=>{F(s*2,5,-13,s*2,4,-13,cc("white"));L(s,7,-11,s*4,11,-14,k);N(-1,1,i=>{L(s*5,2,i*4,s*10,2,i*6,k);L(s*10,2,i*6,s*12,0,i*7,k);});});
//// terraced-rice good
F(0,0,0,42,1,38,"dirt");
const lv=(x,z)=>max(0,min(7,floor((40-hypot(x-5,(z-4)*1.1)+2*sin(x*.3)+2*cos(z*.33))/4.6)));
XZ(0,0,42,38,(x,z)=>{const l=lv(x,z),y=2+l*2;let e=x==0||z==0||x==42||z==38;Q([-1,0,1],[-1,0,1],(a,b)=>{if(lv(x+a,z+b)<l)e=true;});
F(x,2,z,x,y,z,e?MIX("dirt","mossy_cobblestone","coarse_dirt"):"dirt");
if(e||l==7)S(x,y,z,"grass_block");else if(l%3==2){S(x,y,z,"farmland");S(x,y+1,z,`wheat[age=${l==2?7:4}]`);}
else if(x%2==0&&z%2==0){S(x,y,z,"moss_block");S(x,y+1,z,"short_grass");}else S(x,y,z,"water");});
W(2,17,2,6,19,6,"bamboo_planks");N(0,3,i=>F(1+i,20+i,1+i,7-i,20+i,7-i,"hay_block"));DOOR(4,17,6,"jungle","north");S(6,18,4,"jungle_fence");TREE(10,14,2,6,2.5);
//// great-wall busy
N(0,5,i=>K(i*11,8*sin(i*2),0,4+i%3*4,8,MIX("grass_block","stone","moss_block","dirt")));
N(0,56,x=>{if(x%17==9||x%17==10)return;const z=round(7*sin(x/7))+(x>36?5:0),y=round(7+5*sin(x/5));
F(x,y,z-2,x,y+4,z+2,MIX("stone_bricks","cobblestone","sandstone","mossy_stone_bricks"));if(x%2){S(x,y+6,z-2,"stone_bricks");S(x,y+5,z+4,"stone_bricks");}});
for(const[x,y,z]of[[12,15,-2],[44,3,5]]){W(x-3,y,z-3,x+3,y+10,z+3,"stone_bricks");F(x-1,y+4,z-3,x+1,y+6,z+3,"air");
N(0,3,i=>W(x+1-i,y+12+i,z-1-i,x+3+i,y+12+i,z+1+i,i&1?cc("red"):"dark_prismarine"));F(x-5,y+13,z,x-5,y+16,z,"oak_fence");F(x-8,y+17,z,x-6,y+18,z,"yellow_wool");}
N(0,8,i=>TREE(rnd()*56,4+rnd()*4,rnd()*26-13,3,1.5));
//// tropical-island good
C(0,0,0,0,23,"sand");C(0,0,1,1,23,"water");E(-4,1,0,13,2.5,11,(x,y)=>y>0?"sand":0);E(-7,3,-2,6,1,5,"grass_block");
N(0,13,i=>{const x=-8+i*i/40;F(x,4+i,-2,x+.6,4+i,-2,"jungle_log");});
N(0,7,k=>N(0,14,j=>{const t=j/2;S(-4+t*cos(k*PI/4),18+t*.7-t*t*.17,-2+t*sin(k*PI/4),"jungle_leaves[persistent=true]");}));PM(s=>S(-4,16,-2+s,"brown_wool"));
N(-9,10,z=>{const w=z>4?(11-z)*.6:3.6,b=1+max(0,z)*.2;N(0,4,y=>{const r=round(w*min(1,.45+y*.22));N(-r,r,x=>{
if((abs(x)>=r-(y<2)||y==0||z==-9||y==3&&abs(z)>3)&&!(abs(z+1)<3&&y>1&&z&1)&&rnd()>.06)S(12+x+y*.3,b+y,z+3,y==4?"dark_oak_planks":"spruce_planks");});});});
L(12,2,5,16,15,5,"oak_log");F(15,12,1,15,12,9,"oak_log[axis=z]");F(15,8,2,15,11,8,(x,y)=>rnd()<(y-6)/5?"white_wool":0);L(13,5,13,13,8,18,"spruce_fence");
S(3,4,2,"chest[facing=south]");S(5,3,6,"barrel");E(-14,2,6,2,2,2,ROCK);S(-9,5,-3,"fern");L(6,2,12,0,2,15,"oak_log[axis=x]");
//// desert-house good
F(0,0,0,12,0,9,"cut_sandstone");W(0,1,0,12,4,9,MIX("sandstone","smooth_sandstone","smooth_sandstone"));F(0,5,0,12,5,9,"cut_sandstone");
W(0,4,0,12,4,9,"orange_terracotta");W(0,6,0,12,6,9,"sandstone_slab");Q([0,12],[0,9],(x,z)=>F(x,1,z,x,6,z,"chiseled_sandstone"));
W(0,6,0,5,9,5,"smooth_sandstone");F(0,9,0,5,9,5,"cut_sandstone");W(0,10,0,5,10,5,"sandstone_slab");DOOR(5,6,3,"jungle","west");
F(2,7,0,3,7,0,"jungle_fence");F(2,7,5,3,7,5,"jungle_fence");Q([2,5,8,10],[-1,10],(x,z)=>S(x,4,z,"stripped_jungle_log[axis=z]"));
Q([3,8],[0,9],(x,z)=>F(x,2,z,x+1,3,z,"glass_pane"));DOOR(12,1,4,"jungle","west");F(12,2,7,12,3,7,"glass_pane");F(13,0,2,15,0,7,"smooth_sandstone");
F(13,4,2,15,4,7,(x,y,z)=>z&1?"white_wool":"cyan_wool");Q([15],[2,7],(x,z)=>F(x,1,z,x,3,z,"jungle_fence"));S(13,3,5,HL);S(13,1,7,"decorated_pot");
S(13,1,2,"potted_cactus");BED(1,1,1,"orange");S(4,1,1,"chest");S(5,1,1,"furnace");F(8,6,3,10,6,6,"red_carpet");N(0,5,i=>{F(-1,0,9-i,-1,i,9-i,"sandstone");
S(-1,i,9-i,ST("sandstone","north"));});
//// wind-turbine busy
C(0,0,0,1,5,MIX("stone_bricks","gravel","andesite"));N(0,3,i=>C(i,0,2+i*8,8+i*8,2.5-i*.4,i&1?"iron_block":cc("white")));
F(1,35,-5,5,38,3,"quartz_block");F(2,39,-4,3,39,-2,"redstone_block");E(0,33,6,2,2,2,cc("red"));
L(0,35,6,2,51,6,cc("white"),1.3,.5);L(0,31,5,6,18,-4,cc("light_gray"),1.2);L(-5,32,6,-16,32,15,cc("white"),1);F(-21,30,15,-18,31,16,cc("red"));
F(3,52,6,4,55,6,cc("red"));F(-4,3,0,-4,26,0,"ladder[facing=west]");W(-4,20,-3,5,20,4,"iron_bars");F(6,1,2,11,4,6,"copper_block");GX(7,0,13,5,7,"deepslate_tile");
N(0,16,i=>S(rnd()*24-12,20+rnd()*28,rnd()*8,MIX("white_wool","glass","sea_lantern")));
//// simple-wooden plain
F(0,0,0,8,0,6,"oak_planks");W(0,1,0,8,3,6,"oak_planks");GX(-1,-1,9,7,3,"oak","oak_planks");W(0,3,0,8,3,6,"oak_planks");
DOOR(4,1,0,"oak","south");S(2,2,0,"glass");S(6,2,0,"glass");BED(1,1,4,"red");
//// ferris-wheel excellent
F(-25,0,-11,25,0,13,"grass_block");F(-16,0,-8,16,0,9,(x,y,z)=>(x+z)&1?"smooth_stone":"polished_andesite");F(-2,0,9,2,0,13,"smooth_stone");
const w=cc("white"),Y=27,R=18;
PM(s=>{const z=s*3;N(0,359,d=>{const a=d*PI/180;S(R*cos(a),Y+R*sin(a),z,w);S(11*cos(a),Y+11*sin(a),z,cc("red"));});
N(0,7,k=>{const a=k*PI/4;L(0,Y,z,R*cos(a),Y+R*sin(a),z,w);const b=a+PI/8;L(11*cos(b),Y+11*sin(b),z,R*cos(b),Y+R*sin(b),z,"iron_bars");
S(R*cos(b),Y+R*sin(b),z,"glowstone");S(11*cos(a),Y+11*sin(a),z,"sea_lantern");});
PM(t=>{L(t*12,2,s*6,0,Y,s*5,cc("blue"),.8);F(t*12-1,1,s*6-1,t*12+1,2,s*6+1,"stone_bricks");});F(-8,10,s*6,8,10,s*6,cc("blue"));E(0,Y,s*6,2,2,.6,"gold_block");});
F(-1,Y,-6,1,Y,6,"iron_block");F(0,Y-1,-6,0,Y+1,6,"iron_block");
["red","orange","yellow","lime","cyan","blue","purple","magenta"].forEach((c,k)=>{const x=round(R*cos(k*PI/4)),y=round(Y+R*sin(k*PI/4));
F(x,y,-3,x,y,3,"iron_block");F(x-1,y-1,-1,x+1,y-1,1,cc(c));F(x-2,y-2,-2,x+2,y-2,2,cc(c));W(x-2,y-4,-2,x+2,y-3,2,"glass_pane");
Q([-2,2],[-2,2],(a,b)=>F(x+a,y-4,b,x+a,y-3,b,"birch_fence"));W(x-2,y-5,-2,x+2,y-5,2,cc(c));F(x-1,y-6,-1,x+1,y-6,1,cc(c));
PM(s=>F(x+s,y-5,-1,x+s,y-5,1,ST("birch",s>0?"east":"west")));});
F(-5,1,3,5,2,6,"spruce_planks");F(-2,2,7,2,2,7,ST("spruce","north"));F(-2,1,8,2,1,8,ST("spruce","north"));PM(s=>{F(s*3,3,6,s*5,3,6,"spruce_fence");LAMP(s*4,1,12);});
W(17,1,7,21,3,11,x=>cc(x&1?"red":"white"));F(18,2,11,20,3,11,"glass_pane");HIP(16,6,22,12,4,"mangrove");TREE(-21,1,8,4,2.5);
//// ruined-stone huge
const m=MIX("stone_bricks","stone_bricks","mossy_stone_bricks","cracked_stone_bricks","mossy_cobblestone");
F(0,0,-15,66,0,15,MIX("stone_bricks","moss_block","cobblestone"));
const ht=(x,s)=>round(max(4,min(24,19+7*sin(x/9+s)+3*sin(x/2.3)-(s>0&&x>26&&x<44?12:0))));
PM(s=>N(0,66,x=>{const h=ht(x,s),d=abs(x%11-5.5);F(x,1,s*14,x,h,s*15,m);if(d<2.6)F(x,7,s*14,x,19-d*1.6,s*15,"air");
if(x%11==0){F(x,0,s*16,x+1,h-3,s*17,m);F(x,0,s*18,x+1,h/2,s*19,m);C(x,s*7,1,4+rnd()*14,1,m);}
else if(rnd()<.5)F(x,d<2.6?1:h*rnd()*.6,s*16,x,d<2.6?min(h,6):h,s*16,`vine[${s>0?"north":"south"}=true]`);if(rnd()<.1)E(x,h,s*15,2,1.5,2,LV);}));
for(const x of[0,66])N(-15,15,z=>{const h=40-abs(z)*1.1-(z>3&&x?10+rnd()*4:0);F(x,1,z,x+1,h,z,m);
if(abs(z)<5)F(x,x?8:1,z,x+1,(x?26:13)-abs(z)*1.3,z,"air");else if(rnd()<.6)F(x?68:-1,h*rnd()*.7,z,x?68:-1,h,z,`vine[${x?"west":"east"}=true]`);});
E(0,25,0,3,5,5,"air");F(0,19,0,0,31,0,m);F(0,25,-5,0,25,5,m);F(0,40,0,0,46,0,m);F(0,44,-2,0,44,2,m);
for(const x of[4,9,14,60])PM(s=>L(x,ht(x,s),s*14,x,38,0,"dark_oak_wood"));
N(-29,-15,z=>N(-6,8,x=>{if(x==-6||x==8||z==-29||z==-15){const h=44+x*.7+rnd()*4;F(x,0,z,x,h,z,m);
if(abs(x-1)<2||abs(z+22)<2)F(x,28,z,x,35,z,"air");else if(z==-29&&rnd()<.7)F(x,rnd()*20,-30,x,h-2,-30,"vine[south=true]");}}));
N(0,24,i=>E(rnd()*66,1,rnd()*36-18,2,1,2,i%3?m:LV));F(58,1,-4,62,3,4,"chiseled_stone_bricks");TREE(36,1,3,14,6);
//// moai-easter ordinary
F(-2,0,-2,24,1,7,"stone_bricks");
N(0,2,i=>{const x=i*9,h=i==1?2:0;F(x-1,2,1,x+5,5+h,5,"stone");F(x,6+h,1,x+4,14+h,4,"andesite");F(x,12+h,5,x+4,12+h,5,"stone");
F(x+2,9+h,5,x+2,11+h,5,"stone");F(x+1,9+h,5,x+3,9+h,5,"stone");F(x+1,7+h,4,x+3,7+h,4,"deepslate");
PM(s=>{S(x+2+s,11+h,4,cc("black"));F(x+2+s*3,9+h,2,x+2+s*3,12+h,2,"stone");});});C(11,2.5,17,18,2,"red_terracotta");
//// horse-stable busy
F(-4,0,-5,26,0,14,MIX("grass_block","grass_block","coarse_dirt","podzol"));F(0,1,8,20,5,8,"red_terracotta");
N(0,4,i=>{F(i*5,1,0,i*5,5+i%2*2,0,"oak_log[axis=x]");F(i*5+2,1,2,i*5+2,3,10,"spruce_planks");if(i<4){S(i*5+3,2,0,"oak_fence_gate");
F(i*5+3,1+i%2*3,6,i*5+4,1+i%2*3,7,"hay_block");S(i*5+1,1,4,"cauldron");S(i*5+2,6,-2,"lantern");}});
N(0,4,i=>{F(-1,11-i,-1+i,21,11-i,-1+i,x=>x%6==2?0:ST("dark_oak","south"));F(2,8+i,10-i,24,8+i,10-i,ST("brick","south"));});
F(9,13,3,12,16,6,"birch_planks");HIP(10,3,15,8,18,"cut_copper");F(5,3,4,10,4,5,"brown_wool");F(10,5,4,12,6,4,"brown_wool");Q([5,8],[3,6],(x,z)=>S(x,1,z,"brown_wool"));
W(16,2,-4,25,2,5,"birch_fence");F(-3,1,2,-1,2,5,"water");N(0,14,i=>S(rnd()*26,1+rnd()*8,rnd()*16-4,MIX("hay_block","barrel","cobblestone")));
//// giant-sword good
const up=m=>(x,y,z)=>y>=0?m():0;E(0,1,0,8,6,7,up(ROCK));E(6,0,4,4,3,4,up(ROCK));E(-6,0,-3,4,3,4,up(MIX("mossy_cobblestone","stone","moss_block")));
F(0,5,-2,0,28,2,"iron_block");PM(s=>{F(0,7,s*3,0,28,s*3,"smooth_quartz");F(s,6,-1,s,28,1,"iron_block");F(s,11,0,s,27,0,(x,y)=>y%4?cc("light_gray"):"diamond_block");
F(-1,28,s*8,1,31,s*9,"gold_block");S(0,27,s*9,"gold_block");});F(-1,29,-8,1,30,8,"gold_block");E(0,30,0,2,2,2,"gold_block");F(-2,29,0,2,31,0,"lapis_block");
C(0,0,32,39,1,(x,y)=>y&1?"brown_wool":"dark_oak_planks");E(0,41,0,2,2,2,"gold_block");F(-2,41,0,2,41,0,"redstone_block");
N(0,6,i=>E(10*cos(i),0,9*sin(i),1,1,1,up(MIX("cobblestone","mossy_cobblestone"))));
//// medieval-market excellent
C(0,0,0,0,15,MIX("cobblestone","stone_bricks","andesite","gravel","mossy_cobblestone"));C(0,0,0,0,4,"polished_andesite");
[["red",["melon","pumpkin","hay_block"]],["blue",["barrel","dried_kelp_block","packed_ice"]],["yellow",["purple_wool","cyan_wool","orange_wool"]],
["green",["anvil","decorated_pot","grindstone[face=floor]"]]].forEach(([c,g],k)=>{
const t=(u,v)=>[[u,v],[v,-u],[-u,-v],[-v,u]][k],f=(u,y,v,U,Y,V,m)=>{const a=t(u,v),b=t(U,V);F(a[0],y,a[1],b[0],Y,b[1],m);},p=(u,y,v,m)=>f(u,y,v,u,y,v,m);
f(-3,0,8,3,0,12,"spruce_planks");Q([-3,3],[8,12],(u,v)=>{p(u,1,v,"stripped_spruce_log");f(u,2,v,u,5,v,"spruce_fence");});
f(-2,1,8,2,1,8,"stripped_oak_wood");f(-2,1,12,2,2,12,"barrel[facing=up]");g.forEach((b,i)=>{p(i*2-2,2,8,b);p(i*2-2,3,12,b);p(4,1,9+i,b);});
N(-4,4,u=>{const w=(u&1?"white":c)+"_wool";N(7,13,v=>p(u,abs(v-10)==3?5:abs(v-10)?6:7,v,w));p(u,6,10,"spruce_planks");});
PM(s=>p(s*4,4,7,HL));p(-4,1,9,"barrel");p(-4,1,10,"chest");p(-4,2,9,"cake");p(1,2,8,"potted_red_tulip");
p(9,1,9,"stone_bricks");f(9,2,9,9,8,9,"dark_oak_fence");p(9,9,9,"lantern");f(10,6,9,11,8,9,c+"_wool");p(10,1,8,"hay_block");p(8,1,10,"composter");});
C(0,0,1,1,3,"stone_bricks");C(0,0,1,1,2,"water");C(0,0,2,2,3,"stone_brick_slab",2);F(0,1,0,0,3,0,"chiseled_stone_bricks");F(0,4,0,0,7,0,"stone_brick_wall");
F(-1,6,0,1,6,0,"stone_brick_wall");PM(s=>S(s,5,0,HL));
//// cartographer-house partly-wrong
F(0,0,0,11,0,8,"cobblestone");W(0,1,0,11,4,8,"stone_bricks");Q([0,6,11],[0,8],(x,z)=>F(x,1,z,x,4,z,"oak_log"));F(0,5,0,16,5,8,"cobblestone");
W(0,6,0,16,6,8,"smooth_stone_slab");F(12,0,0,16,0,8,"cobblestone");Q([16],[0,8],(x,z)=>F(x,1,z,x,4,z,"oak_fence"));DOOR(8,1,8,"oak","north");
F(2,2,8,4,3,8,"glass_pane");F(2,2,0,4,3,0,"glass_pane");F(0,2,3,0,3,5,"glass_pane");F(8,0,9,8,0,9,ST("oak","north"));
F(12,1,0,15,4,2,"bricks");F(13,2,1,14,2,2,"lava");F(13,3,2,14,3,2,"iron_bars");F(13,5,0,14,9,1,"bricks");S(13,10,0,"campfire");
S(14,1,6,"anvil");S(12,1,4,"blast_furnace[facing=east]");S(12,1,7,"grindstone[face=floor]");S(14,4,7,HL);F(2,1,9,4,1,9,LV);BED(1,1,1,"white");
//// concert-stage excellent
const k=cc("black");F(-15,0,-12,15,2,2,k);F(-15,2,-12,15,2,2,"dark_oak_planks");F(-2,0,3,2,2,8,k);F(-1,2,2,1,2,7,"dark_oak_planks");
N(-14,14,x=>{if(abs(x)>2)S(x,2,2,"sea_lantern");},2);F(-15,3,-12,15,16,-12,k);
F(-10,6,-11,10,14,-11,(x,y)=>y-6<5+3*sin(x*1.3)?cc(y<9?"cyan":y<12?"magenta":"yellow"):cc("blue"));
const tr=(x,y,z)=>(x+y+z)%3?"iron_bars":"iron_block";Q([-16,15],[-12,1],(x,z)=>F(x,0,z,x+1,17,z+1,tr));
for(const z of[-11,-5,2]){F(-16,16,z,16,17,z,tr);}N(-17,17,x=>F(x,18+round(2*cos(x/11)),-13,x,18+round(2*cos(x/11)),0,cc("gray")));
F(-16,18,-12,16,18,-12,k);PM(s=>F(s*16,17,-12,s*16,17,2,"iron_block"));
["red","yellow","lime","light_blue","magenta","orange","cyan"].forEach((c,i)=>{const x=i*4-12;for(const z of[-5,2]){S(x,15,z,k);S(x,14,z,"glowstone");
S(x,14,z+1,c+"_stained_glass");S(x,13,z,c+"_stained_glass");}if(i%2==0&&i!=3)L(x,12,-5,x*.6,3,-3,c+"_stained_glass_pane");});
PM(s=>{const X=s*20;F(X-2,0,-1,X+2,12,3,k);for(const y of[2,6,10]){F(X-1,y-1,3,X+1,y+1,3,cc("light_gray"));S(X,y,3,"coal_block");}
F(s*11,3,-9,s*13,6,-8,k);F(s*11,3,-7,s*13,5,-7,"note_block");F(s*6,3,1,s*7,3,1,ST("blackstone","south"));N(0,2,i=>F(s*(18-i),i,-8,s*(18-i),i,-6,ST("blackstone",s>0?"west":"east")));
F(s*3,4,-7,s*3,5,-7,"iron_bars");S(s*3,6,-7,"light_weighted_pressure_plate");S(s*2,4,-6,cc("red"));S(s*2,5,-6,"white_carpet");F(s*4,0,7,s*17,0,7,"iron_bars");});
F(-4,3,-10,4,3,-5,cc("gray"));F(-1,4,-7,1,5,-6,cc("red"));F(-1,4,-5,1,5,-5,cc("white"));
for(const[x,z]of[[0,5],[-5,-1],[5,-1]]){F(x,3,z,x,4,z,"end_rod");S(x,5,z,"black_candle");}F(8,4,-3,11,4,-3,"quartz_slab[type=top]");Q([8,11],[-3],(x,z)=>S(x,3,z,"iron_bars"));
//// fighter-jet good
const g=cc("light_gray"),d=cc("gray");L(-14,4,0,8,4,0,g,2);L(8,4,0,20,3,0,g,2,.3);L(17,3.3,0,22,3,0,d,.8,0);E(9,6,0,4,1.4,1,"light_blue_stained_glass");
PM(s=>{N(2,14,z=>F(-8-z*.1,4,s*z,7-z*1.02,4,s*z,z>12?d:g));N(2,8,z=>F(-16-z*.2,4,s*z,-10-z*.75,4,s*z,d));
L(-15,4,s*2,3,3,s*2,g,1.2);E(-16,4,s*2,1,1,1,cc("black"));S(-18,4,s*2,"shroomlight");F(5,2,s*2,5,3,s*3,cc("black"));
N(0,6,y=>F(-15-y*.2,5+y,s*(2+y*.2),-9-y*.85,5+y,s*(2+y*.2),y==5?cc("red"):d));
for(const z of[7,10]){F(-7,3,s*z,7-z,3,s*z,cc("white"));S(8-z,3,s*z,cc("red"));}S(-5,4,s*8,cc("blue"));F(-5,1,s*4,-5,3,s*4,"iron_bars");F(-5,0,s*4,-4,0,s*4,"coal_block");});
S(11,1,0,"iron_bars");S(11,0,0,"coal_block");
//// waterfall-falling busy
N(0,13,i=>{const x=rnd()*22-13,y=i%4*5;F(x,y,-8+rnd()*3,x+6,y+5,-2+rnd()*3,MIX("stone","granite","andesite","diorite","mossy_cobblestone"));});
F(-12,23,-9,9,23,-1,"grass_block");F(-2,24,-9,2,24,0,"water");F(2,10,3,5,22,3,MIX("water","blue_wool","light_blue_stained_glass"));F(-2,2,5,1,9,5,"blue_stained_glass");
C(-6,11,0,0,7,"water");C(-2,12,1,1,7,MIX("cobblestone","sand","prismarine"),6);N(0,30,i=>S(rnd()*14-6,1+rnd()*12,3+rnd()*9,MIX("white_wool","cobweb","ice")));
TREE(-9,26,-4,4,2);TREE(12,17,-3,4,2.5);TREE(-7,0,12,4,2);F(-12,4,9,3,4,10,"oak_slab");F(-12,6,12,3,6,12,"oak_fence");F(-10,8,3,-8,17,3,"vine[north=true]");
//// erupting-volcano crude
F(-9,0,-9,9,0,9,"grass_block");F(-6,1,-6,6,3,6,"cobblestone");F(-3,4,-3,3,11,3,"dirt");F(-1,12,-1,1,18,1,"red_wool");F(4,4,0,4,11,0,"orange_wool");S(3,17,2,"tnt");
//// chess-knight plain
const m="quartz_block";C(0,0,0,1,5,m);C(0,0,2,3,4,m);
[[-3,3],[-3,3],[-3,3],[-3,2],[-3,2],[-3,1],[-3,1],[-3,1],[-3,6],[-3,6],[-2,5],[-2,3],[-1,2]].forEach(([a,b],i)=>F(-1,4+i,-a,1,4+i,-b,m));
F(-1,11,-4,1,11,-6,m);PM(s=>{F(s,17,0,s,18,0,m);S(s,15,-2,cc("black"));});
//// grand-piano tiny
const k=cc("black");for(const[x,z]of[[0,1],[3,1],[1,4]])S(x,0,z,"polished_blackstone_wall");F(0,1,1,3,1,2,k);F(0,1,3,2,1,3,k);F(0,1,4,1,1,4,k);
F(0,1,0,3,1,0,"quartz_slab");F(0,2,2,0,2,4,"blackstone_slab");F(1,2,2,1,2,4,"blackstone_slab[type=top]");F(2,3,2,2,3,3,"blackstone_slab");
S(3,2,2,"dark_oak_fence");S(3,3,2,"blackstone_slab[type=top]");F(1,0,-2,2,0,-2,"dark_oak_slab");
//// butcher-shop excellent
F(0,0,0,10,0,8,"stone_bricks");W(0,1,0,10,4,8,MIX("bricks","bricks","granite"));F(-1,5,-1,11,5,9,"stripped_spruce_wood");W(-1,6,-1,11,8,9,"calcite");
Q([0,10],[0,8],(x,z)=>F(x,0,z,x,4,z,"spruce_log"));Q([-1,3,7,11],[-1,9],(x,z)=>{F(x,5,z,x,8,z,"dark_oak_log");S(x,4,z,ST("spruce",z<0?"south":"north",1));});
GZ(-2,-2,12,10,8,"deepslate_tile","calcite");for(const z of[-1,9]){F(0,9,z,10,9,z,"dark_oak_log[axis=x]");F(5,10,z,5,14,z,"dark_oak_log");
for(const x of[1,5,9])F(x,6,z,x,7,z,"glass_pane");PM(s=>F(5+s,11,z,5+s,12,z,"glass_pane"));}Q([-1,11],[2,6],(x,z)=>{F(x,6,z,x,7,z,"glass_pane");F(x,6,4,x,7,4,"dark_oak_log");});
F(1,2,0,6,3,0,"air");F(1,1,0,6,1,0,"smooth_quartz");DOOR(8,1,0,"spruce","south");S(8,0,-1,ST("stone_brick","south"));
N(0,7,x=>{const w=x&1?"white_wool":"red_wool";S(x,5,-2,w);F(x,4,-3,x,4,-3,w);S(x,4,-2,w);});Q([0,7],[-3],(x,z)=>F(x,0,z,x,3,z,"spruce_fence"));
for(const x of[2,4,6]){S(x,4,0,"spruce_planks");S(x,3,0,"chain");S(x,2,0,x==4?"pink_terracotta":"netherrack");}S(9,4,-1,HL);
F(11,6,-4,11,6,-2,"dark_oak_fence");F(11,4,-4,11,5,-3,"pink_terracotta");S(1,0,-1,"barrel");F(2,1,7,3,1,7,"smoker");S(5,1,4,"oak_log");S(6,1,4,"stonecutter");S(5,4,3,HL);
F(1,6,5,2,15,6,"bricks");S(1,16,5,"campfire");BED(8,6,5,"red");F(0,2,3,0,3,5,"glass_pane");DOOR(10,1,4,"spruce","west");
F(11,0,-1,21,0,9,MIX("coarse_dirt","grass_block","mud","grass_block"));W(11,1,-1,21,1,9,"oak_fence");F(11,1,1,11,1,7,"air");S(16,1,-1,"oak_fence_gate");
Q([21],[-1,9],(x,z)=>{S(x,1,z,"oak_log");S(x,2,z,"lantern");});F(19,1,7,20,1,8,"hay_block");S(20,2,8,"hay_block");F(13,1,8,15,1,8,"water_cauldron[level=3]");
F(15,2,3,18,3,4,"pink_wool");Q([15,17],[3,4],(x,z)=>S(x,1,z,"pink_terracotta"));F(19,2,3,19,2,4,"pink_terracotta");
//// igloo-entrance excellent
const m=(x,y,z)=>y<0?0:y%3==2&&y<9?"white_wool":(floor(atan2(z,x)*16/PI)+floor(y/3)*2)%4==0?"calcite":"snow_block";
E(0,0,0,9,9,9,m);E(0,0,0,7.6,7.6,7.6,(x,y)=>y>0?"air":0);C(0,0,0,0,10,"snow_block");
N(7,14,x=>N(-4,4,z=>N(0,5,y=>{const d=hypot(z,max(0,y-1));if(d<(x==14?4.3:3.7))S(x,y,z,y>0&&d<2.4?"air":x==14?"packed_ice":x%3==0?"calcite":"snow_block");})));
F(5,1,-1,8,3,1,"air");F(6,0,-1,15,0,1,"packed_ice");S(13,3,0,HL);
PM(s=>{F(-1,3,s*8,1,4,s*9,(x,y,z)=>hypot(x,y,z)<9.4?"ice":0);LAMP(16,0,s*4,2);});F(-8,3,-1,-8,4,1,"ice");
C(0,0,9,9,1,"packed_ice");F(0,7,0,0,9,0,"air");S(0,0,0,"cobblestone");S(0,1,0,"campfire");C(0,0,1,1,3,(x,y,z)=>hypot(x,z)>2.5?"red_carpet":"brown_carpet",1);
BED(-5,1,-1,"light_blue");BED(-4,1,2,"red");S(0,1,-6,"chest[facing=south]");S(1,1,-6,"furnace[facing=south]");S(-1,1,-6,"crafting_table");S(1,1,6,"barrel");S(1,2,6,"lantern");
C(0,0,0,0,12,(x,y,z)=>x>8&&abs(z)<4||rnd()<.25?0:`snow[layers=${hypot(x,z)<11.4?5:2}]`,10);
PM(s=>F(8,0,11+s,12,0,11+s,"spruce_slab"));F(8,1,10,11,1,12,"spruce_trapdoor");S(9,1,11,"barrel");F(11,0,-8,12,0,-7,"snow_block");S(11,1,-8,"packed_ice");
//// hobbit-hole wrong
const k=cc("black"),g=cc("red");F(-3,2,0,3,2,22,k);N(7,21,z=>E(0,6,z,2.6,2.6,0,z%5==0?"gold_block":z>18?k:g));S(0,6,22,"glowstone");F(-2,3,7,2,3,20,k);
C(0,18,8,12,1,k);C(0,18,13,13,1.6,k);E(0,9,12,1,1.4,1,"gold_block");W(-3,3,0,3,9,6,g);F(-3,7,2,3,8,4,"air");F(-2,4,0,2,9,0,"air");F(-4,10,-1,4,10,7,"blackstone_slab");
PM(s=>{S(s*2,8,6,"glass");for(const z of[3,9,15]){E(s*4,2,z,0,2,2,k);S(s*4,2,z,"gold_block");}F(s*5,2,3,s*5,2,18,"iron_block");F(s*3,1,19,s*4,3,21,cc("gray"));});
N(0,2,i=>F(-3+i,2-i,23+i,3-i,2-i,23+i,ST("red_nether_brick","north")));E(0,16,17,1.5,1,2,"white_wool");E(0,18,13,2,1.5,3,"white_wool");
//// tower-crane excellent
const y0=cc("yellow"),g=cc("light_gray");F(-5,0,-5,5,0,5,g);Q([-4,3],[-4,3],(x,z)=>F(x,1,z,x+1,2,z+1,"smooth_stone"));
Q([-2,2],[-2,2],(x,z)=>F(x,1,z,x,37,z,y0));N(1,33,y=>{const d=(y-1)%8?1:-1;if(d<0)W(-2,y,-2,2,y,2,y0);
PM(s=>{L(-2*d,y,s*2,2*d,y+4,s*2,y0);L(s*2,y,-2*d,s*2,y+4,2*d,y0);});},4);F(0,1,0,0,37,0,"scaffolding");
C(0,0,37,38,3,cc("gray"));F(2,36,-5,5,39,-2,cc("white"));F(3,37,-5,5,38,-3,"light_blue_stained_glass");F(2,40,-5,5,40,-2,"smooth_stone_slab");
PM(s=>F(s,39,-36,s,39,14,y0));F(0,43,-32,0,43,0,y0);N(-36,-6,z=>{F(-1,39,z,1,39,z,y0);L(0,40,z,0,43,z+3,y0);L(0,43,z+3,0,40,z+6,y0);},6);
Q([-2,2],[-2,2],(x,z)=>L(x,39,z,0,50,0,y0));S(0,51,0,"redstone_block");S(0,40,-36,"redstone_block");
const cab=(z,y)=>N(0,80,i=>S(0,50+(y-50)*i/80,z*i/80,"iron_bars"));cab(-24,44);cab(13,41);
F(-2,39,3,2,39,14,"smooth_stone");PM(s=>F(s*2,40,3,s*2,40,10,"iron_bars"));F(-2,36,11,2,41,14,(x,y,z)=>z&1?g:"polished_andesite");F(-1,40,6,1,41,7,cc("red"));
F(-1,38,-27,1,38,-25,cc("gray"));PM(s=>F(0,23,-26+s,0,37,-26+s,"chain"));F(0,21,-27,0,22,-25,(x,y,z)=>(y+z)&1?y0:cc("black"));S(0,20,-26,"anvil");
PM(s=>{N(0,4,i=>F(s*i,19-i,-26,s*i,20-i-(i?0:1),-26,"iron_bars"));});F(-5,11,-28,5,14,-24,x=>x&1?cc("red"):"red_terracotta");
//// harbour-pier excellent
F(0,0,0,42,0,38,"sand");F(0,1,0,42,2,38,"water");F(0,1,0,42,4,11,MIX("stone_bricks","stone_bricks","mossy_stone_bricks"));F(0,4,0,42,4,10,MIX("cobblestone","andesite","stone"));
F(18,4,12,22,4,34,"spruce_planks");F(14,4,32,26,4,35,"spruce_planks");Q([17,23],[13,19,25,31],(x,z)=>{F(x,1,z,x,5,z,"spruce_log");if(z%4==1)LAMP(x,6,z,1);});
Q([14,26],[35],(x,z)=>{F(x,1,z,x,4,z,"spruce_log");LAMP(x,5,z);});
const boat=(X,Z,n,a,b)=>N(0,n,i=>{const w=min(3,round((n-i)*.55),2+i);F(X-max(0,w-1),2,Z+i,X+max(0,w-1),2,Z+i,"dark_oak_planks");F(X-w,3,Z+i,X+w,3,Z+i,a);
F(X-w,4,Z+i,X+w,4,Z+i,b);if(i&&w>0&&i<n-1){F(X-w+1,4,Z+i,X+w-1,4,Z+i,"air");F(X-w+1,3,Z+i,X+w-1,3,Z+i,"oak_planks");}});
boat(9,15,17,"dark_oak_planks","spruce_planks");F(9,4,24,9,20,24,"spruce_log");F(9,6,16,9,6,23,"spruce_fence");L(9,5,32,9,6,35,"spruce_fence");
N(0,12,i=>{F(9,7+i,16+i*.6,9,7+i,23,i==3?"red_wool":"white_wool");if(i<11)F(9,7+i,25,9,7+i,32-i*.7,"white_wool");});F(9,21,22,9,21,24,"red_wool");
boat(31,16,14,cc("blue"),cc("white"));W(30,4,19,32,7,22,cc("white"));W(30,6,19,32,6,22,"glass");F(29,8,18,33,8,23,"mangrove_slab");F(31,8,20,31,10,20,"blackstone_wall");
F(31,4,25,31,10,25,"oak_fence");S(30,4,24,"barrel");F(24,4,19,27,4,19,"chain[axis=x]");F(13,4,19,16,4,19,"chain[axis=x]");
W(3,5,1,14,9,7,"bricks");Q([3,14],[1,7],(x,z)=>F(x,5,z,x,9,z,"spruce_log"));GX(2,0,15,8,10,"deepslate_tile","spruce_planks");F(8,5,7,9,7,7,"air");
Q([5,12],[1,7],(x,z)=>F(x,7,z,x,8,z,"glass_pane"));K(37,5,5,13,3,(x,y)=>cc(floor(y/3)&1?"white":"red"),2);C(37,5,19,19,3,"smooth_stone");C(37,5,20,20,3,"iron_bars",2);
C(37,5,20,22,1,"glass");F(37,20,5,37,21,5,"glowstone");K(37,5,23,2,2,cc("red"));DOOR(37,5,8,"spruce","north");
F(25,5,3,27,5,5,"barrel");F(26,6,3,27,6,4,"oak_planks");N(2,41,x=>{if(x!=20)S(x,5,11,"blackstone_wall");},6);
//// storey-apartment excellent
const w=cc("white");F(0,0,0,12,0,24,"polished_andesite");
N(0,3,f=>{const y=1+f*5;W(0,y,0,12,y+3,24,f?"bricks":"polished_andesite");F(0,y+4,0,12,y+4,24,w);
for(const z of[2,7,15,20]){PM(s=>F(6+s*6,y+1,z,6+s*6,y+2,z+2,"glass_pane"));F(13,y,z,13,y,z+2,"quartz_slab[type=top]");}
Q([2,8],[0,24],(x,z)=>{F(x,y+1,z,x+2,y+2,z,"glass_pane");F(x,y,z?25:-1,x+2,y,z?25:-1,"quartz_slab[type=top]");});
for(const z of[1,15]){if(f){F(-3,y-1,z,-1,y-1,z+8,w);F(-3,y,z,-3,y,z+8,"iron_bars");for(const q of[z,z+8])F(-3,y,q,-1,y,q,"iron_bars");DOOR(0,y,z+4,"birch","east");
S(-2,y,z+1,"flowering_azalea_leaves[persistent=true]");S(-1,y,z+7,ST("birch","east"));}else F(-2,0,z,-1,0,z+8,LV);
BED(10,y,z+1,f&1?"blue":"red");F(4,y,z+3,4,y,z+5,ST("spruce","east"));S(7,y,z+7,"bookshelf");S(5,y+3,z+4,HL);}F(1,y,10,8,y+3,10,w);F(1,y,14,8,y+3,14,w);});
F(-1,0,10,-1,22,14,cc("light_gray"));F(-1,6,11,0,19,13,(x,y)=>y%5?"light_blue_stained_glass":cc("gray"));F(-1,1,11,0,3,13,"air");F(-1,1,11,-1,3,13,"glass");
DOOR(-1,1,12,"dark_oak","east");F(-4,4,10,-2,4,14,"polished_deepslate_slab[type=top]");Q([-4],[10,14],(x,z)=>F(x,0,z,x,3,z,"polished_deepslate_wall"));
F(-2,0,11,-2,0,13,ST("stone_brick","east"));S(-3,3,12,HL);Q([0,12],[0,24],(x,z)=>F(x,1,z,x,20,z,"quartz_pillar"));
F(1,20,1,11,20,23,cc("gray"));W(0,21,0,12,21,24,"bricks");W(0,22,0,12,22,24,"quartz_slab");F(5,21,10,10,23,14,w);F(4,24,9,11,24,15,"smooth_stone_slab");
DOOR(5,21,12,"iron","east");F(3,21,3,8,21,6,"daylight_detector");Q([4,8],[19],(x,z)=>F(x,21,z,x+1,22,z+1,"iron_block"));F(11,1,12,11,20,12,"ladder[facing=west]");
//// butterfly-blue plain
PM(s=>{E(s*7,14,0,6,5,0,cc("blue"));E(s*5,5,0,4,4,0,cc("orange"));E(s*8,15,0,2,2,0,cc("orange"));L(0,16,0,s*3,22,0,cc("black"));});F(0,1,-1,0,17,1,cc("black"));
F(-1,5,0,1,14,0,cc("black"));
//// saint-basil good
F(-16,0,-16,16,0,16,"stone_bricks");F(-14,1,-14,14,6,14,"bricks");W(-14,6,-14,14,6,14,"quartz_block");HIP(-15,-15,15,15,7,"prismarine_brick",2);F(-13,8,-13,13,8,13,"dark_prismarine");
N(-12,12,i=>PM(s=>{F(i,2,s*14,i,4,s*14,cc("black"));F(s*14,2,i,s*14,4,i,cc("black"));S(i,5,s*14,"quartz_block");S(s*14,5,i,"quartz_block");}),3);
const tw=(X,Z,h,r,a,b)=>{C(X,Z,7,h,r-1,(x,y,z)=>y%5==0?"quartz_block":y%5>2&&(x==X||z==Z)?cc("black"):"bricks");C(X,Z,h-3,h-3,r-.4,"quartz_block");
[.7,.92,1,1,.88,.65,.4,.2,0].forEach((q,i)=>C(X,Z,h+1+i,h+1+i,q*r,(x,y,z)=>cc(floor(atan2(z-Z,x-X)*4/PI+y*.5)&1?a:b)));
F(X,h+9,Z,X,h+13,Z,"gold_block");F(X-1,h+12,Z,X+1,h+12,Z,"gold_block");};
tw(11,0,22,4,"blue","white");tw(-11,0,23,4,"red","green");tw(0,11,21,4,"yellow","green");tw(0,-11,23,4,"red","white");
tw(10,10,14,3,"orange","green");tw(-10,10,14,3,"cyan","yellow");tw(10,-10,15,3,"lime","red");tw(-10,-10,14,3,"blue","yellow");
tw(0,0,41,2.3,"yellow","yellow");C(0,0,7,26,4.5,(x,y)=>y%4?"bricks":"quartz_block");K(0,0,27,12,4.5,(x,y)=>y%3?"red_terracotta":y%2?"quartz_block":cc("green"),1.2);
F(-2,1,15,2,5,18,"bricks");F(-2,0,17,2,0,18,"stone_bricks");F(-1,1,15,1,3,18,"air");HIP(-3,14,3,19,6,"prismarine_brick");
//// rooster excellent
const y0=cc("yellow"),r=cc("red");
PM(s=>{F(0,0,s*2,0,7,s*2,y0);N(-1,1,k=>L(0,0,s*2,-4,0,s*(3+k*2),y0));F(0,0,s*2,2,0,s*2,y0);S(1,3,s*2,"bone_block");E(0,9,s*2,2.3,3,1.7,"brown_wool");});
E(0,14,0,8,5.5,5,(x,y)=>y<12?"brown_wool":MIX("red_terracotta","red_terracotta","brown_terracotta")());E(-4,15,0,5,5,4.3,"red_terracotta");L(4,15,0,8,18,0,"orange_terracotta",3.6,2.3);
const hk=(x,y,z)=>y+((x+z)&1)*2>23?"yellow_terracotta":y+((x+z)&1)*2>19?cc("orange"):"orange_terracotta";L(-5,19,0,-7,26,0,hk,4,2.3);E(-8,28,0,3,2.6,2.3,cc("orange"));
E(-9,28,0,2,1.6,2,r);F(-12,27,-1,-11,28,1,y0);F(-14,28,0,-12,28,0,y0);S(-13,27,0,y0);
F(-10,30,0,-5,32,0,r);[[-11,33],[-9,35],[-7,35],[-5,34]].forEach(([x,y])=>F(x,31,0,x,y,0,r));F(-4,30,0,-3,32,0,r);
PM(s=>{S(-9,29,s*2,cc("black"));S(-7,27,s*2,cc("white"));E(-11,24,s,.8,2,0,r);
E(1,15,s*5,5.5,3,1,(x,y)=>x<0?"orange_terracotta":x<2?cc("blue"):y&1?"brown_wool":"brown_terracotta");N(0,2,i=>L(4,16-i*1.5,s*5,9-i,14-i*1.5,s*5,i&1?cc("black"):cc("brown")));});
N(0,4,k=>N(-1,1,j=>{const R=8-k*.9-abs(j),H=15-k*3-abs(j)*2;N(0,50,i=>{const t=i/50*(2.45+k*.08),x=7+R*(1-cos(t)),y=18+H*sin(t)-t*k*.5,z=j*(1+t*.9);
F(x,y,z,x+1,y,z,["dark_prismarine",cc("black"),cc("green"),cc("cyan"),cc("blue")][(k+abs(j))%5]);});}));
//// open-umbrella good
const c=["red","orange","yellow","lime","light_blue","blue","purple","magenta"],h=d=>16+sqrt(max(0,196-d*d))*.65;
XZ(-14,-14,14,14,(x,z)=>{const d=hypot(x,z),a=(atan2(z,x)+PI)*4/PI;if(d>13.5-1.3*sin(a%1*PI))return;F(x,min(h(d),h(d+1)+.6),z,x,h(d),z,c[floor(a)%8]+"_wool");});
N(0,7,k=>{const u=cos(k*PI/4),v=sin(k*PI/4);L(0,17,0,u*7,23,v*7,"iron_bars");S(u*13,18,v*13,"iron_block");});
F(0,5,0,0,27,0,"iron_block");S(0,28,0,"lightning_rod");F(0,2,0,0,6,0,"dark_oak_wood");N(0,20,i=>S(2.5-2.5*cos(i*PI/20),2.4-2.4*sin(i*PI/20),0,"dark_oak_wood"));S(5,3,0,"dark_oak_wood");
//// leaning-tower busy
C(0,0,0,1,8,MIX("stone_bricks","sandstone","diorite"));
N(0,6,f=>{const x=[0,1,4,3,8,9,14][f],y=2+f*6+(f>3?2:0);C(x,0,y,y+3,4,f&1?"calcite":"smooth_sandstone",3);C(x+1,f%3-1,y+4,y+4,6.5,"quartz_block");
N(0,11,k=>{if(rnd()<.8)F(f*1.1+7*cos(k*PI/6),y,7*sin(k*PI/6),f*1.1+7*cos(k*PI/6),y+2+rnd()*3,7*sin(k*PI/6),MIX("quartz_pillar","birch_fence","diorite_wall"));});
S(x,y+2,5,"blue_stained_glass");});C(7,0,49,52,3,"bricks",2);S(12,48,0,"bell");F(16,48,0,16,54,0,"iron_bars");
["green","white","red"].forEach((c,i)=>F(18+i,53+i,0,18+i,55+i,0,c+"_wool"));DOOR(0,3,7,"oak","south");
//// red-dragon good
const r=MIX(cc("red"),cc("red"),"red_wool"),b="bone_block";E(0,8,0,4,4,8,r);E(0,6,-1,3,3,6,"orange_terracotta");L(0,9,-6,0,17,-11,r,3,1.8);E(0,19,-13,2.5,2,3,r);
F(-1,18,-20,1,19,-15,r);F(-1,16,-19,1,16,-13,r);L(0,8,7,2,4,16,r,3,1.7);L(2,4,16,8,4,23,r,1.7,1);L(8,4,23,14,7,25,r,1,0);E(14,7,25,1.5,0,1.5,"nether_bricks");
N(-4,6,z=>F(0,12,z,0,13,z,cc("black")),2);
PM(s=>{S(s*2,20,-15,"glowstone");L(s*2,21,-12,s*3,24,-8,b);S(s,17,-19,b);for(const z of[-5,5]){L(s*3,7,z,s*5,4,z+1,r,2,1.3);L(s*5,4,z+1,s*5,1,z,r,1);
F(s*4,0,z-2,s*6,0,z+1,r);S(s*4,0,z-3,b);S(s*6,0,z-3,b);}
const P=[[26,19,-2],[21,15,7],[12,12,7],[3,10,5]];N(0,2,k=>N(0,30,i=>{const t=i/30,p=P[k].map((v,j)=>v+(P[k+1][j]-v)*t),q=1-.22*sin(t*PI);
L(s*12,21,-5,s*(12+(p[0]-12)*q),21+(p[1]-21)*q,-5+(p[2]+5)*q,"red_terracotta");}));N(-4,5,z=>L(s*3,11,z,s*12,21,-5,"red_terracotta"));
P.slice(0,3).forEach(p=>L(s*12,21,-5,s*p[0],p[1],p[2],"red_nether_bricks"));L(s*3,11,-4,s*12,21,-5,r,1);S(s*12,23,-6,b);});
//// totem-pole good
C(0,0,0,0,4,"mossy_cobblestone");const k=cc("black"),w=cc("white");
["brown_terracotta",cc("cyan"),cc("red"),"stripped_spruce_log"].forEach((m,i)=>{const y=1+i*7;F(-2,y,-2,2,y+6,2,m);Q([-2],[-2,2],(x,z)=>F(x,y,z,x,y+6,z,"spruce_log"));
F(-2,y,-2,2,y,2,"dark_oak_wood");PM(s=>{F(2,y+4,s,2,y+5,s*2,w);S(2,y+4,s,k);F(3,y+6,s,3,y+6,s*2,"blackstone_slab");F(-1,y+2,s*2,0,y+4,s*2,i&1?cc("red"):cc("yellow"));});
if(i<3){F(3,y+3,0,3,y+4,0,i==2?k:cc("red"));F(2,y+1,-2,2,y+2,2,i==2?k:cc("red"));F(3,y+1,-1,3,y+1,1,w);}else{F(3,y+2,-1,4,y+3,1,cc("yellow"));F(5,y+2,0,6,y+3,0,cc("yellow"));S(6,y+1,0,cc("yellow"));}});
PM(s=>{N(3,11,z=>F(0,20+(z-3)*.6,s*z,0,25+(z>8),s*z,(x,y)=>y>24?k:cc(["red","white","cyan"][z%3])));F(0,29,s*2,0,30,s*2,k);F(1,2,s*3,3,3,s*3,"brown_terracotta");});
//// planet-saturn good
const b=["smooth_sandstone","yellow_terracotta","sandstone","white_terracotta","smooth_sandstone","end_stone","orange_terracotta","white_terracotta"];
E(0,11,0,11.5,10.5,11.5,(x,y)=>b[floor(((y-11)*.95-x*.3+16)/2)%8]);
XZ(-25,-25,25,25,(x,z)=>{const d=hypot(x*1.05,z);if(d<14.5||d>24.5||d>20.2&&d<21.5)return;
S(x,11+x*.32,z,d<16?"light_gray_terracotta":d<18.5?"smooth_sandstone":d<21?"white_terracotta":d<23?"calcite":cc("light_gray"));});E(-14,22,12,1,1,1,"stone");
//// brown-horse good
F(-14,0,-7,14,0,7,"grass_block");const b=cc("brown"),k="black_wool";E(0,12,0,8,3.3,3,b);E(5,12,0,3.5,3.8,3.2,b);E(-5,12,0,3.3,4,3,b);
L(6,14,0,10,20,0,b,2.6,1.6);L(11,21,0,15,17.5,0,b,1.9,1.1);E(16,17,0,.8,1,1,"gray_terracotta");L(12,23,0,16,19,0,cc("white"));
PM(s=>{S(12,21,s*2,cc("black"));F(10,22,s,10,25,s,b);L(5,10,s*2,5+s*.6,6,s*2,b,1.2,.7);L(-6,10,s*2,-7+s*.6,6,s*2,b,1.7,.7);
for(const x of[5+(s>0),-7-(s<0)]){F(x,2,s*2,x,6,s*2,b);S(x,2,s*2,"white_wool");F(x,1,s*2,x+1,1,s*2,cc("black"));}});
N(0,7,i=>F(2+i,16+i,0,3+i,17+i,0,k));L(-8,14,0,-11,13,0,k,.8);L(-11,12,0,-12,6,0,k,1.2,.6);N(0,18,i=>S(rnd()*26-13,1,(i&1?1:-1)*(4+rnd()*3),MIX("short_grass","short_grass","dandelion")));
//// eiffel-tower good
F(-20,-1,-20,20,0,20,"grass_block");F(-3,0,-20,3,0,20,"gravel");F(-20,0,-3,20,0,3,"gravel");const m="brown_terracotta",R=y=>round(14.5*Math.exp(-y/23)+.4);
N(1,62,y=>{const r=R(y),t=y<32?max(2,round(4-y/14)):r;Q([-1,1],[-1,1],(a,b)=>XZ(r-t,r-t,r,r,(x,z)=>{const e=x==r||x==r-t,f=z==r||z==r-t;
if(y>=32&&x<r&&z<r)return;if(e||f)S(a*x,y,b*z,e&&f&&(y<32||x==z)||(x+z+y)%4==0?m:"iron_bars");}));});
Q([-13,13],[-13,13],(x,z)=>F(x-3,0,z-3,x+3,1,z+3,"stone_bricks"));
for(const[y,r]of[[14,10],[28,6],[61,2]]){F(-r,y,-r,r,y,r,m);W(-r,y+1,-r,r,y+1,r,"dark_oak_fence");W(-r+1,y-1,-r+1,r-1,y-1,r-1,m);}
N(0,50,i=>{const x=9*cos(i*PI/50),y=4+8*sin(i*PI/50);PM(s=>{S(x,y,s*R(y),m);S(s*R(y),y,x,m);});});F(-1,62,-1,1,64,1,m);S(0,65,0,"glowstone");F(0,66,0,0,71,0,"iron_bars");
//// mine-entrance excellent
const ore=()=>rnd()<.05?MIX("coal_ore","iron_ore","copper_ore")():ROCK();
XZ(-15,-15,15,2,(x,z)=>{let h=15*(1-(x/15)**2-((z+4)/12)**2)+1.3*sin(x*.7)+cos(z*.9+x*.3);if(z>0)h=abs(x)>5?h*(z==1?.6:.3):-1;if(h<0)return;
F(x,0,z,x,h,z,ore);if(z<-1&&h>5&&sin(x*.5)+cos(z*.6)>-.6)S(x,h,z,rnd()<.3?"moss_block":"grass_block");});
F(-3,1,-11,3,6,1,"air");F(-3,0,-11,3,0,14,MIX("gravel","coarse_dirt","andesite"));
for(const z of[1,-3,-7]){PM(s=>{F(s*3,1,z,s*3,6,z,"spruce_log");S(s*2,5,z,ST("spruce",s>0?"east":"west",1));});F(-4,6,z,4,6,z,"stripped_spruce_log[axis=x]");S(0,5,z,HL);}
F(-5,7,1,5,7,3,"dark_oak_slab");F(-5,7,1,5,7,1,"dark_oak_planks");F(-2,8,1,2,9,1,"oak_planks");S(0,9,2,"oak_wall_sign[facing=south]");PM(s=>{S(s*4,6,2,"spruce_fence");S(s*4,5,2,HL);});
N(-10,14,z=>{if(z%2==0)F(-2,0,z,2,0,z,"dark_oak_log[axis=x]");PM(s=>S(s,1,z,"rail[shape=north_south]"));});F(-2,1,15,2,1,15,"spruce_log[axis=x]");F(-2,0,15,2,0,15,"cobblestone");
Q([-1,1],[7,10],(x,z)=>S(x,1,z,"coal_block"));F(-1,2,7,1,2,10,cc("gray"));PM(s=>{F(s*2,2,7,s*2,2,10,ST("polished_andesite",s>0?"west":"east",1));});
W(-2,3,6,2,3,11,"iron_block");F(-1,3,7,1,3,10,"coal_ore");F(-1,4,8,1,4,9,MIX("raw_gold_block","gold_ore","raw_iron_block"));S(0,4,7,"raw_gold_block");
F(5,0,4,6,0,6,"barrel[facing=up]");S(5,1,4,"barrel");S(6,1,5,"lantern");F(-7,0,5,-6,0,6,"tnt");S(-6,1,5,"tnt");K(-8,10,0,2,2.4,MIX("coal_ore","gravel","coal_block"));
F(7,0,9,9,0,13,"oak_log[axis=z]");F(8,1,9,8,1,13,"oak_log[axis=z]");LAMP(4,0,13,4);F(-6,11,-5,-6,17,-5,"spruce_log");K(-6,-5,15,6,2.6,"spruce_leaves[persistent=true]");
//// school-bell plain
F(0,0,0,14,0,8,"stone");W(0,1,0,14,4,8,"bricks");GX(-1,-1,15,9,5,"stone_brick","bricks");W(0,5,0,14,5,8,"bricks");DOOR(7,1,8,"oak","north");Q([2,11],[0,8],(x,z)=>F(x,2,z,x+1,3,z,"glass"));
F(6,9,3,8,10,5,"bricks");Q([6,8],[3,5],(x,z)=>F(x,11,z,x,12,z,"oak_fence"));F(6,13,3,8,13,5,"stone_brick_slab");S(7,12,4,"bell[attachment=ceiling]");
F(17,0,0,27,0,10,"sand");for(const x of[18,24])F(x,1,2,x,4,2,"oak_fence");F(18,5,2,24,5,2,"oak_planks");for(const x of[20,22]){F(x,3,2,x,4,2,"chain");S(x,2,2,"oak_slab[type=top]");}
F(20,1,7,20,3,7,"oak_planks");F(19,1,7,19,3,7,"ladder[facing=west]");N(0,2,i=>S(21+i,3-i,7,ST("stone_brick","west")));
//// brick-clock huge
F(-13,0,-13,13,3,13,"stone_bricks");W(-10,4,-10,10,66,10,"bricks");N(18,66,y=>F(-11,y,-11,11,y,11,"stone_bricks"),16);Q([-11,9],[-11,9],(x,z)=>F(x,4,z,x+2,66,z+2,"bricks"));
N(24,56,y=>Q([-4,3],[-10,10],(a,b)=>{F(a,y,b,a+1,y+6,b,"glass");F(b,y,a,b,y+6,a+1,"glass");}),16);F(-2,4,-10,2,11,-10,"dark_oak_planks");W(-12,67,-12,12,89,12,"bricks");F(-12,67,-12,12,67,12,"bricks");
PM(s=>N(-9,9,u=>N(-9,9,v=>{const d=hypot(u,v);if(d>9.4)return;const m=cc(d>8.4||u==0&&v>=0&&v<8||v==0&&u>0&&u<5?"black":"white");S(-u*-s,78+v,s*13,m);S(s*13,78+v,-u*s,m);})));
N(0,26,i=>{const r=13-floor(i/2);W(-r,90+i,-r,r,90+i,r,"deepslate_tiles");});F(0,117,0,0,121,0,"gold_block");
//// camper-van crude
F(0,1,0,3,2,17,"diamond_ore");F(0,3,0,3,7,12,"white_wool");S(1,6,0,"glass");S(3,4,5,"glass");F(-1,0,2,4,0,2,"obsidian");F(-1,0,9,4,0,9,"obsidian");S(0,3,17,"torch");
//// oil-rig excellent
const y0=cc("yellow"),r=cc("red"),w=cc("white"),g=cc("gray");F(-24,0,-20,24,1,20,"water");
Q([-10,10],[-8,8],(x,z)=>{C(x,z,0,12,2,(a,y)=>y<4?cc("black"):y0);});
PM(s=>{PM(t=>{L(t*10,4,s*8,-t*10,12,s*8,y0);L(s*10,4,t*8,s*10,12,-t*8,y0);});});F(-14,13,-12,14,13,12,g);W(-14,14,-12,14,14,12,"iron_bars");
Q([-13,-6,0,6,13],[-11,11],(x,z)=>F(x,14,z,x,16,z,r));F(-8,14,-7,8,16,7,cc("light_gray"));F(-14,17,-12,14,17,12,"smooth_stone");W(-14,17,-12,14,17,12,cc("orange"));W(-14,18,-12,14,18,12,"iron_bars");
N(0,4,i=>{const y=18+i*5,a=4-i*.6,b=a-.6,m=i&1?w:r;Q([-1,1],[-1,1],(s,t)=>L(3+s*a,y,t*a,3+s*b,y+5,t*b,m));W(3-b,y+5,-b,3+b,y+5,b,m);
PM(s=>{L(3-a,y,s*a,3+b,y+5,s*b,"iron_bars");L(3+s*a,y,-a,3+s*b,y+5,b,"iron_bars");});});F(2,44,-1,4,44,1,g);S(3,45,0,"redstone_block");F(3,0,0,3,43,0,"polished_deepslate_wall");
F(-13,18,-10,-6,24,2,w);for(const y of[20,23])W(-13,y,-10,-6,y,2,(x,Y,z)=>(x+z)%3?"blue_stained_glass":w);DOOR(-9,18,2,"iron","north");
C(-15,-6,26,26,6,cc("green"));C(-15,-6,26,26,6,y0,5);F(-12,25,-9,-10,25,-3,g);PM(s=>{F(-15+s*2,26,-8,-15+s*2,26,-4,w);L(-14,18,-6+s*3,-19,25,-6+s*3,g);});F(-17,26,-6,-13,26,-6,w);
for(const x of[-10,-5]){C(x,8,18,21,2,"iron_block");C(x,8,22,22,1,"smooth_stone_slab");}F(-3,19,8,8,19,8,"copper_block");F(3,18,-10,9,20,-7,cc("blue"));
C(11,9,18,23,1,y0);F(10,24,8,12,26,10,y0);S(12,25,9,"glass");L(12,26,10,21,33,15,y0);F(21,21,15,21,32,15,"chain");F(20,19,14,22,20,16,r);
L(13,18,-10,22,30,-15,g,.7);S(22,31,-15,"shroomlight");K(22,-15,32,3,1,MIX("orange_stained_glass","shroomlight","magma_block"));E(0,15,13,3,1,1,cc("orange"));
//// giant-spider crude
F(-10,0,-8,10,0,10,"stone");F(-3,4,-3,3,8,4,"black_wool");F(-1,5,5,1,6,6,"coal_ore");S(-1,6,7,"red_wool");S(1,6,7,"red_wool");
Q([-5,5],[-3,0,3],(x,z)=>{F(x,1,z,x,4,z,"oak_planks");F(x,4,z,0,4,z,"oak_planks");});
//// united-states wrong
const r=cc("red");F(-32,0,-8,32,0,8,"water");F(-32,8,-3,32,8,3,cc("gray"));N(-32,32,x=>{if(x%4<2&&x%4>-2)S(x,8,0,cc("yellow"));});
PM(s=>{F(-32,7,s*4,32,8,s*4,r);PM(t=>{F(t*16-2,0,s*4-1,t*16+2,2,s*4+1,"stone_bricks");F(t*16-1,3,s*4,t*16+1,29,s*4,r);});
const h=x=>abs(x)<=16?11+17*(x/16)**2:28-19*(abs(x)-16)/16;N(-32,31,x=>{L(x,h(x),s*4,x+1,h(x+1),s*4,r);if(x%3==0&&abs(abs(x)-16)>1)F(x,9,s*4,x,h(x)-1,s*4,"mangrove_fence");});
for(const y of[5,16,22,28])F(s*16,y,-4,s*16,y+1,4,r);F(s*30,0,-5,s*33,7,5,"stone_bricks");});F(3,9,1,5,9,2,cc("blue"));F(-10,9,-2,-8,10,-1,cc("white"));
//// giant-creeper wrong
C(0,0,0,1,14,"snow_block");const w="snow_block",k=cc("black");E(0,8,0,8,7,8,w);E(0,18,0,6,5.5,6,w);E(0,26,0,4.4,4.4,4.4,w);C(0,0,30,30,5,k);C(0,0,31,35,3,k);C(0,0,31,31,3,cc("red"));
C(0,0,22,23,4.5,"red_wool");F(-6,16,2,-6,22,3,(x,y)=>y&1?"red_wool":"white_wool");L(-4,26,0,-9,26,0,cc("orange"),.9,0);
PM(s=>{S(-4,27,s*2,k);S(-4,25,s*2,k);L(0,19,s*5,0,24,s*13,"spruce_wood");L(0,22,s*10,0,21,s*14,"spruce_wood");});F(-4,24,-1,-4,24,1,k);S(-6,19,0,k);S(-6,17,0,k);S(-8,10,0,k);
//// christ-redeemer good
XZ(-19,-19,19,19,(x,z)=>{const d=hypot(x,z*1.1)*(1+.13*sin(atan2(z,x)*5)),h=min(22,31*(1-d/19)**1.2+rnd()*1.5);if(d>=19)return;F(x,0,z,x,h,z,ROCK);
if(h<14&&rnd()<.8||rnd()<.15)S(x,h,z,"moss_block");if(h<9&&rnd()<.1)E(x,h+2,z,1.3,1,1.3,LV);});
C(0,0,20,23,4.6,"stone_bricks");C(0,0,24,24,4.6,"andesite_wall",3.7);F(-2,24,-2,2,27,2,"polished_deepslate");const m="calcite";
N(28,44,y=>E(0,y,0,y<38?2.7:2.3,0,1.7,m));N(-2,2,x=>F(x,28,-2,x,37+x,-2,"smooth_quartz"),2);F(-10,43,0,10,44,1,m);
PM(s=>{N(3,8,x=>F(s*x,40+x/5,0,s*x,43,0,m));F(s*11,44,0,s*12,44,0,"smooth_quartz");});F(-1,45,0,1,45,1,m);F(-1,46,-1,1,49,1,"smooth_quartz");F(-1,46,1,1,49,1,"diorite");S(0,45,-1,m);S(0,50,0,"quartz_slab");
//// village-well hasty
W(0,0,0,3,0,3,"cobblestone");F(1,0,1,2,0,2,"water");F(0,1,0,0,3,0,"oak_fence");F(3,1,3,3,3,3,"oak_fence");F(0,4,0,3,4,3,"oak_planks");
//// christmas-tree hasty
F(0,0,0,0,1,0,"oak_log");N(0,2,i=>F(i-3,2+i*2,i-3,3-i,3+i*2,3-i,"green_wool"));S(0,8,0,"gold_block");
