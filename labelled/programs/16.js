const {abs,sin,cos,PI,hypot,floor,ceil,round,min,max,sqrt,atan2,random}=Math;
const S=(x,y,z,b)=>{if(b)safeSetBlock(round(x),round(y),round(z),b);};
const N=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i);};
const V=(a,b,c,d,e,g,f)=>N(min(a,d),max(a,d),x=>N(min(b,e),max(b,e),y=>N(min(c,g),max(c,g),z=>S(x,y,z,typeof f=="function"?f(x,y,z):f))));
const F=(a,b,c,d,e,g,m)=>typeof m=="function"?V(a,b,c,d,e,g,m):safeFill(min(a,d),min(b,e),min(c,g),max(a,d),max(b,e),max(c,g),m);
const P=(...a)=>a[floor(random()*a.length)], X=(...a)=>()=>P(...a), R=(a,b)=>a+floor(random()*(b-a+1));
const Q=(m,x,y,z)=>typeof m=="function"?m(x,y,z):m, M=f=>{f(1);f(-1);}, M4=f=>M(a=>M(b=>f(a,b))), c=n=>n+"_concrete";
const E=(x,y,z,a,b,d,m)=>V(floor(x-a),floor(y-b),floor(z-d),ceil(x+a),ceil(y+b),ceil(z+d),
 (i,j,k)=>hypot((i-x)/(a+.3),(j-y)/(b+.3),(k-z)/(d+.3))<=1&&Q(m,i,j,k));
const DM=(x,y,z,a,b,d,m)=>E(x,y,z,a,b,d,(i,j,k)=>j>=y&&Q(m,i,j,k));
const C=(x,y,z,r,Y,m,n=-1)=>V(floor(x-r),y,floor(z-r),ceil(x+r),Y,ceil(z+r),(i,j,k)=>{let d=hypot(i-x,k-z);return d<=r+.4&&d>n&&Q(m,i,j,k);});
const CZ=(x,y,z,r,Z,m,n=-1)=>V(floor(x-r),floor(y-r),z,ceil(x+r),ceil(y+r),Z,(i,j,k)=>{let d=hypot(i-x,j-y);return d<=r+.4&&d>n&&Q(m,i,j,k);});
const CX=(x,y,z,r,U,m,n=-1)=>V(x,floor(y-r),floor(z-r),U,ceil(y+r),ceil(z+r),(i,j,k)=>{let d=hypot(k-z,j-y);return d<=r+.4&&d>n&&Q(m,i,j,k);});
const K=(x,y,z,r,h,m)=>N(0,h,i=>C(x,y+i,z,r*(1-i/h),y+i,m));
const L=(a,b,d,e,f,g,m,r=0,q=r)=>{let n=ceil(max(abs(e-a),abs(f-b),abs(g-d),1)*2);N(0,n,i=>{let t=i/n,x=a+(e-a)*t,y=b+(f-b)*t,z=d+(g-d)*t,s=r+(q-r)*t;
 S(x,y,z,Q(m,round(x),round(y),round(z)));if(s>.4)E(x,y,z,s,s,s,m);});};
const W=(a,b,d,e,f,g,m)=>{F(a,b,d,e,f,d,m);F(a,b,g,e,f,g,m);F(a,b,d,a,f,g,m);F(e,b,d,e,f,g,m);};
const st=(m,f,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[f]},half=${t?"top":"bottom"}]`;
const GX=(a,d,e,g,y,m,w)=>{for(;d<=g;d++,g--,y++){if(d==g){F(a,y,d,e,y,d,m+"_slab");break;}
 F(a,y,d,e,y,d,st(m,"s"));F(a,y,g,e,y,g,st(m,"n"));if(w&&g-d>1)for(let x of[a+1,e-1])F(x,y,d+1,x,y,g-1,w);}};
const GZ=(a,d,e,g,y,m,w)=>{for(;a<=e;a++,e--,y++){if(a==e){F(a,y,d,a,y,g,m+"_slab");break;}
 F(a,y,d,a,y,g,st(m,"e"));F(e,y,d,e,y,g,st(m,"w"));if(w&&e-a>1)for(let z of[d+1,g-1])F(a+1,y,z,e-1,y,z,w);}};
const H=(a,d,e,g,y,m,n=99)=>{for(;a<=e&&d<=g&&n-->0;a++,e--,d++,g--,y++){if(a==e||d==g){F(a,y,d,e,y,g,m+"_slab");break;}
 F(a,y,d,a,y,g,st(m,"e"));F(e,y,d,e,y,g,st(m,"w"));F(a,y,d,e,y,d,st(m,"s"));F(a,y,g,e,y,g,st(m,"n"));}};
const D=(x,y,z,f="south",m="spruce")=>{S(x,y,z,`${m}_door[facing=${f},half=lower]`);S(x,y+1,z,`${m}_door[facing=${f},half=upper]`);};
const T=(x,y,z,h,r,m="oak")=>{E(x,y+h,z,r,r*.7,r,m+"_leaves");E(x+1,y+h+1,z-1,r-1,r*.6,r-1,m+"_leaves");F(x,y,z,x,y+h,z,m+"_log");};
const WH=c("white"),BK=c("black"),RD=c("red"),YE=c("yellow"),GY=c("gray"),LG=c("light_gray"),BL=c("blue"),OR=c("orange"),A="air",GR="grass_block";
const HL="lantern[hanging=true]",SB="stone_bricks",IR="iron_block",GO="gold_block",SQ="smooth_quartz",DO="dark_oak_planks",SP="spruce_planks";
//// tulip-field good
F(0,0,0,32,0,25,GR);
["red","yellow","white","magenta"].forEach((k,i)=>{let x=1+i*8;F(x,0,1,x+6,0,24,"coarse_dirt");if(i<3)F(x+7,0,0,x+7,0,25,i==1?"water":"dirt_path");
 for(let u of[x+1,x+5])N(3,23,z=>{let h=R(3,4);F(u,1,z,u,h,z,c("green"));S(u,1,z+1,"azalea_leaves");S(u,2,z-1,c("lime"));S(u,h+1,z,c(k));
 M(s=>{F(u+s,h+1,z,u+s,h+2,z,c(k));F(u,h+1,z+s,u,h+2,z+s,c(k));});},4);
 F(x+3,1,1,x+3,1,24,["red","orange","white","pink"][i]+"_tulip");});
W(-1,0,-1,33,0,26,GR);W(-1,1,-1,33,1,26,"oak_fence");F(7,1,26,9,1,26,A);F(15,1,12,17,1,13,"oak_slab");
for(let x of[6,10]){S(x,2,26,"oak_fence");S(x,3,26,"lantern");}
//// clownfish excellent
const band=(x,y)=>{let u=x+.035*(y-13)**2,d=min(abs(u+9)-1.2,abs(x-1+2*Math.exp(-((y-13)**2)/9))-1.6,abs(x-13)-.8);return d<=0?WH:d<1?BK:y<9?"orange_wool":OR;};
const hh=x=>x<-3?9*sqrt(max(0,1-((x+3)/15.5)**2)):3+6*cos((x+3)/19*PI/2)**1.3;
N(-9,13,x=>{let t=round(13+hh(x)+(x<2?3.5*sin((x+10)/12*PI):5*sin((x-1)/13*PI)));F(x,13,0,x,t,0,band(x,20)==WH?WH:OR);S(x,t,0,BK);});
E(8,6,0,4,4,0,(x,y)=>hypot(x-8,y-6)>3.2?BK:OR);
E(20,13,0,6,7,0,(x,y)=>x>17&&hypot((x-20)/6,(y-13)/7)>.83?BK:OR);
V(-18,3,-6,16,23,6,(x,y,z)=>hypot((y-13)/(hh(x)+.3),z/(hh(x)*.56+.3))<=1&&band(x,y));
M(s=>{V(-5,7,5*s,2,15,10*s,(x,y,z)=>{let d=hypot((x+2)/4.2,(y-11)/3.2);return d<=1&&abs(abs(z)-(5+(x+5)*.5))<.8&&(d>.72&&x>-2?BK:OR);});
 L(-5,6,2*s,-2,1,3*s,OR,1.2);L(-3,0,3*s,0,2,3*s,BK,.6);
 CZ(-14,15,2*s,1,3*s,YE);F(-14,15,3*s,-13,16,4*s,BK);S(-14,16,4*s,WH);});
F(-18,12,-2,-17,12,2,A);F(-16,12,-2,-16,12,2,"red_terracotta");F(-18,11,-1,-17,11,1,OR);
//// building-site excellent
F(0,0,0,38,0,30,X("coarse_dirt","coarse_dirt","gravel","packed_mud"));
N(0,3,f=>{let y=1+f*5,e=f==3?14:20;F(4,y,6,e,y,18,"smooth_stone");N(4,e,x=>N(6,18,z=>{F(x,y+1,z,x,y+(f==3?3:4),z,LG);if(f==3)F(x,y+4,z,x,y+5,z,"iron_bars");},6),f==3?5:8);
 if(f<2){W(4,y+1,6,20,y+4,18,(x,j,z)=>(f==0||j-y<(24-x)/4)&&"bricks");for(let x of[6,9,14,17])for(let z of[6,18])F(x,y+2,z,x+1,y+3,z,f?A:"glass_pane");}});
F(14,16,6,20,16,6,"red_terracotta");F(14,16,18,20,16,18,"red_terracotta");F(20,16,6,20,16,18,"red_terracotta");
N(3,21,x=>F(x,1,20,x,17,20,"scaffolding"),6);N(6,18,z=>F(2,1,z,2,17,z,"scaffolding"),6);
N(5,15,y=>{F(2,y,19,21,y,20,"oak_slab[type=top]");F(2,y,6,3,y,19,"oak_slab[type=top]");F(2,y+1,20,21,y+1,20,"oak_fence");},5);
F(27,1,7,33,2,13,LG);M4((a,b)=>F(30+a,3,10+b,30+a,32,10+b,YE));N(4,32,y=>W(29,y,9,31,y,11,YE),4);F(30,3,10,30,32,10,"iron_bars");
M(s=>F(4,33,10+s,41,33,10+s,YE));F(6,35,10,31,35,10,YE);N(5,40,x=>{F(x,33,9,x,33,11,YE);if(x<31)S(x,34,10,YE);},2);
F(30,33,10,30,41,10,YE);S(30,42,10,"redstone_block");L(30,41,10,12,36,10,GY);L(30,41,10,40,34,10,GY);F(38,30,9,41,32,11,"stone");
F(27,29,12,30,32,14,WH);F(27,30,13,29,31,14,"light_blue_stained_glass");F(17,25,10,17,32,10,"chain");F(13,24,10,21,24,10,RD);
F(28,1,23,36,4,27,BL);F(28,5,23,36,5,27,"smooth_stone_slab");D(30,1,27,"north","iron");F(32,2,27,34,3,27,"glass");
K(25,1,18,3,3,"sand");K(34,1,18,2,3,"gravel");for(let x of[4,9]){F(x,1,24,x+2,1,26,"oak_planks");F(x,2,24,x+2,3,26,"bricks");}
F(14,1,24,21,1,26,"oak_log[axis=x]");F(14,2,25,21,2,25,"oak_log[axis=x]");W(0,1,0,38,1,30,(x,y,z)=>(x+z)%4<2?OR:WH);F(22,1,30,27,1,30,A);
//// wizard-tower excellent
C(0,-1,0,13,-1,"dirt");C(0,0,0,13,0,GR);const m=X(SB,SB,SB,"mossy_stone_bricks","cracked_stone_bricks");
C(0,1,0,6,3,X("cobblestone","mossy_cobblestone"));C(0,1,0,5,22,m);C(0,2,0,4,21,A);for(let y of[9,16])C(0,y,0,5.5,y,"deepslate_bricks");
C(0,21,0,6,21,"deepslate_bricks");C(0,22,0,8,22,DO);C(0,23,0,8,23,"dark_oak_fence",7.1);C(0,23,0,6,29,"calcite",5.2);
N(0,7,i=>{let a=(i+.5)*PI/4,x=round(6*cos(a)),z=round(6*sin(a));F(x,20,z,x,29,z,"dark_oak_log");});
for(let[a,b]of[[1,0],[-1,0],[0,1],[0,-1]]){F(6*a-b,25,6*b-a,6*a+b,27,6*b+a,"magenta_stained_glass");S(8*a,29,8*b,"soul_lantern[hanging=true]");
 for(let y of[6,12,18])F(5*a,y,5*b,5*a,y+1,5*b,"yellow_stained_glass");}
N(0,19,i=>C(i>11?(i-11)**2/25:0,30+i,0,8*(1-i/20)**1.45,30+i,i?X(c("purple"),c("purple"),"purple_wool"):"purpur_block"));S(3,50,0,GO);S(3,51,0,"end_rod");
N(0,3,i=>C(-7,9+i,0,i*.7,9+i,SB));C(-7,13,0,2,17,m);F(-9,14,0,-9,15,0,"yellow_stained_glass");K(-8,18,0,3,7,c("purple"));
F(-2,1,5,2,4,7,SB);F(-1,2,6,1,4,7,A);F(0,2,4,0,3,5,A);D(0,2,5,"north","dark_oak");GZ(-3,5,3,8,5,"purpur",DO);F(-1,1,8,1,1,8,st("stone_brick","n"));
F(-1,0,9,1,0,13,"gravel");M(s=>{F(3*s,1,10,3*s,2,10,"cobblestone_wall");S(3*s,3,10,"soul_lantern");});
S(0,23,0,"enchanting_table");F(-2,23,-4,2,24,-4,"bookshelf");S(3,23,1,"brewing_stand");T(9,1,-4,5,3,"cherry");
N(0,32,i=>S(5.8*cos(i/9+2.6),2+i*.5,5.8*sin(i/9+2.6),"azalea_leaves"));N(0,9,i=>S(R(5,9),1,R(3,8),P("allium","fern","amethyst_cluster")));
//// phoenix-rising plain
K(0,0,0,6,8,OR);N(0,6,i=>K(round(6*cos(i*.9)),0,round(6*sin(i*.9)),2,5+i%3*2,i%2?YE:RD));
L(0,7,0,0,14,0,YE,1);E(0,19,0,3,6,2,RD);L(0,24,0,0,28,1,RD,1);E(0,29,1,2,2,2,RD);F(0,29,4,0,29,5,YE);F(0,32,-1,0,33,0,OR);
M(s=>{S(2*s,30,2,BK);N(3,18,x=>{let t=round(20+x*.7),b=round(14+x*.85)-x%2;F(s*x,b,0,s*x,t,0,OR);F(s*x,t-2,0,s*x,t,0,RD);});L(0,14,0,4*s,9,-1,RD);});
//// sea-turtle ordinary
F(-14,0,-13,15,0,13,"sand");E(0,2,0,7,1,5,"yellow_terracotta");
DM(0,3,0,8,4,6,(x,y,z)=>(floor(x/3)+floor(z/3))%2?c("green"):c("brown"));
F(7,2,-1,10,3,1,c("lime"));E(11,3,0,2,2,2,c("lime"));
M(s=>{F(3,1,5*s,6,1,9*s,c("lime"));F(1,1,9*s,4,1,11*s,c("lime"));F(-8,1,4*s,-5,1,7*s,c("lime"));S(12,4,2*s,BK);});
F(-10,2,0,-8,2,0,c("lime"));S(-11,1,9,"turtle_egg");S(-12,1,8,"turtle_egg");S(11,1,-9,"brain_coral_block");
//// penguin plain
E(0,8,0,5,7,4,(x,y,z)=>z<-1&&abs(x)<4&&y<13?WH:BK);E(0,16,0,3,3,3,BK);F(0,15,-5,0,15,-3,OR);
M(s=>{S(s,17,-3,WH);F(s,0,-4,3*s,0,0,OR);F(s,1,-1,2*s,2,0,BK);L(5*s,11,0,7*s,5,0,BK,.8);});
//// owl-branch good
const f=X("brown_wool","brown_wool","brown_terracotta");
L(-13,4,0,-12,25,0,"oak_wood",2,1.4);C(-13,0,0,3,4,"oak_wood");L(-12,7,0,13,8,0,"oak_wood",1.3,.8);L(9,8,0,14,13,0,"oak_wood",.7);
E(14,14,0,3,2,3,"oak_leaves");E(-12,27,0,6,3,5,"oak_leaves");
E(0,16,0,5,6,4,(x,y,z)=>z>1&&abs(x)<4?((x+y*2)%4?"birch_planks":SP):f());E(0,24,0,5,4,4,f);F(-1,6,-4,1,12,-3,DO);
M(s=>{E(5*s,15,-1,1,5,3,DO);CZ(3*s,24,3,2,4,"white_wool");CZ(3*s,24,4,1,4,YE);S(3*s,24,4,BK);L(3*s,27,1,5*s,30,1,DO,.7);
 F(2*s,9,0,2*s,10,2,YE);S(2*s,8,2,YE);});F(0,22,4,0,23,5,OR);
//// himeji-castle crude
F(-10,0,-10,10,0,10,GR);F(-6,1,-6,6,2,6,"cobblestone");F(-4,3,-4,4,9,4,"white_wool");F(-5,10,-5,5,10,5,"black_wool");
F(-2,11,-2,2,17,2,"white_wool");F(-3,18,-3,3,18,3,"black_wool");F(0,19,0,0,21,0,GO);F(0,3,4,0,5,4,"oak_planks");M(s=>S(2*s,7,4,"glass"));
//// modern-villa crude
F(0,0,0,8,7,6,IR);F(1,4,6,3,4,6,"blue_wool");F(6,0,6,6,2,6,"oak_planks");F(0,8,0,8,8,6,"cobblestone");
F(11,0,2,15,1,6,"stone");F(12,1,3,14,1,5,"water");
//// rope-bridge wrong
N(0,17,y=>C(0,y,0,6-y*.14,y,y<4?X("cobblestone",SB):y==11?SP:"white_terracotta"));C(0,5,0,7,5,SP,4);C(0,6,0,7,6,"spruce_fence",6.2);
K(0,18,0,5,6,DO);F(0,17,3,0,17,7,"dark_oak_log[axis=z]");
for(let[a,b]of[[1,0],[0,1],[-1,0],[0,-1]]){N(3,12,i=>N(1,3,j=>S(a*i-b*j,17+b*i+a*j,8,j==3?"spruce_fence":"white_wool")));L(0,17,8,a*12,17+b*12,8,"spruce_wood");}
F(0,0,4,0,1,6,A);D(0,0,6,"north");M(s=>{F(5*s,8,0,5*s,9,0,"glass");F(4*s,13,0,4*s,14,0,"glass");});F(6,0,4,8,0,5,"hay_block");S(7,1,4,"hay_block");S(-5,0,6,"barrel");
//// laptop-computer good
F(-4,0,-8,32,0,23,"oak_planks");F(0,1,0,26,1,18,LG);F(1,1,2,25,1,11,GY);
N(2,24,x=>N(3,7,z=>S(x,2,z,"polished_blackstone_slab"),2),2);N(2,24,x=>S(x,2,9,"polished_blackstone_slab"),2);F(8,2,9,18,2,9,"polished_blackstone_slab");
F(9,1,13,17,1,17,WH);F(2,2,0,24,2,0,GY);
N(0,17,j=>{let z=-floor(j/5);F(0,2+j,z-1,26,2+j,z-1,LG);V(0,2+j,z,26,2+j,z,x=>{
 if(x<1||x>25||j<1||j>16)return BK;if(j==1)return x==2?c("lime"):GY;if(x>11&&x<23&&j>6&&j<15)return j==14?(x==22?RD:BL):j%2==0&&x>12&&x<20?LG:WH;
 if(x==3&&j>7&&j%3==0)return YE;return j<5+2*sin(x/4)?c("lime"):c("light_blue");});});
E(30,1,13,1,1,2,(x,y)=>y>0&&WH);S(30,2,12,GY);
//// police-car excellent
F(-20,0,-11,20,0,11,GY);N(-19,16,x=>F(x,0,9,x+3,0,9,YE),7);F(-20,0,-13,20,1,-11,"smooth_stone");
V(-15,2,-6,15,7,6,(x,y,z)=>!(abs(x)==15&&abs(z)==6)&&!(y==7&&(abs(x)>13))&&(x>-7&&x<6&&y>2?WH:BK));
N(8,11,y=>{let a=-10+y-8,b=6-(y-8);F(a,y,-5,b,y,5,"light_blue_stained_glass");M(s=>{S(a,y,5*s,WH);S(b,y,5*s,WH);S(-2,y,5*s,WH);});});F(-7,12,-5,3,12,5,"smooth_quartz_slab");
F(-6,12,-4,2,12,4,WH);F(-3,13,-4,-1,13,4,"polished_blackstone");F(-3,14,-4,-1,14,-1,RD);F(-3,14,1,-1,14,4,BL);F(-3,14,0,-1,14,0,"sea_lantern");
M(s=>{for(let x of[-10,10]){CZ(x,3,5*s,3.4,6*s,(i,y)=>y>0&&A);CZ(x,3,5*s,2.4,7*s,(i,y)=>y>0&&"coal_block");CZ(x,3,7*s,1.2,7*s,IR);S(x,3,7*s,GY);}
 F(-6,4,6*s,5,4,6*s,BL);CZ(1,5,6*s,1,6*s,GO);S(-4,6,6*s,GY);S(5,8,6*s,BK);S(5,8,7*s,BK);
 F(15,5,3*s,15,5,4*s,"sea_lantern");S(15,5,5*s,OR);F(-15,5,3*s,-15,6,5*s,"redstone_block");F(17,2,2*s,17,6,2*s,"polished_blackstone_wall");
 F(0,8,2*s,0,9,3*s,GY);F(16*s,2,-5,16*s,3,5,LG);});
F(15,4,-2,15,5,2,"iron_bars");F(17,5,-2,17,5,2,"polished_blackstone_wall");F(-16,4,-1,-16,4,1,WH);F(-13,8,3,-13,11,3,"iron_bars");F(8,7,-2,13,7,2,WH);
//// desk-lamp wrong
F(-17,0,-13,17,0,17,"birch_planks");C(0,1,0,5,1,WH);
E(0,8,0,8,7,8,(x,y,z)=>y==8||y==11?BL:(y==9||y==10)&&(x+z)%3==0?c("light_blue"):WH);C(0,15,0,4,15,GO);DM(0,16,0,3,1,3,BL);E(0,18,0,1,1,1,GO);
L(7,6,0,11,8,0,WH,2,1.5);L(11,8,0,14,14,0,WH,1.5,.8);S(14,15,0,BK);CZ(-9,9,0,5,1,(x)=>x<-6&&BL,3.6);
M(s=>{C(8*s,1,12,4,1,BL);C(8*s,2,12,2,4,WH);C(8*s,4,12,1,4,c("brown"));CZ(11*s,3,12,1,12,GO,.5);});
//// chessboard-all excellent
F(-6,0,-6,60,0,60,"green_wool");F(-3,1,-3,58,2,58,DO);W(-1,2,-1,56,2,56,"stripped_birch_wood");
N(0,7,i=>N(0,7,j=>F(i*7,2,j*7,i*7+6,2,j*7+6,(i+j)%2?c("brown"):"smooth_sandstone")));
const pr={p:[2,1,0,0,1,1.2,1],r:[2,2,1.2,1.2,1.2,1.2,2,2],n:[2,2,1.2],b:[2,2,1,1,0,0,1.2,1,1.9,1.2,1,0],
 q:[2.4,2,1.2,1,1,1,1,1,2,1,1.2,2],k:[2.4,2,1.2,1.2,1,1,1,1,2,1,1.2,2,1]};
const piece=(t,i,j,m,d)=>{let x=i*7+3,z=j*7+3,y=3+pr[t].length;pr[t].forEach((r,k)=>C(x,3+k,z,r,3+k,m));
 if(t=="r")M4((a,b)=>{S(x+2*a,y,z+b,m);S(x+a,y,z+2*b,m);});
 if(t=="q"){M(a=>{S(x+2*a,y,z,GO);S(x,y,z+2*a,GO);});F(x,y,z,x,y+1,z,m);}
 if(t=="k"){F(x,y,z,x,y+3,z,GO);F(x-1,y+2,z,x+1,y+2,z,GO);}
 if(t=="b")S(x+1,12,z,A);
 if(t=="n"){F(x-1,6,z-d,x+1,11,z,m);F(x-1,10,z,x+1,11,z+2*d,m);F(x,9,z+2*d,x,10,z+3*d,m);F(x,7,z-2*d,x,11,z-2*d,m);M(a=>{S(x+a,12,z-d,m);S(x+a,11,z+d,GY);});}};
[..."rnbkqbnr"].forEach((t,i)=>{piece(t,i,0,SQ,1);piece("p",i,1,SQ,1);piece(t,i,7,BK,-1);piece("p",i,6,BK,-1);});
//// rialto-bridge plain
F(-22,0,-11,22,0,11,"water");M(s=>F(14*s,0,-11,22*s,1,11,SB));
N(-20,20,x=>{let t=9-floor(abs(x)/3),b=abs(x)<14?round(7*sqrt(1-(x/14)**2)):1;F(x,b,-5,x,t,5,"quartz_block");
 M(s=>{S(x,t+1,5*s,"diorite_wall");if(abs(x)<18){let h=abs(x)<3?7:4;F(x,t+1,2*s,x,t+h,3*s,"quartz_block");S(x,t+h+1,2*s,"stone_slab");S(x,t+h+1,3*s,"stone_slab");
 if(abs(x)%3!=2&&abs(x)>2)F(x,t+1,2*s,x,t+3,3*s,A);if(abs(x)<2)F(x,t+1,2*s,x,t+5,3*s,A);}});});GZ(-3,-4,3,4,17,"quartz","quartz_block");
//// golden-crown excellent
DM(0,2,0,10,10,10,"red_wool");C(0,0,0,13,1,(x,y,z)=>(x*3+z*5+y*2)%11?"white_wool":"black_wool",9);
V(-13,2,-13,13,19,13,(x,y,z)=>{let r=hypot(x,z),u=abs(((atan2(z,x)/PI*4+8.5)%1)-.5)*2,o=12+max(0,y-8)*.12;return r<o+.3&&r>o-1.5&&y<=17-u*10&&GO;});
C(0,2,0,12.7,2,"raw_gold_block",11);C(0,8,0,12.6,8,"raw_gold_block",11);
N(0,7,i=>{let a=i*PI/4,x=cos(a),z=sin(a),j=i%2?BL:"redstone_block",k=i%2?"redstone_block":"lapis_block";
 E(round(12*x),5,round(12*z),1.6,2,1.6,j);E(round(12.4*x),12,round(12.4*z),1,1,1,k);L(12*x,14,12*z,12.5*x,18,12.5*z,GO);E(round(12.5*x),19,round(12.5*z),1.2,1.2,1.2,GO);
 S(12.6*cos(a+PI/8),5,12.6*sin(a+PI/8),"diamond_block");});
F(0,12,0,0,14,0,GO);E(0,14,0,1,1,1,GO);
//// red-barn busy
F(-6,0,-6,32,0,26,GR);W(0,1,0,16,9,18,RD);for(let x of[0,16])for(let z of[0,19])F(x,1,z,x,11,z,WH);
N(0,8,i=>{F(i-1,11+i,-1,i-1,11+i,19,st("dark_oak","w"));F(18-i,10+i,2,18-i,10+i,22,st("dark_oak","e"));if(i<5)F(i+3,10+i,18,15-i,10+i,18,RD);});
F(5,1,18,11,6,18,A);L(6,1,20,13,7,20,WH);L(12,2,20,5,8,20,WH);F(-2,9,18,14,9,18,WH);N(3,15,z=>F(-1,5,z,-1,6,z+1,"glass"),5);
C(18,1,6,4,19,(x,y)=>y%4?IR:"copper_block",3);DM(21,22,6,4,3,4,GY);F(24,3,6,24,18,6,"ladder");F(7,22,8,9,24,10,WH);F(8,26,9,8,28,9,"lightning_rod");
N(0,30,i=>S(R(-5,31),R(1,3),R(19,25),P("hay_block","pumpkin","oak_fence","white_wool","barrel")));F(12,2,14,31,2,14,"oak_fence");T(2,1,2,11,3);
//// cement-mixer excellent
F(-18,3,-4,17,5,4,GY);F(-19,0,0,-19,0,0,A);
M(s=>{for(let x of[-13,-6,12]){CZ(x,3,4*s,3,6*s,BK);CZ(x,3,6*s,1.3,6*s,LG);S(x,3,7*s,IR);}F(-17,7,4*s,-2,7,6*s,OR);CX(0,4,5*s,1.2,6,IR);});
F(9,7,-5,18,15,5,OR);F(16,4,-5,18,7,5,OR);F(10,10,-4,17,14,4,A);F(18,11,-4,18,14,4,"light_blue_stained_glass");F(18,15,-5,18,15,5,st("acacia","w"));
F(19,3,-5,19,4,5,LG);F(18,5,-2,18,9,2,(x,y)=>y%2?BK:IR);F(9,9,-5,17,9,5,WH);
M(s=>{F(12,11,5*s,16,14,5*s,"light_blue_stained_glass");F(18,6,3*s,18,7,4*s,"sea_lantern");F(17,11,6*s,17,13,7*s,(x,y,z)=>(y==11||abs(z)==7)&&BK);S(13,16,3*s,"shroomlight");});
F(4,6,-2,6,12,2,GY);F(-15,6,-3,-13,13,3,GY);
V(-18,6,-7,4,23,7,(x,y,z)=>{let cy=12+(3-x)*.22,r=x>-1?6.2-(x+1)*.55:x>-8?6.2:6.2+(x+8)*.36,d=hypot(y-cy,z);
 if(d>r)return;if(x<-16&&d<r-1.2)return A;return sin(atan2(y-cy,z)*2+x*.5)>.35?RD:WH;});
N(0,3,i=>W(-21-(i>>1),16+i,-1-(i>>1),-19,16+i,1+(i>>1),LG));F(-19,5,-1,-18,15,1,GY);
N(0,6,i=>{F(-20-i,12-(i>>1)-1,-1,-20-i,12-(i>>1)-1,1,LG);M(s=>S(-20-i,12-(i>>1),s,"smooth_stone_slab"));});
F(-18,5,4,-18,17,4,GY);F(-19,5,4,-19,17,4,"ladder[facing=west]");F(8,6,4,8,18,4,"andesite_wall");CZ(7,14,-3,1,2,BL);M(s=>S(-19,4,4*s,"redstone_block"));
//// witch-hut wrong
const w="packed_ice";E(0,5,0,7,5,7,"snow_block");E(0,13,0,5,5,5,"snow_block");E(0,21,0,4,4,4,"snow_block");
C(0,17,0,4,18,(x,y,z)=>(x+z)%3?"red_wool":"green_wool");F(3,12,4,4,17,5,"red_wool");C(0,25,0,5,25,BK);C(0,26,0,3,30,BK);C(0,26,0,3,26,RD);
L(0,21,4,0,21,8,OR,.8,0);M(s=>{S(2*s,22,4,BK);S(2*s,20,4,BK);L(5*s,14,0,12*s,19,0,"dark_oak_wood");L(10*s,17,0,10*s,21,0,"dark_oak_wood");});
F(-1,19,4,1,19,4,BK);S(0,14,5,BK);S(0,11,5,BK);S(0,7,7,BK);
//// stepped-pyramid partly-wrong
F(-21,0,-21,21,1,21,"sand");N(0,6,i=>{let r=17-i*2,y=2+i*3;F(-r,y,-r,r,y+1,r,"sandstone");F(-r,y+2,-r,r,y+2,r,"cut_sandstone");
 W(-r,y+1,-r,r,y+1,r,(x,j,z)=>(x+z)%3?"chiseled_sandstone":"orange_terracotta");});
N(0,20,i=>{let z=19-floor(i*.68);F(-2,2,z,2,2+i,z,"smooth_sandstone");F(-1,2+i,z,1,2+i,z,st("red_sandstone","n"));});
M(s=>{F(6*s,2,20,6*s,6,20,"sandstone_wall");S(6*s,7,20,"lantern");});
//// giant-skull plain
const b="bone_block";E(0,18,0,11,10,11,b);F(-6,7,3,6,14,10,b);F(-6,0,0,6,2,10,b);
M(s=>{E(5*s,16,9,3,3,5,A);CZ(5*s,16,3,3,4,BK);F(6*s,1,0,7*s,12,3,b);});
F(-1,9,8,1,11,11,A);F(0,12,8,0,13,11,A);F(-1,9,7,1,13,7,BK);N(-5,5,x=>{F(x,5,10,x,6,10,SQ);S(x,3,10,SQ);},2);
//// stone-cottage excellent
const m=X("cobblestone","cobblestone",SB,"andesite","mossy_cobblestone");F(0,0,0,14,0,8,m);F(1,0,1,13,0,7,SP);W(0,1,0,14,5,8,m);
for(let x of[0,14])for(let z of[0,8])F(x,0,z,x,5,z,"stripped_spruce_log");
N(0,5,i=>{for(let z of[i-1,9-i]){F(-1,5+i,z,15,6+i,z,"hay_block");for(let x of[-1,15])S(x,4+i,z,i?SP:"spruce_slab[type=top]");}
 if(i>1)for(let x of[0,14])F(x,4+i,i,x,4+i,8-i<i?i:8-i,m);});F(-1,12,4,15,12,4,"spruce_slab");
for(let x of[2,11])for(let[z,o,f]of[[0,-1,"north"],[8,9,"south"]]){F(x,2,z,x+1,3,z,"glass_pane");
 for(let u of[x-1,x+2])F(u,2,o,u,3,o,`spruce_trapdoor[facing=${f},open=true]`);F(x,0,o,x+1,0,o,"moss_block");S(x,1,o,"poppy");S(x+1,1,o,"cornflower");}
F(0,2,3,0,3,5,"glass_pane");F(0,7,4,0,8,4,"glass_pane");D(7,1,8,"north");F(6,0,9,8,0,10,SB);F(6,0,11,8,0,11,st("stone_brick","n"));
M(s=>F(7+2*s,0,11,7+2*s,3,11,"spruce_fence"));N(0,2,i=>M(s=>F(7+s*(2-i),4+i,9,7+s*(2-i),4+i,11,"hay_block")));S(7,5,11,SP);S(7,4,11,HL);
F(15,0,2,16,4,6,m);F(14,5,3,16,7,5,m);F(14,8,3,15,14,4,"bricks");F(14,15,3,15,15,4,"brick_wall");S(14,15,3,"campfire");
S(13,1,4,"furnace[facing=west]");S(2,1,1,"red_bed[part=head,facing=north]");S(2,1,2,"red_bed[part=foot,facing=north]");F(5,1,1,7,2,1,"bookshelf");
S(10,1,4,"crafting_table");S(10,2,4,"lantern");F(-1,0,2,-1,1,6,"oak_log[axis=z]");S(15,0,8,"barrel");S(16,0,8,"composter");
for(let[x,z]of[[-1,9],[15,-1],[-1,-1],[7,-1]])F(x,0,z,x,R(1,2),z,"flowering_azalea_leaves");
//// snail-spiral excellent
const b=(x,y,z)=>y<1?"smooth_sandstone":P("white_terracotta","white_terracotta","white_terracotta","birch_planks");
DM(0,0,0,21,4,5,b);DM(1,0,0,23,0,6,b);L(-13,3,0,-18,10,0,b,3);E(-19,11,0,4,3,3.4,b);
M(s=>{L(-19,13,2*s,-22,20,4*s,"white_terracotta",.7);E(-22,21,4*s,1.4,1.4,1.4,WH);F(-23,21,4*s,-23,22,5*s,BK);L(-22,9,2*s,-25,8,3*s,"white_terracotta");});
F(-23,10,-1,-23,10,1,"brown_terracotta");
V(-12,3,-9,18,30,9,(x,y,z)=>{let r=hypot(x-3,y-15),a=((atan2(y-15,x-3)+2.3)/(2*PI)+1)%1,u=r/4.4-a,k=floor(u),f=u-k;
 if(u>=2.3+0&&k>=2&&r>4.4*(a+2.3))return;if(r>4.4*(a+2.3))return;
 let g=((u-.3)%1+1)%1,w=6.3-r*.25+1.6*sin(g*PI);if(u>1.8)w*=sqrt(max(.08,1-((u-1.8)/.54)**2));
 return abs(z)<=w&&(g<.24&&u<2?"brown_terracotta":u>1.95&&floor(a*26)%2?"terracotta":g<.65?"orange_terracotta":"yellow_terracotta");});
E(1,5,0,9,3,4,"orange_terracotta");
//// chinese-courtyard excellent
const t="deepslate_tile",red="stripped_mangrove_log";F(-18,0,-20,18,0,20,SB);F(-9,0,-9,9,0,13,"polished_andesite");W(-18,1,-20,18,4,20,(x,y)=>y<2?SB:WH);W(-18,5,-20,18,5,20,t+"_slab");
const hall=(a,d,e,g,h)=>{F(a,1,d,e,1,g,"smooth_stone");W(a,2,d,e,h,g,(x,y,z)=>(x==a||x==e?(z-d)%4==0:(x-a)%4==0)?red:y==h?"warped_planks":y==3||y==4?"jungle_trapdoor[open=true,facing="+(x==a||x==e?"east":"south")+"]":RD);
 W(a-2,h+1,d-2,e+2,h+1,g+2,t+"_slab");F(a-1,h+1,d-1,e+1,h+1,g+1,t+"s");H(a,d,e,g,h+2,t);
 for(let x of[a-2,e+2])for(let z of[d-2,g+2]){S(x,h+1,z,t+"s");S(x,h+2,z,t+"_slab");S(x,h,z,HL);}};
hall(-12,-18,12,-10,7);F(-9,13,-14,9,13,-14,"polished_deepslate");M(s=>S(9*s,14,-14,t+"_wall"));hall(-16,-5,-10,11,5);hall(10,-5,16,11,5);hall(-4,17,4,21,6);
F(-1,2,17,1,5,21,A);F(-2,1,22,2,1,22,st("stone_brick","n"));F(-2,1,16,2,1,16,st("stone_brick","s"));F(-1,2,-10,1,5,-10,A);F(-2,1,-9,2,1,-9,st("stone_brick","n"));F(-1,6,22,1,6,22,GO);
M(s=>{D(10*s,2,2,s>0?"east":"west","mangrove");for(let[x,z,y]of[[3,22,6],[4,-9,7],[8,-9,7]]){S(x*s,y,z,"chain");S(x*s,y-1,z,"red_wool");}
 F(4*s,1,23,4*s,2,23,"chiseled_stone_bricks");F(2*s,0,-5,7*s,0,1,GR);F(2*s,0,6,7*s,0,12,s>0?"water":GR);});
T(-5,1,9,5,3,"cherry");T(4,1,-2,4,2,"cherry");S(4,1,8,"lily_pad");S(6,1,11,"lily_pad");F(-5,1,-2,-5,2,-2,"mossy_cobblestone");S(0,1,3,"decorated_pot");
F(-2,2,-16,2,2,-16,DO);S(0,3,-16,"lantern");
//// great-sphinx plain
const b="sandstone";F(-5,0,-18,5,7,5,b);F(-4,8,-16,4,8,3,b);F(-4,8,0,4,11,6,b);F(-3,11,1,3,18,7,b);
N(0,8,i=>F(-7+(i>>1),11+i,0,7-(i>>1),11+i,4,"cut_sandstone"));F(0,14,8,0,15,8,b);F(-1,12,7,1,12,7,"terracotta");
M(s=>{F(3*s,0,5,6*s,2,17,b);F(5*s,0,-17,7*s,4,-10,b);F(6*s,0,-10,7*s,1,-6,b);S(2*s,16,7,BK);});
//// hagia-sophia excellent
const w=X("terracotta","white_terracotta","white_terracotta"),p="pink_terracotta",r=LG,g="black_stained_glass";
const box=(a,d,e,f,h)=>{F(a,0,d,e,h,f,"white_terracotta");W(a,1,d,e,h-1,f,(x,y,z)=>y%6>2&&y%6<5&&(x==a||x==e?z:x)%3==0&&g);F(a,h+1,d,e,h+1,f,r);W(a,h+1,d,e,h+1,f,"smooth_stone_slab");};
box(-23,-17,23,17,11);box(-28,-14,-23,14,6);
const dome=(x,y,z,q,h)=>{C(x,y-3,z,q,y,(i,j,k)=>j>y-3&&j<y&&cos(atan2(k-z,i-x)*round(q*2))>.3?g:"white_terracotta");
 DM(x,y+1,z,q,h,q,(i,j,k)=>cos(atan2(k-z,i-x)*16)>.7?"andesite":r);};
M4((a,b)=>dome(18*a,15,8*b,4,3));M(s=>{C(11*s,12,0,9,16,w);dome(11*s,19,0,9,5);});dome(23,10,0,4,3);C(23,0,0,4,7,w);
F(-11,12,-11,11,25,11,"terracotta");F(-11,26,-11,11,26,11,r);dome(0,30,0,10,7);F(0,38,0,0,41,0,GO);S(0,42,0,"lightning_rod");
M(s=>{V(-8,13,11*s,8,25,12*s,(x,y,z)=>{let d=hypot(x,y-16);return abs(z)==12?(d>7&&d<9&&"smooth_sandstone"):d<7&&(x%2==0&&y%4>1?g:p);});
 N(-5,5,x=>DM(x,13,15*s,2,2,2,r),5);});
M4((a,b)=>{F(8*a,0,12*b,12*a,22,17*b,w);F(8*a,0,18*b,12*a,15,21*b,w);F(8*a,16,18*b,12*a,16,21*b,r);F(8*a,23,12*b,12*a,23,17*b,r);F(9*a,24,12*b,11*a,24,17*b,r);F(10*a,17,17*b,10*a,20,17*b,g);
 let x=28*a,z=21*b,m=a+b==2?"bricks":"smooth_sandstone";F(x-2,0,z-2,x+2,9,z+2,"sandstone");C(x,10,z,1.2,38,m);C(x,28,z,2,28,SQ);C(x,29,z,2,29,"diorite_wall",1.5);K(x,39,z,1.5,8,GY);S(x,48,z,GO);});
N(-6,6,z=>F(-28,0,z-1,-28,3,z+1,DO),6);M(s=>F(-1,0,17*s,1,4,17*s,DO));
//// viking-longhouse plain
F(0,0,0,8,0,24,"cobblestone");W(0,1,0,8,3,24,SP);N(0,24,z=>{F(0,0,z,0,3,z,"spruce_log");F(8,0,z,8,3,z,"spruce_log");},4);
GZ(-1,-1,9,25,4,"dark_oak",SP);D(4,1,24,"north");for(let z of[-1,25]){L(3,8,z,6,11,z,"spruce_log");L(5,8,z,2,11,z,"spruce_log");}S(4,1,12,"campfire");
//// camera-large wrong
F(-13,0,-13,13,1,13,GR);C(0,2,0,9,2,"smooth_stone");C(0,3,0,9,3,"quartz_bricks",7.8);C(0,3,0,7.4,3,"water");C(0,3,0,1.3,8,"quartz_pillar");
C(0,7,0,3,7,SQ);C(0,8,0,5,8,SQ);C(0,9,0,5,9,SQ,4);C(0,9,0,3.6,9,"water");F(0,9,0,0,13,0,"quartz_pillar");C(0,13,0,2,13,SQ);F(0,14,0,0,16,0,"light_blue_stained_glass");
M(s=>{F(6*s,4,0,6*s,9,0,"light_blue_stained_glass");F(0,4,6*s,0,9,6*s,"light_blue_stained_glass");F(-1,1,10*s,1,1,13*s,"gravel");});
M4((a,b)=>{E(10*a,3,10*b,1.4,1,1.4,"flowering_azalea_leaves");F(6*a,2,11*b,6*a,4,11*b,"dark_oak_fence");S(6*a,5,11*b,"lantern");});
//// double-helix excellent
C(0,0,0,10,0,"polished_deepslate");C(0,1,0,9,1,SQ);const pt=(y,k)=>[8*cos(y*.17+k*PI),y+2,8*sin(y*.17+k*PI)];
const pairs=[[RD,c("lime")],[YE,c("purple")],[c("lime"),RD],[c("purple"),YE]];
N(3,54,y=>{let q=P(...pairs);N(0,1,k=>L(0,y+2,0,...pt(y,k),q[k],.6));S(0,y+2,0,WH);},3);
N(0,1,k=>{N(1,55,y=>E(...pt(y,k),1.5,1.3,1.5,k?BL:c("light_blue")),.25);
 N(3,54,y=>{let[a,b,d]=pt(y,k);E(a*1.13,b,d*1.13,1,1,1,WH);},6);E(...pt(56,k),2,2,2,k?BL:c("light_blue"));});
//// copper-blocks ordinary
F(0,0,0,16,0,12,SB);W(0,1,0,16,8,12,"copper_block");F(-1,9,-1,17,9,13,"oxidized_copper");F(4,10,3,12,11,9,"glass");
for(let x of[2,11])F(x,3,12,x+3,5,12,"glass");F(0,3,3,0,5,9,"glass");D(8,1,12,"north","iron");
CX(17,7,6,4,17,"cut_copper",2);N(0,7,i=>{let y=round(7+5*sin(i*PI/4)),z=round(6+5*cos(i*PI/4));F(17,y,z,18,y,z,GO);});F(17,7,3,17,7,9,IR);F(17,4,6,17,10,6,IR);
for(let z of[2,10]){F(-2,0,z,-2,13,z,"exposed_copper");F(-2,13,z,2,13,z,"exposed_copper");F(2,10,z,2,13,z,"exposed_copper");}
F(14,10,1,15,16,2,"cut_copper");S(3,1,2,"anvil");S(5,1,1,"blast_furnace");S(7,1,1,"crafting_table");
//// small-temple excellent
F(-5,0,-6,5,0,7,X(SB,SB,"mossy_stone_bricks"));F(-4,1,-5,4,1,5,"polished_andesite");F(-2,1,6,2,1,6,st("stone_brick","n"));F(-2,0,8,2,0,8,st("stone_brick","n"));
W(-3,2,-4,3,6,1,"calcite");W(-3,2,-4,3,2,1,SB);W(-4,6,-5,4,6,5,"stripped_spruce_wood");
M(s=>{for(let z of[-5,1,5]){F(4*s,2,z,4*s,5,z,"spruce_log");S(4*s,2,z,"chiseled_stone_bricks");}F(3*s,3,-2,3*s,5,-1,"yellow_stained_glass_pane");F(4*s,2,2,4*s,2,4,"spruce_fence");
 S(3*s,5,5,st("spruce",s>0?"e":"w",1));S(2*s,5,5,HL);S(4*s,1,7,"stone_brick_wall");S(4*s,2,7,"lantern");F(5*s,1,-3,5*s,1,-1,"flowering_azalea_leaves");
 S(2*s,3,-3,"candle[lit=true,candles=3]");S(2*s,2,-3,SQ);S(2*s,2,0,st("oak","s"));F(2*s,3,2,2*s,4,2,"red_wool");});
GZ(-5,-6,5,6,6,"deepslate_tile");N(0,3,i=>{for(let z of[-5,5])F(-3+i,7+i,z,3-i,7+i,z,"calcite");});GZ(-5,6,5,6,6,"spruce");GZ(-5,-6,5,-6,6,"spruce");S(0,8,5,GO);
F(-1,2,1,1,4,1,A);F(0,2,-2,0,2,5,"red_carpet");S(0,2,-3,"chiseled_quartz_block");S(0,3,-3,GO);F(0,4,-4,0,5,-4,"red_stained_glass_pane");
F(-1,10,-1,1,11,1,SB);M4((a,b)=>F(a,12,b,a,13,b,"spruce_fence"));F(-1,14,-1,1,14,1,SP);S(0,13,0,"bell[attachment=ceiling]");H(-2,-2,2,2,14,"deepslate_tile");S(0,16,0,GO);S(0,17,0,"lightning_rod");
//// aircraft-carrier good
N(0,6,y=>N(-36,38,x=>{let w=round((4+y*.5)*min(1,(33+y-x)/14));if(w>0)F(x,y,-w,x,y,w,y<2?"red_terracotta":LG);}));
N(-38,39,x=>{let w=x>24?round(9-(x-24)/3):9,v=x>-25&&x<14?13:w;F(x,7,-w,x,7,v,GY);S(x,7,-w,WH);S(x,7,v,WH);if((x+40)%6<3)S(x,7,2,YE);});
F(-9,8,-9,4,12,-5,LG);F(-6,13,-10,4,16,-4,LG);W(-6,15,-10,4,15,-4,"blue_stained_glass");F(-2,17,-7,-2,25,-7,"andesite_wall");F(-2,22,-10,-2,22,-4,"iron_bars");E(2,18,-7,1,1,1,WH);F(-9,13,-8,-7,17,-6,GY);
for(let[x,z]of[[-30,-4],[-19,-4],[13,-4],[27,1],[-12,9],[3,9]]){F(x-3,8,z,x+4,8,z,IR);N(1,3,i=>F(x-1,8,z-i,x+2-i,8,z+i,IR));S(x+2,9,z,"cyan_stained_glass");S(x-3,9,z,IR);F(x-3,8,z-1,x-3,8,z+1,IR);}
//// anchor excellent
const m=X("polished_deepslate","polished_deepslate","deepslate_tiles",GY);
F(-1,2,-1,1,33,1,m);F(0,4,-2,0,27,2,m);V(-17,0,-1,17,13,1,(x,y)=>{let d=hypot(x,y-16);return d<15.6&&d>11.6+y*.1&&y<12&&m();});
M(s=>{N(0,7,i=>{let w=round((7-i)*.52);F(14*s-w,10+i,-1,14*s+w,10+i,1,(x)=>abs(x-14*s)==w?"polished_andesite":m());});
 CX(2*s,28,0,1.2,10*s,"stripped_dark_oak_log[axis=x]");CX(6*s,28,0,1.5,6*s,IR);E(11*s,28,0,1.7,1.7,1.7,"cut_copper");});
N(0,3,i=>F(-i,i,-1,i,i,1,m));F(-2,26,-2,2,30,2,m);CZ(0,37,-1,4,1,m,2.4);
N(0,90,i=>{let t=i/90;E(3.2*cos(t*4*PI),25-t*19,3.2*sin(t*4*PI),.55,.55,.55,i%6<3?"oak_planks":"stripped_oak_wood");});
L(3,25,0,4,31,3,"oak_planks",.55);L(4,31,3,0,36,0,"oak_planks",.55);L(3,6,0,6,0,5,"oak_planks",.55);C(8,0,6,3,0,"oak_planks",1.5);
//// tugboat excellent
F(-22,0,-13,23,1,13,"water");const hw=x=>x>4?7*sqrt(max(0,1-((x-4)/13.5)**2)):x<-10?7*sqrt(max(0,1-((x+10)/6.5)**2)):7;
N(-16,17,x=>{let t=6+(x>4?round((x-4)/4):0);N(1,t,y=>{let w=round(hw(x)-max(0,4-y)*.6);if(w>=0)F(x,y,-w,x,y,w,y<3?RD:y==t?WH:BK);});
 let w=round(min(hw(x-1),hw(x+1))-1);if(w>0){F(x,t,-w,x,t,w,A);F(x,t-1,-w,x,t-1,w,SP);}});
F(-5,6,-4,8,10,4,WH);F(-6,11,-5,9,11,5,RD);W(-6,12,-5,9,12,5,"iron_bars");F(2,12,-3,8,16,3,WH);W(2,14,-3,8,15,3,(x,y,z)=>(abs(z)==3?(x-2)%3:true)&&"light_blue_stained_glass");
F(1,17,-4,9,17,4,"red_nether_brick_slab");F(3,17,-2,7,17,2,RD);C(-2,12,0,2,20,(x,y)=>y>18?BK:y==17?RD:YE);S(-2,21,0,"campfire");
F(4,18,0,4,24,0,"birch_fence");F(4,22,-2,4,22,2,"birch_fence");S(4,25,0,"lantern");S(7,18,0,"sea_lantern");
M(s=>{N(-9,6,x=>CZ(x,4,8*s,1.2,8*s,"coal_block",.5),5);N(-3,6,x=>S(x,9,4*s,"blue_stained_glass"),3);CZ(-1,12,6*s,1,6*s,(x,y)=>y==12?OR:WH,.5);
 F(-13,6,2*s,-13,7,2*s,"polished_blackstone_wall");S(6,16,4*s,s>0?c("lime"):"redstone_block");L(-17,1,3*s,-22,1,6*s,"snow_block");L(17,1,s,11,1,8*s,"snow_block");});
CZ(-9,7,-2,1.3,2,"hay_block");M(s=>CZ(-9,7,3*s,1.5,3*s,GY));F(-15,7,0,-11,7,0,"chain[axis=x]");E(17,7,0,1,2,2,"brown_wool");D(-5,6,2,"east","oak");S(12,8,0,"anvil");
//// yellow-school plain
F(-7,0,-3,7,0,28,GY);F(-3,2,0,3,8,20,YE);F(-2,2,21,2,5,24,YE);F(-2,6,20,2,7,20,"glass");F(-2,6,0,2,7,0,"glass");F(-3,2,25,3,2,25,BK);
M(s=>{N(1,17,z=>F(3*s,6,z,3*s,7,z+1,"glass"),3);F(3*s,4,0,3*s,4,20,BK);for(let z of[4,20])F(3*s,1,z-1,4*s,3,z+1,BK);S(2*s,4,24,"glowstone");});
//// half-timbered hasty
W(0,0,0,10,8,7,"white_wool");W(0,4,0,10,4,7,DO);for(let x of[0,10])for(let z of[0,7])F(x,0,z,x,8,z,DO);F(5,0,7,5,1,7,A);F(2,6,7,3,6,7,"glass");F(7,6,7,8,6,7,"glass");
//// jack-o crude
F(0,0,0,9,4,5,"orange_wool");S(2,3,5,"coal_block");S(6,3,5,"coal_block");F(2,1,5,8,1,5,"glowstone");F(3,5,2,3,10,2,"emerald_block");
//// hourglass excellent
for(let[a,b,d]of[[0,1,2],[36,35,34]]){C(0,a,0,12,a,DO);C(0,b,0,11.5,b,"stripped_dark_oak_wood");C(0,d,0,8,d,GO);C(0,b,0,11.6,b,GO,11);}
N(3,33,y=>{let u=abs(y-18),r=1.1+6.6*sin(min(u/11,1.35)*PI/2)**1.4;C(0,y,0,r,y,"glass",r-.9);
 let q=y<11?min(r-1.2,(11-y)*1.5):y>18&&y<27?r-1.2:0;if(y<27)C(0,y,0,max(0,q),y,y%2?"sand":"yellow_terracotta");});
M4((a,b)=>{let x=7*a,z=7*b;F(x,2,z,x,34,z,"stripped_dark_oak_log");for(let y of[2,3,4,9,17,19,27,32,33,34])C(x,y,z,1,y,DO);
 for(let y of[5,18,31])C(x,y,z,1.2,y,GO);S(x,37,z,GO);});
C(0,37,0,5,37,"dark_oak_slab");C(0,37,0,1,37,GO);S(0,38,0,GO);
//// football-stadium partly-wrong
V(-31,0,-21,31,10,21,(x,y,z)=>{let d=hypot(max(0,abs(x)-10),z);if(d>21)return;if(y==0)return d<7?GR:d<13?(floor(d)%2?"red_terracotta":"terracotta"):LG;
 if(d>=20)return y<10&&(y>1&&y<5&&(x+z)%4==0?"glass":WH);if(d>=13&&y<=d-12)return x%8==0?LG:y%3?BL:WH;});
F(0,0,7,0,0,12,WH);F(-12,12,-21,12,12,-14,"smooth_quartz_slab");N(-12,12,x=>F(x,9,-20,x,11,-20,IR),6);F(-2,1,13,2,3,21,A);F(-6,0,-1,3,0,1,"sand");
F(29,10,-4,29,14,4,BK);F(29,12,-3,29,12,3,YE);
//// electric-guitar crude
F(-7,0,-4,7,0,22,"stone");F(-4,1,0,4,3,6,"red_wool");F(0,2,7,0,2,17,"oak_log");F(-2,1,17,2,3,19,"coal_block");F(0,4,2,0,4,12,"iron_bars");S(3,4,1,GO);
//// furnished-living excellent
F(0,0,0,14,0,12,(x,y,z)=>z%2?"oak_planks":"stripped_oak_log[axis=x]");const w=(x,y)=>y<3?SP:y==7?"stripped_dark_oak_wood":"smooth_sandstone";F(0,1,0,14,7,0,w);F(0,1,0,0,7,12,w);
for(let[x,z]of[[0,0],[14,0],[0,12]])F(x,1,z,x,7,z,"dark_oak_log");F(0,3,4,0,5,8,"glass_pane");for(let z of[3,9])F(1,2,z,1,6,z,"red_wool");F(1,6,4,1,6,8,"dark_oak_fence");
F(5,1,0,9,3,2,"bricks");F(6,4,0,8,9,1,"bricks");F(6,1,1,8,2,2,A);F(6,1,1,8,1,1,"campfire");S(6,2,2,st("brick","w",1));S(8,2,2,st("brick","e",1));F(5,0,1,9,0,3,"polished_deepslate");
F(5,4,2,9,4,2,"dark_oak_slab");for(let x of[5,9]){S(x,4,1,DO);S(x,5,1,"candle[candles=3,lit=true]");}S(7,6,1,GO);
F(2,1,1,4,4,1,"bookshelf");F(10,1,1,12,4,1,"bookshelf");S(3,5,1,"potted_fern");S(11,5,1,"lantern");
V(4,1,4,10,1,8,(x,y,z)=>x==4||x==10||z==4||z==8?"red_carpet":(x+z)%2?"orange_carpet":"white_carpet");F(6,1,6,8,1,6,"dark_oak_slab[type=top]");S(7,2,6,"potted_poppy");
F(4,1,9,10,1,10,"cyan_wool");F(4,2,10,10,2,10,"cyan_wool");for(let x of[4,10])S(x,2,9,"warped_slab");F(5,2,9,9,2,9,"light_blue_carpet");F(5,3,10,9,3,10,"cyan_carpet");
for(let[x,f]of[[3,"w"],[12,"e"]]){F(x,1,5,x,1,6,st("quartz",f));for(let z of[4,7])S(x,1,z,`spruce_trapdoor[open=true,facing=${z==4?"north":"south"}]`);}
F(12,1,10,12,3,10,"dark_oak_fence");S(12,4,10,"ochre_froglight");S(12,5,10,"white_carpet");S(2,1,11,"decorated_pot");F(2,2,11,2,3,11,"azalea_leaves");S(13,1,1,"jukebox");S(3,1,9,"barrel");S(3,2,9,"lantern");
//// coral-reef good
DM(0,0,0,18,1,14,"sand");const k=["tube","brain","fire","horn","bubble"];for(let[x,z,r]of[[-6,-3,6],[7,2,5],[0,7,3]])DM(x,1,z,r,r*.7,r,X("stone","tuff","prismarine"));
N(0,17,i=>{let a=i*2.4,r=3+i*.65,x=round(r*cos(a)*1.15),z=round(r*sin(a)*.8),b=k[i%5]+"_coral_block",h=R(5,8);
 if(i%3==0){F(x,1,z,x,h,z,b);N(0,3,j=>{let u=x+round(3*cos(j*1.6+i)),v=z+round(3*sin(j*1.6+i));L(x,h-1,z,u,h+2,v,b);F(u,h+2,v,u,h+R(3,5),v,b);});}
 else if(i%3==1){DM(x,2,z,2.5,3,2.5,b);S(x,6,z,k[i%5]+"_coral_fan[waterlogged=false]");}else{F(x,1,z,x,h,z,b);C(x,h,z,2,h,b);C(x+1,h-3,z,2,h-3,b);}});
N(0,9,i=>{let x=round(15*cos(i*.63)),z=round(11*sin(i*.63));N(1,R(3,7),y=>S(x+(y>>1)%2,y,z,c("green")));});
for(let[x,y,z,b]of[[-9,12,6,OR],[6,14,-4,YE],[10,10,8,OR]]){F(x,y,z,x+2,y+1,z,b);F(x+1,y,z,x+1,y+1,z,WH);F(x+3,y-1,z,x+3,y+2,z,b);}
//// elephant-tusks good
const g="light_gray_wool";E(0,13,0,6,6,10,g);M4((a,b)=>{C(4*a,0,6*b,2,11,g);S(4*a,0,6*b-2,WH);});E(0,16,-11,4.4,5,4,g);
L(0,15,-14,0,10,-18,g,2.2,1.6);L(0,10,-18,0,4,-18,g,1.6,1);L(0,4,-18,0,3,-21,g,1);L(0,3,-21,0,5,-23,g,1,.6);
M(s=>{E(7*s,16,-9,4,5,.8,g);E(8*s,16,-10,2,3,0,"white_terracotta");S(3*s,18,-14,BK);S(3*s,17,-14,BK);L(3*s,13,-14,4*s,10,-18,SQ,.9);L(4*s,10,-18,4*s,12,-23,SQ,.8,0);});
L(0,15,10,0,8,12,g);F(0,6,12,0,7,12,GY);
//// stone-bridge hasty
F(-2,0,-4,24,0,7,"water");F(0,1,0,22,5,3,"stone");for(let x of[2,9,16])F(x,1,0,x+4,3,3,A);
//// red-crab crude
F(0,2,0,6,5,4,"netherrack");for(let x of[0,6]){for(let z of[0,4])F(x,0,z,x,1,z,"oak_fence");F(x,3,5,x,3,10,"red_wool");F(x-1,3,10,x+1,4,11,"redstone_block");}S(2,6,4,"white_wool");S(4,6,4,"white_wool");
//// open-treasure hasty
F(0,0,0,8,3,5,"oak_planks");F(1,3,1,7,3,4,GO);F(0,4,0,8,8,0,"oak_planks");
//// steam-locomotive plain
F(0,2,-3,35,3,3,GY);CX(1,7,0,3,15,BK);C(3,10,0,1,14,BK);C(9,10,0,1,11,BK);F(16,4,-3,22,11,3,c("green"));F(18,8,-3,20,10,3,A);F(15,12,-4,23,12,4,BK);
F(23,2,-3,24,3,3,A);F(23,2,0,24,2,0,GY);F(25,4,-3,35,8,3,c("green"));F(26,9,-2,34,9,2,"coal_block");
M(s=>{for(let x of[5,11,17,27,33])CZ(x,2,4*s,2,4*s,RD);F(5,2,5*s,17,2,5*s,IR);});S(0,7,0,"glowstone");F(-1,1,-3,-1,2,3,RD);
//// parthenon huge
const m=X("smooth_sandstone","smooth_sandstone","smooth_sandstone","sandstone"),b="smooth_sandstone";N(0,2,i=>F(-27+i,i,-54+i,27-i,i,54-i,b));
const col=(x,z)=>{C(x,3,z,1.3,21,"quartz_pillar");C(x,22,z,1.6,22,SQ);F(x-2,23,z-2,x+2,23,z+2,SQ);};
M(s=>{N(-48,48,z=>col(21*s,z),6);N(-15,15,x=>{col(x,48*s);col(x,40*s);},6);});
W(-14,3,-34,14,23,34,m);M(s=>F(-3,3,34*s,3,16,34*s,A));F(-22,24,-49,22,29,49,b);W(-23,26,-50,23,26,50,"cut_sandstone");
W(-23,27,-50,23,29,50,(x,y,z)=>(abs(x)==23?z:x)%3==0&&"chiseled_sandstone");F(-24,30,-51,24,30,51,SQ);
N(-24,24,x=>{let h=31+floor((24-abs(x))/3.4);F(x,31,-49,x,h,49,b);F(x,h,-50,x,h,50,x%2?"terracotta":"white_terracotta");
 M(s=>{F(x,max(31,h-1),51*s,x,h,51*s,SQ);if(x%3==0&&h>33)F(x,31,50*s,x,h-2,50*s,"calcite");});});
F(-2,3,-22,2,5,-18,SQ);F(-1,6,-21,1,17,-19,GO);
//// paddle-steamer excellent
F(-35,0,-14,30,1,14,"water");N(-22,25,x=>{let w=round(x>12?8*sqrt(1-((x-12)/13.4)**2):8);F(x,1,-w+1,x,2,w-1,RD);F(x,3,-w,x,3,w,BK);F(x,4,-w,x,4,w,WH);F(x,4,-w+1,x,4,w-1,"oak_planks");M(s=>S(x,5,w*s,"birch_fence"));});
[[-19,13,5,5],[-17,10,5,10],[-12,3,3,15]].forEach(([a,e,w,y],i)=>{let h=i==2?2:3;F(a,y,-w,e,y+h,w,WH);W(a,y+1,-w,e,y+2,w,(x,j,z)=>(abs(z)==w?(x-a)%3==1:z%2==0)&&"light_blue_stained_glass");
 if(i<2){F(a-2,y+4,-8,e+3,y+4,8,SQ);W(a-2,y+4,-8,e+3,y+4,8,RD);W(a-2,y+5,-8,e+3,y+5,8,"birch_fence");
 N(a-1,e+3,x=>M(s=>{F(x,y,8*s,x,y+3,8*s,"diorite_wall");if(x%8==0||x%8==-4)S(x+1,y+3,7*s,HL);}),4);}else F(a-1,y+3,-4,e+1,y+3,4,"smooth_quartz_slab");});
F(4,15,-2,8,20,2,WH);W(4,18,-2,8,19,2,(x,y,z)=>!(abs(z)==2&&(x==4||x==8))&&"glass");H(3,-3,9,3,21,"mangrove",2);F(5,22,-1,7,22,1,"mangrove_planks");
M(s=>{C(11,15,5*s,1,28,BK);C(11,24,5*s,1,24,GO);C(11,29,5*s,1.5,29,GO,.5);S(11,29,5*s,"campfire");F(-28,6,7*s,-21,7,7*s,WH);});F(11,25,-4,11,25,4,"iron_bars");
for(let z of[-6,0,6])CZ(-28,7,z,5.4,z,RD,4.5);N(0,7,i=>{let a=cos(i*PI/4),b=sin(i*PI/4);for(let z of[-6,0,6])L(-28,7,z,-28+5*a,7+5*b,z,RD);N(-6,6,z=>L(-28+5*a,7+5*b,z,-28+6*a,7+6*b,z,"mangrove_planks"));});
F(-28,7,-7,-28,7,7,BK);F(23,5,0,23,13,0,"birch_fence");F(20,12,0,22,13,0,BL);F(18,5,2,19,5,3,"barrel");V(-35,1,-7,-30,1,7,()=>P("water","snow_block"));
//// lighthouse-red ordinary
C(0,0,0,6,1,SB);C(0,2,0,4,25,(x,y)=>floor((y-2)/4)%2?WH:RD,3);C(0,26,0,5,26,GY);C(0,27,0,5,27,"iron_bars",4.4);
C(0,27,0,3,30,"glass",2.3);F(0,27,0,0,29,0,"glowstone");K(0,31,0,4,4,RD);D(0,2,4,"north","oak");N(7,23,y=>{S(0,y,4,"glass");S(0,y,-4,"glass");},8);
//// atomium-brussels wrong
F(-14,0,-12,14,0,12,GR);L(0,1,0,1,14,0,"mushroom_stem",4,3);F(-14,-4,-12,14,-1,12,"dirt");
DM(1,14,0,11,8,11,(x,y,z)=>y==14?"smooth_sandstone":sin(x*.8)*sin(z*.8+1)*cos(y*.5)>.42?WH:RD);
F(0,1,3,0,2,5,A);D(0,1,4,"north");F(0,8,3,1,9,4,"yellow_stained_glass");F(-1,0,5,1,0,12,"dirt_path");M(s=>{S(8*s+1,13,3,HL);F(9*s,1,7,9*s,3,7,"mushroom_stem");DM(9*s,4,7,2,2,2,"red_mushroom_block");});
N(0,20,i=>S(R(-13,13),1,R(-11,-6),P("fern","poppy","dandelion")));
//// blue-pickup busy
F(0,3,0,24,5,8,BL);F(11,7,1,18,10,9,"blue_wool");F(12,8,0,17,9,10,"glass");F(13,12,0,21,12,8,"lapis_block");F(19,6,0,26,6,6,c("light_blue"));
F(0,6,0,12,7,0,BL);F(-3,6,10,8,7,10,BL);F(-3,4,1,-3,8,7,BL);for(let x of[4,20]){CX(x,2,-1,2,x+1,BK);C(x+1,1,10,2,1,BK);S(x+1,2,10,IR);}
F(26,2,-2,26,2,7,IR);F(25,4,2,25,7,6,"iron_bars");S(27,5,0,"glowstone");S(25,4,8,"glowstone");N(1,7,z=>S(15,14,z,"redstone_lamp"),2);
N(0,16,i=>S(R(0,12),R(6,9),R(1,8),P("barrel","hay_block","chest","oak_log","red_wool")));L(10,3,4,6,14,4,"andesite");
//// space-needle crude
F(-7,0,-7,7,0,7,GR);F(-1,1,-1,1,12,1,"cobblestone");F(-5,13,-5,5,13,5,IR);F(-4,14,-4,4,15,4,"blue_wool");F(0,16,0,0,19,0,"oak_fence");
//// arc-de tiny
F(-4,0,-3,3,0,3,"smooth_stone");F(-3,1,-1,3,6,1,"cut_sandstone");F(4,0,-3,4,0,3,"smooth_stone");F(-1,1,-1,1,4,1,A);
M(s=>{F(s,4,-1,s,4,1,st("sandstone",s>0?"e":"w",1));F(2*s,1,0,3*s,2,0,A);F(-3,6,s,3,6,s,"chiseled_sandstone");});F(-3,7,-1,3,7,1,"smooth_sandstone_slab");S(0,1,0,"torch");
//// petronas-towers excellent
F(-24,0,-10,24,3,10,(x,y,z)=>y==1||y==2?((x+z)%3?"cyan_stained_glass":IR):"smooth_stone");F(-4,4,-7,4,5,7,IR);DM(0,5,0,4,3,4,"light_blue_stained_glass");F(-3,0,10,3,2,10,A);F(-5,3,11,5,3,13,"smooth_quartz_slab");
M(s=>{let X0=14*s;for(let[a,b,r]of[[4,54,6],[55,64,5],[65,72,4],[73,77,3],[78,81,2]]){
 V(X0-9,a,-9,X0+9,b,9,(x,y,z)=>{let u=abs(x-X0),v=abs(z);return(max(u,v)<=r-(r>3?1:0)||u+v<=r*1.3)&&(y==b?SQ:y%2?"cyan_terracotta":IR);});
 for(let[u,v]of[[1,0],[-1,0],[0,1],[0,-1]]){let q=floor(r*1.3);F(X0+u*q,a,v*q,X0+u*q,b-1,v*q,(x,y)=>y%2?"light_blue_stained_glass":IR);S(X0+u*q,b,v*q,"sea_lantern");}}
 K(X0,82,0,2,4,IR);E(X0,87,0,1,1,1,IR);F(X0,88,0,X0,93,0,"diorite_wall");F(X0,94,0,X0,97,0,"iron_bars");
 C(X0,4,-8,4,36,(x,y)=>y%2?"cyan_terracotta":IR);M(t=>L(0,37,t,8*s,25,t,IR));});
F(-8,38,-1,8,42,1,(x,y)=>y%2?"light_blue_stained_glass":IR);
//// tennis-court good
F(-22,0,-12,22,0,12,c("green"));F(-17,0,-8,17,0,8,BL);W(-17,0,-8,17,0,8,WH);W(-17,0,-6,17,0,6,WH);W(-9,0,-6,9,0,6,WH);F(-9,0,0,9,0,0,WH);
F(0,1,-9,0,2,9,"iron_bars");F(0,3,-9,0,3,9,"white_carpet");
M(s=>{F(0,1,10*s,0,3,10*s,"polished_blackstone_wall");S(16*s,0,0,WH);F(22*s,1,-12,22*s,4,12,"iron_bars");F(4*s,1,-11,7*s,1,-11,st("birch","n"));});
M4((a,b)=>{F(16*a,1,12*b,22*a,4,12*b,"iron_bars");F(22*a,1,12*b,22*a,8,12*b,"deepslate_tile_wall");F(21*a,9,12*b,22*a,9,12*b,"sea_lantern");});
F(0,1,-12,0,3,-12,"scaffolding");S(0,4,-12,st("quartz","n"));S(11,1,3,c("lime"));
//// stag-antlers plain
const b=c("brown"),a="bone_block";F(0,7,-2,12,11,2,b);for(let x of[1,11])M(s=>{F(x,1,2*s,x,6,2*s,b);S(x,0,2*s,BK);});
L(11,11,0,13,15,0,b,1.3);F(12,15,-1,16,17,1,b);F(17,15,-1,18,16,1,b);S(19,16,0,BK);F(-1,10,0,-1,11,0,WH);
M(s=>{S(15,17,s,BK);S(12,17,2*s,b);L(13,18,s,13,22,5*s,a);F(13,22,5*s,13,25,5*s,a);F(13,20,3*s,13,23,3*s,a);L(13,21,4*s,16,23,4*s,a);});
//// unicorn-rainbow hasty
F(0,3,0,7,5,2,WH);for(let x of[0,7])for(let z of[0,2])F(x,0,z,x,2,z,WH);F(7,6,0,10,8,2,WH);F(9,9,1,9,11,1,GO);["blue","yellow","red"].forEach((k,i)=>S(6,6+i,1,c(k)));
//// small-sailing busy
N(0,3,y=>N(-9,9,x=>{let w=round((4-y*.8)*(1-(x/10)**2));M(s=>S(x,y,w*s,y==2?BL:P("oak_planks",SP)));}));F(-8,4,-3,6,4,3,"birch_slab");
F(1,1,0,1,18,0,"oak_log[axis=x]");N(0,10,i=>F(-1-i,8+i,2,-1,8+i,2,"white_wool"));N(0,6,i=>F(5,6+i,-3,5,6+i,3-i,"white_wool"));
F(-10,6,-1,2,6,-1,"oak_fence");L(1,17,0,13,6,2,"chain");F(2,20,0,4,21,0,"red_wool");F(-12,0,1,-12,4,1,DO);F(9,5,0,14,5,0,"spruce_fence");
N(0,9,i=>S(R(-9,9),R(4,6),R(-5,5),P("barrel","lantern","chest",st("oak","e",1))));
