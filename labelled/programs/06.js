const {sin,cos,abs,min,max,hypot,round,floor,ceil,sqrt,atan2,PI,random:rnd}=Math;
const S=(x,y,z,n)=>{x=round(x);y=round(y);z=round(z);const b=typeof n=="function"?n(x,y,z):n;if(b)safeSetBlock(x,y,z,b)};
const R=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const F=(...p)=>{const [a,b,c,d,e,f]=p.slice(0,6).map(round),n=p[6];
if(typeof n=="string")safeFill(min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f),n);
else R(min(a,d),max(a,d),x=>R(min(b,e),max(b,e),y=>R(min(c,f),max(c,f),z=>S(x,y,z,n))))};
const M=(...a)=>()=>a[floor(rnd()*a.length)],B=f=>{f(-1);f(1)},K=c=>c+"_concrete",G=c=>c+"_stained_glass",LV=(t="oak")=>t+"_leaves[persistent=true]";
const V=(n,...p)=>typeof n=="function"?n(...p):n,ST=(m,d,t)=>`${m}_stairs[facing=${d}${t?",half=top":""}]`,HL="lantern[hanging=true]";
const E=(a,b,c,p,q,r,n)=>F(a-p,b-q,c-r,a+p,b+q,c+r,(x,y,z)=>hypot((x-a)/(p+.35),(y-b)/(q+.35),(z-c)/(r+.35))<=1&&V(n,x,y,z));
const C=(a,c,y1,y2,r,n,t=r)=>R(y1,y2,y=>{const q=r+(t-r)*(y-y1)/(y2-y1||1);E(a,y,c,q,0,q,n)});
const DZ=(a,b,z1,z2,r,n)=>R(min(z1,z2),max(z1,z2),z=>E(a,b,z,r,r,0,n)),DX=(b,c,x1,x2,r,n)=>R(min(x1,x2),max(x1,x2),x=>E(x,b,c,0,r,r,n));
const L=(a,b,c,d,e,f,n,r=0,t=r)=>{const k=ceil(max(abs(d-a),abs(e-b),abs(f-c),1));
R(0,k,i=>{const u=i/k,q=r+(t-r)*u,p=[a+(d-a)*u,b+(e-b)*u,c+(f-c)*u];q<.6?S(...p,n):E(...p,q,q,q,n)})};
const W=(a,b,c,d,e,f,n)=>{F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)};
const GX=(a,c,d,f,y,m,w)=>{for(;c<=f;c++,f--,y++){if(c==f){F(a,y,c,d,y,c,m+"_slab");break}
F(a,y,c,d,y,c,ST(m,"south"));F(a,y,f,d,y,f,ST(m,"north"));if(f-c>1)for(const x of[a+1,d-1])F(x,y,c+1,x,y,f-1,w)}};
const GZ=(a,c,d,f,y,m,w)=>{for(;a<=d;a++,d--,y++){if(a==d){F(a,y,c,a,y,f,m+"_slab");break}
F(a,y,c,a,y,f,ST(m,"east"));F(d,y,c,d,y,f,ST(m,"west"));if(d-a>1)for(const z of[c+1,f-1])F(a+1,y,z,d-1,y,z,w)}};
const HIP=(a,c,d,f,y,m,n=99)=>{for(;a<=d&&c<=f&&n--;a++,c++,d--,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break}
F(a,y,c,a,y,f,ST(m,"east"));F(d,y,c,d,y,f,ST(m,"west"));F(a,y,c,d,y,c,ST(m,"south"));F(a,y,f,d,y,f,ST(m,"north"))}};
const TREE=(x,y,z,h=5,t="oak",r=3)=>{E(x,y+h,z,r,r-1,r,LV(t));E(x+1,y+h+1,z,r-1,r-1,r-1,LV(t));F(x,y,z,x,y+h,z,t+"_log")};
const DOOR=(x,y,z,d,t="oak")=>{S(x,y,z,`${t}_door[facing=${d},half=lower]`);S(x,y+1,z,`${t}_door[facing=${d},half=upper]`)};
const BED=(x,y,z,c="red")=>{S(x,y,z,c+"_bed[part=head,facing=north]");S(x,y,z+1,c+"_bed[part=foot,facing=north]")};
const FL=M("poppy","dandelion","cornflower","oxeye_daisy","allium"),WH=K("white"),BK=K("black"),RD=K("red"),YE=K("yellow"),GY=K("gray"),LG=K("light_gray");
//// erupting-volcano excellent
const rock=M("blackstone","basalt","deepslate","blackstone"),low=M("tuff","andesite","stone","tuff");
const H=(x,z)=>{const d=hypot(x,z),a=atan2(z,x);return d<4.5?20:25*Math.pow(max(0,1-(d-5)/21),1.55)+(sin(a*9)*.9+sin(a*4+1)*.7)*min(1,(26-d)/8)};
R(-25,25,x=>R(-25,25,z=>{const d=hypot(x,z),a=atan2(z,x);if(d>24+sin(a*5))return;const h=max(0,round(H(x,z)));
F(x,0,z,x,h,z,(p,y)=>y+rnd()*4>12?rock():y+rnd()*2>3?low():"moss_block");
let q=9;for(const t of[.5,1.7,3.1,4.3,5.4]){const e=a-t-.13*sin(d*.45+t);q=min(q,abs(atan2(sin(e),cos(e)))*d)}
if(d<4.5)F(x,19,z,x,23,z,"lava");else if(q<.8+d*.025){F(x,max(0,h-2),z,x,h,z,"lava")}else if(q<2.2)F(x,max(0,h-1),z,x,h,z,M("magma_block","blackstone"));}));
const fire=M("shroomlight",K("orange"),"lava",YE,K("orange"));
C(0,0,22,34,2,fire,3.5);
R(0,7,i=>{const a=i*.8,r=9+i%3*3;R(0,1,t=>S(cos(a)*r*t,26+t*30-t*t*28,sin(a)*r*t,t<.6?fire:"magma_block"),.035);
E(cos(a)*r,27,sin(a)*r,.8,.8,.8,M("magma_block","shroomlight"))});
for(const[x,y,z,r]of[[0,37,0,4],[3,40,2,5],[-4,41,-1,4],[1,44,-4,5],[7,45,1,5],[-3,46,3,5],[4,48,0,6],[12,48,-2,4],[-8,45,-2,3]])
E(x,y,z,r+1,r*.7,r,(p,h)=>h+rnd()*2<37?"magma_block":h+rnd()*3<43?"black_wool":h+rnd()*3<49?"gray_wool":"light_gray_wool");
for(const a of[1.1,2.3,2.6,3.7,4.9,6.1]){const x=round(cos(a)*21),z=round(sin(a)*21);TREE(x,1,z,4,"jungle",2)}
//// japanese-tea good
F(-12,0,-10,12,0,14,"grass_block");F(-7,1,-6,7,1,6,"spruce_planks");F(-4,1,-3,4,1,3,"bamboo_mosaic");W(-5,2,-4,5,6,4,WH);W(-5,6,-4,5,6,4,"dark_oak_planks");
B(s=>{for(const x of[-5,-2,2,5])F(x,2,4*s,x,6,4*s,"dark_oak_log");F(5*s,3,-2,5*s,4,2,"white_stained_glass_pane");
B(t=>{F(7*s,2,6*t,7*s,6,6*t,"dark_oak_fence");F(3*s,3,4*t,4*s,4,4*t,"birch_trapdoor[open=true]")});S(3*s,6,6,HL);S(2*s,2,0,"red_carpet")});
F(-1,2,4,1,4,4,"air");F(-1,1,7,1,1,7,ST("spruce","north"));S(0,2,0,"dark_oak_planks");S(0,3,0,"flower_pot");
R(-9,9,x=>R(-8,8,z=>{const d=min(9-abs(x),8-abs(z)),u=Math.pow(abs(x)*abs(z)/72,3)*2,h=round(2*(7+d*d*.075+u))/2;
S(x,floor(h),z,h%1?"deepslate_tiles":"deepslate_tile_slab");S(x,floor(h)-1,z,d>2?"deepslate_tiles":d?"dark_oak_slab[type=top]":h%1?0:"dark_oak_slab[type=top]")}));
W(-5,7,-4,5,7,4,"dark_oak_planks");F(-2,12,0,2,12,0,"polished_blackstone");B(s=>S(3*s,6,6,HL));F(0,0,8,0,0,14,"gravel");E(6,0,11,4,0,2,"water");S(6,1,11,"lily_pad");
TREE(-9,1,11,5,"cherry");S(-3,1,10,"stone_brick_wall");S(-3,2,10,"lantern");
//// chess-knight hasty
F(-3,0,-3,3,1,3,BK);F(-2,2,-1,1,10,1,BK);F(2,8,-1,5,10,1,BK);S(-1,11,0,BK);
//// statue-angel wrong
F(-14,0,-7,16,1,7,"grass_block");F(-14,1,-4,16,1,4,"gravel");R(-14,16,x=>F(x,2,-3,x,2,3,"spruce_slab"),2);B(s=>F(-14,2,2*s,16,2,2*s,"polished_andesite"));
F(-11,5,-2,11,5,2,RD);DX(9,0,-4,9,3,K("green"));DX(9,0,9,11,3,BK);for(const x of[-1,4,8])DX(9,0,x,x,3,"gold_block");
W(-11,6,-3,-5,13,3,K("green"));F(-9,10,-3,-7,12,3,"air");F(-11,7,-1,-11,12,1,"air");F(-12,14,-4,-4,14,4,"blackstone_slab");F(-11,6,-2,-5,6,2,"oak_planks");
C(9,0,12,17,1,BK,2);E(2,13,0,1,1,1,"gold_block");S(12,9,0,"glowstone");R(0,2,i=>F(12+i,3,i-3,12+i,5-i,3-i,RD));
B(s=>{for(const x of[-7,-1,5]){DZ(x,5,3*s,3*s,2,BK);DZ(x,5,3*s,3*s,1,RD)}F(-7,4,4*s,8,4,4*s,"iron_block");DX(5,3*s,8,10,1,GY)});
R(0,3,i=>E(8-i*4,20+i,0,1.5+i*.3,1.3,1.5,"white_wool"));
//// mongolian-yurt plain
C(0,0,0,4,7,"white_wool");C(0,0,5,8,7,"white_wool",1.5);C(0,0,1,4,6,"air");C(0,0,0,0,6,"oak_planks");F(0,5,0,0,8,0,"air");
F(-7,1,-1,-7,3,1,"orange_wool");DOOR(-7,1,0,"east","acacia");
//// yellow-submarine good
F(-18,0,-9,19,1,9,"sand");E(0,7,0,13,5,5,(x,y)=>y==4?K("orange"):YE);F(-3,11,-2,3,15,2,YE);F(-4,11,-1,4,15,1,YE);F(-3,16,-1,3,16,1,K("orange"));
F(-1,16,0,-1,21,0,LG);F(-3,21,0,-1,21,0,LG);S(-4,21,0,G("light_blue"));
B(s=>{for(const x of[-6,-1,4]){DZ(x,8,4*s,5*s,1.5,"iron_block");DZ(x,8,5*s,5*s,.8,G("blue"))}B(t=>S(t,14,2*s,G("blue")));F(9,7,0,12,7,5*s,K("orange"))});
R(0,3,i=>F(9+i,6-i,0,9+i,9+i,0,K("orange")));F(13,7,0,16,7,0,GY);L(16,4,0,16,10,0,"copper_block");L(16,7,-3,16,7,3,"copper_block");
E(-12,8,0,1,1,2,G("light_blue"));
for(const[x,z,c]of[[-14,6,"fire"],[11,-7,"tube"],[5,7,"brain"],[-9,-7,"bubble"]]){F(x,2,z,x,4,z,c+"_coral_block");F(x-1,3,z,x+1,3,z,c+"_coral_block")}
//// burj-khalifa crude
F(0,0,0,10,9,10,"cobblestone");F(2,10,2,8,15,8,G("blue"));F(2,16,2,5,21,5,"iron_block");F(3,22,3,3,25,3,"oak_fence");
//// rooster good
C(0,0,0,0,10,"grass_block");E(0,10,0,4,4,6,"brown_wool");L(0,12,4,0,18,5,"orange_wool",3,2);E(0,20,5,2,2,2,"orange_wool");
F(0,20,8,0,20,10,YE);S(0,19,8,YE);F(0,16,8,0,18,8,RD);F(0,22,3,0,23,7,RD);R(3,7,z=>S(0,24,z,RD),2);
B(s=>{S(2*s,21,6,BK);E(4*s,10,-1,1,2.5,4,(x,y,z)=>z<-2?K("blue"):"red_terracotta");E(2*s,7,0,1,2,1,"brown_wool");F(2*s,1,0,2*s,5,0,YE);
F(2*s,1,-1,2*s,1,3,YE);S(2*s-1,1,2,YE);S(2*s+1,1,2,YE)});
R(-1,1,x=>R(0,2,i=>R(0,2.5,t=>{const r=3+i*1.2;E(x,11+sin(t)*(4+i*3-abs(x)*2),-4-r+cos(t)*r,0,.6,.6,[K("cyan"),BK,K("green")][i])},.08)));
S(6,1,4,"hay_block");R(0,6,i=>S(cos(i)*8,1,sin(i)*8,"short_grass"));
//// village-library partly-wrong
F(-4,0,-5,16,0,12,"grass_block");F(0,1,0,12,1,8,"cobblestone");W(0,2,0,12,6,8,"white_terracotta");
for(const z of[0,8]){R(0,12,x=>F(x,1,z,x,6,z,"spruce_log"),4);F(0,6,z,12,6,z,"spruce_log[axis=x]");for(const x of[2,10])F(x,3,z,x,4,z,"glass_pane")}
GX(-1,-1,13,9,6,"dark_oak","spruce_planks");DOOR(6,2,0,"south");S(6,1,-1,ST("cobblestone","south"));F(6,0,-5,6,0,-2,"dirt_path");
F(13,1,3,13,13,4,"bricks");S(13,14,3,"campfire");F(0,3,3,0,4,5,"glass_pane");F(1,2,7,5,2,7,"smoker");F(9,2,7,11,3,7,"barrel");
for(const x of[1,9]){R(0,2,i=>F(x+i,5,-2,x+i,5,-1,i%2?"white_wool":"red_wool"));F(x,1,-2,x+2,1,-2,"oak_planks");S(x,2,-2,"cake");S(x+1,2,-2,"melon");
F(x+2,2,-2,x+2,4,-2,"oak_fence")}F(-3,1,3,-2,2,4,"hay_block");
//// open-umbrella crude
F(0,0,0,1,6,1,"oak_log");F(-4,7,-4,0,7,5,"red_wool");F(1,7,-4,5,7,5,"blue_wool");F(-1,8,-1,2,8,2,"lime_wool");
//// wind-turbine excellent
C(0,0,0,0,5,"smooth_stone");C(0,0,1,1,4,"polished_andesite");
C(0,0,2,40,2.6,(x,y)=>y<4?K("green"):y<6?K("lime"):y==24||y==25?RD:WH,1.1);
F(0,2,2,0,3,2,"air");DOOR(0,2,2,"north","iron");S(0,1,5,ST("polished_andesite","north"));B(s=>F(s,2,3,s,2,4,"iron_bars"));
F(-2,41,-6,2,43,2,"smooth_quartz");F(-1,40,-6,1,44,2,"smooth_quartz");F(-1,41,-7,1,43,-7,LG);
B(s=>{F(2*s,44,-6,2*s,44,2,ST("smooth_quartz",s>0?"west":"east"));F(2*s,40,-6,2*s,40,2,ST("smooth_quartz",s>0?"west":"east",1));F(2*s,42,-5,2*s,42,0,RD)});
F(1,45,-5,1,46,-5,"iron_bars");S(1,47,-5,"lightning_rod");S(-1,45,-4,"redstone_block");DZ(0,42,3,3,1,GY);
R(0,2,i=>{const a=PI/2+i*2*PI/3;R(1,24,r=>{const w=r<3?.6:r<6?.6+(r-3)*.7:2.7-(r-6)*.14;
R(-.5,w,q=>S(cos(a)*r-sin(a)*q,42+sin(a)*r+cos(a)*q,5,r>22||r>18&&r<20?RD:WH),.3);if(r<11)S(cos(a)*r,42+sin(a)*r,4,WH)},.3)});
E(0,42,5,2,2,3,"smooth_quartz");S(0,42,8,RD);F(5,0,-2,7,2,0,LG);F(5,3,-2,7,3,0,"smooth_stone_slab");S(6,1,0,YE);
//// motorcycle excellent
F(-22,0,-7,22,1,9,GY);R(-21,17,x=>F(x,1,7,x+3,1,7,WH),7);const I="iron_block";
for(const cx of[-13,13]){F(cx-7,2,-1,cx+7,14,1,(x,y,z)=>{const d=hypot(x-cx,y-8);return d<6.5&&d>4.6?BK:d<=4.6&&d>3.7&&!z?I:0});
R(0,7,i=>L(cx,8,0,cx+cos(i*PI/4)*4,8+sin(i*PI/4)*4,0,LG));DZ(cx,8,-2,2,1,I);
R(cx>0?.8:.7,cx>0?2.5:2.9,a=>F(cx+cos(a)*7.7,8+sin(a)*7.7,-1,cx+cos(a)*7.7,8+sin(a)*7.7,1,RD),.04)}
B(s=>{const z=2*s;L(13,8,z,7,21,z,I);L(12,8,z,6,21,z,I);L(6,18,z,3,5,z,BK);L(3,5,z,-5,5,z,BK);L(-5,5,z,-7,15,z,BK);L(-13,8,z,-5,6,z,GY);
L(-13,8,z,-9,15,z,YE);L(7,21,z,5,23,3*s,I);L(5,23,3*s,4,23,5*s,I);F(4,23,5*s,4,23,7*s,BK);F(5,24,4*s,5,25,4*s,"iron_bars");F(5,26,4*s,5,26,5*s,I);
L(2,11,3*s,3,7,3*s,I);L(3,7,3*s,1,5,4*s,I);L(1,5,4*s,-8,5,4*s,I);L(-8,5,4*s,-16,7,4*s,I,.8);S(-17,7,4*s,BK);S(9,18,3*s,K("orange"));F(-2,7,3*s,-2,7,5*s,BK)});
F(-4,6,-2,2,8,2,"polished_andesite");DZ(-2,7,-3,3,1.4,I);
R(0,4,i=>B(s=>F(-1+s*(1.5+i*.4)-1,9+i,-2+i%2,-1+s*(1.5+i*.4)+1,9+i,2-i%2,i%2?BK:"smooth_stone")));
L(-8,14,0,7,17,0,BK,.8);E(1,17,0,5,2.3,3,(x,y)=>y==17&&abs(x-1)<4?WH:RD);S(1,20,0,I);
F(-10,15,-2,-4,16,2,"brown_wool");F(-15,16,-2,-10,17,2,"brown_wool");F(-8,11,-2,-5,14,2,RD);F(-18,15,-1,-18,16,1,"redstone_block");
F(7,21,-2,7,21,2,I);DX(19,0,8,10,1.6,I);DX(19,0,11,11,1.2,"sea_lantern");L(-3,5,-2,-4,2,-5,GY);
//// castle-round busy
F(-22,0,-22,22,0,22,"grass_block");W(-18,1,-18,18,1,18,"water");W(-17,1,-17,17,1,15,"water");
W(-12,1,-12,12,8,12,M("stone_bricks","cobblestone","mossy_cobblestone","andesite"));R(-12,12,x=>{S(x,10,-12,"stone_bricks");S(x,9,14,"stone_bricks")},2);
[[-12,-12],[12,-12],[-12,12],[17,8]].forEach(([x,z],i)=>{C(x,z,1,13+i,3,"stone_bricks");C(x+2,z-i,16+i,21+i,i%2?0:4,K(["red","blue","purple","lime"][i]),i%2?4:0);
F(x,24,z,x,27,z,"oak_fence");F(x+2,26,z,x+4,27,z,"yellow_wool");S(x,8,z+4,"glass")});
F(-4,1,-9,9,14,2,"bricks");R(0,5,i=>F(-5,15+i,-10+i*2,10,15+i,-10+i*2,ST("oak","north",1)));F(-2,3,12,1,6,12,"air");F(4,2,13,7,2,21,"oak_planks");
L(-3,8,13,-3,3,20,"iron_bars");R(0,35,i=>S(rnd()*36-18,1+rnd()*12,rnd()*36-18,M("glowstone","cobblestone",LV())));
//// tower-crane huge
F(-30,0,-22,66,1,22,M("coarse_dirt","gravel","coarse_dirt"));F(-6,2,-6,6,4,6,LG);
B(s=>B(t=>F(3*s,5,3*t,3*s,76,3*t,YE)));R(5,70,y=>{W(-3,y,-3,3,y,3,YE);const k=y%12==5?3:-3;B(s=>{L(-k,y,3*s,k,y+6,3*s,YE);L(3*s,y,-k,3*s,y+6,k,YE)})},6);
C(0,0,75,77,4,GY);B(s=>{F(-27,78,2*s,66,78,2*s,YE);B(t=>L(2*t,78,2*s,0,95,0,YE));R(3,60,x=>{L(x,78,2*s,x+3,83,0,YE);L(x+3,83,0,x+6,78,2*s,YE)},6);
F(-27,80,2*s,-3,80,2*s,"iron_bars")});F(1,83,0,63,83,0,YE);F(-27,79,-2,-2,79,2,YE);F(-27,73,-3,-20,82,3,"smooth_stone");
for(const x of[-22,26,54])L(0,95,0,x,83,0,GY);F(1,72,4,6,77,8,WH);F(3,74,4,6,76,8,G("light_blue"));
F(42,77,-2,47,77,2,RD);for(const x of[44,46])F(x,46,0,x,76,0,"chain");F(44,43,-1,46,45,1,RD);B(s=>B(t=>L(45,43,0,45+6*s,35,2*t,BK)));
F(38,29,-3,52,34,3,x=>x%2?K("blue"):"blue_wool");R(2,20,y=>{F(18,y,-18,42,y,-2,LG);R(18,42,x=>R(-18,-2,z=>F(x,y,z,x,y+5,z,LG),8),8)},6);
F(10,2,12,22,6,17,WH);R(12,20,x=>F(x,4,17,x+1,5,17,"glass"),4);F(40,2,10,54,3,14,"oak_log[axis=x]");
//// oil-rig hasty
F(-10,0,-10,10,0,10,"water");B(s=>B(t=>F(5*s,0,5*t,5*s,6,5*t,GY)));F(-6,7,-6,6,7,6,GY);F(0,8,0,1,17,1,"iron_block");F(-5,8,-5,-2,10,-2,YE);
//// giant-robot plain
F(-12,0,-8,12,0,8,"stone");B(s=>{F(2*s,1,-4,5*s,2,2,GY);F(2*s,3,-2,5*s,12,1,"iron_block");F(7*s,21,-2,10*s,24,2,GY);F(8*s,13,-1,10*s,20,1,"iron_block");
F(8*s,11,-1,10*s,12,1,GY)});F(-6,13,-3,6,24,3,"iron_block");F(-1,25,-1,1,25,1,GY);F(-3,26,-3,3,31,3,"iron_block");B(s=>F(s,29,-3,2*s,29,-3,"glowstone"));F(-1,27,-3,1,27,-3,GY);
//// formal-garden partly-wrong
F(-15,0,-12,15,0,12,(x,y,z)=>round(min(hypot(x+6,z-2),hypot(x-7,z+4),7+abs(z)))%2?"white_concrete_powder":"sand");W(-16,0,-13,16,0,13,"stone_bricks");
F(-16,1,-13,16,3,-13,WH);F(-16,4,-13,16,4,-13,"deepslate_tile_slab");F(-16,1,-13,-16,3,13,WH);F(-16,4,-13,-16,4,13,"deepslate_tile_slab");
for(const[x,z]of[[-6,2],[7,-4]]){C(x,z,0,0,3,"moss_block");C(x,z,1,4,2,M("stone","andesite"),.5);S(x+2,1,z+2,"mossy_cobblestone")}
TREE(-11,1,-8,6,"cherry",4);E(8,0,8,5,0,3,"water");F(7,1,4,8,1,12,"mangrove_slab");R(-12,2,x=>S(x,0,9,"polished_andesite"),2);
for(const[x,z]of[[13,-10],[-13,11]]){S(x,1,z,"stone_brick_wall");S(x,2,z,"lantern");S(x,3,z,"stone_brick_slab")}
//// angkor-wat good
const m=M("stone_bricks","mossy_stone_bricks","tuff","stone_bricks");F(-25,0,-23,25,1,23,m);F(-16,2,-15,16,5,15,m);F(-11,6,-10,11,9,10,m);
const gal=(a,c,y)=>{W(-a,y,-c,a,y+2,c,(x,h,z)=>(x+z)%2?0:m());W(2-a,y,2-c,a-2,y+2,c-2,m);R(0,2,i=>W(i-a,y+3,i-c,a-i,y+3+i%2,c-i,i==1?"mud_bricks":"mud_brick_slab"))};
gal(24,22,2);gal(16,15,6);
const tw=(x,z,y,r,h)=>{F(x-r,y,z-r,x+r,y+4,z+r,m);F(x-r,y+1,z,x+r,y+3,z,"air");F(x,y+1,z-r,x,y+3,z+r,"air");
R(0,h,i=>C(x,z,y+5+i,y+5+i,max(0,(r+.7)*(1-(i/h)**2)-i%2*.7),i%2?"tuff":m));S(x,y+h+6,z,"stone_brick_wall")};
tw(0,0,10,4,19);B(s=>{B(t=>{tw(10*s,9*t,10,3,11);tw(23*s,21*t,2,2,3)});F(10*s,10,-5,10*s,12,5,m);F(-6,10,9*s,6,12,9*s,m)});
F(-35,0,-2,-25,1,2,m);B(s=>F(-35,2,2*s,-27,2,2*s,"stone_brick_wall"));F(-26,2,-3,-21,7,3,m);GX(-27,-4,-20,4,7,"mud_brick",m);F(-26,2,-1,-21,5,1,"air");
R(0,7,i=>{F(-19+i,2+i,-1,-19+i,2+i,1,ST("stone_brick","east"));F(-19+i,3+i,-1,-19+i,11,1,"air")});
//// harbour-pier excellent
F(-22,0,-16,22,0,20,"sand");F(-22,1,-16,22,2,20,"water");F(-22,1,-16,22,4,-6,M("stone_bricks","stone_bricks","mossy_stone_bricks","andesite"));
F(-2,4,-5,2,4,16,"spruce_planks");F(-6,4,15,6,4,18,"spruce_planks");
B(s=>{R(-3,13,z=>{F(3*s,1,z,3*s,5,z,"spruce_log");if(z%8==1||z==-3)S(3*s,6,z,"lantern")},4);F(6*s,1,18,6*s,5,18,"spruce_log");S(6*s,6,18,"lantern")});
const boat=(x,c)=>{R(-2,13,z=>{const w=z>8?(13-z)*.6:z<0?2:3;F(x-max(0,w-1),2,z,x+max(0,w-1),2,z,"dark_oak_planks");F(x-w,3,z,x+w,3,z,c);F(x-w,4,z,x+w,4,z,"oak_planks");
if(z>-2&&w>1){F(x-w+1,4,z,x+w-1,4,z,"air");F(x-w+1,3,z,x+w-1,3,z,"birch_planks")}});F(x,5,13,x,5,15,"oak_fence")};
boat(-9,K("blue"));boat(9,RD);B(s=>F(4*s,4,5,5*s,4,5,"chain[axis=x]"));F(-9,4,6,-9,19,6,"stripped_spruce_log");
R(7,18,y=>{F(-9,y,5,-9,y,5-(18-y)*.65,"white_wool");if(y<16)F(-9,y,7,-9,y,7+(15-y)*.7,"white_wool")});F(-9,6,-2,-9,6,5,"spruce_fence");F(-9,20,4,-9,20,6,"red_wool");
W(7,4,1,11,7,5,WH);W(7,6,2,11,6,4,"glass");F(8,6,5,10,6,5,"glass");F(6,8,0,12,8,6,"dark_prismarine_slab");F(9,8,2,9,10,2,BK);F(9,4,8,9,10,8,"oak_fence");S(8,4,7,"barrel");
for(const[x,w,r]of[[-19,"bricks","deepslate_tile"],[-8,"white_terracotta","spruce"]]){W(x,5,-15,x+8,9,-10,w);GZ(x-1,-16,x+9,-9,9,r,w);DOOR(x+4,5,-10,"north");
for(const d of[0,8])F(x+d,5,-10,x+d,9,-10,"spruce_log");for(const d of[2,6])F(x+d,6,-10,x+d,7,-10,"glass_pane");S(x+4,11,-10,"glass_pane")}
C(17,-11,5,19,3,(x,y)=>y%6<3?RD:WH,2);C(17,-11,20,20,3,GY);C(17,-11,21,23,1.5,"glass");F(17,21,-11,17,22,-11,"glowstone");C(17,-11,24,26,2.5,RD,0);
F(5,5,-9,7,5,-8,"barrel");S(6,6,-9,"barrel");S(-5,5,16,"barrel");R(-21,21,x=>x&&S(x,5,-6,"stone_brick_wall"),7);
//// traffic-light excellent
C(0,0,0,0,4,"polished_andesite");C(0,0,1,4,2.6,GY,1.5);C(0,0,5,19,1,GY);C(0,0,17,18,1.7,BK);
F(-2,19,-4,2,43,4,BK);F(-2,18,-6,-2,44,6,YE);F(-2,19,-5,-2,43,5,BK);F(-1,44,-3,2,44,3,"polished_blackstone_slab");
[[39,"red"],[31,"yellow"],[23,"lime"]].forEach(([y,c])=>{DX(y,0,-3,-2,2.5,K(c));DX(y,0,-4,-4,1.4,G(c));S(-3,y,0,"sea_lantern");
DX(y,0,2,2,2.5,K(c));DX(y,0,3,3,1.4,G(c));
R(0,PI,a=>{const h=y+sin(a)*3.5,z=cos(a)*3.5;F(-3,h,z,-3-sin(a)*2.4,h,z,BK);F(3,h,z,3+sin(a)*1.4,h,z,BK)},.1)});
F(-2,7,-1,-2,10,1,YE);S(-2,9,0,BK);S(-3,8,0,"stone_button[face=wall,facing=west]");
F(-1,12,2,1,16,4,BK);S(-1,15,3,"redstone_block");S(-1,13,3,"emerald_block");F(-2,16,2,-2,16,4,"polished_blackstone_slab");
//// treehouse-large busy
C(0,0,0,20,2,"oak_log[axis=x]");R(0,5,i=>{L(cos(i)*4,15,sin(i)*4,cos(i)*10,20,sin(i)*10,"oak_log");E(cos(i)*10+3,23+i%3*2,sin(i)*10,4,2,4,LV(i%2?"oak":"birch"))});
F(-7,11,-7,6,11,6,"oak_planks");W(-7,13,-5,8,13,8,"oak_fence");W(-1,12,-3,9,17,4,M("spruce_planks","birch_planks","jungle_planks"));
R(0,4,i=>B(s=>F(-2,22-i,s*(5-i),10,22-i,s*(5-i),ST("brick",s>0?"north":"south"))));F(2,14,5,4,15,5,"glass");DOOR(9,14,0,"west");
F(-4,0,9,-4,8,9,"ladder[facing=south]");R(0,6,i=>S(-8-i*2,11-i%2,0,"oak_slab"));F(-8,3,-4,-6,3,-4,"red_wool");F(-8,6,-4,-8,10,-4,"chain");
R(0,45,i=>S(rnd()*24-12,8+rnd()*20,rnd()*24-12,M(LV(),LV(),"lantern","glowstone")));
//// butterfly-blue excellent
const el=(x,z,a,b,p,q,t)=>hypot(((x-a)*cos(t)+(z-b)*sin(t))/p,((z-b)*cos(t)-(x-a)*sin(t))/q);
B(s=>{R(1,25,x=>R(-19,21,z=>{const f=el(x,z,12,-7,13.5,7.5,-.6),h=el(x,z,9,8,10.5,7,.75),d=min(f,h),r=hypot(x,z);let b;
if(d>1){if(el(x,z,13,17,4,1.3,1.2)>1)return;b=BK}
else if(d>.8)b=r>12&&d<.94&&d>.85&&(x+z*2+60)%4==0?WH:BK;
else{const e=f<h?hypot(x-17,z+10):hypot(x-11,z-10)+.6;
b=e<1.2?WH:e<2.3?BK:r>(f<h?17:12)?K("orange"):r>(f<h?15.8:11)?BK:r>9?K("light_blue"):K("blue");
if(r>4&&r<15&&[-.8,-.35,.7].some(a=>abs(atan2(z,x)-a)*r<.45))b=K("blue")}
F(x*s,4+floor(x*.45),z,x*s,4+floor((x+1)*.45),z,b)}));
L(s,6,-9,3*s,10,-15,BK);L(3*s,10,-15,5*s,11,-18,BK);E(5*s,11,-18,.7,.7,.7,K("orange"));
for(const z of[-4,-1,2]){L(s,3,z,3*s,2,z*1.3,BK);L(3*s,2,z*1.3,4*s,0,z*1.6,BK)}});
E(0,4,7,1.4,1.4,7,(x,y,z)=>z%2?BK:K("brown"));E(0,4,-2,2,2,4,"black_wool");E(0,5,-8,2,2,2,BK);B(s=>F(2*s,5,-9,2*s,6,-8,K("cyan")));
//// factory-smoking good
F(0,0,0,29,0,16,"stone_bricks");W(0,1,0,29,9,16,"bricks");F(0,10,0,29,10,16,"stone_bricks");
R(0,24,x=>{R(0,5,i=>{F(x+i,11,0,x+i,11+floor(i/2),11,"bricks");F(x+i,12+floor(i/2),0,x+i,12+floor(i/2),11,i%2?"deepslate_tiles":"deepslate_tile_slab")});
F(x+5,11,1,x+5,13,10,"glass");for(const z of[0,16]){F(x+2,3,z,x+4,7,z,"gray_stained_glass_pane");F(x,0,z?17:-1,x,9,z?17:-1,"stone_bricks")}},6);
for(const x of[5,15,25]){C(x,14,10,26,2,(a,y)=>y==22||y==24?WH:"bricks");C(x,14,27,27,2,BK);
R(0,3,i=>E(x+i*1.5,29+i*3,14,1+i*.6,1.6,1+i*.5,i<2?"gray_wool":"light_gray_wool"))}
F(13,1,0,17,5,0,"iron_block");F(13,0,-4,17,0,-1,"smooth_stone");DOOR(0,1,8,"east","iron");for(const z of[3,11])F(0,4,z,0,7,z+2,"glass_pane");
C(34,6,0,8,3,LG);F(29,9,6,34,9,6,"copper_block");F(22,0,-3,24,1,-2,"barrel");
//// ladybird-seven hasty
F(-6,0,-6,6,0,7,"grass_block");F(-3,1,-3,3,3,3,RD);F(-1,1,4,1,2,5,BK);for(const[x,z]of[[-2,-2],[2,-2],[0,0],[-2,2],[2,2]])S(x,3,z,BK);
//// poster-bed busy
F(0,2,0,10,3,15,"dark_oak_planks");F(2,4,2,12,5,17,"white_wool");F(0,6,6,9,6,14,M("red_wool","purple_wool","gold_block"));F(1,8,1,4,8,3,"pink_wool");F(6,8,1,9,8,3,"pink_wool");
for(const[x,z,h]of[[0,0,15],[10,0,15],[0,15,11],[7,12,18]]){F(x,0,z,x,h,z,"dark_oak_log");E(x,h+2,z,1,1,1,"gold_block")}
R(0,15,z=>z%3&&F(2,16,z,13,16,z,"red_wool"));R(0,5,i=>{F(-2,6+i,i,-2,14,i,"red_wool");F(8,4,15-i,8,13-i,15-i,"red_wool")});F(0,5,-2,10,10,-2,M("bookshelf","oak_planks","emerald_block"));
F(14,2,1,16,3,3,"birch_planks");S(15,6,2,"lantern");R(0,15,i=>S(rnd()*14-2,9+rnd()*9,rnd()*18,M("red_carpet","glowstone")));
//// small-stone tiny
W(0,0,2,4,2,7,"stone_bricks");GZ(0,2,4,7,3,"spruce","stone_bricks");F(1,3,7,3,3,7,"stone_bricks");F(1,0,0,3,3,2,"cobblestone");F(2,0,1,2,1,2,"air");DOOR(2,0,0,"south");
for(const x of[1,3])for(const z of[0,2])S(x,4,z,"cobblestone_wall");S(2,4,1,"bell");HIP(1,0,3,2,5,"stone_brick");S(2,6,1,"stone_bricks");S(2,7,1,"stone_brick_wall");
for(const x of[0,4])for(const z of[4,6])S(x,1,z,"yellow_stained_glass_pane");
//// nether-fortress good
const n=M("nether_bricks","nether_bricks","cracked_nether_bricks"),f="nether_brick_fence";C(0,0,0,0,25,"lava");
R(0,7,i=>C(cos(i*.8+.4)*21,sin(i*.8+.4)*21,0,1+i%3,3,M("netherrack","magma_block"),1));
R(-20,20,a=>{const y=[1,1,7,8,9,8,7,1][(a+24)%8];F(a,y,-2,a,10,2,n);F(-2,y,a,2,10,a,n);B(s=>{S(a,11,2*s,f);S(2*s,11,a,f)})});
const tw=(x,z,r,h)=>{F(x-r+1,1,z-r+1,x+r-1,9,z+r-1,n);F(x-r,10,z-r,x+r,h,z+r,n);F(x-r+1,11,z-r+1,x+r-1,h-1,z+r-1,"air");
F(x-r,11,z-1,x+r,13,z+1,"air");F(x-1,11,z-r,x+1,13,z+r,"air");W(x-r,h-3,z-r,x+r,h-2,z+r,(a,y,c)=>(a+c-x-z)%2?f:0);
W(x-r-1,h,z-r-1,x+r+1,h,z+r+1,"red_nether_bricks");W(x-r-1,h+1,z-r-1,x+r+1,h+1,z+r+1,(a,y,c)=>(a+c-x-z)%2?0:n());S(x,h+1,z,"netherrack");S(x,h+2,z,"fire")};
tw(0,0,6,22);B(s=>{tw(19*s,0,3,18);tw(0,19*s,3,18);F(4*s,1,7,4*s,15,7,"lava")});W(-3,23,-3,3,26,3,n);HIP(-4,-4,4,4,27,"nether_brick");
//// rubik-cube ordinary
F(0,0,0,12,12,12,BK);R(0,2,i=>R(0,2,j=>{const a=1+i*4,b=1+j*4;F(a,12,b,a+2,12,b+2,WH);F(a,0,b,a+2,0,b+2,YE);F(a,b,0,a+2,b+2,0,K("blue"));
F(a,b,12,a+2,b+2,12,K("lime"));F(0,a,b,0,a+2,b+2,K("orange"));F(12,a,b,12,a+2,b+2,RD)}));
//// roller-coaster excellent
const p=[];R(-22,0,x=>p.push([x,3,12,0,1]),.25);R(0,2*PI,a=>p.push([sin(a)*8,12-cos(a)*9,12-a/PI*2.5,0,1,1]),.02);R(0,20,x=>p.push([x,3+x*x/100,7,0,1]),.25);
R(0,PI,a=>p.push([20+sin(a)*9,7+sin(a/2)*2,-2+cos(a)*9,sin(a),cos(a)]),.02);
const hill=x=>x>8?9:x>-10?18-9*cos((8-x)/18*PI):17+10*cos((-10-x)/14*PI);
R(0,44,t=>p.push([20-t,hill(20-t),-11,0,1]),.1);R(0,PI,a=>p.push([-24-sin(a)*11,5+2*cos(a),.5-cos(a)*11.5,sin(a),cos(a)]),.02);R(-24,-22,x=>p.push([x,3,12,0,1]));
let last=[99,0,99];for(const[x,y,z,u,v,l]of p)if(!l&&hypot(x-last[0],z-last[2])>4.9){last=[x,y,z];
B(s=>{F(x+u*s,0,z+v*s,x+u*s,y-1,z+v*s,WH);S(x+u*s,0,z+v*s,"stone_bricks")});R(5,y-2,h=>S(x,h,z,WH),5)}
R(5,15,y=>B(s=>F(y>9?-18:-22,y,-11+s,y>9?0:18,y,-11+s,"birch_fence")),5);
for(const[x,y,z]of p)S(x,y,z,YE);for(const[x,y,z,u,v]of p)B(s=>S(x+u*s,y,z+v*s,RD));
F(9,0,11,9,12,11,WH);F(-9,0,8,-9,12,8,WH);
for(const x of[-12,-8,-4]){const y=round(hill(x))+1;F(x-1,y,-12,x+1,y+1,-10,K("blue"));S(x,y+1,-11,"orange_wool");S(x,y+2,-11,"player_head");S(x-1,y+2,-11,"iron_bars")}
F(-23,0,14,-12,2,18,"stone_bricks");F(-23,3,14,-12,3,18,"oak_planks");for(const x of[-23,-12])for(const z of[10,18])F(x,0,z,x,7,z,"stripped_oak_log");
R(-24,-11,x=>R(9,19,z=>S(x,8+floor((5-abs(z-14))/2),z,x%2?"white_wool":"blue_wool")));R(0,3,i=>F(-19,0,22-i,-17,i,22-i,"oak_planks"));S(-15,8,16,HL);
//// desert-house excellent
const m=M("smooth_sandstone","smooth_sandstone","sandstone"),c="cut_sandstone";
const room=(a,y,b,d,f)=>{F(a,y,b,d,y,f,c);W(a,y+1,b,d,y+4,f,m);F(a,y+5,b,d,y+5,f,"smooth_sandstone");W(a,y+5,b,d,y+5,f,"orange_terracotta");
W(a,y+6,b,d,y+6,f,(x,h,z)=>(x+z)%2?"sandstone_slab":c);for(const x of[a,d])for(const z of[b,f]){F(x,y,z,x,y+5,z,c);S(x,y+6,z,"chiseled_sandstone")}
R(a+1,d-1,x=>{S(x,y+4,b-1,"stripped_jungle_log[axis=z]");S(x,y+4,f+1,"stripped_jungle_log[axis=z]")},2)};
room(0,0,0,14,10);room(0,5,0,6,6);
for(const x of[3,11])for(const z of[0,10]){F(x,2,z,x,3,z,"glass_pane");B(s=>F(x+s,2,z?11:-1,x+s,3,z?11:-1,`warped_trapdoor[open=true,facing=${z?"south":"north"}]`))}
for(const z of[3,7])F(0,2,z,0,3,z,"glass_pane");for(const[x,z]of[[3,0],[3,6],[0,3]])F(x,7,z,x,8,z,"jungle_fence");DOOR(6,6,3,"west","jungle");
F(6,1,10,8,3,10,"cyan_terracotta");DOOR(7,1,10,"north","jungle");F(4,0,11,10,0,13,c);F(6,0,14,8,0,14,ST("sandstone","north"));
R(5,9,x=>F(x,4,11,x,4,13,x%2?"red_wool":"white_wool"));for(const x of[5,9])F(x,1,13,x,3,13,"jungle_fence");S(6,3,12,HL);S(4,1,12,"decorated_pot");S(10,1,12,"potted_cactus");
R(0,5,i=>{F(15,0,9-i,16,i,9-i,m);F(15,i,9-i,16,i,9-i,ST("sandstone","north"))});F(15,0,2,16,5,3,m);F(14,6,2,14,6,3,"air");
for(const x of[9,12])for(const z of[5,8])F(x,6,z,x,8,z,"jungle_fence");R(9,12,x=>F(x,9,5,x,9,8,x%2?"birch_slab":"jungle_slab"));F(10,6,6,11,6,7,"red_carpet");S(2,6,8,"decorated_pot");
BED(2,6,2,"orange");F(5,1,3,9,1,6,"cyan_carpet");S(1,1,1,"furnace");S(2,1,1,"crafting_table");S(13,1,1,"chest");S(7,4,5,HL);
L(-4,0,11,-3,9,11,"jungle_log");for(const[u,v]of[[1,0],[-1,0],[0,1],[0,-1],[.7,.7],[-.7,.7],[-.7,-.7],[.7,-.7]])R(0,4,i=>S(-3+u*i,10-(i>2?i-2:0),11+v*i,LV("jungle")));
//// polar-bear tiny
E(0,0,0,3,0,3,"packed_ice");for(const x of[-2,1])B(s=>S(x,1,s,"white_wool"));F(-2,2,-1,1,3,1,"white_wool");F(2,3,-1,2,4,1,"white_wool");S(3,3,0,"white_wool");
B(s=>{S(2,5,s,"snow[layers=3]");S(3,4,s,"polished_blackstone_button[face=wall,facing=east]")});S(4,3,0,"polished_blackstone_button[face=wall,facing=east]");
//// camper-van plain
F(-6,0,-10,6,0,10,"grass_block");F(-3,2,-7,3,4,7,K("cyan"));F(-3,5,-7,3,8,7,WH);F(-2,9,-6,2,9,6,WH);
B(s=>{R(-6,3,z=>F(3*s,6,z,3*s,7,z+1,G("light_blue")),3);F(-2,6,7*s,2,7,7*s,G("light_blue"));B(t=>DX(2,4*t,3*s,3*s,1,BK));S(2*s,3,-7,"glowstone")});
//// haunted-mansion excellent
F(-17,0,-11,20,0,18,M("podzol","coarse_dirt","podzol","moss_block"));const w=M("gray_terracotta","dark_oak_planks","dark_oak_planks"),b=M("stone_bricks","cracked_stone_bricks","mossy_stone_bricks");
F(-11,1,-6,9,2,4,b);W(-11,3,-6,9,12,4,w);F(-11,7,-6,9,7,4,"spruce_planks");GX(-12,-7,10,5,12,"deepslate_tile",w);
const gl=M("ochre_froglight","verdant_froglight",G("black"),"ochre_froglight");
for(const z of[-6,4]){R(-11,9,x=>F(x,3,z,x,11,z,"polished_basalt"),4);R(-9,7,x=>{for(const y of[4,9]){F(x,y,z,x,y+1,z,gl());S(x,y-1,z+(z>0?1:-1),"stone_brick_slab[type=top]")}},4)}
for(const z of[-3,1])for(const y of[4,9])F(-11,y,z,-11,y+1,z,gl());
F(-5,1,4,3,2,10,b);W(-4,3,4,2,14,7,w);GZ(-5,-1,3,8,14,"deepslate_tile",w);DOOR(-1,3,7,"north","crimson");F(-1,3,4,-1,4,4,"air");DZ(-1,11,7,7,1.2,G("lime"));DZ(-1,11,6,6,1.2,"glowstone");
F(-5,7,8,3,7,10,"deepslate_tiles");F(-5,8,10,3,8,10,"iron_bars");for(const x of[-5,3]){F(x,3,10,x,6,10,"deepslate_brick_wall");S(x,6,9,"cobweb");S(x,1,11,"jack_o_lantern[facing=south]")}
S(-1,6,9,"soul_lantern[hanging=true]");R(0,1,i=>F(-2,2-i,11+i,0,2-i,11+i,ST("stone_brick","north")));F(-2,0,13,0,0,18,"gravel");
const o=y=>round(11+(y<10?0:y<25?(y-10)*.27:4-(y-25)*.3));R(1,24,y=>{const x=o(y);F(x-3,y,-1,x+3,y,5,y%8?b:"polished_blackstone");
if(y%8>2&&y%8<6){S(x,y,5,"ochre_froglight");S(x+3,y,2,"verdant_froglight");S(x,y,-1,"ochre_froglight")}});
R(25,36,y=>{const r=round((36-y)**1.5/9);F(o(y)-r,y,2-r,o(y)+r,y,2+r,"deepslate_tiles")});S(o(36),37,2,"lightning_rod");L(-8,14,-2,-9,21,-2,"bricks",.8);
W(-17,1,-11,20,2,18,(x,y,z)=>z==18&&abs(x+1)<2?0:(x+z)%6==0?"cobbled_deepslate_wall":y<2||rnd()<.7?"iron_bars":0);
for(const[x,z]of[[7,12],[11,14],[15,11]]){F(x,1,z,x,3,z,"stone_brick_wall");F(x-1,2,z,x+1,2,z,"stone_brick_wall");F(x,0,z+1,x,0,z+2,"soul_sand")}
L(-12,1,12,-13,8,12,"dark_oak_wood");L(-12,4,12,-9,8,14,"dark_oak_wood");L(-13,6,12,-16,10,10,"dark_oak_wood");S(-9,7,14,"cobweb");BED(-8,8,-4);S(5,3,-5,"bookshelf");
//// brown-horse hasty
const b="brown_wool";for(const x of[0,2])for(const z of[0,6])F(x,0,z,x,2,z,b);F(0,3,0,2,5,6,b);F(1,6,0,1,8,1,b);F(1,7,-2,1,8,0,b);F(1,3,7,1,5,7,"black_wool");
//// waterfall-falling excellent
F(-20,0,-15,20,1,19,"dirt");F(-20,2,-15,20,2,19,"grass_block");
const edge=x=>-4+x*x/55+sin(x*.8)*.9,top=(x,z)=>round(25-max(0,abs(x)-8)**1.4*.45+sin(x*.4+z*.3)*(abs(x)>4?1.2:0));
E(0,2,6,12,0,10,M("sand","gravel","sand"));R(1,2,y=>E(0,y,5,10,0,9,"water"));R(12,19,z=>F(2+sin(z*.5)*2,2,z,6+sin(z*.5)*2,2,z,"water"));
R(-19,19,x=>R(-15,7,z=>{const h=top(x,z);R(1,h,y=>{if(z>edge(x)+(h-y)*.1+sin(y*.7+x*.3)*.7)return;
S(x,y,z,y==h?"grass_block":y>h-2?"dirt":rnd()<.1?"mossy_cobblestone":["stone","andesite","stone","tuff"][floor((y+sin(x*.3)*2+4)/2)%4])})}));
R(-3,3,x=>{F(x,24,-15,x,25,-2,"water");F(x,3,-2,x,24,-1,"water");if(abs(x)<3)F(x,3,0,x,18+x%2*3,0,M("water","water","water",G("light_blue")));
R(4,22,y=>rnd()<.25&&F(x,y,0,x,y+2,0,G("white")),3)});
R(0,22,i=>E(rnd()*10-5,2+rnd()*1.5,rnd()*3.5,.8,.6,.8,M("white_wool",G("white"),"snow_block")));
for(const[x,z]of[[-9,-10],[8,-9],[14,-5],[-15,-4]])TREE(x,top(x,z)+1,z,5,x>0?"oak":"birch");TREE(-15,3,14,6);TREE(16,3,13,5,"cherry");
for(const[x,z]of[[-9,7],[9,4],[-5,14],[10,11]])E(x,3,z,1.7,1.3,1.5,M("stone","mossy_cobblestone"));
for(const x of[-12,-7,-5,6,9,13]){const z=round(edge(x))+1,h=top(x,z);E(x,h,z-1,1.5,1,1.5,LV("azalea"));F(x,h-5-rnd()*4,z+1,x,h,z+1,LV("jungle"))}
for(const[x,z]of[[-4,9],[5,8],[-1,11]])S(x,3,z,"lily_pad");R(0,24,i=>S(i%2?-3-rnd()*16:10+rnd()*9,3,17+rnd()*2,i%3?FL:"fern"));
//// dog-sitting excellent
F(-18,0,-11,16,0,13,"grass_block");F(-15,1,-8,-3,1,4,"spruce_planks");W(-15,2,-8,-3,10,4,(x,y)=>y%2?RD:"red_terracotta");
for(const x of[-15,-3])for(const z of[-8,4])F(x,1,z,x,10,z,"stripped_birch_log");GZ(-17,-9,-1,5,9,"dark_oak",RD);
F(-13,2,4,-5,6,4,WH);DZ(-9,6,4,4,4,WH);F(-12,2,4,-6,6,4,"air");DZ(-9,6,4,4,3,"air");F(-12,1,-5,-6,1,3,"hay_block");
const bone=(x,y,z)=>{F(x-2,y,z,x+2,y,z,"bone_block");B(s=>B(t=>S(x+2*s,y+t,z,"bone_block")))};bone(-9,12,5);
const f="orange_terracotta",w="white_wool",d="brown_wool";E(7,4,-2,4,3,4,f);L(7,5,-1,7,11,2,f,3);E(7,9,4,2,3,1.5,w);
B(s=>{E(7+4*s,3,-1,1.4,2,2.6,f);F(7+4*s,1,1,7+5*s,1,3,w);F(7+s,1,4,7+2*s,8,5,f);F(7+s,1,4,7+2*s,2,6,w)});
C(7,2,13,13,3,K("blue"));S(7,12,6,"gold_block");E(7,17,3,3.4,3,3.2,f);F(5,16,5,9,18,6,f);F(6,15,6,8,16,9,w);F(7,17,6,7,19,6,w);F(7,17,7,7,17,8,w);S(7,17,9,BK);S(7,16,10,BK);
F(6,14,5,8,14,8,w);F(7,15,8,7,15,9,BK);F(7,13,9,7,14,9,K("pink"));B(s=>{S(7+2*s,18,6,BK);E(7+4*s,16,3,.7,3,1.4,d);F(7+3*s,19,2,7+3*s,19,4,d)});E(7,8,-3,2,2,1,d);
L(7,2,-6,11,3,-8,f,1);L(11,3,-8,13,7,-8,f,1,.7);S(13,8,-8,w);
C(-1,10,1,1,2,K("blue"));C(-1,10,1,1,1,"water");F(-11,1,10,-7,1,10,"bone_block");B(s=>B(t=>S(-9+2*s,1,10+t,"bone_block")));E(13,2,10,1,1,1,K("lime"));
F(-18,1,-11,16,2,-11,"birch_fence");R(-17,15,x=>S(x,1,-10,FL),3);
//// ice-cream excellent
const p=K("pink"),g=G("light_blue");F(-12,2,-4,9,6,4,p);F(-12,7,-4,8,12,4,WH);F(9,2,-4,13,6,4,p);F(9,7,-3,12,7,3,"smooth_quartz_slab");F(-11,13,-3,6,13,3,"smooth_quartz_slab");
W(-12,6,-4,13,6,4,K("light_blue"));F(-11,4,-3,7,11,3,"air");F(8,8,-3,8,11,3,g);F(-12,8,-2,-12,10,2,g);
B(s=>{const z=4*s;F(4,8,z,7,11,z,g);F(-9,7,z,0,10,z,"air");F(-9,6,5*s,0,6,5*s,"smooth_quartz_slab[type=top]");
R(-10,1,x=>{const c=x%2?"white_wool":"red_wool";S(x,12,5*s,c);F(x,11,6*s,x,11,7*s,c)});
for(const x of[-8,8]){DZ(x,2,z,z,3,(a,y)=>y>1&&"air");DZ(x,2,3*s,z,2,BK);DZ(x,2,z,z,.8,"iron_block")}
S(13,5,3*s,"sea_lantern");S(13,4,4*s,K("orange"));S(-12,4,3*s,"redstone_block");S(8,8,5*s,BK);
R(0,2,i=>{S(-3+i*2,3,z,"yellow_terracotta");S(-3+i*2,4,z,[K("lime"),K("brown"),WH][i])});F(2,8,z,2,10,z,BK);S(-8,7,z,"cake");S(5,4,2*s,ST("red_nether_brick","west"))});
F(13,3,-2,13,5,2,(x,y)=>y%2?"iron_block":GY);F(14,2,-4,14,2,4,"iron_block");F(-13,2,-4,-13,2,4,"iron_block");
R(0,4,i=>F(-7+i,4,0,-7+i,7,0,i%2?"iron_block":K(["lime",0,"brown",0,"magenta"][i])));
C(-3,0,13,20,.7,(x,y,z)=>(x+y+z)%2?"yellow_terracotta":"stripped_oak_wood",3);E(-3,22,0,3.4,2,3.4,"pink_wool");E(-3,25,0,2.6,2,2.6,"white_wool");E(-3,28,0,.8,.8,.8,RD);
L(-2,25,1,1,29,2,K("brown"));F(4,13,0,5,14,0,LG);DX(14,0,6,6,1,LG);
//// christmas-tree busy
F(-1,0,-1,1,24,1,"spruce_log");R(0,3,i=>C(i%2*3-1,i-1,4+i*6,7+i*6,i==2?1:9-i*2,i%2?"green_wool":LV("spruce"),i==2?6:5-i));
R(0,60,i=>{const r=11-i*.1;S(cos(i*.4)*r+3,4+i*.35,sin(i*.4)*r,i%2?"gold_block":"red_wool")});
R(0,45,i=>S(rnd()*20-10,3+rnd()*24,rnd()*20-10,M("glowstone","lapis_block","redstone_block","snow_block","diamond_block")));
F(2,30,0,8,30,0,"gold_block");F(5,30,-3,5,30,3,"gold_block");R(0,4,i=>{const x=cos(i)*7,z=sin(i)*7;F(x,i%3,z,x+2,i%3+2,z+2,K(["red","blue","purple","orange","cyan"][i]));S(x-1,i%3+4,z,YE)});
//// giant-sword crude
F(-3,0,-3,3,2,3,"cobblestone");F(-1,3,-1,1,7,1,"diamond_block");F(-2,8,-1,3,8,1,"oak_planks");F(0,9,0,0,15,0,"dirt");
//// planet-saturn excellent
const t=.38,bands=["smooth_sandstone","white_terracotta","sandstone","yellow_terracotta","smooth_sandstone","birch_planks","terracotta","white_terracotta","smooth_sandstone",
"oak_planks","birch_planks","light_gray_terracotta"];
E(0,14,0,12,11,12,(x,y,z)=>bands[min(11,floor(abs((y-14)*cos(t)-x*sin(t)+.01)/1.02))]);
R(-27,27,x=>R(-28,28,z=>{const r=hypot(x/cos(t),z);if(r<15||r>27.4||r>22.3&&r<23.8)return;
S(x,14+x*Math.tan(t),z,r<16.5?"light_gray_terracotta":r<18?"white_terracotta":r<20.5?"smooth_sandstone":r<22.4?"calcite":r<26?"birch_planks":LG)}));
E(-20,24,-14,1.5,1.5,1.5,"yellow_terracotta");E(19,9,22,1,1,1,"calcite");
//// great-wall wrong
F(-24,0,-10,24,0,10,"water");B(s=>{F(24*s,0,-10,27*s,6,10,"stone");F(24*s,7,-10,27*s,7,10,"grass_block")});F(-27,8,-3,27,8,3,GY);R(-26,26,x=>S(x,8,0,YE),2);
const cy=x=>abs(x)<=13?11+x*x/169*15:26-(abs(x)-13)*1.2;
B(s=>{F(-27,8,4*s,27,8,4*s,RD);F(-27,9,4*s,27,9,4*s,"mangrove_fence");F(13*s-2,1,-5,13*s+2,2,5,"stone_bricks");B(t=>F(13*s,3,4*t,13*s,28,4*t,RD));
for(const y of[6,16,22,27])F(13*s,y,-4,13*s,y,4,RD);R(-27,27,x=>S(x,cy(x),4*s,RD),.4);R(-24,24,x=>F(x,10,4*s,x,cy(x)-1,4*s,"chain"),2)});
F(-5,9,1,-2,9,2,K("blue"));F(-4,10,1,-3,10,2,"glass");F(6,9,-2,10,10,-1,WH);
//// terraced-rice ordinary
R(0,5,i=>{const r=26-i*4,y=i*2;F(0,y,0,r,y+1,r,(x,h,z)=>{const d=hypot(x,z);return d>r?0:h==y?"dirt":d>r-1.3||!x||!z||i==5?"grass_block":(x+z)%2?"water":"farmland"});
if(i<5)F(1,y+2,1,r,y+2,r,(x,h,z)=>hypot(x,z)<=r-1.3&&(x+z)%2==0&&`wheat[age=${i%2?7:4}]`)});
W(0,12,0,3,14,3,"oak_planks");F(0,15,0,3,15,3,"hay_block");F(2,12,3,2,13,3,"air");
//// statue-liberty excellent
const c="oxidized_copper",d="oxidized_cut_copper",s="smooth_sandstone";
F(-15,0,-15,15,2,15,(x,y,z)=>(max(abs(x),abs(z))<=11||abs(x)+abs(z)<=15)&&"stone_bricks");F(-8,3,-8,8,4,8,"polished_andesite");F(-6,5,-6,6,8,6,"cut_sandstone");F(-5,9,-5,5,17,5,s);
B(k=>R(-2,2,i=>{F(i,12,5*k,i,15,5*k,"air");F(5*k,12,i,5*k,15,i,"air");S(i,12,4*k,"brown_terracotta")},2));W(-5,10,-5,5,10,5,"chiseled_sandstone");
F(-6,17,-6,6,17,6,s);W(-6,18,-6,6,18,6,"sandstone_wall");F(-4,18,-4,4,19,4,"cut_sandstone");F(-1,5,6,1,7,6,"dark_oak_planks");
R(20,40,y=>{const r=y<34?4.4-(y-20)*.09:3.3+(y-34)*.1;F(-5,y,-5,5,y,5,(x,h,z)=>{const f=sin(atan2(z,x)*7+y*.25);return hypot(x,z*1.2)<r+f*.45+.3&&(f<-.4?d:c)})});
E(0,40,0,5,1.5,2.5,c);L(4,40,2,-3,31,3,"prismarine_bricks",1);L(4,40,-2,-3,31,-2,"prismarine_bricks",1);F(-3,20,3,-2,20,5,c);
C(0,0,41,43,1.2,c);E(0,45,0,2.2,2.7,2.2,c);E(0,44,-2,1.5,1.5,1,d);B(k=>S(k,46,2,"dark_prismarine"));S(0,45,3,c);S(0,43,2,d);C(0,0,48,48,2.6,(x,y,z)=>z==2&&x%2?"dark_prismarine":d);
R(0,6,i=>{const a=.05+i*(PI-.1)/6;L(cos(a)*2,47+sin(a)*2,1,cos(a)*6,47.5+sin(a)*6,2,c)});
L(-4,40,0,-7,45,0,c,1.9,1.3);L(-7,45,0,-8,53,0,c,1.1,.9);F(-8,53,0,-8,56,0,d);C(-8,0,56,56,2,d);E(-8,58,0,1.3,1.4,1.3,"gold_block");S(-8,60,0,"glowstone");S(-7,61,0,"gold_block");
L(4,39,0,6,34,0,c,1.4);L(6,34,0,5,33,3,c,1);R(0,6,i=>F(4+i*.3,34+i,3,7+i*.3,34+i,3,"prismarine_bricks"));L(5,30,0,6,34,0,d,1);
//// astronaut-planting excellent
const ms=M(K("light_gray"),"andesite","light_gray_concrete_powder");C(3,0,0,1,17,ms);
for(const[x,z,r]of[[-7,8,3],[10,-9,4],[6,11,2],[-8,-8,2]]){C(x,z,2,2,r+1,"andesite");C(x,z,1,2,r,"air");C(x,z,0,0,r,GY)}
B(s=>{const x=-2+s*2.5,z=s*2;L(x,5,z,x,10,z+1,WH,1.7);L(x,10,z+1,-2+s*2,14,0,WH,1.8);F(x-1.5,2,z-2,x+1.5,3,z+3,LG);F(x-1.5,2,z-2,x+1.5,2,z+3,GY);C(x,z+1,9,9,2,RD)});
F(-5,14,-2,1,23,2,WH);F(-6,15,-1,2,23,1,WH);F(-5,15,-2,1,15,2,LG);F(-5,15,-6,1,25,-3,"smooth_quartz");B(s=>C(-2+s*2,-7,16,23,1,LG));F(-5,26,-5,-5,31,-5,"iron_bars");
F(-4,18,3,0,21,3,LG);S(-3,20,4,RD);S(-1,20,4,K("blue"));S(-2,19,3,"sea_lantern");L(-4,18,3,-6,16,2,K("blue"));L(0,18,3,2,16,2,RD);
C(-2,0,24,24,2.6,GY);E(-2,28,0,4,4,4,(x,y,z)=>z>1&&hypot((x+2)/3.4,(y-28)/2.5)<1?"gold_block":WH);B(s=>DX(28,0,-2+4*s,-2+5*s,1,LG));
L(-7,22,0,-9,18,0,WH,1.6);L(-9,18,0,-9,15,2,WH,1.3);E(-9,14,3,1.3,1.3,1.3,LG);S(-9,21,0,RD);L(3,22,0,6,19,1,WH,1.6);L(6,19,1,9,20,3,WH,1.3);E(10,20,3,1.3,1.3,1.3,LG);
C(10,3,2,2,1.5,"gravel");F(10,2,3,10,35,3,"iron_block");S(10,36,3,"gold_block");
R(11,23,x=>R(27,35,y=>S(x,y,3+sin((x-11)*.55),x<17&&y>30?(x%2==0&&y%2==0?WH:K("blue")):y%2?RD:WH)));
for(const[x,z]of[[-3,-8],[0,-11],[-2,-14]])F(x,1,z,x+1,1,z+1,GY);E(15,2,5,1.3,1,1,"tuff");
//// concert-stage tiny
F(0,0,0,7,0,4,"dark_oak_planks");F(0,1,4,7,4,4,"black_wool");for(const x of[0,7]){F(x,1,0,x,2,0,"note_block");F(x,3,0,x,4,0,"iron_bars")}
F(0,5,0,7,5,0,"blackstone_slab");["red","blue","lime","magenta"].forEach((c,i)=>S([1,3,4,6][i],4,0,G(c)));S(2,4,4,"glowstone");S(5,4,4,"glowstone");S(3,1,1,"end_rod");S(5,1,3,"jukebox");
//// yellow-rubber plain
E(0,3,0,6,3,4,YE);E(-3,8,0,3,3,3,YE);F(-8,7,-1,-6,7,1,K("orange"));F(5,4,-1,7,6,1,YE);B(s=>S(-5,9,2*s,BK));
//// crocodile-open crude
F(-4,0,-4,18,0,7,"sand");F(0,3,0,9,5,3,"lime_wool");for(const x of[0,9])for(const z of[0,3])F(x,1,z,x,2,z,"oak_log");F(10,3,0,13,3,3,"lime_wool");F(10,6,0,13,6,3,"lime_wool");
S(13,4,0,"quartz_block");S(13,4,3,"quartz_block");F(-3,4,1,-1,4,1,"green_wool");S(10,7,1,"coal_block");
//// village-well good
const m=M("cobblestone","mossy_cobblestone","stone_bricks");C(0,0,0,2,3,m);C(0,0,3,3,3,"stone_brick_slab");C(0,0,1,3,2,"air");C(0,0,1,1,2,"water");
B(s=>{F(0,3,3*s,0,8,3*s,"spruce_log");B(t=>S(t,7,3*s,ST("spruce",t>0?"west":"east",1)))});F(0,6,-2,0,6,2,"stripped_oak_log[axis=z]");S(0,5,0,"chain");S(0,4,0,"cauldron");
GZ(-3,-4,3,4,8,"dark_oak","spruce_planks");F(0,5,4,0,6,4,"oak_fence");S(0,5,5,"oak_fence");B(s=>S(2*s,7,3*s,HL));S(4,0,2,"barrel");S(-4,0,-1,LV("flowering_azalea"));
S(4,0,0,ST("cobblestone","west"));
//// suburban-house excellent
const w="light_blue_terracotta",q="smooth_quartz";F(0,0,0,14,0,10,"bricks");W(0,1,0,14,9,10,w);F(1,0,1,13,0,9,"oak_planks");F(1,5,1,13,5,9,"oak_planks");W(0,5,0,14,5,10,q);
for(const x of[0,14])for(const z of[0,10])F(x,1,z,x,9,z,"quartz_pillar");GX(-1,-1,15,11,9,"deepslate_tile",w);
for(const z of[0,10])for(const x of[3,10])for(const y of[2,6]){F(x,y,z,x+1,y+1,z,"glass_pane");const o=z?11:-1;
for(const d of[-1,2])F(x+d,y,o,x+d,y+1,o,`dark_oak_trapdoor[open=true,facing=${z?"south":"north"}]`);F(x,y-1,o,x+1,y-1,o,"smooth_quartz_slab[type=top]")}
for(const y of[2,6,10])F(0,y,4,0,y+1,6,"glass_pane");F(6,1,0,8,3,0,q);DOOR(7,1,0,"south","mangrove");F(7,7,0,7,8,0,"glass_pane");
F(5,0,-3,9,0,-1,"spruce_planks");for(const x of[5,9])F(x,1,-3,x,3,-3,"diorite_wall");F(5,4,-3,9,4,-1,"smooth_quartz_slab");GZ(5,-4,9,-1,4,"deepslate_tile",q);S(6,3,-2,HL);
F(6,0,-4,8,0,-4,ST("spruce","south"));W(15,0,0,23,5,9,w);F(16,0,0,22,4,0,q);F(17,0,0,21,3,0,"air");F(17,0,1,21,3,1,(x,y)=>y==2&&x%2==0?"glass":y%2?WH:"iron_block");
GZ(15,-1,23,10,6,"deepslate_tile",w);F(24,5,-1,24,5,10,ST("deepslate_tile","west"));S(19,7,0,"glass_pane");F(23,2,3,23,3,6,"glass_pane");F(2,9,7,3,16,8,"bricks");S(2,17,7,"flower_pot");
F(17,0,-10,21,0,-1,"light_gray_carpet");F(7,0,-10,7,0,-5,"light_gray_carpet");
W(-4,0,-10,26,1,13,(x,y,z)=>z==-10&&(x==7||x>15&&x<23)?0:y?((x+z)%2?0:"diorite_wall"):"diorite_wall");
for(const x of[1,10])F(x,0,-1,x+3,0,-1,LV("flowering_azalea"));TREE(-1,0,-6,5,"birch",2);F(10,0,-9,14,0,-9,FL);S(9,0,-11,"oak_fence");S(9,1,-11,RD);
BED(2,6,2,"blue");BED(12,6,2);F(2,1,5,4,1,5,ST("spruce","south"));F(10,1,9,13,1,9,"barrel");S(9,1,9,"smoker");S(7,4,5,HL);
F(18,0,-8,20,1,-3,RD);F(18,2,-6,20,2,-4,G("gray"));F(18,3,-6,20,3,-4,"red_carpet");for(const x of[18,20])for(const z of[-7,-4])S(x,0,z,BK);
//// formula-one crude
F(0,1,0,9,3,3,"red_wool");for(const x of[1,8])for(const z of[-1,4])S(x,0,z,"coal_block");F(4,4,1,5,4,2,"glass");F(0,4,1,0,6,1,"oak_fence");F(0,7,-1,0,7,4,"oak_planks");
//// row-terraced excellent
const q="smooth_quartz";GX(-1,-1,27,11,13,"deepslate_tile","bricks");
[["pink","dark_oak"],["yellow","warped"],["light_blue","mangrove"]].forEach(([c,d],i)=>{const x=i*9,w=K(c);
F(x,0,0,x+8,0,10,"stone_bricks");W(x,1,0,x+8,12,10,w);R(4,12,y=>F(x+1,y+1,1,x+7,y+1,9,"oak_planks"),4);F(x,12,11,x+8,12,11,ST(q,"north",1));F(x,5,10,x+8,5,10,q);
for(const u of[2,5])for(const z of[0,10])for(const y of[6,10]){F(x+u,y,z,x+u+1,y+1,z,"glass_pane");F(x+u,y-1,z?11:-1,x+u+1,y-1,z?11:-1,q+"_slab[type=top]")}
F(x+1,1,10,x+3,4,10,q);DOOR(x+2,1,10,"north",d);S(x+2,3,10,"glass_pane");F(x+1,4,11,x+3,4,11,"deepslate_tile_slab");S(x+1,3,11,HL);S(x+2,0,11,"stone_bricks");S(x+2,0,12,ST("stone_brick","north"));
F(x+5,0,11,x+7,1,12,q);F(x+5,2,11,x+7,3,12,"glass_pane");F(x+6,2,10,x+6,3,11,"air");F(x+5,4,11,x+7,4,12,q);F(x+5,5,12,x+7,5,12,"deepslate_tile_slab");
F(x+3,14,7,x+5,16,10,w);F(x+4,15,10,x+4,16,10,"glass_pane");GZ(x+2,6,x+6,11,16,"deepslate_tile",0);F(x+3,17,10,x+5,17,10,ST("deepslate_tile","east"));
S(x+4,17,10,q);S(x+5,17,10,ST("deepslate_tile","west"));
F(x+7,17,4,x+8,20,6,"bricks");S(x+7,21,4,"flower_pot");S(x+8,21,6,"flower_pot");F(x,0,15,x+8,0,15,"bricks");F(x,1,15,x+8,1,15,"iron_bars");F(x+2,0,15,x+2,1,15,"air");
F(x,0,11,x,0,14,"brick_wall");F(x+4,0,14,x+7,0,14,LV("flowering_azalea"));DOOR(x+2,1,0,"south",d);F(x+5,2,0,x+6,3,0,"glass_pane");
BED(x+2,6,2,c);F(x+7,1,3,x+7,2,5,"bookshelf");S(x+4,4,5,HL)});
for(const x of[0,26])for(const y of[6,10])F(x,y,4,x,y+1,6,"glass_pane");F(26,0,11,26,0,14,"brick_wall");
//// hobbit-hole crude
F(0,0,0,9,4,7,"dirt");F(1,5,1,8,5,6,"grass_block");F(3,0,7,5,3,7,"lime_wool");S(7,3,7,"glass");F(2,6,2,2,9,2,"netherrack");
//// satellite-solar hasty
F(-10,0,-4,10,0,4,"stone");F(-1,4,-1,1,6,1,"iron_block");B(s=>F(2*s,5,-1,8*s,5,1,K("blue")));S(0,7,0,"iron_bars");
//// red-double hasty
F(0,1,0,4,7,13,RD);for(const y of[3,6])W(0,y,0,4,y,13,"glass");for(const z of[2,11])F(0,0,z,4,0,z,BK);
//// simple-wooden crude
F(-2,0,-2,12,0,6,"grass_block");W(0,1,0,10,8,3,"oak_planks");F(0,9,0,10,9,3,"cobblestone");F(2,1,0,2,4,0,"air");S(5,7,0,"glass");S(9,2,0,"glass");F(6,1,1,7,1,1,"red_wool");
//// green-frog partly-wrong
const c=()=>rnd()<.1?BK:RD,b=K("blue");E(0,2,0,9,2,8,M("stone","andesite","cobblestone"));E(0,8,-1,4,3,5,c);E(0,11,3,4,2,4,RD);E(0,8,3,3,2,2,K("orange"));
F(-3,10,6,3,10,7,(x,y,z)=>z==7?abs(x)<2&&BK:BK);B(s=>{E(3*s,13,4,1.4,1.4,1.4,RD);F(3*s,13,5,4*s,14,5,BK);E(5*s,7,-2,1.6,2,3.5,b);L(5*s,5,-4,7*s,4,1,b,1);
L(3*s,8,3,4*s,4,5,b,.9);R(-1,1,i=>L(4*s,4,5,4*s+i*2,4,7,b))});
//// army-tank crude
F(0,0,0,6,0,8,"obsidian");F(0,1,0,6,4,8,"emerald_block");F(2,5,3,4,8,5,"green_wool");F(3,8,6,3,8,8,"cobblestone");
//// giant-creeper excellent
const sk=M("lime_concrete","lime_terracotta","lime_wool","green_concrete","lime_concrete_powder","green_wool","lime_concrete","lime_terracotta","lime_wool","moss_block"),memo={};
const skin=(x,y,z)=>{const k=[x>>1,y>>1,z>>1].join();return memo[k]||(memo[k]=rnd()<.04?LG:sk())};
F(-4,12,-8,3,35,7,skin);F(-8,36,-8,7,51,7,skin);
for(const x of[-12,4])for(const z of[-8,1]){F(x,0,z,x+7,11,z+6,skin);const f=x<0?x:x+7;F(f,0,z,f,3,z+6,(a,y,c)=>((y>>1)+((c-z)>>1))%2?BK:K("green"))}
F(-6,10,-8,5,13,7,skin);
["........","........",".##..##.",".##..##.","...##...","..####..","..####..","..#..#.."].forEach((r,j)=>[...r].forEach((c,i)=>{if(c!="#")return;const y=50-j*2,z=-8+i*2;
F(7,y,z,7,y+1,z+1,"air");F(6,y,z,6,y+1,z+1,BK);if(j==3&&(i==2||i==5)||j>4&&i>2&&i<5)F(6,y,z,6,y+1,z+1,"coal_block")}));
//// victorian-house plain
const w="purple_terracotta";F(0,0,0,10,0,10,"oak_planks");W(0,1,0,10,8,10,w);GX(-1,-1,11,11,8,"stone_brick",w);
C(10,10,0,12,2,w);C(10,10,13,18,3,"stone_bricks",0);for(const y of[3,7,10]){S(12,y,10,"glass");S(10,y,12,"glass")}
F(11,0,1,12,4,4,w);F(11,2,1,12,3,4,"glass");F(10,1,2,11,3,3,"air");DOOR(10,1,6,"west");for(const z of[2,5])F(10,6,z,10,7,z+1,"glass");
for(const z of[0,10])for(const y of[2,5])F(3,y,z,5,y+1,z,"glass");
//// totem-pole wrong
E(0,3,0,8,3,8,(x,y)=>y<4&&K("light_blue"));C(0,0,0,1,4,WH);C(0,0,0,0,11,WH);C(0,0,1,1,11,(x,y,z)=>hypot(x,z)>10?K("blue"):0);
C(0,0,2,12,5,(x,y)=>y==9?"gold_block":y==7||y==8?K("blue"):WH,8);C(0,0,2,3,8,(x,y,z)=>hypot(x,z)>5.6?"air":0);C(0,0,1,1,9,(x,y,z)=>hypot(x,z)>4.4?"air":0);
C(0,0,12,12,7,"air");C(0,0,11,11,6.8,"brown_terracotta");R(-1.9,2.1,a=>E(8+cos(a)*3.5,7.5+sin(a)*3.3,0,.7,.7,1,WH),.15);
B(s=>R(13,21,y=>S(s*2+sin(y*.8),y,s,G("white"))));L(-8,2,5,-2,2,9,"iron_block");E(-8,2,5,1,0,1,"iron_block");
