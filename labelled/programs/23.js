const {abs,sin,cos,round,floor,ceil,hypot,atan2,PI,max,min,sqrt,random}=Math;
const S=(x,y,z,m)=>{x=round(x);y=round(y);z=round(z);const n=typeof m=="function"?m(x,y,z):m;if(n)safeSetBlock(x,y,z,n);};
const R=(a,b,f,s=1)=>{for(let i=a;i<=b+1e-9;i+=s)f(i);};
const F=(a,b,c,d,e,f,m)=>{[a,d]=[round(min(a,d)),round(max(a,d))];[b,e]=[round(min(b,e)),round(max(b,e))];[c,f]=[round(min(c,f)),round(max(c,f))];
if(typeof m=="string")safeFill(a,b,c,d,e,f,m);else R(a,d,x=>R(b,e,y=>R(c,f,z=>S(x,y,z,m))));};
const W=(a,b,c,d,e,f,m)=>{F(a,b,c,d,e,c,m);F(a,b,f,d,e,f,m);F(a,b,c,a,e,f,m);F(d,b,c,d,e,f,m);};
const P=(m,x,y,z)=>typeof m=="function"?m(x,y,z):m;
const E=(a,b,c,p,q,r,m)=>F(a-p,b-q,c-r,a+p,b+q,c+r,(x,y,z)=>hypot((x-a)/(p+.3),(y-b)/(q+.3),(z-c)/(r+.3))<=1&&P(m,x,y,z));
const C=(a,b,c,r,t,m,k=-1)=>F(a-r-1,b,c-r-1,a+r+1,t,c+r+1,(x,y,z)=>{const d=hypot(x-a,z-c);return d<=r+.35&&d>k+.35&&P(m,x,y,z);});
const K=(a,b,c,r,h,m)=>R(0,h,i=>C(a,b+i,c,r*(1-i/h),b+i,m));
const L=(a,b,c,d,e,f,m,r=0,s=r)=>{const n=ceil(max(abs(d-a),abs(e-b),abs(f-c),1));R(0,n,i=>{const t=i/n,q=r+(s-r)*t,x=a+(d-a)*t,y=b+(e-b)*t,z=c+(f-c)*t;
S(x,y,z,m);if(q>0)E(x,y,z,q,q,q,m);});};
const DX=(a,b,c,r,m,k=-1)=>F(a,b-r-1,c-r-1,a,b+r+1,c+r+1,(x,y,z)=>{const d=hypot(y-b,z-c);return d<=r+.35&&d>k+.35&&P(m,x,y,z);});
const DZ=(a,b,c,r,m,k=-1)=>F(a-r-1,b-r-1,c,a+r+1,b+r+1,c,(x,y,z)=>{const d=hypot(y-b,x-a);return d<=r+.35&&d>k+.35&&P(m,x,y,z);});
const M=f=>{f(-1);f(1);},Q=f=>M(a=>M(b=>f(a,b))),A=(n,f)=>R(0,n-1,i=>f(cos(i*2*PI/n),sin(i*2*PI/n),i));
const mix=(...a)=>()=>a[floor(random()*a.length)],cc=c=>c+"_concrete",st=(m,f,t)=>`${m}_stairs[facing=${f},half=${t?"top":"bottom"}]`;
const lv=m=>m+"_leaves[persistent=true]",HL="lantern[hanging=true]",WH=cc("white"),BK=cc("black"),GY=cc("gray"),LG=cc("light_gray"),RD=cc("red"),YL=cc("yellow");
const D=(x,y,z,m,f)=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`);};
const GZ=(a,y,c,d,f,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,c,a,y,f,m+"_slab");break;}F(a,y,c,a,y,f,st(m,"east"));F(d,y,c,d,y,f,st(m,"west"));
if(w&&d-a>1)M(s=>{const z=s<0?c+1:f-1;F(a+1,y,z,d-1,y,z,w);});}};
const GX=(a,y,c,d,f,m,w)=>{for(;c<=f;c++,f--,y++){if(c==f){F(a,y,c,d,y,c,m+"_slab");break;}F(a,y,c,d,y,c,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"));
if(w&&f-c>1)M(s=>{const x=s<0?a+1:d-1;F(x,y,c+1,x,y,f-1,w);});}};
const HP=(a,y,c,d,f,m,n=99)=>{for(;a<=d&&c<=f&&n-->0;a++,d--,c++,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break;}
F(a,y,c,a,y,f,st(m,"east"));F(d,y,c,d,y,f,st(m,"west"));F(a,y,c,d,y,c,st(m,"south"));F(a,y,f,d,y,f,st(m,"north"));}};
const T=(x,y,z,h,m="oak",r=3)=>{E(x,y+h,z,r,r-1,r,lv(m));F(x,y,z,x,y+h,z,m+"_log");};
const FIR=(x,y,z,h)=>{R(2,h,i=>C(x,y+i,z,(h-i)/3*(i%2?.6:1),y+i,lv("spruce")));F(x,y,z,x,y+h-3,z,"spruce_log");};
//// black-white good
const hide=(x,y,z)=>sin(x*.55+1)+sin(y*.7+z*.5)+cos(z*.6-x*.25)>.75?"black_wool":"white_wool";
F(-8,7,-3,7,13,3,hide);E(0,10,0,10,4.5,4.5,hide);
Q((a,b)=>{F(a*6,1,b*2,a*7,8,b*3,hide);F(a*6,0,b*2,a*7,0,b*3,GY);});
L(7,12,0,11,14,0,"white_wool",2.3);F(11,13,-2,15,17,2,"black_wool");F(12,14,0,15,17,0,"white_wool");F(15,12,-2,17,14,2,"pink_wool");
M(s=>{S(17,14,s,BK);S(14,16,s*2,WH);S(15,16,s*2,BK);F(11,16,s*3,11,16,s*4,"black_wool");S(12,16,s*3,"pink_wool");F(12,18,s*2,12,19,s*2,"bone_block");});
F(-5,5,-1,-2,6,1,"pink_wool");M(s=>{S(-5,4,s,"pink_terracotta");S(-3,4,s,"pink_terracotta");});
F(-10,13,0,-8,13,0,"white_wool");F(-11,7,0,-11,13,0,"white_wool");F(-11,5,0,-11,6,0,"black_wool");
DX(10,13,0,3,"brown_wool",2);S(11,10,0,"gold_block");
//// glass-pyramid crude
F(-9,0,-9,9,0,9,"cobblestone");
R(0,3,i=>F(-7+i*2,1+i*3,-7+i*2,6-i*2,3+i*3,7-i*2,i%2?"blue_stained_glass":"glass"));
F(0,13,0,0,15,0,"gold_block");F(-1,1,6,0,2,7,"oak_planks");
//// greek-temple excellent
const q="smooth_quartz";
R(0,2,i=>{F(-15+i,i,-23+i,15-i,i,23-i,"calcite");HP(-16+i,i,-24+i,16-i,24-i,q,1);});
const col=(x,z)=>{F(x-1,3,z-1,x+1,3,z+1,q);C(x,4,z,1,13,"quartz_pillar");F(x-1,14,z-1,x+1,14,z+1,"chiseled_quartz_block");};
R(-12.5,12.5,x=>M(s=>col(x<0?ceil(x):floor(x),s*20)),5);R(-15,15,z=>M(s=>col(s*12,z)),5);
W(-7,3,-14,7,14,13,"quartz_bricks");W(-7,3,-14,7,3,13,"polished_diorite");F(-2,3,13,2,11,13,"chiseled_quartz_block");F(-1,3,13,1,10,13,"air");
F(-13,15,-21,13,15,21,q);W(-13,16,-21,13,17,21,(x,y,z)=>(x+z)%3?"calcite":"light_blue_terracotta");F(-14,18,-22,14,18,22,q);
R(-14,14,x=>{const h=19+(14-abs(x))*.4,y=floor(h),u=h-y>=.5;
F(x,y,-22,x,y,22,u?"cut_copper":"cut_copper_slab");if(y>19)F(x,19,-21,x,y-1,21,"calcite");
M(s=>{F(x,y,s*22,x,y,s*23,q);if(u)F(x,y+1,s*22,x,y+1,s*23,q+"_slab");if(y>19){F(x,19,s*21,x,y-1,s*21,"blue_terracotta");
if(x%3==0&&y>20)F(x,19,s*22,x,y-2,s*22,x?"diorite_wall":"gold_block");}});});
M(s=>{F(0,25,s*23,0,26,s*23,"gold_block");M(t=>S(t*14,20,s*23,"gold_block"));R(-20,20,z=>S(s*14,19,z,"chiseled_quartz_block"),4);});
F(-2,3,-11,2,4,-8,"polished_diorite");F(-1,5,-10,1,10,-9,"gold_block");F(0,11,-10,0,12,-9,"gold_block");F(-2,10,-9,2,10,-9,"gold_block");F(3,3,-9,3,13,-9,"bamboo_fence");
M(s=>{S(s*4,3,16,"chiseled_quartz_block");S(s*4,4,16,"campfire");});
//// futuristic-research good
F(-28,-1,-15,26,0,17,mix("light_gray_concrete_powder","andesite","andesite","stone"));
const dome=(a,r)=>{E(a,1,0,r,r,r,(x,y,z)=>y>0&&((y==4||y==5)&&(x-a)%4&&z%4||y>=r+1?"cyan_stained_glass":y==1?LG:WH));
E(a,1,0,r-1.3,r-1.3,r-1.3,(x,y)=>y>0&&"air");C(a,0,0,r,0,"smooth_quartz");C(a,1,0,1,3,"sea_lantern");A(6,(c,s)=>S(a+c*5,1,s*5,"observer"));};
dome(-14,11);dome(15,8);
R(-5,9,x=>{DX(x,2,0,3,(x,y,z)=>y>0&&(x%3&&y>1&&z?"light_blue_stained_glass":WH));F(x,1,-1,x,3,1,"air");S(x,0,0,"sea_lantern");});
F(-17,1,9,-11,5,13,WH);F(-15,1,8,-13,3,13,"air");F(-15,4,13,-13,4,13,"sea_lantern");F(-15,0,12,-13,0,17,"smooth_stone");
F(15,10,0,15,15,0,"iron_bars");S(15,16,0,"redstone_block");
R(0,2,i=>{S(i*5,1,12,"iron_block");F(i*5-1,2,10,i*5+2,2,14,"daylight_detector");});
F(3,1,-10,3,8,-10,WH);DZ(3,10,-10,2,WH);DZ(3,10,-9,3,WH,2);F(3,10,-9,3,10,-7,"end_rod[facing=south]");
//// fisherman-hut hasty
F(-6,0,-6,7,0,7,"water");Q((a,b)=>F(a*3,0,b*3,a*3,3,b*3,"oak_log"));F(-3,4,-3,3,4,4,"oak_planks");
W(-2,5,-3,2,7,1,"spruce_planks");F(-2,8,-3,2,8,1,"oak_slab");F(0,5,1,0,6,1,"air");
//// jellyfish-trailing excellent
const Y=34,gl=c=>c+"_stained_glass";
E(0,Y,0,13,11,13,(x,y,z)=>y>=Y&&hypot(x/11.8,(y-Y)/9.8,z/11.8)>1&&(abs(sin(atan2(z,x)*4))<.22?"magenta_concrete":gl(y>Y+7?"pink":y>Y+2?"magenta":"purple")));
A(120,(c,s,i)=>{const w=sin(i*PI/5);F(c*13.4,Y,s*13.4,c*13.4,Y-1+w,s*13.4,"pink_wool");if(i%10==7)S(c*14,Y-2,s*14,"pearlescent_froglight");});
E(0,Y+3,0,4,3,4,"pink_concrete");Q((a,b)=>C(a*4,Y+6,b*4,2,Y+6,"pearlescent_froglight",.8));
A(14,(c,s,i)=>{const n=22+(i*7)%12;let p=[c*12,Y,s*12];
R(1,n,t=>{const r=12-t*.13+sin(t*.28+i)*1.5*min(1,t/5),u=[c*r+t*t*.009,Y-t,s*r+sin(t*.2+i*2)*t*.06];
L(...p,...u,t==n?"sea_lantern":i%2?"pink_wool":gl("purple"));S(u[0],p[1],u[2],i%2?"pink_wool":gl("purple"));p=u;});});
A(4,(c,s,i)=>R(0,34,t=>{const r=2+t*.05,x=c*r+sin(t*.3+i)*1.6+t*t*.008,z=s*r+cos(t*.3+i)*1.6,w=2.2*(1-t/42),a=t*.7;
L(x-cos(a)*w,Y-t,z-sin(a)*w,x+cos(a)*w,Y-t,z+sin(a)*w,"white_wool");S(x,Y-t,z,t%5?"magenta_wool":"pearlescent_froglight");},.5));
//// water-mill busy
F(0,0,0,12,4,10,mix("cobblestone","mossy_cobblestone","andesite"));W(1,5,-1,13,10,9,"white_terracotta");
R(0,12,x=>M(s=>F(x,4,5+s*5,x,12,5+s*5,"dark_oak_log")),4);
R(0,6,i=>{F(-1,12+i,-2+i,13,12+i,-2+i,st("brick","north"));F(1,13+i,13-i,15,13+i,13-i,st("spruce","south",1));});
R(2,10,x=>F(x,7,11,x+1,8,11,"glass"),4);D(6,2,11,"oak","north");
A(26,(c,s)=>S(-3+c*7,7+s*7,4,"oak_planks"));A(8,(c,s)=>{L(-3,7,6,-3+c*8,7+s*8,6,"spruce_log");F(-3+c*8,7+s*8,2,-3+c*8,7+s*8,4,"oak_slab");});
F(-12,9,5,0,9,5,"stripped_oak_log");F(-9,1,-6,-6,1,16,"water");F(15,9,2,16,21,3,"bricks");
R(0,8,i=>S(14+random()*5,23+random()*4,random()*6,"cobweb"));
R(0,35,i=>S(-10+random()*30,random()*3,-6+random()*24,mix("hay_block","barrel",lv("oak"),"lantern","poppy")));T(14,2,9,6);
//// roman-aqueduct partly-wrong
const m=mix("bricks","bricks","bricks","granite");
F(-2,0,-31,2,16,31,(x,y,z)=>{const u=((z+35)%10)-5,d=abs(abs(u)-5);return abs(z)<29&&(y<=9?d<4:hypot(d,y-9)<3.8)?0:y==9?"stone_bricks":m();});
R(-30,30,z=>{F(-3,0,z-1,3,2,z+1,"stone_bricks");M(s=>{F(s*3,3,z,s*3,13,z,"bricks");S(s*3,14,z,st("stone_brick",s<0?"east":"west"));});},10);
F(-3,16,-31,3,16,31,"stone_bricks");M(s=>{F(s*3,17,-31,s*3,17,31,"brick_wall");R(-30,30,z=>S(s*3,18,z,"lantern"),10);F(s,17,-31,s,17,31,"rail");});
//// small-village-houses crude
[[0,0,"dirt"],[9,0,"oak_planks"],[18,1,"cobblestone"],[0,13,"oak_planks"],[17,12,"sand"]].forEach(([x,z,m])=>{
F(x,0,z,x+3,4,z+3,m);F(x+1,5,z,x+2,5,z+3,"red_wool");S(x+1,0,z+3,"air");});
F(9,0,8,11,1,10,"stone");S(10,2,9,"blue_wool");
//// airport-control ordinary
F(-8,0,-6,8,4,6,LG);W(-8,2,-6,8,3,6,(x,y,z)=>(x+z)%3?"glass":LG);F(-9,5,-7,9,5,7,GY);D(0,0,6,"iron","north");
C(0,5,0,3,26,WH);R(9,23,y=>M(s=>{F(s*3,y,0,s*3,y+1,0,"glass");F(0,y,s*3,0,y+1,s*3,"glass");}),4);
C(0,26,0,5,26,GY);C(0,27,0,6,27,GY);C(0,28,0,6,31,"light_blue_stained_glass",5);C(0,28,0,1,28,"observer");
C(0,32,0,7,32,WH);C(0,33,0,4,33,GY);F(0,34,0,0,39,0,"iron_bars");S(0,40,0,"redstone_block");F(2,35,-1,2,35,1,"iron_block");S(2,34,0,"iron_bars");
//// wild-west wrong
R(0,22,i=>{const y=i<2?0:i*.1;});
E(0,6,0,13,6,10,(x,y,z)=>y>=3&&(y==3?"yellow_terracotta":abs(sin(x*.55))<.25||abs(sin(z*.6+(floor(x/5.7)%2)*1.5))<.25?"brown_terracotta":"green_terracotta"));
E(0,3,0,14,1,11,"brown_terracotta");E(0,2,0,11,1,8,"smooth_sandstone");
const k="lime_terracotta";Q((a,b)=>{L(a*7,3,b*7,a*10,1,b*11,k,2);M(t=>S(a*10+t,0,b*13,"bone_block"));});
L(-11,4,0,-17,7,0,k,2);E(-19,8,0,4,2.6,3,k);M(s=>{S(-20,9,s*3,BK);S(-21,9,s*2,WH);});F(-23,7,-1,-22,7,1,"brown_terracotta");L(13,3,0,18,1,0,k,1.2,0);
//// trophy-cup ordinary
const g="gold_block";F(-5,0,-5,5,2,5,"polished_blackstone");F(-2,1,5,2,1,5,"iron_block");C(0,3,0,4,3,g);C(0,4,0,2,4,g);C(0,5,0,1,9,g);
R(0,10,i=>{const r=min(6,2+i);C(0,10+i,0,r,10+i,g,i>2?r-1.5:-1);});C(0,21,0,7,21,g,5);
M(s=>{F(s*7,19,0,s*10,19,0,g);F(s*10,14,0,s*10,19,0,g);F(s*5,13,0,s*9,13,0,g);});S(0,17,6,"diamond_block");
//// giant-sunflower hasty
F(0,0,0,0,14,0,"green_wool");F(1,6,0,3,6,0,"green_wool");F(-4,13,0,4,21,0,"yellow_wool");F(-2,15,0,2,19,1,"brown_wool");
//// peacock-tail hasty
DX(0,3,0,8,(x,y)=>y>2&&"green_wool");F(1,2,-1,4,4,1,"blue_wool");F(4,5,0,4,8,0,"blue_wool");S(5,8,0,"yellow_wool");M(s=>F(2,0,s,2,1,s,"oak_fence"));
//// steampunk-airship excellent
F(-28,-1,-15,28,0,15,(x,y)=>y?"dirt":"grass_block");const cu="waxed_copper_block",dk="dark_oak_planks";
E(0,31,0,24,8.5,8.5,(x,y,z)=>x>21?"gold_block":x%7==0?cu:y==31?"brown_terracotta":x<-21?cu:"smooth_sandstone");F(24,31,0,29,31,0,"lightning_rod[facing=east]");
R(0,8,i=>M(s=>{const m=i==8?"gold_block":"red_terracotta";F(-26,31+s*(2+i),0,-15-i,31+s*(2+i),0,m);F(-26,31,s*(2+i),-15-i,31,s*(2+i),m);}));
R(-13,16,x=>{const w=x>5?4.5*(1-((x-5)/12)**2):x<-9?3.5:4.4;R(0,4,i=>{const v=w*sqrt(1-(i/4.6)**2);
if(x<17-i*1.5)F(x,14-i,-v,x,14-i,v,i==0?"spruce_planks":i==1?cu:dk);});M(s=>{S(x,15,s*w,"dark_oak_fence");if(x%3==0&&x<9)S(x,12,s*4,"ochre_froglight");});});
L(16,14,0,21,17,0,"stripped_dark_oak_log[axis=x]");
F(-13,15,-3,-6,18,3,"stripped_spruce_wood");F(-12,15,-2,-7,18,2,"air");M(s=>R(-12,-8,x=>F(x,16,s*3,x,17,s*3,"orange_stained_glass_pane"),2));
D(-6,15,0,"dark_oak","west");HP(-14,19,-4,-5,4,"waxed_oxidized_cut_copper",2);F(-12,20,-2,-7,20,2,"waxed_oxidized_copper");
M(s=>{R(-7,7,x=>{F(x,15,s*4,x,24,s*4,"chain");},7);L(13,15,s*2,14,25,s*3,"iron_bars");F(-3,13,s*4,-3,13,s*9,"dark_oak_log[axis=z]");
R(-6,0,x=>DX(x,13,s*10,1.2,x%3?cu:"gold_block"));S(-7,13,s*10,"anvil");M(t=>L(-8,10,s*10-3*t,-8,16,s*10+3*t,"birch_planks"));
F(-2,15,s*10,-2,18,s*10,"polished_blackstone_wall");L(-2,19,s*10,-7,22,s*11,"white_stained_glass",0,1);S(10,16,s*4,"lantern");});
C(1,15,0,1,18,cu);S(2,15,0,"blast_furnace[facing=east]");F(1,19,0,1,22,0,"deepslate_brick_wall");S(9,15,0,"grindstone[face=floor]");F(4,15,2,5,15,2,"barrel");
F(12,2,2,12,13,2,"chain");S(12,1,2,"anvil");T(-20,1,10,4);T(21,1,-10,5,"birch");
//// storey-brick crude
W(0,0,0,5,13,6,"bricks");F(0,14,0,5,14,6,"coal_block");F(2,0,0,2,2,0,"air");F(0,8,-4,4,8,-1,"birch_planks");
S(1,10,0,"glass");S(4,4,0,"glass");F(6,11,3,7,20,4,"netherrack");
//// cherry-tree wrong
R(0,7,y=>C(0,y,0,6-y*.1,y,mix("stone_bricks","cobblestone")));R(8,19,y=>C(0,y,0,5.3-(y-8)*.12,y,y%6==2?"spruce_planks":"white_terracotta"));
C(0,7,0,8,7,"spruce_slab[type=top]",5);C(0,8,0,8,8,"spruce_fence",6.8);K(0,20,0,5.5,7,"dark_oak_planks");
F(0,19,-8,0,19,-3,"oak_log[axis=z]");
A(4,(c,s)=>R(1,13,i=>{S(c*i,19+s*i,-9,"spruce_log");if(i>2)R(1,3,j=>S(c*i-s*j,19+s*i+c*j,-9,j==3||i%5==3?"spruce_fence":"white_wool"));}));S(0,19,-9,"oak_log[axis=z]");
F(0,0,-6,0,1,-4,"air");D(0,0,-6,"spruce","south");A(4,(c,s)=>{F(c*5,11,s*5,c*5,12,s*5,"glass");S(c*6,4,s*6,"glass");});F(7,0,-3,8,0,-2,"hay_block");S(7,1,-2,"hay_block");
//// coiled-cobra tiny
F(-4,0,-3,3,0,4,"sand");const g="green_terracotta";C(0,1,0,2,1,(x,y,z)=>(x+z)%2?g:"brown_terracotta",1);W(-1,2,-1,1,2,1,g);F(-3,1,1,-3,1,3,g);
F(0,3,0,0,6,0,"yellow_terracotta");F(0,2,-1,0,6,-1,g);M(s=>F(s,5,0,s,6,0,g));F(0,7,0,0,7,1,g);S(0,7,2,"red_carpet");
//// beach-parasols crude
F(0,0,0,17,0,7,"yellow_wool");F(0,0,8,17,0,11,"lapis_block");
[2,7].forEach(x=>{F(x,1,3,x,6,3,"oak_log");F(x-1,7,2,x+1,7,4,"red_wool");});F(13,1,2,14,4,3,"cobblestone");F(13,5,2,15,5,4,"white_wool");
//// gothic-cathedral good
const b="stone_bricks",r="deepslate_tile",g=mix("blue_stained_glass","purple_stained_glass","red_stained_glass");
W(-6,0,0,6,21,40,b);GZ(-7,22,-1,7,41,r,b);W(-15,0,25,15,17,33,b);GX(-16,18,24,16,34,r,b);
M(s=>{F(s*7,0,6,s*10,9,24,b);F(s*7,10,6,s*10,10,24,r+"_slab");W(s*9-3,0,-1,s*9+3,32,5,b);
R(0,17,i=>{const w=round(3-i/5.5);F(s*9-w,33+i,2-w,s*9+w,33+i,2+w,"deepslate_tiles");});F(s*9,51,2,s*9,53,2,"stone_brick_wall");
Q((p,q)=>{F(s*9+p*3,0,2+q*4,s*9+p*3,33,2+q*4,"polished_andesite");F(s*9+p*3,34,2+q*4,s*9+p*3,37,2+q*4,"andesite_wall");});
[6,16,25].forEach(y=>{F(s*9,y,-1,s*9,y+5,-1,g);F(s*12,y,2,s*12,y+5,2,g);});
R(9,21,z=>{F(s*13,0,z+2,s*13,13,z+2,b);S(s*13,14,z+2,"stone_brick_wall");L(s*13,12,z+2,s*7,18,z+2,b);F(s*10,3,z-1,s*10,7,z,g);F(s*6,13,z-1,s*6,19,z,g);},4);
F(s*15,5,28,s*15,13,30,g);S(s*15,14,29,g);});
DZ(0,16,-1,5,"polished_andesite",4);DZ(0,16,0,4,(x,y)=>!x||y==16||abs(x)==abs(y-16)?"yellow_stained_glass":g());
R(-3,3,x=>F(x,0,-1,x,9-abs(x),-1,"chiseled_stone_bricks"));R(-2,2,x=>{F(x,0,-1,x,7-abs(x),-1,"air");F(x,0,0,x,7-abs(x),0,"dark_oak_planks");});D(0,0,0,"dark_oak","south");
F(-1,6,40,1,18,40,g);F(0,29,0,0,33,0,"stone_brick_wall");F(-1,32,0,1,32,0,"stone_brick_wall");
//// viking-longship tiny
F(0,0,-3,0,0,3,"spruce_planks");M(s=>{F(s,0,-2,s,0,2,st("spruce",s<0?"east":"west",1));F(s,1,-2,s,1,2,"spruce_slab");F(0,1,s*3,0,2,s*3,"dark_oak_planks");});
S(0,3,3,st("dark_oak","south"));S(0,3,4,"dark_oak_slab[type=top]");S(0,3,-3,"dark_oak_fence");F(0,1,0,0,7,0,"spruce_fence");F(-2,4,1,2,6,1,x=>x%2?"white_wool":"red_wool");
//// red-telephone good
F(-4,0,-4,4,0,4,BK);W(-4,1,-4,4,18,4,RD);
R(3,12,y=>R(-2,1,u=>M(s=>{F(u,y,s*4,u+1,y+1,s*4,"glass_pane");if(s<0)F(-4,y,u,-4,y+1,u+1,"glass_pane");else F(4,y,u,4,y+1,u+1,"glass_pane");}),3),3);
M(s=>{F(-3,16,s*4,3,16,s*4,x=>x%2?WH:"sea_lantern");F(s*4,16,-3,s*4,16,3,(x,y,z)=>z%2?WH:"sea_lantern");});
F(-4,18,-4,4,18,4,RD);W(-5,18,-5,5,18,5,"red_nether_brick_slab[type=top]");F(-4,19,-4,4,19,4,RD);F(-3,20,-3,3,20,3,RD);F(-2,21,-2,2,21,2,RD);
A(4,(c,s)=>S(c*4,19,s*4,"gold_block"));F(3,7,5,3,8,5,"iron_bars");
F(-2,3,-4,2,13,-4,RD);F(-1,7,-3,1,11,-2,BK);S(0,9,-2,"iron_block");F(-2,8,-2,-2,10,-2,"polished_blackstone_wall");F(-2,6,-3,2,6,-2,"smooth_stone_slab");S(0,17,0,"sea_lantern");
//// rowing-boat plain
R(-8,9,x=>{const w=x>2?round((9-x)/2.2):x<-6?2:3;F(x,0,-max(0,w-1),x,0,max(0,w-1),"oak_planks");M(s=>F(x,1,s*w,x,2,s*w,"oak_planks"));});
F(-8,1,-2,-8,2,2,"oak_planks");[-4,1].forEach(x=>F(x,2,-2,x,2,2,"spruce_slab"));
M(s=>{F(-1,3,s,-1,3,s*8,"spruce_fence");F(-2,3,s*9,-1,3,s*11,"spruce_slab");});
//// pink-fairy excellent
C(0,-1,0,25,-1,"dirt");C(0,0,0,25,0,"grass_block");C(0,0,0,22,0,"water",19.5);const p=cc("pink"),q="smooth_quartz",g="light_blue_stained_glass";
F(-13,1,-7,13,12,7,p);F(-12,1,-6,12,11,6,"air");F(-12,0,-6,12,0,6,"cherry_planks");W(-13,1,-7,13,1,7,q);W(-14,7,-8,14,7,8,q+"_slab");
W(-14,12,-8,14,12,8,q);W(-14,13,-8,14,13,8,(x,y,z)=>(x+z)%2?q+"_slab":q);F(-7,13,-5,7,19,4,"pink_wool");GX(-8,20,-6,8,5,"cherry","pink_wool");
M(s=>{[-9,-6,6,9].forEach(x=>[3,9].forEach(y=>{F(x,y,s*7,x,y+1,s*7,g);S(x,y+2,s*7,q);}));R(-5,5,x=>F(x,15,s<0?-5:4,x,17,s<0?-5:4,g),2);F(s*13,3,-4,s*13,5,-3,g);});
const tw=(x,z,r,h,k)=>{C(x,1,z,r,h,p,r-1.5);[1,12,h-7].forEach(y=>C(x,y,z,r+.4,y,q));C(x,h,z,r+1,h,q);
R(4,h-3,y=>A(4,(c,s)=>F(x+c*r,y,z+s*r,x+c*r,y+2,z+s*r,g)),5);
R(0,k,i=>C(x,h+1+i,z,(r+1.3)*(1-i/k)**1.35,h+1+i,i%5==4?cc("light_blue"):cc("blue")));S(x,h+k+2,z,"gold_block");
F(x,h+k+3,z,x,h+k+5,z,"birch_fence");F(x+1,h+k+4,z,x+2,h+k+5,z,"magenta_wool");};
tw(0,-1,4,33,16);M(s=>tw(s*14,5,3,22,13));C(0,26,-1,6,26,q);C(0,27,-1,6,27,"cherry_fence",4.8);
F(-4,1,8,4,11,10,p);GZ(-5,12,7,5,11,q,p);M(s=>F(s*4,1,11,s*4,11,11,"quartz_pillar"));DZ(0,10,10,1,"magenta_stained_glass");
R(-2,2,x=>F(x,1,10,x,7-abs(x),10,q));R(-1,1,x=>F(x,1,8,x,5-abs(x),10,"air"));D(0,1,7,"cherry","north");F(-2,0,8,2,0,25,q);
M(s=>{F(s*2,1,18,s*2,1,23,"cherry_fence");S(s*2,2,23,"lantern");S(s*2,2,18,"lantern");T(s*9,1,-14,5,"cherry");F(s*4,1,14,s*10,1,14,lv("flowering_azalea"));
F(s*4,1,16,s*8,1,16,mix("pink_tulip","allium"));});F(0,1,4,0,1,6,"red_carpet");
//// savanna-house crude
F(0,0,0,10,2,4,"acacia_log");F(1,0,1,9,2,3,"air");F(0,3,0,10,3,4,"orange_wool");F(4,4,1,6,6,3,"acacia_planks");F(10,0,2,10,1,2,"air");S(3,1,4,"glass");
//// playground-slide good
F(-15,0,-11,15,0,12,"grass_block");F(-13,0,-9,13,0,10,"sand");W(-14,1,-10,14,1,11,"birch_fence");F(-1,1,11,1,1,11,"air");
Q((a,b)=>F(-8+a*2,1,-4+b*2,-8+a*2,9,-4+b*2,cc("blue")));F(-10,5,-6,-6,5,-2,"oak_planks");M(s=>F(-8+s*2,6,-5,-8+s*2,6,-3,"oak_fence"));HP(-11,10,-7,-5,-1,"mangrove");
F(-8,1,-6,-8,4,-6,"oak_log");F(-8,1,-7,-8,5,-7,"ladder[facing=north]");
R(0,4,i=>{F(-9,5-i,-1+i,-7,5-i,-1+i,st("quartz","north"));M(s=>F(-8+s*2,5-i,-1+i,-8+s*2,6-i,-1+i,YL));});F(-9,1,4,-7,1,5,"white_carpet");
[0,11].forEach(x=>M(s=>L(x,1,-4+s*3,x,8,-4,RD)));F(0,8,-4,11,8,-4,YL);
[2,7].forEach(x=>{[x,x+2].forEach(u=>F(u,3,-4,u,7,-4,"chain"));F(x,2,-4,x+2,2,-4,"warped_slab[type=top]");});
S(6,1,5,cc("blue"));R(-4,4,i=>S(6+i,i<-1?1:2,5,i<-1||i>1?"acacia_slab[type=top]":"acacia_slab"));F(8,1,9,11,1,9,st("oak","south"));
//// boxing-ring excellent
F(-19,0,-19,19,0,19,(x,y,z)=>max(abs(x),abs(z))<14?GY:"polished_deepslate");F(-11,1,-11,11,2,11,cc("blue"));F(-11,3,-11,11,3,11,"blue_wool");F(-9,3,-9,9,3,9,"white_wool");
M(s=>R(-8,8,u=>{F(u-1,2,s*11,u+1,2,s*11,WH);F(s*11,2,u-1,s*11,2,u+1,WH);},8));C(0,3,0,4,3,"red_wool",3);C(0,3,0,1,3,"gold_block");
[[5,"warped"],[7,"birch"],[9,"crimson"]].forEach(([y,m])=>W(-10,y,-10,10,y,10,m+"_fence"));
Q((a,b)=>{const m=a!=b?"white_wool":a>0?"red_wool":"blue_wool";F(a*10,4,b*10,a*10,10,b*10,m);F(a*11,4,b*11,a*11,9,b*11,"polished_blackstone_wall");F(a*9,5,b*9,a*9,9,b*9,m);});
M(s=>{R(0,2,i=>F(s*(12+i),3-i,s*7,s*(12+i),3-i,s*9,st("polished_andesite",s>0?"west":"east")));S(s*8,4,s*8,"oak_slab");S(s*13,1,s*11,"water_cauldron[level=3]");
const c=s>0?"red_wool":"blue_wool",k=s>0?"white_terracotta":"terracotta",x=s*4;
M(t=>{S(x+t,4,t,BK);S(x+t,5,t,k);S(x+t,6,t,c);S(x,9,t*2,k);});F(x,6,-1,x,7,1,c);F(x,8,-1,x,9,1,k);S(x,10,0,k);S(x,11,0,"black_carpet");
S(x-s,9,2*s,k);S(x-2*s,9,2*s,c);S(x-s,10,-2*s,c);S(x-s,9,-2*s,k);
R(-10,10,u=>[16,18].forEach(d=>{if(u){S(u,1,s*d,st("mangrove",s>0?"south":"north"));if(s<0)S(-d,1,u,st("mangrove","west"));}}),2);});
F(15,1,-4,15,1,3,"dark_oak_planks");F(15,2,-3,15,2,3,"white_carpet");S(15,2,-4,"bell");R(-3,3,z=>S(17,1,z,st("dark_oak","east")),2);
//// stonehenge busy
const m=mix("stone","mossy_cobblestone","andesite","tuff","diorite","cobblestone");
A(16,(c,s,i)=>{const h=5+i*7%4;F(c*16,i%5==2?2:0,s*16,c*16+1,h,s*16+1,m);if(i%4)F(c*16-3,10,s*16,c*16+4,10,s*16+1,"stone_bricks");});
A(5,(c,s)=>{M(t=>F(c*6+t*2,0,s*6,c*6+t*2+1,10,s*6+1,m));F(c*6,12,s*6-3,c*6+1,12,s*6+3,"polished_andesite");});
F(-2,2,-1,4,2,1,"chiseled_stone_bricks");S(0,5,0,"glowstone");L(10,0,3,22,4,12,"deepslate",1);
R(0,70,i=>S(random()*44-22,random()*2.4,random()*44-22,mix("moss_block","gravel","torch","coarse_dirt","amethyst_block","fern")));
//// wooden-watchtower excellent
Q((a,b)=>{F(a*3,0,b*3,a*4,0,b*4,"cobblestone");S(a*4,1,b*4,"mossy_cobblestone_wall");F(a*3,1,b*3,a*3,16,b*3,"spruce_log");
F(a*4,17,b*4,a*4,21,b*4,"stripped_spruce_log");S(a*4,15,b*3,st("spruce",a>0?"west":"east",1));S(a*3,15,b*4,st("spruce",b>0?"north":"south",1));S(a*5,20,b*5,HL);});
M(s=>{[7,14].forEach(y=>{F(-4,y,s*3,4,y,s*3,"stripped_spruce_log[axis=x]");F(s*3,y,-4,s*3,y,4,"stripped_spruce_log[axis=z]");});
[2,9].forEach(y=>M(t=>R(0,4,i=>{const u=t*(i-2);S(s*3,y+i,u,"oak_fence");if(i<4)S(s*3,y+i+1,u,"oak_fence");
if(s<0){S(u,y+i,-3,"oak_fence");if(i<4)S(u,y+i+1,-3,"oak_fence");}})));});
F(-5,16,-5,5,16,5,"oak_planks");W(-5,16,-5,5,16,5,"spruce_planks");W(-5,17,-5,5,17,5,"spruce_fence");
M(s=>{F(-4,21,s*4,4,21,s*4,"spruce_log[axis=x]");F(s*4,21,-4,s*4,21,4,"spruce_log[axis=z]");
M(t=>{S(t*3,20,s*4,st("spruce",t>0?"east":"west",1));S(s*4,20,t*3,st("spruce",t>0?"south":"north",1));S(s*6,16,t*2,`red_wall_banner[facing=${s>0?"east":"west"}]`);});});
W(-6,21,-6,6,21,6,"spruce_slab");HP(-5,21,-5,5,5,"dark_oak");S(0,26,0,"dark_oak_planks");F(0,27,0,0,30,0,"spruce_fence");F(1,29,0,3,30,0,"red_wool");S(3,29,0,"air");
F(0,0,3,0,16,3,"stripped_oak_log");F(0,0,4,0,16,4,"ladder[facing=south]");F(-2,7,-2,2,7,2,"oak_slab[type=top]");
F(-3,21,0,3,21,0,"spruce_log[axis=x]");S(0,20,0,"bell[attachment=ceiling]");S(-3,17,-3,"barrel[facing=up]");S(-2,17,-3,"chest[facing=south]");S(3,17,-3,"fletching_table");
F(-1,0,-1,0,0,-1,"barrel");S(-1,1,-1,"hay_block");S(0,6,0,HL);F(2,0,6,2,1,6,"spruce_fence");S(2,2,6,"lantern");
//// tram excellent
F(-9,0,-23,10,0,23,mix("stone","andesite","cobblestone"));M(s=>F(s*2,0,-23,s*2,0,23,"iron_block"));F(6,1,-23,10,1,23,"smooth_stone_slab");
const g=cc("green"),c="smooth_sandstone";
R(-14,14,z=>{const a=abs(z),w=a==14?2:3;F(-w,2,z,w,2,z,"dark_oak_planks");F(-w,3,z,w,4,z,g);F(-w,5,z,w,5,z,c);F(-w,6,z,w,8,z,a<14&&z%3==0||a==13?c:"glass");F(-w,9,z,w,9,z,c);
if(a<14)F(-2,3,z,2,8,z,"air");F(-w,10,z,w,10,z,"smooth_stone_slab");if(a<12){F(-1,10,z,1,10,z,z%2?"orange_stained_glass":g);F(-2,11,z,2,11,z,"polished_andesite_slab");}
if(a<9&&z%2==0)M(s=>S(s*2,3,z,st("oak","south")));});
Q((a,b)=>{[5,9].forEach(z=>{F(a*2,1,b*z,a*2,1,b*z+b,"coal_block");S(a*3,1,b*z,"grindstone[face=ceiling]");});F(a*3,1,b*6,a*3,1,b*8,"polished_blackstone_slab[type=top]");
F(a*3,3,b*10,a*3,8,b*11,"air");F(a*4,2,b*10,a*4,2,b*11,"dark_oak_slab");F(a*3,3,b*11,a*3,8,b*11,"iron_bars");S(a*2,3,b*14,"shroomlight");});
M(s=>{S(0,4,s*15,"ochre_froglight");F(-2,2,s*15,2,2,s*15,"polished_blackstone_slab");F(-2,1,s*15,2,1,s*15,"iron_bars");F(-1,10,s*14,1,10,s*14,BK);S(0,10,s*14,"sea_lantern");
S(0,3,s*13,"lectern");F(s*3,4,-2,s*3,4,2,"gold_block");S(0,8,s*5,HL);L(0,12,0,0,14,s*2,"polished_blackstone_wall");L(0,14,s*2,0,16,0,"polished_blackstone_wall");
F(-7,1,s*20,-7,18,s*20,"deepslate_tile_wall");F(-7,18,s*20,0,18,s*20,"dark_oak_fence");S(-5,17,s*20,HL);});
F(-2,16,0,2,16,0,"iron_bars");F(0,17,-23,0,17,23,"chain[axis=z]");F(9,1,-2,9,1,2,"smooth_stone");F(9,2,-2,9,2,2,st("spruce","east"));F(8,1,8,8,5,8,"andesite_wall");S(8,6,8,"target");
//// hamburger huge
const ring=(y,t,r,m,a=0,n=7)=>F(-44,y,-44,44,t,44,(x,y,z)=>hypot(x,z)<r+a*sin(atan2(z,x)*n)&&P(m,x,y,z));
R(0,8,y=>C(0,y,0,33+min(4,y*1.3),y,y==8?"smooth_sandstone":cc("orange")));
R(9,17,y=>ring(y,y,39-abs(y-13)*.5,mix("brown_terracotta","brown_wool","brown_concrete"),.6,17));
F(-33,0,-33,33,0,33,()=>0);R(-32,32,x=>R(-32,32,z=>{const y=18-max(0,hypot(x,z)-38)*.9;F(x,y,z,x,y+1,z,YL);}));
A(6,(c,s)=>C(c*24,20,s*24,14,23,RD));A(5,(c,s)=>C(s*26,24,c*26,11,25,(x,y)=>y==24?"purple_wool":"white_wool",8));
R(-43,43,x=>R(-43,43,z=>{const d=hypot(x,z),w=sin(atan2(z,x)*13);if(d<40+w*1.6){const y=27+w*max(0,d-30)/6;F(x,y-1,z,x,y+1,z,d>38?cc("lime"):"lime_wool");}}));
R(29,52,y=>{const r=37.5*sqrt(1-((y-30)/22.5)**2);C(0,y,0,r,y,y<31?"smooth_sandstone":cc("orange"));});
R(1,110,i=>{const r=33*sqrt(i/110),x=cos(i*2.4)*r,z=sin(i*2.4)*r,y=30.5+22.5*sqrt(1-(r/37.8)**2);F(x,y-1,z,x+i%2,y,z+1-i%2,"bone_block");});
//// greenhouse-full hasty
F(-2,0,-2,11,0,8,"grass_block");W(0,1,0,9,4,6,"glass");F(0,5,0,9,5,6,"glass");F(0,1,3,0,2,3,"air");F(2,1,1,8,1,1,lv("oak"));F(2,1,5,8,1,5,"poppy");
//// container-ship good
R(-34,36,x=>R(0,7,y=>{const e=29+y;if(x>e)return;const w=min(7,4+y,x>18?(e-x)*.62:9,(x+34)*.7+4);F(x,y,-w,x,y,w,y<3?RD:y==7?GY:cc("blue"));
if(y==7&&x>23)M(s=>S(x,8,s*w,WH));}));
const cs=["red","orange","green","light_blue","yellow","white","cyan","brown"];
R(-19,16,x=>R(-6,4,z=>R(0,1+floor(random()*3)-(x>12?1:0),k=>F(x,8+k*2,z,x+5,9+k*2,z+2,cc(cs[floor(random()*8)]))),5),7);
F(-29,8,-5,-22,19,5,WH);R(10,17,y=>W(-29,y,-5,-22,y,5,(x,y,z)=>(x+z)%2?WH:"black_stained_glass"),3);
F(-27,19,-8,-22,21,8,WH);W(-27,20,-8,-22,20,8,"blue_stained_glass");F(-24,22,0,-24,27,0,"iron_bars");F(-24,25,-2,-24,25,2,"smooth_quartz_slab");
F(-33,8,-1,-30,23,1,(x,y)=>y>21?BK:y>18?RD:YL);M(s=>{F(-28,12,s*6,-24,13,s*7,cc("orange"));S(28,6,s*4,"anvil");});F(30,8,0,30,15,0,"diorite_wall");S(30,16,0,"lantern");
//// mount-fuji ordinary
F(-30,0,-30,30,0,30,"grass_block");
R(1,23,y=>{const r=27-y*1.02;C(0,y,0,r,y,()=>y>15+random()*2?"snow_block":y<4?"moss_block":random()<.3?"andesite":"stone");});
C(0,22,0,2,23,"air");Q((a,b)=>T(a*25,1,b*25,4,"cherry",3));
//// stone-bank excellent
const b="stone_bricks",p="polished_andesite",q="smooth_stone";
F(-9,0,-13,13,2,13,b);R(0,2,i=>{F(14,i,-9,16-i,i,9,p);F(17-i,i,-9,17-i,i,9,st(p,"west"));});
W(-8,3,-12,7,14,12,b);F(-7,2,-11,6,2,11,(x,y,z)=>(x+z)%2?"polished_diorite":"polished_deepslate");F(-9,14,-13,8,15,13,q);W(-9,16,-13,8,16,13,"stone_brick_wall");
R(-10,10,z=>{F(12,4,z,12,12,z,"quartz_pillar");[3,13].forEach(y=>{S(12,y,z,"chiseled_stone_bricks");M(s=>{S(12+s,y,z,st(p,s>0?"west":"east",y>3));
S(12,y,z+s,st(p,s>0?"north":"south",y>3));});});},4);
F(8,14,-11,13,15,11,q);F(13,15,-11,13,15,11,(x,y,z)=>z%2?p:"chiseled_stone_bricks");F(8,16,-12,14,16,12,p);
R(-12,12,z=>{const h=12-abs(z),y=17+floor(h/2);F(-7,16,z,13,y-1,z,b);F(-8,y,z,14,y,z,h%2?p:p+"_slab");if(h>1)S(14,y-1,z,h%2?"air":p+"_slab[type=top]");});F(14,16,-12,14,16,12,p);
DX(13,19,0,1.4,"gold_block");S(13,19,0,"emerald_block");
M(s=>{R(-8,7,x=>F(x,3,s*13,x,13,s*13,p),5);R(-6,4,x=>{[[5,8],[11,12]].forEach(([a,c])=>{F(x,a,s*12,x+1,c,s*12,"glass_pane");F(x,a-1,s*13,x+1,a-1,s*13,"stone_slab[type=top]");});},5);
[4,8].forEach(z=>{F(7,5,s*z,7,8,s*z+s,"iron_bars");F(7,11,s*z,7,12,s*z+s,"glass_pane");F(-8,6,s*z,-8,11,s*z+s,"glass_pane");});
F(14,0,s*10,17,2,s*11,b);F(16,3,s*10,16,5,s*10,"andesite_wall");S(16,6,s*10,"lantern");F(10,11,s*4,10,13,s*4,"chain");S(10,10,s*4,HL);});
F(7,3,-2,7,8,2,"chiseled_stone_bricks");F(7,3,-1,7,6,1,"dark_oak_planks");D(7,3,0,"dark_oak","west");F(8,9,-2,8,9,2,"gold_block");
F(-1,3,-11,-1,3,11,"dark_oak_planks");F(-1,4,-11,-1,5,11,(x,y,z)=>z%3?"iron_bars":0);F(-7,3,-3,-6,4,3,"gold_block");F(0,3,0,6,3,0,"red_carpet");S(2,13,0,HL);
//// grove-giant hasty
[[0,0,8],[10,3,5],[3,11,6]].forEach(([x,z,h])=>{F(x,0,z,x,h,z,"mushroom_stem");F(x-3,h,z-3,x+3,h+1,z+3,"red_mushroom_block");F(x-1,h+2,z-1,x+1,h+2,z+1,"glowstone");});
//// space-shuttle excellent
const O="orange_terracotta";
R(6,62,y=>{const r=y<9?2+(y-6):y>50?5*sqrt(1-((y-50)/12.2)**2):5;C(0,y,0,r,y,y>41&&y<46?"terracotta":y%12==0?O:cc("orange"));});F(0,63,0,0,64,0,"andesite_wall");
M(s=>{const x=s*8;C(x,4,0,2,48,(a,y)=>y%10==2?LG:y==46?BK:WH);K(x,49,0,2,6,WH);R(0,3,y=>C(x,y,0,3.4-y*.4,y,y<2?GY:WH));[12,43].forEach(y=>F(s*5,y,0,s*6,y,0,GY));
F(s*2,11,4,s*2,11,7,GY);});F(0,38,5,0,38,7,GY);
R(7,46,y=>{const r=y>37?3.3*sqrt(1-((y-37)/9.4)**2):3.3;C(0,y,10,r,y,(x,y,z)=>y>44||z<8?BK:y>39&&y<42&&z>10&&x?"black_stained_glass":z>11&&y<35&&y>12&&y%7==6?LG:WH);});
R(8,35,y=>{const w=y<11?15:y<21?15-(y-10)*.9:6-(y-20)*.2;R(-round(w),round(w),x=>{S(x,y,7,BK);S(x,y,8,abs(x)>=round(w)&&y>9?BK:y==9&&abs(x)>3?LG:WH);});});
R(0,9,i=>{const a=8-i*.35,b=18-i*1.1;F(0,a,13+i,0,b,13+i,WH);S(0,b,13+i,BK);});
M(s=>{E(s*3,10,12,1.4,4,1.4,WH);S(s*3,5,12,GY);F(s*4,26,10,s*4,26,10,LG);});
[[-2,9],[2,9],[0,12]].forEach(([x,z])=>{C(x,5,z,.8,6,GY);C(x,3,z,1.4,4,"polished_deepslate",.4);});
F(-10,11,8,-6,13,8,(x,y)=>x<-8&&y>11?cc("blue"):y%2?RD:WH);DZ(8,12,8,1,cc("blue"));S(8,12,8,RD);
//// tiered-birthday good
C(0,0,0,15,0,"smooth_quartz");C(0,1,0,15,1,"smooth_quartz_slab",14);
[[13,1,"pink"],[9,7,"light_blue"],[6,13,"yellow"]].forEach(([r,y,c])=>{
C(0,y,0,r,y+5,(x,v,z)=>v>=y+4.5-max(0,sin(atan2(z,x)*r))*1.8?"white_wool":cc(c));
A(r*2,(a,b,i)=>{S(a*(r+1),y,b*(r+1),i%2?"white_wool":"magenta_wool");if(r>6&&i%2)S(a*(r-1),y+6,b*(r-1),RD);});
A(r,(a,b,i)=>S(a*r,y+2,b*r,cc(["lime","purple","orange"][i%3])));});
A(5,(c,s,i)=>{F(c*4,19,s*4,c*4,23,s*4,(x,y)=>y%2?cc(["red","blue","lime","purple","cyan"][i]):WH);S(c*4,24,s*4,"shroomlight");S(c*4,25,s*4,"orange_stained_glass_pane");});
//// neuschwanstein-castle excellent
const w=mix("calcite","calcite","calcite","polished_diorite"),r="deepslate_tile",sl="deepslate_tiles",g="black_stained_glass",B=9;
R(-40,40,x=>R(-19,19,z=>{const d=max(abs(x)-31,abs(z)-10,hypot(x/3.4,z)-12),h=min(B,B-d*1.35+sin(x*.6)+cos(z*.9+x*.3));
if(h>=0){F(x,0,z,x,h,z,mix("stone","andesite","tuff"));if(h<5&&random()<.7)S(x,h,z,"moss_block");if(h<3&&random()<.06)FIR(x,round(h),z,8);}}));
const hall=(a,c,d,f,h,m)=>{W(a,5,c,d,h,f,m);R(B+4,h-2,y=>{R(a+2,d-2,x=>[c,f].forEach(z=>F(x,y,z,x,y+1,z,g)),3);R(c+2,f-2,z=>[a,d].forEach(x=>F(x,y,z,x,y+1,z,g)),2);},5);
W(a,h,c,d,h,f,"smooth_sandstone");};
const tw=(x,z,q,a,h,k,m=w)=>{C(x,a,z,q,h,m);C(x,h-1,z,q+1,h,m);C(x,h+1,z,q+1,h+1,(u,y,v)=>(u+v)%2&&"diorite_wall",q);K(x,h+1,z,q+.4,k,sl);S(x,h+k+2,z,"lightning_rod");
R(a+6,h-3,y=>A(4,(c,s)=>F(x+c*q,y,z+s*q,x+c*q,y+1,z+s*q,g)),6);};
hall(-29,-7,-3,7,32,w);R(-7,7,z=>{const y=33+round((7-abs(z))*1.5);F(-29,33,z,-3,y,z,w);F(-28,max(33,y-1),z,-4,y,z,sl);F(-28,y+1,z,-4,y+1,z,r+"_slab");});
M(s=>{R(-25,-7,x=>{F(x,35,s*6,x,36,s*6,w);S(x,35,s*6,g);S(x,37,s*6,r+"_slab");},6);[-29,-3].forEach(x=>tw(x,s*7,1,24,35,7));F(-16+s*13,35,0,-16+s*13,38,0,g);});
tw(-12,-9,3,3,47,1);tw(-12,-9,2,47,54,9);tw(-17,8,2,4,41,9);F(-31,21,-3,-30,28,3,(x,y,z)=>y%4>1&&z%2==0?0:"smooth_sandstone");
hall(-3,-10,23,-5,19,w);GX(-3,20,-11,24,-4,r,w);hall(-3,4,9,10,22,w);GX(-4,23,3,10,11,r,w);F(10,6,9,24,13,10,w);F(10,14,10,24,14,10,x=>x%2&&"calcite");
hall(13,-12,19,-6,35,w);F(12,36,-13,20,37,-5,w);W(12,38,-13,20,38,-5,(x,y,z)=>(x+z)%2&&"calcite");tw(16,-9,2,36,43,5);
hall(24,-8,30,8,19,"bricks");GZ(23,20,-9,31,9,r,"bricks");F(30,9,-3,31,22,3,"smooth_sandstone");R(0,2,i=>F(30,23+i,i-2,31,23+i,2-i,"smooth_sandstone"));
F(24,10,-1,31,13,1,"air");F(31,17,-1,31,18,1,g);M(s=>tw(30,s*9,2,3,23,5));F(0,9,-4,38,9,3,"stone_bricks");F(37,0,-4,38,8,3,"stone_bricks");
//// bicycle plain
M(s=>{DX(0,6,s*10,6,BK,5);F(0,1,s*10,0,11,s*10,"iron_bars");F(0,6,s*10-5,0,6,s*10+5,"iron_bars");});
const b=cc("blue");L(0,6,-10,0,5,-1,b);L(0,6,-10,0,15,-4,b);L(0,5,-1,0,16,-4,b);L(0,15,-4,0,15,7,b);L(0,5,-1,0,14,7,b);L(0,6,10,0,18,6,b);
F(-1,17,-6,1,17,-3,BK);F(-4,19,6,4,19,6,BK);F(-1,5,-1,1,5,-1,BK);M(s=>F(s,5+s,-1,s*2,5+s,-1,BK));
//// rocket-launch excellent
Q((a,b)=>F(a*9-3+1,0,b*8-1,a*9-3+3,2,b*8+1,GY));F(-17,0,-9,-14,2,9,GY);F(-18,3,-11,10,3,11,LG);W(-18,3,-11,10,3,11,(x,y,z)=>(x+z+40)%4<2?YL:BK);C(0,3,0,3,3,"air");
W(-18,4,-11,10,4,11,"iron_bars");R(0,3,i=>F(-6,3-i,12+i,-3,3-i,12+i,st("polished_andesite","north")));F(-6,4,11,-3,4,11,"air");
R(7,54,y=>{const r=y<34?4:y<38?4-(y-33)*.25:y<47?3:3*(1-((y-46)/9)**1.6);
C(0,y,0,r,y,(x,y,z)=>y>48?RD:y==23||y==24||y==38?BK:(y<13||y>29&&y<34)&&(x>0)==(z>0)?BK:WH);});F(0,55,0,0,59,0,"end_rod");
A(4,(c,s)=>{R(0,4,i=>F(c*(4+i),i>2?4:7,s*(4+i),c*(4+i),16-i*2,s*(4+i),RD));F(c*3,43,s*3,c*3,44,s*3,"light_blue_stained_glass");});
Q((a,b)=>{K(a*2,4,b*2,1.4,4,"polished_deepslate");});F(-1,17,4,1,20,4,(x,y)=>x<0&&y>18?cc("blue"):y%2?RD:WH);
Q((a,b)=>F(-13+a*2,4,b*2,-13+a*2,52,b*2,RD));
R(4,46,y=>{F(-15,y+6,-2,-11,y+6,2,RD);F(-14,y+6,-1,-12,y+6,1,"iron_block");M(s=>{L(-15,y,s*2,-11,y+5,s*2,"red_nether_brick_wall");L(-13+s*2,y,-2,-13+s*2,y+5,2,"red_nether_brick_wall");});},6);
F(-13,4,0,-13,52,0,"iron_bars");[22,34,42].forEach(y=>{const e=y>35?-4:-5;F(-10,y,-1,e,y,1,"smooth_stone");M(s=>F(-10,y+1,s,e,y+1,s,"iron_bars"));S(-10,y-1,0,"sea_lantern");});
F(-5,43,-1,-4,45,1,WH);F(-13,53,0,-13,62,0,"andesite_wall");S(-13,63,0,"redstone_block");F(-18,55,0,-5,55,0,YL);F(-6,51,0,-6,54,0,"chain");
M(s=>{E(17,5,s*6,3,3,3,WH);Q((a,b)=>F(17+a*2,0,s*6+b*2,17+a*2,4,s*6+b*2,"andesite_wall"));F(9,2,s*6,15,2,s*6,"waxed_copper_block");
F(9,4,s*10,9,11,s*10,"andesite_wall");S(9,12,s*10,"sea_lantern");});
//// mars-rover excellent
M(s=>{[-11,0,11].forEach(z=>{R(9,11,x=>DX(s*x,3,z,3,(a,y,v)=>(y+v)%2?BK:GY));DX(s*11,3,z,1.4,LG);S(s*12,3,z,"gold_block");F(s*8,3,z,s*8,6,z,LG);});
L(s*8,6,-11,s*8,10,-2,LG);L(s*8,10,-2,s*8,8,5,LG);L(s*8,6,0,s*8,8,5,LG);L(s*8,8,5,s*8,6,11,LG);F(s*5,10,-2,s*9,10,-2,GY);});
F(-5,7,-9,5,11,9,mix("gold_block","gold_block","raw_gold_block"));F(-6,12,-10,6,12,10,WH);Q((a,b)=>F(a*5,7,b*9,a*5,11,b*9,WH));
M(s=>{F(s*2,9,-10,s*3,10,-10,BK);S(s*4,11,-10,"sea_lantern");F(s*3,13,5,s*3,14,5,GY);});
F(-14,15,0,14,15,12,(x,y,z)=>abs(x)==14||z==0||z==12||x%7==0?"iron_block":z%4==0?cc("light_blue"):"lapis_block");
F(2,13,-8,4,13,-6,GY);F(3,14,-7,3,23,-7,WH);S(3,19,-7,GY);F(0,24,-8,6,26,-6,WH);M(s=>{S(3+s*2,25,-9,BK);S(3+s*2,25,-10,"light_blue_stained_glass");});S(3,25,-8,RD);
F(-4,13,-4,-4,17,-4,"andesite_wall");DZ(-4,18,-5,1.5,WH);DZ(-4,18,-6,2.5,WH,1.4);S(-4,18,-6,"end_rod[facing=north]");
F(-5,16,11,-5,24,11,"iron_bars");S(-5,25,11,"redstone_block");F(-1,13,-4,1,13,-2,"observer");
L(-3,9,-10,-3,13,-16,LG,.6);E(-3,13,-16,1,1,1,GY);L(-3,13,-16,-3,7,-21,LG,.6);F(-4,4,-22,-2,6,-20,GY);S(-3,5,-23,"gold_block");F(-3,2,-21,-3,3,-21,"end_rod[facing=down]");
E(-3,0,-22,2,1,2,(x,y)=>y>=0&&"red_sandstone");F(-2,8,10,2,10,12,(x)=>x%2?GY:LG);
//// circus-tent excellent
const sp=(x,y,z)=>floor((atan2(z,x)+PI)/(PI/10)+.5)%2?"red_wool":"yellow_wool",h=d=>9+15*(1-d/19.5)**1.7;
C(0,0,0,17,8,sp,15.8);R(-19,19,x=>R(-19,19,z=>{const d=hypot(x,z);if(d<18.6){F(x,h(d),z,x,h(min(19,d+1.3)),z,sp);
if(d>17.5){S(x,8,z,"white_wool");if(sin(atan2(z,x)*20)>0)S(x,7,z,"red_wool");}}}));
F(0,0,0,0,24,0,"stripped_oak_log");S(0,25,0,"gold_block");F(0,26,0,0,31,0,"oak_fence");R(1,6,i=>F(i,28+i/4,sin(i)*.6,i,31-i/4,sin(i)*.6,"red_wool"));
A(10,(c,s,i)=>{if(i==5)return;F(c*19,0,s*19,c*19,11,s*19,"birch_fence");S(c*19,12,s*19,"lantern");F(c*19,10,s*19,c*20,10,s*20,"blue_wool");
L(c*19,8,s*19,c*24,1,s*24,"chain");S(c*24,0,s*24,"oak_log");});
R(-22,-15,x=>R(-5,5,z=>{const y=11-abs(z)*.8;F(x,y-1,z,x,y,z,(z+5)%4<2?"red_wool":"yellow_wool");if(abs(z)==5)F(x,0,z,x,6,z,x%2?"red_wool":"yellow_wool");}));
R(-4,4,z=>{F(-22,abs(z)>3?0:7-abs(z),z,-22,10-abs(z)*.8,z,"red_wool");if(abs(z)<4)F(-18,0,z,-15,6-abs(z),z,"air");});
DX(-23,10,0,1,"gold_block");S(-23,10,0,"glowstone");F(-27,0,-1,-8,0,1,"red_carpet");M(s=>{F(-23,0,s*5,-23,6,s*5,"quartz_pillar");S(-23,7,s*5,"lantern");});
C(0,0,0,7,0,(x,y,z)=>(x+z)%2?RD:WH,6);R(0,2,i=>C(0,0,0,12+i,i,x=>x>-9&&"spruce_planks",11+i));
F(-26,0,9,-23,3,12,(x,y,z)=>(x+z)%2?"red_wool":"white_wool");F(-26,1,10,-24,2,11,"air");HP(-27,4,8,-22,13,"bamboo");
//// stegosaurus excellent
const sk=(x,y,z)=>y<9&&abs(z)<4&&x>-10&&x<12?"smooth_sandstone":sin(x*.9+y*.3)>.65&&y>10?"green_concrete":y<10?"lime_terracotta":"green_terracotta";
const pts=[[-33,12,.5],[-26,11,1.4],[-18,12,2.6],[-10,13,4.6],[-3,13,6.4],[4,12,6],[11,10,4],[16,8,2.4],[21,7,1.6]];
const at=x=>{let i=0;while(i<7&&pts[i+1][0]<x)i++;const a=pts[i],b=pts[i+1],t=(x-a[0])/(b[0]-a[0]);return[a[1]+(b[1]-a[1])*t,a[2]+(b[2]-a[2])*t];};
R(-33,21,x=>{const[y,r]=at(x);E(x,y,0,1,r,r*.8,sk);});
const g="green_terracotta";E(23,7,0,3,2,2,g);F(25,6,-1,27,7,1,g);F(24,5,-1,27,5,1,"smooth_sandstone");F(26,6,-1,27,6,1,"brown_terracotta");
M(s=>{S(23,8,s*2,YL);S(24,8,s*2,BK);E(-5+s,10,s*4,3.5,4.5,2,sk);L(-4+s,7,s*4.5,-6+s*2,2,s*4.5,g,2,1.5);L(8,9,s*3.5,7-s,5,s*4,g,2,1.5);L(7-s,5,s*4,9-s,2,s*4,g,1.4);
[[-6+s*2,s*4.5],[9-s,s*4]].forEach(([x,z])=>{C(x,0,z,2,1,g);M(t=>S(x+3,0,z+t,"bone_block"));});
L(-27,12,s,-29,17,s*5,"bone_block",.7,0);L(-31,12,s,-35,16,s*4,"bone_block",.7,0);});
[-23,-20,-16,-12,-8,-4,0,4,8,11,14,17].forEach((x,i)=>{const[y,r]=at(x),h=round(2+r*1.05),w=r*.36+.5;
R(-2,h,j=>{const v=j<h*.35?w*(.7+.3*j/(h*.35)):w*(h-j)/(h*.65);R(-round(v),round(v),u=>S(x+u,y+r+j,i%2?1:-1,abs(u)==round(v)&&j>0?"red_terracotta":cc("orange")));});});
//// town-hall excellent
const q="smooth_sandstone",c="cut_sandstone",r="deepslate_tile";
F(-20,0,-1,20,3,14,"stone_bricks");W(-19,4,0,19,14,13,"bricks");F(-18,3,1,18,3,12,"oak_planks");[9,15].forEach(y=>{F(-19,y,0,19,y,13,q);W(-20,y,-1,20,y,14,q+"_slab[type=top]");});
HP(-20,16,-1,20,14,r);
M(s=>{[0,13].forEach(z=>{const o=z?14:-1;R(7,19,x=>F(s*x,4,o,s*x,14,o,c),4);R(9,17,x=>[5,11].forEach(y=>{F(s*x,y,z,s*x,y+2,z,"glass_pane");
S(s*x,y-1,o,st("sandstone",z?"north":"south",1));}),4);});R(3,9,z=>[5,11].forEach(y=>F(s*19,y,z,s*19,y+2,z+1,"glass_pane")),3);
[10,15].forEach(x=>{F(s*x-1,17,0,s*x+1,19,3,q);F(s*x,17,0,s*x,18,0,"glass");GZ(s*x-2,19,-1,s*x+2,4,r,q);});F(s*12,21,8,s*13,25,9,"bricks");});
W(-4,4,-2,4,34,6,"bricks");Q((a,b)=>{F(a*4,4,2+b*4,a*4,35,2+b*4,c);F(a*3,36,2+b*3,a*3,40,2+b*3,c);F(a*5,36,2+b*5,a*5,37,2+b*5,"sandstone_wall");});
[15,25,35].forEach(y=>F(-5,y,-3,5,y,7,q));M(s=>{F(s*2,18,-2,s*2,22,-2,"glass_pane");DZ(0,30,2+s*5,3,BK);DZ(0,30,2+s*5,2,WH);F(0,30,2+s*5,0,32,2+s*5,BK);S(1,30,2+s*5,BK);
DX(s*5,30,2,3,BK);DX(s*5,30,2,2,WH);F(s*5,30,2,s*5,32,2,BK);S(s*5,30,3,BK);});
F(-4,41,-2,4,41,6,q);S(0,40,2,"bell[attachment=ceiling]");R(0,7,i=>{const w=3-floor(i/2);F(-w,42+i,2-w,w,42+i,2+w,"waxed_oxidized_cut_copper");});
F(0,50,2,0,54,2,"iron_bars");F(1,53,2,3,54,2,"blue_wool");
F(-11,0,-7,11,3,-2,"stone_bricks");R(0,3,i=>{F(-11,0,-8-i,11,3-i,-8-i,"stone_bricks");F(-10,3-i,-8-i,10,3-i,-8-i,st("polished_andesite","south"));});
M(s=>{[2,5].forEach(x=>F(s*x,4,-6,s*x,8,-6,"quartz_pillar"));[[-11,1],[-7,4]].forEach(([z,y])=>{F(s*11,y,z,s*11,y+2,z,"stone_brick_wall");S(s*11,y+3,z,"lantern");});
F(s*13,0,-3,s*19,1,-2,lv("azalea"));});F(-6,9,-7,6,9,-3,q);W(-6,10,-7,6,10,-2,"sandstone_wall");F(-1,10,-2,1,13,-2,"glass_pane");
F(-1,4,-2,1,7,-2,"dark_oak_planks");D(0,4,-2,"dark_oak","south");F(-1,4,0,1,6,0,"air");S(0,8,-4,HL);R(8,16,x=>M(s=>F(s*x,4,4,s*x,4,9,st("oak","east"))),2);
//// japanese-garden plain
F(-11,0,-9,11,0,9,"grass_block");E(0,0,0,8,0,4,"water");
R(-6,6,z=>{const y=abs(z)>4?1:abs(z)>2?2:3;F(-1,y,z,1,y,z,RD);M(s=>S(s,y+1,z,"mangrove_fence"));});
M(s=>F(-1,0,s*7,1,0,s*9,"gravel"));T(-8,1,-6,5,"cherry");F(7,1,6,7,2,6,"stone_brick_wall");S(7,3,6,"lantern");F(7,1,-7,8,1,-6,"stone");
//// graveyard-crypt plain
W(0,0,0,22,1,22,(x,y)=>y?"iron_bars":"cobblestone");F(22,0,10,22,1,12,"air");W(2,0,8,8,4,14,"stone_bricks");GX(1,5,7,9,15,"stone_brick","stone_bricks");F(8,0,11,8,2,11,"air");
R(11,19,x=>[3,7,15,19].forEach(z=>{F(x,0,z,x,1,z,"stone");F(x+1,0,z,x+2,0,z,"cobblestone_slab");}),4);
const l="dark_oak_log";F(4,0,19,4,7,19,l);L(4,4,19,8,7,19,l);L(4,5,19,1,8,20,l);L(4,6,19,5,9,21,l);
//// royal-carriage good
const g="gold_block";
M(s=>[[-9,5],[10,4]].forEach(([x,r])=>{DZ(x,r,s*6,r,g,r-1);A(8,(c,t)=>L(x,r,s*6,x+c*(r-1),r+t*(r-1),s*6,"bamboo_fence"));F(x,r,0,x,r,s*7,"dark_oak_log[axis=z]");S(x,r,s*7,g);}));
F(-11,5,-2,12,5,2,"dark_oak_planks");R(6,15,y=>{const w=min(7,y-2);F(-w,y,-4,w,y,4,y==6||y==10||y==15?g:RD);if(y>6&&y<15)F(1-w,y,-3,w-1,y,3,"air");});
M(s=>{F(-6,11,s*4,6,14,s*4,"glass_pane");[-7,-2,2,7].forEach(x=>F(x,abs(x)>2?9:7,s*4,x,15,s*4,g));F(s*7,11,-2,s*7,14,2,"glass_pane");S(0,8,s*4,g);F(-1,5,s*5,1,5,s*5,"bamboo_slab");
F(s*4,8,-3,s*5,8,3,"purple_wool");M(t=>{S(t*8,17,s*5,g);S(t*8,15,s*5,HL);});L(12,5,s*2,21,4,s*2,"dark_oak_planks");});
F(-8,16,-5,8,16,5,g);E(0,17,0,6,1,3,RD);C(0,19,0,2,19,g);A(4,(c,s)=>S(c*2,20,s*2,g));S(0,20,0,"diamond_block");
F(9,6,-2,10,9,2,g);F(9,10,-3,10,10,3,"red_wool");F(8,10,-3,8,12,3,"red_wool");F(11,7,-2,13,7,2,"dark_oak_slab");
//// pink-pig excellent
F(-15,-1,-19,15,-1,21,"dirt");F(-15,0,-19,15,0,21,(x,y,z)=>hypot(x-2,(z-6)*.8)+sin(x+z*.6)<9?"mud":"grass_block");
const p="pink_wool",d=cc("pink");E(0,12,-2,7.5,7,11.5,p);
Q((a,b)=>{E(a*4,9,-2+b*6,3,4,3.5,p);C(a*4,2,-2+b*6,2,7,p);C(a*4,1,-2+b*6,2,1,"brown_terracotta");S(a*4,1,b*6,"air");});
E(0,14,10,6,5.5,5.5,p);E(0,11,11,5,3,4,p);R(14,18,z=>E(0,13,z,3,2,0,z==18?d:p));
M(s=>{F(s,13,18,s,14,18,"brown_terracotta");F(s*2,16,14,s*3,17,15,WH);F(s*2,16,15,s*2,17,15,BK);F(s*2,18,14,s*3,18,14,p);S(s*5,13,13,d);S(s*3,10,14,"pink_terracotta");
R(0,4,i=>{const w=2-i*.5,x=s*(4+i*.5),z=10+floor(i*i/7);F(x-w,18+i,z-1,x+w,18+i,z,p);if(i>0&&i<4)S(x,18+i,z,d);});});F(-2,10,15,2,10,15,"pink_terracotta");
F(0,14,-14,0,14,-13,d);R(0,8,t=>S(sin(t)*1.8,15.8-cos(t)*1.8,-14-t*.5,d),.12);
F(-15,1,-19,15,2,-19,"oak_fence");F(-15,1,-19,-15,2,10,"oak_fence");F(-13,1,-17,-10,2,-15,"hay_block");F(-13,3,-17,-12,3,-16,"hay_block");
W(8,1,15,13,2,19,"spruce_planks");F(9,1,16,12,2,18,mix("pumpkin","melon","hay_block"));
R(0,24,i=>S((i%2?1:-1)*(11+random()*3),1,-13+random()*25,mix("short_grass","short_grass","dandelion","oxeye_daisy")));
//// yellow-excavator partly-wrong
const b=cc("blue");M(s=>R(4,6,z=>{F(-7,0,s*z,7,4,s*z,BK);M(t=>DZ(t*7,2,s*z,2,BK));if(z==6)R(-7,7,x=>DZ(x,2,s*6,1,LG),3.5);}));
F(-5,2,-3,5,3,3,GY);C(0,4,0,3,5,GY);F(-9,6,-5,5,9,5,b);F(-10,6,-4,-9,9,4,GY);M(s=>F(-7,8,s*5,-3,8,s*5,"iron_bars"));
F(-1,10,0,5,15,5,b);F(0,10,0,4,14,5,"glass");F(0,10,1,5,14,4,"glass");F(0,10,1,4,14,4,"air");S(1,10,2,st("blackstone","west"));S(2,16,2,"shroomlight");F(-6,10,3,-6,14,3,"polished_blackstone_wall");
R(-3,-2,z=>{L(4,9,z,13,22,z,b,1);L(13,22,z,23,23,z,b,.8);});L(6,8,-2,11,17,-2,"iron_block");F(23,11,-2,23,22,-2,"chain");E(23,8,-2,3,3,3,"coal_block");
//// gateway-arch excellent
const k=2.6,H=62,X=30,f=x=>H*(1-(Math.cosh(k*x/X)-1)/(Math.cosh(k)-1));
R(-X-.4,X+.4,x=>{const y=f(x),m=(f(x+.01)-f(x-.01))/.02,n=hypot(1,m),w=3.1-1.7*max(0,y)/H;
R(-w,w*.7,u=>{const h=(u+w)/1.7,a=x-m/n*u,b=y+u/n;if(b>-.5)F(a,b,-h,a,b,h,(p,q)=>q%7==3?"smooth_stone":"iron_block");},.35);},.04);
R(-4,4,x=>M(s=>S(x,62,s,"gray_stained_glass")),2);S(0,64,0,"redstone_lamp");
M(s=>{C(s*30,0,0,6,0,(x,y,z)=>hypot(x-s*30,z)>3.5?"smooth_stone_slab":"iron_block");
R(0,3,i=>{T(s*(38-i),0,(i-1.5)*9,4,"oak",2.4);});R(9,23,x=>{F(s*x,0,5,s*x,2,5,"andesite_wall");S(s*x,3,5,"lantern");},14);});
F(-24,0,-1,24,0,1,"light_gray_carpet");F(-2,0,2,2,0,12,"light_gray_carpet");
//// gingerbread-house tiny
F(-4,0,-4,4,0,4,"snow_block");W(-2,1,-2,2,3,2,"terracotta");GZ(-3,3,-3,3,3,"quartz");M(s=>{F(-1,4,s*2,1,4,s*2,"terracotta");S(0,5,s*2,"terracotta");S(0,4,s*2,cc("lime"));
M(t=>S(s*2,4,t,cc(t==s?"magenta":"yellow")));S(s*2,2,0,"pink_stained_glass");F(s*2,1,-3,s*2,3,-3,(x,y)=>y%2?RD:WH);});
R(-2,2,z=>S(0,6,z,cc(["red","lime","light_blue"][z/2+1])),2);D(0,1,-2,"dark_oak","south");S(3,1,-4,"cake");
//// frame-ski busy
F(-9,0,0,9,1,16,mix("cobblestone","stone_bricks"));
R(0,9,i=>{F(-10+i,2+i*2,-1,-10+i,2+i*2,17,st("dark_oak","west"));F(11-i,2+i*2,1,11-i,3+i*2,19,"spruce_planks");F(-10+i,4+i*2,0,-10+i,4+i*2,15,()=>random()<.5&&"snow_block");});
R(2,13,y=>{F(-9+y*.4,y,16,9-y*.4,y,16,y%4?"light_blue_stained_glass":"oak_log");});F(-8,2,0,8,9,0,"birch_planks");F(-7,22,8,8,22,8,"spruce_log[axis=x]");
F(-11,9,18,6,9,21,"oak_slab");F(-11,11,21,6,11,21,"oak_fence");D(2,3,17,"spruce","north");F(-8,9,4,-7,24,5,"bricks");S(-6,26,4,"campfire");
FIR(10,3,14,12);FIR(-15,0,5,10);R(0,3,i=>F(-6+i*2,2,23,-6+i*2,5,23,i<2?"red_wool":"blue_wool"));R(0,25,i=>S(random()*34-17,random()*5,random()*28-3,mix("snow_block","packed_ice","lantern")));
//// panda-eating plain
F(-9,0,-8,9,0,10,"grass_block");const w="white_wool",b="black_wool";E(0,5,0,4,4,4,w);F(-4,7,-2,4,8,2,b);F(-3,9,-2,3,14,3,w);
M(s=>{F(s*2,1,2,s*4,3,7,b);F(s*4,6,0,s*5,8,4,b);F(s,6,5,s*4,7,6,b);F(s*2,15,0,s*3,16,0,b);F(s,12,3,s*2,13,3,b);});F(-1,10,4,1,11,4,w);S(0,11,5,b);
F(0,3,5,0,10,5,cc("lime"));S(1,9,6,lv("jungle"));[[-7,-5],[7,-4],[6,-6]].forEach(([x,z])=>F(x,1,z,x,11,z,"bamboo[age=1]"));
//// lorry-long excellent
F(-10,0,-33,14,0,29,(x,y,z)=>x==7&&(z+40)%8<4||x==-7?WH:x<-8?"grass_block":GY);
F(-2,3,-28,2,4,-13,BK);F(-4,6,-16,4,16,25,WH);F(-3,7,-15,3,15,24,"air");F(-2,4,-13,2,5,24,BK);C(0,5,-14,2,5,"polished_deepslate");
W(-4,6,-16,4,6,25,LG);W(-4,16,-16,4,16,25,"iron_block");Q((a,b)=>F(a*4,6,b>0?25:-16,a*4,16,b>0?25:-16,"iron_block"));
F(-4,3,-29,4,13,-21,RD);F(-3,8,-28,3,12,-22,"air");F(-3,9,-29,3,12,-29,"light_blue_stained_glass");F(-4,13,-30,4,13,-30,"polished_blackstone_slab");
R(0,2,i=>{F(-3,14+i,-26+i*2,3,14+i,-21,RD);F(-3,14+i,-27+i*2,3,14+i,-27+i*2,"red_nether_brick_slab");});
F(-2,4,-29,2,7,-29,(x,y)=>y%2?"iron_block":BK);F(-4,2,-30,4,3,-29,LG);F(-1,2,-30,1,2,-30,WH);R(-3,3,x=>S(x,14,-29,"orange_candle[lit=true]"),2);
M(s=>{[-25,-15,-10,11,16,21].forEach(z=>{R(3,4,x=>DX(s*x,3,z,2,"coal_block"));DX(s*4,3,z,.9,"iron_block");S(s*5,3,z,`stone_button[facing=${s>0?"east":"west"}]`);});
F(s*4,9,-28,s*4,12,-25,"light_blue_stained_glass");F(s*4,7,-28,s*4,7,-21,WH);F(s*3,4,-29,s*4,4,-29,"sea_lantern");S(s*5,12,-29,"iron_bars");F(s*6,10,-29,s*6,12,-29,BK);
S(s*2,8,-25,st("blackstone","south"));F(s*3,2,-21,s*4,3,-18,"iron_block");F(s*3,4,-20,s*3,17,-20,"diorite_wall");F(s*3,1,-5,s*3,5,-5,"andesite_wall");
F(s*4,4,-3,s*4,4,7,"smooth_stone_slab");[-3,2,7].forEach(z=>S(s*4,5,z,"iron_bars"));R(-12,22,z=>S(s*4,6,z,cc("orange")),6);F(s*4,8,-15,s*4,8,24,RD);
F(s*2,7,26,s*2,15,26,"chain");F(s*3,4,25,s*4,4,25,"redstone_block");F(s*3,2,24,s*4,5,24,BK);});F(0,7,25,0,15,25,LG);F(-4,3,25,4,3,25,x=>x%2?YL:RD);F(-2,11,-18,2,14,-17,LG);
//// little-wooden crude
Q((a,b)=>F(a*2,0,b*2,a*2,7,b*2,"jungle_log"));F(-2,8,-2,3,9,2,"oak_planks");S(0,10,0,"cobblestone");F(-2,0,-2,2,0,2,"dirt");
//// flying-saucer excellent
const Y=27;
R(-21,21,x=>R(-21,21,z=>{const d=hypot(x,z);if(d>20.4)return;const h=(20.4-d)*.27,a=atan2(z,x);
F(x,Y-h*.7,z,x,Y,z,floor(d)%5==1?GY:LG);F(x,Y,z,x,Y+h,z,d>19?GY:floor(d)==13?"cyan_concrete":abs(sin(a*6))*d<3&&d>9?"smooth_stone":"iron_block");}));
A(24,(c,s,i)=>S(c*20.4,Y,s*20.4,i%2?"sea_lantern":"ochre_froglight"));A(12,(c,s,i)=>E(c*16,Y+1.5,s*16,1,1,1,i%2?"shroomlight":"verdant_froglight"));
C(0,Y+3,0,8.5,Y+4,GY);C(0,Y+4,0,8.5,Y+4,"sea_lantern",7.5);E(0,Y+5,0,7,7,7,(x,y,z)=>y>Y+4&&hypot(x,y-Y-5,z)>6.1&&"light_blue_stained_glass");
F(0,Y+5,0,0,Y+7,0,cc("lime"));F(-2,Y+6,0,2,Y+6,0,cc("lime"));F(-1,Y+8,-1,1,Y+10,1,cc("lime"));M(s=>S(s,Y+9,1,BK));F(-2,Y+5,3,2,Y+5,3,"observer");
F(0,Y+13,0,0,Y+15,0,"end_rod");S(0,Y+16,0,"redstone_block");C(0,Y-4,0,5,Y-3,"polished_deepslate");C(0,Y-5,0,3,Y-4,"verdant_froglight");
A(3,(c,s)=>E(c*11,Y-2,s*11,2,2,2,(x,y)=>y<Y-3?"sea_lantern":GY));
R(0,Y-6,y=>{const r=3+(Y-6-y)*.3;C(0,y,0,r,y,y%6==3?"yellow_stained_glass":"lime_stained_glass",r-1.1);});C(0,0,0,8,0,"verdant_froglight");
F(-2,9,0,1,10,1,mix("white_wool","white_wool","black_wool"));F(2,10,0,2,11,1,"black_wool");F(3,10,0,3,10,1,"pink_wool");[-2,1].forEach(x=>F(x,7,0,x,8,1,"birch_fence"));
//// washington-monument good
F(-15,0,-14,15,0,62,"grass_block");C(0,0,0,11,0,"smooth_stone");F(-5,1,-5,5,1,5,"smooth_quartz_slab");
R(1,50,y=>{const w=y<27?3:2;F(-w,y,-w,w,y,w,y<17?"calcite":"smooth_quartz");});HP(-3,27,-3,3,3,"smooth_quartz",1);
HP(-2,51,-2,2,2,"smooth_quartz",1);F(-1,51,-1,1,53,1,"smooth_quartz");HP(-1,54,-1,1,1,"smooth_quartz",1);F(0,54,0,0,55,0,"smooth_quartz");S(0,56,0,"diorite_wall");
A(4,(c,s)=>S(c*2,49,s*2,"gray_stained_glass"));F(0,2,3,0,3,3,BK);
A(10,(c,s)=>{F(c*10,1,s*10,c*10,6,s*10,"iron_bars");S(c*10+1,6,s*10,"blue_wool");S(c*10+2,6,s*10,"red_wool");F(c*10+1,5,s*10,c*10+2,5,s*10,"white_wool");});
F(-8,0,12,8,0,61,"smooth_stone");F(-5,0,15,5,0,58,"water");W(-6,1,14,6,1,59,"smooth_quartz_slab");M(s=>R(17,58,z=>T(s*12,1,z,4,"oak",2.5),8));
//// hot-air crude
["red","yellow","green","blue"].forEach((c,i)=>F(-3,10+i*2,-3,3,11+i*2,3,c+"_wool"));F(0,3,0,0,9,0,"oak_log");F(-3,0,-2,2,2,2,"cobblestone");
//// pink-flamingo excellent
const p="pink_wool",d=cc("pink"),l="pink_terracotta";
F(0,0,0,0,20,0,l);E(0,10,0,1,1,.6,l);[-2,0,2].forEach(z=>L(0,0,0,-4,0,z,l));F(-3,0,-1,-1,0,1,d);
L(1,20,2,8,14,2,l);L(1,19,2,7,14,2,l);E(8,14,2,.8,.8,.6,l);L(8,14,2,-2,12,2,l);L(-2,12,2,-3,9,2,l);F(-3,9,1,-3,10,3,d);L(0,19,0,1,22,0,p,1,2);
E(1,24,0,8,4.6,4.2,(x,y)=>y<22?"cherry_planks":p);L(7,24,0,15,21,0,p,3,.3);
M(s=>{E(2,25,s*3.4,6,3,1.6,(x,y)=>(x+y*2+40)%5==0?"cherry_planks":d);R(0,3,i=>{L(4,27-i*1.3,s*(3+i*.5),13-i,25-i*1.4,s*3,i%2?d:"magenta_wool");S(14-i,24-i*1.1,s*3,BK);});});
const n=[[-5,24],[-9,26],[-10,29],[-9,32],[-6,35],[-4,38],[-4,41],[-6,44],[-9,44]];
R(0,7,i=>L(...n[i],0,...n[i+1],0,p,i?1.2:2.4,i?1.2:1.4));E(-10,44,0,2.6,2,1.8,p);
M(s=>{S(-11,45,s*2,BK);S(-10,45,s*2,YL);F(-11,45,s,-10,45,s,p);});L(-13,44,0,-15,42,0,WH,1);F(-16,40,0,-15,42,0,BK);F(-16,41,-1,-15,41,1,BK);F(-15,38,0,-15,39,0,BK);
