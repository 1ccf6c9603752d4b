const {sin,cos,abs,hypot,round,floor,ceil,max,min,PI,atan2}=Math, rnd=Math.random, A="air";
const S=(x,y,z,n)=>{x=round(x);y=round(y);z=round(z);const b=typeof n=="function"?n(x,y,z):n;if(b)safeSetBlock(x,y,z,b)};
const R=(a,b,f,s=1)=>{for(let i=a;i<=b;i+=s)f(i)};
const V=(a,b,c,d,e,f,g)=>R(min(a,d),max(a,d),x=>R(min(b,e),max(b,e),y=>R(min(c,f),max(c,f),z=>g(x,y,z))));
const F=(a,b,c,d,e,f,n)=>typeof n=="function"?V(a,b,c,d,e,f,(x,y,z)=>S(x,y,z,n)):safeFill(min(a,d),min(b,e),min(c,f),max(a,d),max(b,e),max(c,f),n);
const P=(...a)=>()=>a[floor(rnd()*a.length)], M=f=>{f(1);f(-1)}, Q=f=>M(a=>M(b=>f(a,b))), c_=n=>n+"_concrete";
const st=(m,d,t)=>`${m}_stairs[facing=${{n:"north",s:"south",e:"east",w:"west"}[d]},half=${t?"top":"bottom"}]`;
const lv=m=>m+"_leaves[persistent=true]", HL="lantern[hanging=true]";
const E=(x,y,z,a,b,c,n,lo=-999)=>V(floor(x-a),floor(y-b),floor(z-c),ceil(x+a),ceil(y+b),ceil(z+c),(i,j,k)=>{
 if(j>=lo&&hypot((i-x)/a,(j-y)/b,(k-z)/c)<=1)S(i,j,k,n)});
const C=(x,z,y1,y2,r,n,h=-1)=>V(floor(x-r),y1,floor(z-r),ceil(x+r),y2,ceil(z+r),(i,j,k)=>{const d=hypot(i-x,k-z);if(d<=r+.3&&d>h)S(i,j,k,n)});
const CX=(y,z,x1,x2,r,n,h=-1)=>V(x1,floor(y-r),floor(z-r),x2,ceil(y+r),ceil(z+r),(i,j,k)=>{const d=hypot(j-y,k-z);if(d<=r+.3&&d>h)S(i,j,k,n)});
const CZ=(x,y,z1,z2,r,n,h=-1)=>V(floor(x-r),floor(y-r),z1,ceil(x+r),ceil(y+r),z2,(i,j,k)=>{const d=hypot(i-x,j-y);if(d<=r+.3&&d>h)S(i,j,k,n)});
const K=(x,z,y,h,r,n,t=0)=>R(0,h,i=>C(x,z,y+i,y+i,r+(t-r)*i/h,n));
const L=(a,b,c,d,e,f,n,r=0,t=r)=>{const m=ceil(max(abs(d-a),abs(e-b),abs(f-c),1));R(0,m,i=>{
 const u=i/m,x=a+(d-a)*u,y=b+(e-b)*u,z=c+(f-c)*u,q=r+(t-r)*u;S(x,y,z,n);if(q>.6)E(x,y,z,q,q,q,n)})};
const W=(a,b,c,d,e,f,n)=>{F(a,b,c,d,e,c,n);F(a,b,f,d,e,f,n);F(a,b,c,a,e,f,n);F(d,b,c,d,e,f,n)};
const GX=(a,c,d,f,y,m,w,k=1)=>{for(;c<=f;c++,f--,y+=k){if(c==f){F(a,y,c,d,y,c,m+"_slab");break}
 R(0,k-1,j=>{if(w&&f-c>1)for(const x of[a+1,d-1])F(x,y+j,c+1,x,y+j,f-1,w);const t=j<k-1;
 F(a,y+j,c,d,y+j,c,t?st(m,"n",1):st(m,"s"));F(a,y+j,f,d,y+j,f,t?st(m,"s",1):st(m,"n"))})}};
const GZ=(a,c,d,f,y,m,w,k=1)=>{for(;a<=d;a++,d--,y+=k){if(a==d){F(a,y,c,a,y,f,m+"_slab");break}
 R(0,k-1,j=>{if(w&&d-a>1)for(const z of[c+1,f-1])F(a+1,y+j,z,d-1,y+j,z,w);const t=j<k-1;
 F(a,y+j,c,a,y+j,f,t?st(m,"w",1):st(m,"e"));F(d,y+j,c,d,y+j,f,t?st(m,"e",1):st(m,"w"))})}};
const H=(a,c,d,f,y,m,n=99,t=0)=>{for(;a<=d&&c<=f&&n--;a++,d--,c++,f--,y++){if(a==d||c==f){F(a,y,c,d,y,f,m+"_slab");break}
 F(a,y,c,a,y,f,st(m,"e",t));F(d,y,c,d,y,f,st(m,"w",t));F(a,y,c,d,y,c,st(m,"s",t));F(a,y,f,d,y,f,st(m,"n",t))}};
const door=(x,y,z,m,d)=>{S(x,y,z,`${m}_door[facing=${d},half=lower]`);S(x,y+1,z,`${m}_door[facing=${d},half=upper]`)};
const tree=(x,y,z,h,m="oak",r=3.3)=>{E(x,y+h,z,r,r*.75,r,lv(m));E(x+1,y+h+1,z-1,r*.7,r*.7,r*.7,lv(m));F(x,y,z,x,y+h,z,m+"_log")};
const pine=(x,y,z,h)=>{R(2,h,i=>C(x,z,y+i,y+i,(h-i)*.3+(i%2?0:.8),lv("spruce")));S(x,y+h+1,z,lv("spruce"));F(x,y,z,x,y+h-2,z,"spruce_log")};
const lamp=(x,y,z,h=2)=>{F(x,y,z,x,y+h-1,z,"spruce_fence");S(x,y+h,z,"lantern")};
const ROCK=P("stone","stone","andesite","cobblestone","tuff"),FLOW=P("poppy","dandelion","cornflower","oxeye_daisy","short_grass","short_grass");
//// crocodile-open excellent
F(-27,0,-13,27,1,13,(x,y,z)=>!y?"dirt":z<-6+2*sin(x/5)?"water":z<-3+2*sin(x/5)?"mud":"sand");
const g=P("green_concrete","green_concrete","green_terracotta","moss_block"),sk=(x,y)=>y<4?"smooth_sandstone":g();
R(-25,-7,x=>{const t=(-7-x)/18,z=5*sin(t*3.6)*t,r=3.2-2.6*t,y=5-3*t;E(x,y,z,1.4,r,r,g,2);if(x%2)S(x,y+r+.4,z,"dark_prismarine")});
E(0,5,0,11,3.4,5.3,sk);E(9,5,0,4,3,3.7,sk);
R(-8,8,x=>[-2,0,2].forEach(z=>S(x,5+3.4*Math.sqrt(1-x*x/121-z*z/28)+.5,z,"dark_prismarine")),2);
M(s=>[-6,6].forEach(x=>{L(x,5,4*s,x-2,4,7*s,g,1.8,1.4);L(x-2,4,7*s,x,3,8*s,g,1.2);F(x-1,2,7*s,x+1,2,9*s,g);
 [7,9].forEach(z=>{S(x+2,2,z*s,g);S(x+3,2,z*s,"quartz_slab")})}));
R(12,24,x=>{const w=x<17?3:x<24?2:1,y=6+round((x-12)*.55);F(x,2,-w,x,2,w,"smooth_sandstone");F(x,3,-w,x,3,w,g);
 if(x<24){F(x,3,1-w,x,3,w-1,"pink_terracotta");if(x<20)S(x,4,0,"red_carpet")}
 F(x,y,-w,x,y+(x<16?2:1),w,g);F(x,y,1-w,x,y,w-1,"pink_terracotta");
 if(x%2==0&&x>13)M(s=>{S(x,4,w*s,"quartz_block");S(x,y-1,w*s,"quartz_block")})});
F(12,4,-2,13,6,2,"red_terracotta");
M(s=>{F(11,8,2*s,13,10,3*s,g);S(12,9,3*s,c_("yellow"));S(13,9,3*s,c_("black"));S(23,14,s,"dark_prismarine_slab")});
[[-20,-10],[-4,-11],[15,-10],[21,-8]].forEach(([x,z])=>S(x,2,z,"lily_pad"));
[[-22,10],[-15,11],[22,10]].forEach(([x,z])=>{S(x,2,z,"dead_bush");S(x+2,2,z+1,"mossy_cobblestone")});
//// roller-coaster good
const p=[],add=(x,y,z,s)=>p.push([x,y,z,s]);
R(-24,0,x=>add(x,3,0,1),.25);R(0,2*PI,t=>add(9*sin(t),12-9*cos(t),t/PI*2,0),.02);R(0,20,x=>add(x,3,4,1),.25);
R(0,PI,t=>add(20+8*sin(t),3+t,12-8*cos(t),1),.03);
R(0,44,i=>add(20-i,6-3*i/44+17*sin(i/44*PI)**2,20,1),.2);R(0,PI,t=>add(-24-10*sin(t),3,10+10*cos(t),1),.025);
p.forEach(([x,y,z,s],i)=>{if(s&&i%18==0)F(round(x),0,round(z),round(x),round(y),round(z),c_("white"))});
p.forEach(([x,y,z])=>{M(s=>S(x,y,z+s,c_("red")));M(s=>{if(x>22||x<-26)S(x+s,y,z,c_("red"))})});p.forEach(([x,y,z])=>S(x,y,z,c_("yellow")));
F(10,0,1,10,12,1,c_("white"));F(-10,0,3,-10,12,3,c_("white"));
F(-24,0,-6,-13,2,-2,"oak_planks");Q((a,b)=>F(-19+5*a,0,-2+4*b,-19+5*a,7,-2+4*b,"oak_fence"));GX(-25,-7,-13,3,8,"warped");
R(0,2,i=>F(-12+i,0,-5,-12+i,2-i,-3,"oak_planks"));
[-6,-2,2].forEach(x=>{const y=x==2?21:22;F(x-1,y,19,x+1,y+1,21,c_("blue"));S(x,y+1,20,st("quartz","e"))});
//// mine-entrance excellent
F(-16,0,-14,16,0,16,(x,y,z)=>abs(x)<5+sin(z)&&z>-12?P("gravel","coarse_dirt","andesite")():"grass_block");
V(-15,0,-13,15,0,1,(x,y,z)=>{const h=round(16-x*x/17-(z+5)**2/11+1.3*sin(x*.8)+cos(z+x*.4));if(h<1)return;
 F(x,1,z,x,h,z,()=>rnd()<.06?P("coal_ore","iron_ore","gold_ore","copper_ore")():ROCK());if(rnd()<.75)S(x,h,z,"grass_block")});
F(-3,1,-10,3,6,2,A);F(-3,1,-11,3,6,-11,"coal_block");
[2,-2,-6].forEach(z=>{M(s=>{F(3*s,1,z,3*s,6,z,"spruce_log");S(2*s,6,z,st("spruce",s>0?"e":"w",1))});F(-4,7,z,4,7,z,"spruce_log[axis=x]");S(0,6,z,HL)});
F(-5,8,1,5,8,3,"spruce_slab");F(-2,8,2,2,9,2,"oak_planks");S(0,9,3,"oak_wall_sign[facing=south]");
M(s=>{S(4*s,7,3,"spruce_fence");S(4*s,6,3,HL);L(6*s,1,2,4*s,5,2,"stripped_spruce_log")});
R(-10,16,z=>{if(z%2==0)F(-2,0,z,2,0,z,"dark_oak_log[axis=x]");M(s=>S(s,1,z,"rail[shape=north_south]"))});
Q((a,b)=>S(a*2,1,9+b*2-(b>0?1:0),"coal_block"));F(-1,2,7,1,2,10,"polished_deepslate");W(-2,2,6,2,3,11,"iron_block");H(-2,6,2,11,2,"polished_andesite",1,1);
F(-1,3,7,1,3,10,"coal_ore");F(-1,4,7,1,4,10,P("raw_gold_block","coal_block","raw_iron_block",A));
F(6,1,4,7,1,5,"barrel[facing=up]");S(6,2,4,"barrel");S(8,1,4,"tnt");S(6,1,7,"chest[facing=west]");
E(-8,1,7,2.8,2.4,2.5,P("coal_ore","cobblestone","iron_ore"),1);F(9,1,9,10,1,13,"oak_log[axis=z]");F(9,2,10,9,2,13,"oak_log[axis=z]");
lamp(-4,1,13,3);pine(-13,1,11,9);pine(13,1,4,8);pine(5,14,-6,7);
//// astronaut-planting tiny
F(0,0,0,7,0,5,"light_gray_concrete_powder");S(6,0,4,"gray_concrete");
M(s=>{S(2+s,1,2,c_("gray"));S(2+s,2,2,c_("white"))});F(1,3,2,3,4,2,c_("white"));F(1,3,1,3,4,1,"iron_block");
S(2,5,2,c_("white"));S(2,5,3,"gold_block");S(2,6,2,"quartz_slab");S(4,4,2,c_("white"));F(0,3,2,0,4,2,"white_wool");
F(5,1,2,5,7,2,"iron_bars");F(6,6,2,7,7,2,"red_wool");S(6,7,2,"blue_wool");
//// polar-bear partly-wrong
const b=P("brown_wool","brown_wool","brown_concrete");
E(0,1,0,15,2.5,10,ROCK,0);C(0,0,3,3,6,"moss_block");
E(0,11,0,8.5,4.4,4.2,b);E(-4,13,0,3.5,3.4,3.4,b);Q((a,c)=>{L(a*5,10,c*2.5,a*5+c,4,c*2.5,b,2.3,1.7);F(a*5+c-2,3,c*2,a*5+c,3,c*3,b)});
L(-7,12,0,-11,12,0,b,2.8);E(-12,13,0,3.2,2.9,3,b);F(-17,11,-1,-14,12,1,"brown_terracotta");S(-18,12,0,c_("black"));
M(s=>{S(-14,14,s*2,c_("black"));F(-11,15,2*s,-11,16,3*s,b)});E(9,12,0,1.3,1.3,1.3,b);pine(9,2,-6,9);
//// factory-smoking busy
F(-20,0,-14,22,0,16,P("gray_concrete","gravel","stone"));W(-14,1,-7,10,9,7,"bricks");
R(-12,8,x=>F(x,4,8,x+1,7,8,"light_blue_stained_glass"),4);R(0,3,i=>R(0,4,j=>F(-14+i*7+j,11+j,-7,-14+i*7+j,11+j,7,st("deepslate_tile","w"))));
[[-10,-3,1],[0,-10,9],[13,2,13]].forEach(([x,z,y])=>{C(x,z,y,y+17,2,(a,b)=>b%6<2?c_("white"):c_("red"));
 R(0,22,i=>S(x+4+rnd()*8,y+20+rnd()*8,z-4+rnd()*8,P("gray_wool","cobweb","white_wool")))});
CX(5,10,6,20,3,"copper_block");L(-18,2,12,4,14,-2,"oxidized_copper",1);F(-3,3,7,1,8,7,"iron_block");
R(-16,0,x=>S(x,3,13,x%2?c_("yellow"):c_("black")));R(0,20,i=>S(-18+rnd()*38,1+rnd()*3,9+rnd()*6,P("barrel","furnace","hopper","anvil")));
//// floating-island partly-wrong
F(-17,0,-17,17,1,17,"sand");
V(-12,0,-12,12,0,12,(x,y,z)=>{const d=hypot(x,z)+sin(atan2(z,x)*5);if(d>11.5)return;F(x,round(8+d+rnd()*2),z,x,21,z,ROCK);F(x,21,z,x,22,z,"dirt");
 S(x,23,z,"grass_block");if(rnd()<.12)S(x,24,z,FLOW)});
W(-6,24,-5,0,27,1,"birch_planks");GX(-7,-6,1,2,27,"dark_oak","birch_planks");door(-3,24,1,"oak","south");M(s=>S(-3+2*s,25,1,"glass_pane"));
tree(6,24,-2,6,"cherry",4);tree(-4,24,7,4);lamp(2,24,5);[[-12,9],[11,-12],[13,10]].forEach(([x,z])=>F(x,2,z,x,4,z,"cactus"));
//// desert-house hasty
W(0,0,0,7,3,6,"sandstone");F(0,4,0,7,4,6,"sandstone");F(3,0,0,3,1,0,A);S(5,2,0,A);
//// tower-crane hasty
F(0,0,0,1,22,1,c_("yellow"));F(-4,23,0,15,23,1,c_("yellow"));F(13,14,0,13,22,0,"iron_bars");F(12,12,-1,14,13,1,"stone");
//// grand-piano busy
R(0,16,z=>F(0,6,z,z<7?14:14-(z-7),8,z,z%5?c_("black"):"polished_blackstone"));
R(0,17,x=>{F(x+2,5,-5,x+2,5,-3,"quartz_block");if(x%2)F(x+2,7,-3,x+2,7,-2,"coal_block")});
[[0,0],[16,1],[10,16]].forEach(([x,z])=>{F(x,1,z,x,4,z,"dark_oak_log");S(x,0,z,"gold_block")});
R(0,9,i=>F(i*2-2,11+i,3,i*2-2,11+i,17,"obsidian"));R(1,12,x=>F(x,9,2,x,9,18,x%2?"iron_bars":"gold_block"),3);
F(7,6,8,7,22,8,"oak_fence");F(3,3,-11,10,3,-9,"red_wool");F(2,0,-12,2,2,-12,"dark_oak_fence");F(9,0,-8,9,2,-8,"dark_oak_fence");
F(4,11,-1,8,13,-1,"white_wool");R(0,9,i=>S(rnd()*20,12+rnd()*9,-6+rnd()*9,P("note_block","glowstone")));
//// moai-easter excellent
F(-19,0,-6,19,0,7,P("cobblestone","mossy_cobblestone"));F(-18,1,-5,18,2,5,P("stone_bricks","mossy_stone_bricks","cracked_stone_bricks"));
F(-18,1,6,18,1,6,st("mossy_cobblestone","n"));
[[-12,0],[0,3],[12,1]].forEach(([x,k],n)=>{const r=P("stone","stone","andesite","stone","tuff"),y=11+k;
 F(x-4,3,-2,x+4,y-2,2,r);F(x-3,3,-3,x+3,y-1,3,r);
 M(s=>{F(x+5*s,5,-1,x+5*s,y-3,0,r);F(x+5*s,y-2,-1,x+5*s,y-2,0,st("stone",s>0?"w":"e"));F(x+4*s,5,1,x+4*s,5,3,"andesite");
 F(x+s,5,4,x+3*s,5,4,"andesite_slab[type=top]")});
 F(x-2,y,-2,x+2,y,2,"tuff");F(x-3,y+1,-2,x+3,y+12,3,r);F(x-2,y+13,-1,x+2,y+13,3,r);
 F(x-3,y+1,4,x+3,y+2,4,r);F(x-2,y,3,x+2,y,4,st("stone","n",1));F(x-2,y+3,3,x+2,y+3,3,"deepslate");F(x-2,y+4,4,x+2,y+4,4,"stone_slab");
 F(x-3,y+11,4,x+3,y+11,4,r);F(x-3,y+12,4,x+3,y+12,4,st("stone","n"));
 F(x,y+6,4,x,y+10,4,"stone");F(x-1,y+6,4,x+1,y+6,5,"stone");F(x,y+7,5,x,y+8,5,"stone");S(x,y+9,5,st("stone","n"));
 M(s=>{S(x+s,y+7,4,st("stone","n"));F(x+s,y+9,3,x+3*s,y+10,3,A);F(x+s,y+9,2,x+2*s,y+10,2,"deepslate");F(x+4*s,y+5,0,x+4*s,y+11,0,"andesite");
 S(x+3*s,y+1,4,A)});
 if(n==1){C(x,1,y+14,y+16,3,P("granite","terracotta"));C(x,1,y+17,y+17,1.5,"granite")}});
//// cannon-wheels excellent
const k=c_("black"),d="polished_deepslate";
M(s=>{R(0,7,i=>L(0,7,6*s,6*cos(i*PI/4),7+6*sin(i*PI/4),6*s,"stripped_oak_wood"));CZ(0,7,6*s,6*s,7,"spruce_planks",5.3);CZ(0,7,6*s,6*s,7,"deepslate_tiles",6.5);
 CZ(0,7,5*s,7*s,1,"dark_oak_wood");S(0,7,8*s,"gold_block");
 R(-3,17,x=>{const y=x<4?9:round(9-(x-3)*.55),z=x<10?3:2;F(x,max(0,y-2),z*s,x,y+1,z*s,x%6==5?d:"dark_oak_planks");
 if(s>0&&(x%4==0||x>15))F(x,max(0,y-1),1-z,x,y,z-1,"spruce_planks")})});
F(0,7,-7,0,7,7,"dark_oak_log[axis=z]");
R(-16,7,x=>{const y=12-x*.17,ring=[-16,-15,-7,0,6].includes(x),r=2.1+(x+16)*.035+(ring?.6:0);CX(y,0,x,x,r,ring?(x==-15||x==6?"gold_block":d):k);
 if(x<-9)CX(y,0,x,x,1.2,A)});
E(7,11,0,2.6,2.7,2.7,k);E(11,10,0,1.4,1.4,1.4,d);F(0,11,-4,0,11,4,d);M(s=>S(0,11,5*s,"gold_block"));S(5,15,0,"torch");F(18,1,-1,19,1,1,"iron_bars");
R(0,2,l=>R(0,2-l,i=>R(0,2-l,j=>E(-17+i*4+l*2,1.5+l*2.8,11+j*4+l*2,2,2,2,l%2?"polished_blackstone":"coal_block"))));
C(11,10,0,4,2,(x,y)=>y%2?d:"spruce_planks");C(11,10,4,4,1,"gray_concrete_powder");
//// mongolian-yurt partly-wrong
R(0,16,y=>C(0,0,y,y,8-y*.46,y==2||y==9?"red_terracotta":y==3?"cyan_terracotta":y==10?"yellow_terracotta":"smooth_sandstone",6.6-y*.46));
R(0,5,i=>{const c=cos(i*PI/3),s=sin(i*PI/3);L(9*c,0,9*s,-2.4*c,21,-2.4*s,"spruce_log")});
R(0,4,y=>F(y>2?0:-1,y,-9,y>2?0:1,y,-4,A));C(0,0,0,0,3,"brown_carpet");S(0,0,-12,"campfire");M(s=>F(3*s,0,-13,3*s,0,-11,"oak_log[axis=z]"));
//// dog-sitting good
F(-13,0,-6,-3,0,5,"spruce_planks");W(-13,1,-6,-3,7,5,c_("red"));Q((a,b)=>F(-8+5*a,0,b>0?5:-6,-8+5*a,7,b>0?5:-6,"quartz_pillar"));
GZ(-14,-7,-2,6,7,"dark_oak",c_("red"));F(-10,1,5,-6,4,5,A);F(-9,5,5,-7,5,5,A);F(-9,8,6,-7,8,6,"bone_block[axis=x]");F(-11,1,-4,-5,1,2,"yellow_carpet");
const f="stripped_oak_wood",w="white_wool";E(5,3,0,3.5,3.3,3.5,f);L(5,4,1,5,8,3,f,2.7,2.3);E(5,6,4.5,1.5,2.5,1.4,w);
M(s=>{F(5+s,0,5,5+2*s,6,5,f);F(5+s,0,5,5+2*s,0,6,w);E(5+3*s,2,1,1.4,2.3,2.5,f);F(5+4*s,0,1,5+4*s,0,4,w)});
C(5,3,9,9,2.4,c_("blue"));F(3,10,2,7,14,6,f);F(4,10,7,6,11,9,w);S(5,12,9,c_("black"));F(5,12,7,5,12,8,w);S(5,9,8,"pink_wool");
M(s=>{S(5+s,13,6,c_("black"));F(5+3*s,11,3,5+3*s,14,4,"brown_wool")});L(5,1,-3,7,5,-7,f,1);S(7,6,-7,w);
W(-3,0,8,-1,0,10,"quartz_slab");S(-2,0,9,"brown_wool");
//// formula-one huge
const r=c_("red"),k=c_("black"),w=c_("white");
F(-34,2,-15,18,2,15,k);
R(-44,52,x=>{const a=x>12?7-(x-12)*.11:x<-20?7+(x+20)*.17:7,h=x>12?14-(x-12)*.2:14;
 F(x,3,-8,x,15,8,(i,y,z)=>(abs(z)/a)**3+(abs(y-(h+3)/2)/((h-2)/2))**3<=1?(abs(z)<2&&x>12?w:r):0)});
M(s=>{R(-30,6,x=>{const t=min(1,(x+36)/26);F(x,3,5*s,x,round(4+7*t),round(6+8*t)*s,(i,y)=>y==7||y==6?w:r)});F(5,8,8*s,6,10,13*s,k)});
R(-38,-6,x=>{const h=round(14+(x+38)*.3);F(x,13,-2,x,h,2,r);F(x,12,-4,x,h-4,4,r);if(x<-14)F(x,h,0,x,22,0,w)});F(-6,19,-1,-6,22,1,k);
F(-4,10,-4,9,16,4,A);F(-4,9,-4,9,9,4,k);F(-3,10,-3,1,12,3,c_("blue"));E(0,15,0,3.2,3.2,3.2,(x,y)=>x>0&&(y==15||y==16)?k:c_("yellow"));F(6,11,-2,6,13,2,k);
L(13,13,0,9,19,0,k);M(s=>{L(9,19,0,4,19,5*s,k);L(4,19,5*s,-6,15,5*s,k);L(10,12,6*s,10,15,9*s,k);F(10,15,9*s,11,16,11*s,r);
 [[32,8,7],[-35,9,9]].forEach(([x,q,t])=>{CZ(x,q,16*s,(16+t)*s,q,k);const z=(16+t)*s;CZ(x,q,z,z,q-2,c_("yellow"),q-2.7);CZ(x,q,z,z,4,A);
 CZ(x,q,z-s,z-s,4,c_("gray"));CZ(x,q,z,z,1,"gold_block");Q((a,b)=>L(x+a*6,7+b*2,3*s,x,q+b,16*s,k))});
 R(0,9,i=>F(54-i,2+floor(i/3),0,54-i,2+floor(i/3),23*s,i%3?w:r));F(44,2,24*s,55,7,24*s,r);F(-55,13,15*s,-44,27,15*s,r);F(-48,9,2*s,-46,22,2*s,k)});
R(0,9,i=>F(-45-i,22+floor(i/2),-14,-45-i,22+floor(i/2),14,i<5?k:w));F(-50,14,-14,-46,14,14,k);S(-45,8,0,"redstone_block");
//// village-library excellent
F(-9,0,-5,9,0,5,"cobblestone");F(-8,0,-4,8,0,4,"oak_planks");W(-9,1,-5,9,6,5,"smooth_sandstone");W(-9,1,-5,9,1,5,"stone_bricks");
F(-8,1,4,8,5,4,"bookshelf");M(s=>{F(8*s,1,-4,8*s,5,4,"bookshelf");F(5*s,1,0,5*s,3,3,"bookshelf");F(-9,6,5*s,9,6,5*s,"spruce_log[axis=x]");
 [-9,-3,3,9].forEach(x=>{F(x,0,5*s,x,6,5*s,"spruce_log");S(x,1,6*s,st("stone_brick",s>0?"n":"s"));S(x,5,6*s,st("spruce",s>0?"n":"s",1))});
 F(9*s,6,-4,9*s,6,4,"spruce_log[axis=z]");F(9*s,2,-2,9*s,4,2,"glass_pane");F(9*s,2,0,9*s,5,0,"spruce_log");
 F(4*s,2,-5,8*s,4,-5,"glass_pane");F(4*s,2,-5,4*s,4,-5,"bookshelf");F(8*s,2,-5,8*s,4,-5,"bookshelf");F(5*s,0,-6,7*s,0,-6,"moss_block");
 F(5*s,1,-6,7*s,1,-6,FLOW);F(5*s,2,5,7*s,4,5,"glass_pane")});
GX(-10,-6,10,6,6,"dark_oak","oak_planks");M(s=>{F(9*s,8,0,9*s,9,0,"glass_pane");F(-9,6,5*s,9,6,5*s,"spruce_log[axis=x]")});
F(-3,0,-9,3,0,-6,"stone_bricks");F(-2,0,-10,2,0,-10,st("stone_brick","s"));F(-2,1,-5,2,4,-5,"bookshelf");F(-1,1,-5,1,3,-5,A);
M(s=>{F(3*s,1,-9,3*s,6,-9,"spruce_log");S(2*s,5,-9,HL);F(3*s,1,-8,3*s,2,-6,"bookshelf");F(3*s,6,-8,3*s,6,-6,"spruce_log[axis=z]")});
GZ(-4,-10,4,-2,6,"dark_oak","smooth_sandstone");F(-3,6,-9,3,6,-9,"spruce_log[axis=x]");S(0,8,-9,"bookshelf");
F(-1,1,-5,1,3,-5,"glass_pane");door(0,1,-5,"spruce","north");F(-1,1,-4,1,1,1,"red_carpet");S(0,1,2,"lectern[facing=north]");
M(s=>{S(4*s,1,-3,"oak_slab[type=top]");S(4*s,2,-3,"lantern");S(5*s,1,-3,st("oak",s>0?"e":"w"))});F(6,7,2,7,13,3,"bricks");S(6,14,2,"campfire");
//// red-dragon busy
const r=P("red_concrete","red_wool","netherrack","redstone_block");E(0,9,0,4,4,9,r);E(0,6,2,3,2,7,c_("orange"));L(0,11,8,2,18,13,r,1.5);
F(3,20,15,7,23,21,r);F(2,17,16,6,17,22,"nether_bricks");S(2,22,19,"glowstone");S(6,24,18,"glowstone");M(s=>L(3+2*s,25,14,3+3*s,29,12,"bone_block"));
R(0,8,i=>{L(6,12,3-i,24,21-i*2,6-i*2,i%3?"red_stained_glass":c_("black"));L(-3,10,2,-14-i,24-i,2+i,i%2?"nether_wart_block":c_("orange"))});
R(0,9,i=>E(sin(i)*4,8-i*.4,-11-i*2.4,1.3,1.3,1,r));Q((a,b)=>F(5*a,0,5*b+a,5*a+1,4,5*b+a+1,"red_terracotta"));R(-14,8,z=>S(2,15,z,"blackstone"),2);
R(0,40,i=>S(rnd()*9,13+rnd()*9,24+rnd()*9,P("magma_block","orange_wool","yellow_wool")));
//// fire-engine good
const r=c_("red");F(-4,2,-13,4,8,12,r);W(-4,4,-13,4,4,12,c_("white"));F(-4,6,-13,4,8,-8,"light_blue_stained_glass");F(-4,9,-13,4,9,-6,r);
M(s=>{F(4*s,6,-13,4*s,8,-13,r);S(3*s,3,-13,"sea_lantern");S(3*s,3,12,"shroomlight");F(2*s,10,-12,3*s,10,-12,"blue_stained_glass");S(5*s,7,-12,c_("black"));
 [-9,4,9].forEach(z=>{CX(2,z,3*s,5*s,2,c_("black"));S(5*s,2,z,"iron_block")});[-4,1,6].forEach(z=>F(4*s,5,z,4*s,7,z+3,"smooth_stone"));
 CX(3,-3,5*s,5*s,1,"yellow_wool");F(4*s,9,-4,4*s,9,12,"iron_bars");L(2*s,11,9,2*s,22,-14,"iron_block")});
F(-4,1,-14,4,2,-14,"smooth_stone");F(-1,3,-14,1,4,-14,"iron_bars");C(0,9,9,10,2,c_("gray"));
R(0,22,i=>F(-1,round(11+i*11/23),9-i,1,round(11+i*11/23),9-i,"smooth_stone_slab"),2);L(0,9,3,0,14,1,c_("gray"));
F(-2,21,-17,2,21,-14,r);W(-2,22,-17,2,22,-15,"iron_bars");
//// giant-robot hasty
M(s=>{F(2*s,0,0,4*s,9,2,"iron_block");F(6*s,11,0,7*s,18,2,"iron_block")});F(-5,10,-1,5,18,3,"iron_block");F(-2,19,-1,2,23,3,"stone");M(s=>S(s,22,-1,"glowstone"));
//// ladybird-seven excellent
const k=c_("black"),n=v=>{const d=hypot(...v);return v.map(a=>a/d)},sp=[[.55,.8,0]];
M(s=>sp.push([.45,.45,.78*s],[-.12,.87,.48*s],[-.58,.42,.7*s]));
E(0,4,0,11,2.2,9,k);
E(0,4,0,13.4,10.4,11.4,(x,y,z)=>{const v=n([x/13.4,(y-3.99)/10.4,z/11.4]);
 return z==0||sp.some(p=>{p=n(p);return hypot(v[0]-p[0],v[1]-p[1],v[2]-p[2])<.21})?k:c_("red")},4);
E(11,5,0,4.6,5,6.6,(x,y,z)=>abs(z)>3&&x>11&&y>5?c_("white"):k,3);E(16,5,0,3.4,3.1,3.8,k);
M(s=>{F(18,6,2*s,18,7,2*s,c_("white"));S(17,7,2*s,c_("white"));S(19,6,2*s,"coal_block");L(17,7,s,20,11,3*s,k);L(20,11,3*s,23,12,5*s,k);E(23,12,5*s,1.1,1.1,1.1,k);
 S(20,4,s,"polished_blackstone");
 [[7,4],[0,0],[-6,-4]].forEach(([x,d])=>{[0,1].forEach(o=>{L(x+o,3,7*s,x+d*.6+o,3,13*s,k);L(x+d*.6+o,3,13*s,x+d+o,0,15*s,k)});
 F(x+d,0,15*s,x+d+1,0,16*s,"polished_blackstone")})});
//// horse-stable excellent
F(-12,0,-5,12,0,5,P("coarse_dirt","packed_mud"));W(-12,1,-5,12,6,3,"spruce_planks");W(-12,0,-5,12,1,3,"cobblestone");
R(-12,12,x=>{[-5,3].forEach(z=>F(x,0,z,x,7,z,"dark_oak_log"));F(x,1,-4,x,2,2,"spruce_planks");if(abs(x)<12)F(x,3,-4,x,3,2,"spruce_fence");
 S(x,6,4,st("dark_oak","n",1));S(x,5,4,HL)},6);
[["brown_wool","black_wool"],["white_wool","light_gray_wool"],["black_wool","gray_wool"],["terracotta","brown_wool"]].forEach(([h,m],i)=>{const x=-9+i*6;
 F(x-2,1,3,x+2,5,3,A);F(x-2,1,3,x+2,1,3,"oak_fence");S(x,1,3,"oak_fence_gate[facing=south]");S(x-2,5,3,st("spruce","w",1));S(x+2,5,3,st("spruce","e",1));
 F(x-1,3,-5,x+1,4,-5,"oak_fence");F(x-2,1,-4,x-1,1,-4,"hay_block");S(x+2,1,2,"water_cauldron[level=3]");F(x-2,0,-3,x+1,0,1,P("hay_block","packed_mud"));
 F(x,2,-1,x,2,2,h);S(x,1,-1,h);S(x,1,2,h);S(x,3,2,h);F(x,4,2,x,4,4,h);S(x,3,1,m);S(x,5,2,m.replace("wool","carpet"));S(x,2,-2,m)});
M(s=>F(-12,7,-1+4*s,12,7,-1+4*s,"dark_oak_log[axis=x]"));GX(-13,-7,13,5,6+1,"deepslate_tile","stripped_spruce_wood");
M(s=>{F(12*s,7,-4,12*s,7,2,"dark_oak_log[axis=z]");F(12*s,8,-2,12*s,9,0,"hay_block");F(12*s,3,-2,12*s,4,0,"oak_fence")});
GZ(-3,0,3,5,9,"deepslate_tile","spruce_planks");F(-1,9,4,1,10,4,"hay_block");
F(-1,12,-2,1,13,0,"spruce_planks");Q((a,b)=>S(a,14,-1+b,"spruce_fence"));H(-2,-3,2,1,15,"deepslate_tile");S(0,17,-1,"deepslate_tiles");S(0,18,-1,"lightning_rod");
F(13,0,-3,14,0,0,"hay_block");F(13,1,-2,13,1,-1,"hay_block[axis=z]");S(13,0,2,"barrel");F(-14,0,-2,-14,0,1,"water_cauldron[level=3]");
//// stave-church good
const d="dark_oak_planks";F(-7,0,-10,7,0,10,"cobblestone");W(-6,1,-9,6,3,9,d);R(-8,8,z=>M(s=>S(6*s,2,z,"dark_oak_fence")),2);H(-7,-10,7,10,4,"spruce",3);
W(-4,4,-7,4,10,7,"stripped_dark_oak_log");R(-4,4,z=>M(s=>S(4*s,8,z,"glass_pane")),4);GZ(-5,-8,5,8,10,"spruce",d);
F(-2,13,-2,2,18,2,d);GZ(-3,-3,3,3,18,"spruce",d);F(-1,20,-1,1,23,1,"dark_oak_log");H(-2,-2,2,2,24,"spruce",1);K(0,0,24,6,1.4,d);
F(0,31,0,0,33,0,"dark_oak_fence");F(-1,32,0,1,32,0,"dark_oak_fence");
M(s=>{[[14,8],[20,3]].forEach(([y,z])=>{L(0,y,z*s,0,y+2,(z+2)*s,d);S(0,y+1,z*s,d);S(0,y+2,(z+1)*s,d);S(0,y+3,(z+2)*s,st("dark_oak",s>0?"s":"n",1))});
 S(0,12,7*s,"glass_pane");S(2*s,16,0,"dark_oak_fence")});
F(-2,0,10,2,0,13,"cobblestone");M(s=>F(2*s,1,10,2*s,4,12,"dark_oak_log"));GZ(-3,8,3,13,4,"spruce",d);door(0,1,9,"dark_oak","south");S(0,3,12,HL);
//// statue-angel excellent
const q="smooth_quartz",w=P("quartz_block","calcite","smooth_quartz");
F(-7,0,-7,7,0,7,"stone_bricks");H(-7,-7,7,7,1,"stone_brick",1);F(-6,1,-6,6,1,6,"polished_andesite");F(-4,2,-4,4,8,4,"polished_andesite");H(-5,-5,5,5,2,"stone_brick",1);
Q((a,b)=>{F(4*a,3,4*b,4*a,7,4*b,"chiseled_stone_bricks");S(6*a,2,6*b,"lantern")});H(-5,-5,5,5,8,"stone_brick",1,1);F(-5,9,-5,5,9,5,"smooth_stone");F(-1,5,-4,1,6,-4,"gold_block");
R(10,23,y=>{const r=4.3-(y-10)*.16;F(-5,y,-5,5,y,5,(x,j,z)=>hypot(x,z*1.15)<r+.45*sin(atan2(z,x)*8)?q:0)});
E(0,26,0,3.3,4,2.4,q);C(0,0,22,22,2.1,"gold_block");F(-3,28,-1,3,28,1,q);C(0,0,29,31,1,q);E(0,33,0,2.3,2.8,2.3,q);E(0,33,1.4,2.7,3,1.7,"calcite");F(-2,29,2,2,32,2,"calcite");
S(0,33,-3,"quartz_slab");C(0,0,38,38,3,"gold_block",2.1);F(0,35,3,0,37,3,"end_rod");
M(s=>{S(s,34,-2,"polished_diorite");L(3*s,28,0,4*s,24,-2,q,1.4);L(4*s,24,-2,s,26,-4,q,1.1);F(3*s,21,-3,3*s,23,-2,q);
 R(2,17,i=>{const t=round(i<11?27+(i-2)*1.15:37+(i-11)*.4),b=round(i<6?22-i:15+(i-6)**2*.16)+(i%2?2:0),z=2+floor(i/5);
 F(i*s,b,z,i*s,t,z,i%2?"quartz_pillar":w);F(i*s,max(b,t-4),z+1,i*s,t-1,z+1,w);F(i*s,t-1,z-1,i*s,t,z-1,q);S(i*s,t+1,z,st("quartz",s>0?"e":"w"))})});
F(0,26,-5,0,28,-5,q);
//// brown-horse excellent
const b=P("brown_wool","brown_concrete","brown_wool"),k="black_wool";
E(0,15,0,10,4.4,3.8,b);E(-6,16,0,4.8,4.4,4.1,b);E(6,15.5,0,4.2,4.7,4,b);
R(0,10,i=>E(7+i*.55,17+i,0,3.6-i*.13,2,2.8-i*.09,b));E(14,27,0,3,2.7,2.4,b);L(15,26,0,19,23,0,b,2.2,1.7);E(20,22.5,0,1.5,1.6,1.6,"gray_terracotta");
L(16,29,0,20,24,0,"white_wool");
R(0,12,i=>{const x=round(3+i*.68),y=19+round(i*.9);F(x-1,y,0,x+1,y+1,0,k);F(x,y-1,-1,x,y,1,k)});F(14,30,0,15,30,0,k);
M(s=>{S(15,27,2*s,c_("black"));F(13,29,s,13,31,s,b);S(13,32,s,"spruce_slab");S(21,23,s,c_("black"));const z=2.5*s;
 const leg=(pts)=>{pts.slice(1).forEach((p,i)=>{const o=pts[i];L(o[0],o[1],z,p[0],p[1],z,(x,y)=>y<3?"white_wool":b(),o[2],p[2])});
 const [x,y]=pts[pts.length-1];F(floor(x),floor(y)-1,2*s,floor(x)+2,floor(y)-1,3*s,"polished_blackstone")};
 leg(s>0?[[6.5,13,2],[7.5,7,1.2],[7.5,1,1]]:[[6.5,13,2],[11.5,10,1.2],[10.5,5,1]]);
 leg([[-7,14,2.5],[-6+s,10,1.8],[-8.5+s,7,1.2],[-7.5+s,1,1]])});
L(-10,18,0,-13,17,0,k,1.1,1.5);L(-13,17,0,-15,11,0,k,1.5,1.8);L(-15,11,0,-15,6,0,k,1.8,.7);
//// statue-liberty excellent
const g=P("oxidized_copper","oxidized_copper","oxidized_cut_copper"),o="oxidized_copper",t="smooth_sandstone";
F(-15,0,-15,15,2,15,(x,y,z)=>hypot(x,z)<11+abs(((atan2(z,x)+PI)*11/PI)%2-1)*4?"stone_bricks":0);
F(-8,3,-8,8,4,8,"cut_sandstone");H(-8,-8,8,8,5,"sandstone",3);F(-5,5,-5,5,19,5,t);W(-5,10,-5,5,10,5,"chiseled_sandstone");
M(s=>R(-2,2,i=>{F(i,13,5*s,i,16,5*s,A);F(5*s,13,i,5*s,16,i,A)},2));H(-6,-6,6,6,18,"sandstone",1,1);W(-6,19,-6,6,19,6,"sandstone_slab");F(-4,20,-4,4,21,4,"cut_sandstone");
R(22,44,y=>{const r=4.4-(y-22)*.045;F(-5,y,-5,5,y,5,(x,j,z)=>{const v=sin(atan2(z,x)*7+(y>33?y*.6:0));return hypot(x,z*1.2)<r+.5*v?(v<-.4?"prismarine_bricks":g()):0})});
E(0,44,0,4.8,2.3,2.8,g);L(3,45,2,-3,35,3,"prismarine_bricks",1.1);C(0,0,46,48,1,o);E(0,50,0,2.4,3,2.4,o);S(0,50,3,"oxidized_cut_copper_slab");
M(s=>S(s,51,2,"dark_prismarine"));E(0,50,-2,1.5,1.5,1.5,g);C(0,0,52,52,2.7,"prismarine_bricks");
R(0,6,i=>{const a=.15+i*(PI-.3)/6;L(2*cos(a),52+sin(a),1,6*cos(a),52+6*sin(a),2,o)});
L(-4,44,0,-7,50,-1,g,2,1.5);L(-7,50,-1,-8,58,-1,o,1.3,1.1);F(-8,58,-1,-8,61,-1,o);C(-8,-1,61,61,2,"oxidized_cut_copper");
E(-8,63,-1,1.5,2,1.5,"gold_block");F(-8,64,-1,-8,66,-1,"glowstone");
L(4,44,0,6,38,0,g,1.6);L(6,38,0,5,37,4,o,1.2);R(0,6,i=>F(4+floor(i/3),38+i,3,7+floor(i/3),38+i,3,"prismarine_bricks"));F(4,29,-1,5,37,1,g);F(1,22,4,2,22,4,o);
//// small-stone hasty
F(-3,0,-3,15,0,9,"grass_block");W(0,1,0,12,5,6,"cobblestone");F(0,6,0,12,6,6,"oak_planks");F(0,1,2,2,11,4,"cobblestone");F(0,1,3,2,2,3,A);S(1,12,3,"gold_block");
//// snowy-cabin good
F(-5,0,-6,5,0,6,"cobblestone");R(1,4,y=>M(s=>{F(-5-y%2,y,6*s,5+y%2,y,6*s,"spruce_log[axis=x]");F(5*s,y,-7+y%2,5*s,y,7-y%2,"spruce_log[axis=z]")}));
GX(-6,-7,6,7,4,"spruce","spruce_planks");R(-7,7,z=>{F(-6,11-abs(z),z,6,11-abs(z),z,"snow_block");F(-6,12-abs(z),z,6,12-abs(z),z,"snow[layers=2]");
 M(s=>S(6*s,10-abs(z),z,st("dark_oak",z>0?"n":"s",1)))});
door(5,1,0,"dark_oak","east");F(6,0,-3,8,0,3,"spruce_planks");F(9,0,-1,9,0,1,st("spruce","w"));
M(s=>{S(6,3,s,"spruce_fence");S(6,2,s,HL);F(5,2,3*s,5,3,4*s,"glass_pane");F(-1,2,6*s,1,3,6*s,"glass_pane");F(6,1,3*s,8,1,3*s,"spruce_fence");S(8,2,3*s,"snow")});
F(5,6,0,5,7,0,"glass_pane");F(-7,0,1,-6,12,2,"cobblestone");S(-6,13,1,"campfire");pine(2,0,-12,10);
F(-3,0,8,2,1,8,"oak_log[axis=z]");F(-3,2,8,2,2,8,"snow");S(-3,1,-4,"red_bed[part=head,facing=west]");S(-2,1,-4,"red_bed[part=foot,facing=west]");
//// yellow-rubber tiny
const y=c_("yellow");F(0,0,-1,4,2,1,y);F(1,1,-2,3,1,2,"yellow_wool");F(5,2,0,5,3,0,y);F(-1,3,-1,1,5,1,y);F(-2,3,-1,-2,3,1,c_("orange"));M(s=>S(-1,4,s,c_("black")));
//// cartographer-house excellent
F(-4,0,-5,4,0,5,"stone_bricks");W(-4,1,-5,4,5,5,"white_terracotta");W(-4,1,-5,4,1,5,P("cobblestone","mossy_cobblestone"));F(-3,5,-4,3,5,4,"oak_planks");
GZ(-5,-6,5,6,5,"dark_prismarine","calcite",2);F(0,14,-6,0,14,6,"dark_prismarine");
M(s=>{[-5,0,5].forEach(z=>F(4*s,0,z,4*s,5,z,"oak_log"));F(-4,5,5*s,4,5,5*s,"oak_log[axis=x]");F(-2,10,5*s,2,10,5*s,"oak_log[axis=x]");F(0,11,5*s,0,13,5*s,"oak_log");
 F(-1,7,5*s,1,8,5*s,"glass_pane");S(0,13,6*s,HL);S(0,15,6*s,st("dark_prismarine",s>0?"s":"n"));
 M(t=>{F(4*s,2,2*t,4*s,3,3*t,"glass_pane");F(5*s,0,2*t,5*s,0,3*t,"moss_block");F(5*s,1,2*t,5*s,1,3*t,FLOW);F(2*t,2,5*s,2*t,3,5*s,"glass_pane");
 F(2*t,6,5*s,2*t,9,5*s,"stripped_oak_log")});S(s,3,6,HL)});
door(0,1,5,"oak","south");F(-1,0,6,1,0,6,"stone_bricks");F(-1,0,7,1,0,7,st("stone_brick","n"));F(-2,4,6,2,4,6,st("spruce","n"));
F(-1,6,6,1,6,6,lv("flowering_azalea"));F(3,7,-1,4,9,1,"calcite");S(4,8,0,"glass");GX(2,-2,5,2,9,"spruce");F(-3,6,-3,-3,14,-2,"bricks");S(-3,15,-3,"campfire");
S(3,0,7,"cartography_table");S(3,1,7,"lantern");S(-3,0,7,"barrel");S(0,1,-4,"cartography_table");F(-3,1,-4,-3,3,-4,"bookshelf");S(1,1,-4,"chest[facing=south]");
F(-1,1,-2,1,1,2,P("blue_carpet","light_blue_carpet","green_carpet"));S(3,1,0,"lectern[facing=west]");S(0,4,0,HL);
//// suburban-house plain
F(-3,0,-8,21,0,11,"grass_block");W(0,1,0,11,4,8,"birch_planks");GX(-1,-1,12,9,5,"stone_brick","birch_planks");
W(12,1,0,18,4,7,"birch_planks");F(12,5,0,18,5,7,"stone_brick_slab");F(13,1,0,17,3,0,"iron_block");door(5,1,0,"oak","north");
[2,8].forEach(x=>[0,8].forEach(z=>F(x,2,z,x+1,3,z,"glass")));W(-2,1,-7,20,1,10,"diorite_wall");F(13,1,-7,17,1,-7,A);S(5,1,-7,A);
F(13,0,-8,17,0,-1,c_("gray"));F(5,0,-8,5,0,-1,"stone");
//// tropical-island excellent
V(-23,0,-20,23,0,20,(x,y,z)=>{if(hypot(x/23,z/20)>1)return;const d=hypot((x+5)/13,z/11)+.07*sin(atan2(z,x+5)*4);
 S(x,0,z,d<1.3?"sand":"cyan_concrete");S(x,1,z,d<1?"sand":"water");if(d<.85)S(x,2,z,"sand");if(d<.55)S(x,3,z,d<.42?"grass_block":"sand");
 if(d<.4&&rnd()<.25)S(x,4,z,"fern")});
R(0,14,i=>F(round(-7-i*i/50),4+i,-1,round(-7-(i+1)**2/50),4+i,-1,"jungle_log"));
R(0,7,k=>R(0,8,i=>{const a=k*PI/4,x=-11+i*cos(a),z=-1+i*sin(a),y=19+i*.8-i*i*.15;S(x,y,z,lv("jungle"));if(i>1&&i<6)S(x-sin(a),y,z+cos(a),lv("jungle"))},.5));
M(s=>S(-11,17,-1+s,"brown_wool"));
const w=P("spruce_planks","spruce_planks","dark_oak_planks");
R(-11,12,z=>{const b=z<-4?4+(z+4)*.5:z>8?3:4,u=z<-3?round((-3-z)/3):0;R(0,4,j=>{const r=round(b*(.4+j*.15)),y=1+j+u;
 F(12-r,y,z,12+r,y,z,(x)=>{const e=abs(x-12)>=r-(j<2?1:0)||!j||z==12;if(z>0&&z<5&&j>1)return e&&z%2==0?"dark_oak_fence":0;
 return e?(j==4?"dark_oak_wood":rnd()<.9?w():0):j==3&&rnd()<.85?"oak_planks":0})})});
W(9,5,8,15,7,12,w);F(9,8,8,15,8,12,"dark_oak_slab");M(s=>S(12+2*s,6,12,"glass_pane"));L(12,7,-11,12,10,-15,"spruce_wood");
L(12,3,-2,15,18,-2,"spruce_log");F(10,16,-2,19,16,-2,"spruce_log[axis=x]");R(10,19,x=>F(x,10+floor(rnd()*4),-1,x,15,-1,P("white_wool","white_wool","white_wool","white_wool",0)));
F(12,2,6,12,9,6,"spruce_log");S(0,3,6,"chest[facing=south]");S(1,3,6,"gold_block");S(3,3,-3,"barrel");S(6,1,13,"barrel");F(16,1,-13,18,1,-13,"oak_planks");E(-15,2,7,2.2,2,2,ROCK,1);
//// campsite-tents excellent
[[-7,"orange"],[7,"cyan"]].forEach(([x,c])=>{R(0,5,y=>{const w=5-y;M(s=>F(x+w*s,y,-10,x+w*s,y,-2,(i,j,z)=>z==-2||z==-10?"white_wool":c+"_wool"));
 F(x-w,y,-9,x+w,y,-9,c+"_wool");if(w>2)M(s=>F(x+(w-1)*s,y,-3,x+w*s,y,-3,c+"_wool"))});
 F(x,5,-11,x,5,-1,"stripped_spruce_log[axis=z]");[-11,-1].forEach(z=>F(x,0,z,x,4,z,"spruce_fence"));S(x,4,-3,HL);
 M(s=>{S(x+s,0,-6,"green_bed[part=head,facing=north]");S(x+s,0,-5,"green_bed[part=foot,facing=north]");S(x+5*s,0,0,"oak_fence")})});
C(0,6,0,0,2,"cobblestone_slab",1.3);C(0,6,0,0,1,"campfire");S(0,0,6,"magma_block");S(0,1,6,"campfire");
M(s=>{F(3*s,0,6,3*s,4,6,"spruce_fence");F(6*s,0,4,6*s,0,8,"oak_log[axis=z]")});F(-3,4,6,3,4,6,"spruce_fence");S(0,3,6,"cauldron");F(-2,0,11,2,0,11,"oak_log[axis=x]");
pine(-15,0,-7,13);pine(0,0,-14,15);pine(15,0,-10,11);lamp(0,0,-2,3);
S(11,0,3,"barrel[facing=up]");S(12,0,3,"chest[facing=south]");S(11,1,3,"lantern");S(12,0,5,"crafting_table");
F(-13,0,3,-11,0,5,"birch_log[axis=z]");F(-12,1,3,-12,1,5,"birch_log[axis=z]");S(-10,0,8,"stripped_oak_log");E(11,0,10,2,1.6,1.5,lv("azalea"),0);
//// village-well excellent
F(-6,0,-6,6,1,6,(x,y,z)=>!y?"dirt":hypot(x,z)<4.6||abs(x)<2&&z>0?P("cobblestone","gravel","dirt_path")():"grass_block");
F(-6,2,-6,6,2,6,(x,y,z)=>hypot(x,z)>5&&abs(x)>1&&rnd()<.3?FLOW():0);
C(0,0,2,3,2.4,P("stone_bricks","mossy_stone_bricks","cobblestone"));F(-1,1,-1,1,2,1,"water");F(-1,3,-1,1,3,1,A);
M(s=>{F(-1,3,2*s,1,3,2*s,"stone_brick_slab");F(3*s,2,0,3*s,3,0,"stone_bricks");F(3*s,4,0,3*s,9,0,"spruce_log");F(3*s,8,-2,3*s,8,2,"spruce_planks");
 M(t=>{S(3*s,7,t,st("spruce",t>0?"n":"s",1));S(3*s,2,t,st("mossy_stone_brick",t>0?"n":"s"))})});
GX(-4,-3,4,3,8,"dark_oak","spruce_planks");F(-4,10,0,4,10,0,"dark_oak_log[axis=x]");Q((a,b)=>{if(a==b)S(3*a,7,2*b,HL)});
F(-2,7,0,2,7,0,"stripped_oak_log[axis=x]");F(0,5,0,0,6,0,"chain");S(0,4,0,"cauldron");S(4,7,0,"grindstone[face=wall,facing=east]");
S(4,2,3,"barrel[facing=up]");S(3,2,4,"water_cauldron[level=3]");F(-5,2,-5,-4,2,-4,lv("flowering_azalea"));S(-5,3,-5,lv("azalea"));F(-5,2,1,-5,2,3,st("oak","w"));
//// medieval-market excellent
[[-1,-1,"red",["melon","pumpkin","hay_block"]],[1,-1,"blue",["dried_kelp_block","packed_ice","barrel"]],
 [-1,1,"yellow",["cake","hay_block","honeycomb_block"]],[1,1,"green",["purple_wool","red_wool","decorated_pot"]]].forEach(([a,b,c,g])=>{const x=9*a,z=9*b;
 F(x-3,0,z-2,x+3,0,z+2,"spruce_planks");Q((i,j)=>{S(x+3*i,1,z+2*j,"spruce_log");F(x+3*i,2,z+2*j,x+3*i,5,z+2*j,"spruce_fence")});
 R(-4,4,i=>{const n=i%2?"white":c;R(-3,3,j=>S(x+i,abs(j)==3?5:abs(j)==0?7:6,z+j,n+"_wool"));M(s=>{S(x+i,7,z+s,n+"_carpet");if(i%2==0)S(x+i,6,z+3*s,n+"_carpet")})});
 F(x-2,1,z-2*b,x+2,1,z-2*b,"stripped_oak_log[axis=x]");R(-2,2,i=>{if(i)S(x+i,2,z-2*b,g[(i+2)%3]);S(x+i,1,z+2*b,i%2?"barrel":g[(i+2)%3])});
 S(x,4,z-3*b,HL);S(x+5*a,0,z,"barrel[facing=up]");S(x+5*a,1,z,g[0]);S(x+5*a,0,z-b,g[1]);S(x-4*a,0,z,"chest")});
C(0,0,0,0,3.3,"stone_bricks");C(0,0,1,1,3.3,"stone_brick_slab",2.4);C(0,0,0,0,2,"water");F(0,0,0,0,2,0,"chiseled_stone_bricks");F(0,3,0,0,6,0,"stone_brick_wall");
F(-1,5,0,1,5,0,"stone_brick_wall");M(s=>{S(s,4,0,HL);F(0,0,13*s,0,9,13*s,"spruce_fence");F(1,8,13*s,3,9,13*s,s>0?"red_wool":"blue_wool");S(4,9,13*s,"yellow_wool")});
F(11,1,-1,14,1,1,"oak_planks");M(s=>S(13,0,2*s,"dark_oak_log[axis=z]"));M(s=>S(13,1,2*s,"spruce_trapdoor[open=true]"));F(12,2,-1,14,2,1,"hay_block");F(9,1,0,10,1,0,"oak_fence");
lamp(-12,0,0,3);F(-14,0,-1,-14,0,1,st("oak","w"));
//// nether-fortress excellent
const n=P("nether_bricks","nether_bricks","nether_bricks","cracked_nether_bricks"),f="nether_brick_fence";
F(-25,0,-22,25,0,24,(x,y,z)=>hypot(x/25,(z-1)/23)<1.08+.05*sin(x+z)?"lava":0);
[[-15,13,4],[16,-14,5],[15,15,3],[-17,-14,3]].forEach(([x,z,r])=>{E(x,0,z,r+1,r*.7,r,P("netherrack","netherrack","magma_block"),0);F(x,0,z,x,r+2,z,"basalt")});
const br=(T)=>R(-19,19,u=>R(-2,2,v=>{const m=(u+40)%8,b=[0,6,8,9,9,9,8,6][m];T(u,b,v,10,n);if(abs(v)==2){T(u,11,v,11,n);T(u,12,v,12,u%2?f:n)}}));
br((u,b,v,t,m)=>F(u,b,v,u,t,v,m));br((u,b,v,t,m)=>F(v,b,u,v,t,u,m));
const tw=(x,z,r,h)=>{F(x-r,0,z-r,x+r,h,z+r,n);F(x-r+1,11,z-r+1,x+r-1,h-1,z+r-1,A);F(x-r,11,z-1,x+r,14,z+1,A);F(x-1,11,z-r,x+1,14,z+r,A);
 W(x-r,9,z-r,x+r,9,z+r,"red_nether_bricks");H(x-r-1,z-r-1,x+r+1,z+r+1,h,"nether_brick",1,1);W(x-r-1,h+1,z-r-1,x+r+1,h+1,z+r+1,n);
 W(x-r-1,h+2,z-r-1,x+r+1,h+2,z+r+1,(i,j,k)=>(i+k-x-z)%2?0:"nether_bricks");
 M(s=>R(2-r,r-2,i=>{F(x+i,h-4,z+r*s,x+i,h-2,z+r*s,f);F(x+r*s,h-4,z+i,x+r*s,h-2,z+i,f)},2));
 Q((a,b)=>{F(x+r*a,0,z+r*b,x+r*a,h,z+r*b,"polished_blackstone_bricks");S(x+(r+1)*a,h+2,z+(r+1)*b,"netherrack");S(x+(r+1)*a,h+3,z+(r+1)*b,"fire")});S(x,h-1,z,"glowstone")};
tw(0,0,6,22);M(s=>tw(19*s,0,3,19));tw(0,-18,3,19);F(-3,23,-3,3,28,3,n);M(s=>{F(0,24,3*s,0,26,3*s,"shroomlight");F(3*s,24,0,3*s,26,0,"shroomlight");F(4*s,1,7,4*s,16,7,"lava")});
H(-4,-4,4,4,29,"red_nether_brick");S(0,11,0,"spawner");F(3,11,3,5,11,5,"soul_sand");F(3,12,3,5,12,5,"nether_wart[age=3]");
//// moon-base plain
F(-18,0,-14,18,1,14,c_("light_gray"));[[-11,9,3],[2,9,2],[12,-8,4]].forEach(([x,z,r])=>{C(x,z,2,2,r+1,"stone",r);C(x,z,1,1,r-.3,A)});
E(-10,2,-5,5.5,5.5,5.5,c_("white"),2);E(2,2,-5,4,4,4,"glass",2);F(-5,2,-6,-1,4,-4,c_("white"));F(-10,2,0,-10,3,0,"iron_block");
F(10,4,5,14,6,9,"gold_block");F(11,7,6,13,8,8,c_("white"));Q((a,b)=>F(12+3*a,2,7+3*b,12+3*a,4,7+3*b,"iron_block"));
//// motorcycle partly-wrong
const t=c_("light_blue");[-11,11].forEach(z=>{R(0,7,i=>L(0,7,z,0,7+6*sin(i*PI/4),z+6*cos(i*PI/4),"iron_bars"));CX(7,z,0,0,7,c_("black"),6);F(-1,7,z,1,7,z,"iron_block")});
L(0,6,-1,0,18,-5,t);L(0,16,-4,0,17,7,t);L(0,6,-1,0,15,8,t);L(0,15,8,0,21,6,t);
M(s=>{L(s,7,-11,s,6,-1,t);L(s,7,-11,s,16,-4,t);L(s,7,11,s,15,8,t);F(4*s,21,4,4*s,21,6,"brown_wool");L(2*s,6,-1,2*s,6+2*s,-1+s,"iron_block");S(3*s,6+2*s,-1+s,c_("black"))});
F(-3,21,6,3,21,6,"iron_block");F(-1,19,-7,1,19,-5,"brown_wool");S(0,19,-4,"brown_wool");CX(6,-1,1,1,2,"smooth_stone");F(-2,17,9,2,19,12,"oak_planks");F(-1,19,10,1,19,11,A);
//// rubik-cube excellent
F(0,0,0,18,18,18,c_("black"));
const cs=["white","yellow","red","orange","blue","lime"],faces=[[0,4,0,2,0,0,5,0,3],[1,1,5,3,1,2,1,4,1],[2,2,1,0,2,5,2,3,4],[3,0,3,3,3,1,4,2,5],[4,5,2,4,4,1,0,4,3],[5,3,0,5,5,4,1,5,2]];
faces.forEach((f,k)=>f.forEach((c,i)=>{const u=1+6*(i%3),v=1+6*floor(i/3),n=c_(cs[c]),e=k%2?0:18;
 if(k<2)F(u,e,v,u+4,e,v+4,n);else if(k<4)F(u,v,e,u+4,v+4,e,n);else F(e,u,v,e,u+4,v+4,n)}));
//// erupting-volcano wrong
C(0,0,0,1,7,"stone_bricks");K(0,0,2,18,5.4,(x,y)=>y<6?"cobblestone":"calcite",3.6);C(0,0,9,9,7,"spruce_planks",4.6);C(0,0,10,10,7,"spruce_fence",6.2);
K(0,0,21,6,5.2,"dark_oak_planks");F(-4,20,0,-8,20,0,"oak_log[axis=x]");door(5,2,0,"spruce","east");[13,17].forEach(y=>M(s=>F(0,y,4*s,0,y+1,4*s,"glass")));
R(0,3,k=>{const a=k*PI/2+PI/4,c=cos(a),s=sin(a);R(4,14,i=>R(.5,3.5,j=>S(-8,20+i*s+j*c,i*c-j*s,"white_wool"),.5),.5);L(-9,20,0,-9,20+14*s,14*c,"spruce_wood")});
S(-9,20,0,"dark_oak_wood");F(3,0,8,5,1,9,"hay_block");
//// blacksmith-forge good
F(-4,0,-4,16,0,12,"grass_block");F(0,1,0,13,1,8,"cobblestone");W(0,2,0,6,5,8,"oak_planks");F(7,2,0,13,5,0,"stone_bricks");
[0,6,13].forEach(x=>[0,8].forEach(z=>F(x,2,z,x,5,z,"spruce_log")));GX(-1,-1,7,9,6,"spruce","oak_planks");F(7,6,-1,14,6,4,"stone_brick_slab");
M(s=>F(7,6,4+4*s,13,6,4+4*s,"spruce_slab"));F(13,6,0,13,6,8,"spruce_slab");
door(3,2,8,"oak","south");M(s=>F(3+2*s,3,8,3+2*s,4,8,"glass_pane"));F(0,3,3,0,4,5,"glass_pane");F(2,1,9,11,1,9,st("cobblestone","n"));
F(9,2,0,13,2,6,"stone_bricks");F(10,2,2,12,2,5,"lava");F(10,3,0,12,12,1,"bricks");F(10,5,2,12,12,2,"bricks");S(11,13,1,"campfire");W(10,13,0,12,13,2,"brick_slab");
F(13,3,1,13,3,5,"iron_bars");S(8,2,7,"anvil");S(11,2,8,"water_cauldron[level=3]");F(7,2,1,7,3,1,"blast_furnace[facing=south]");S(7,2,4,"smithing_table");
S(10,5,8,HL);S(14,1,10,"grindstone[face=floor]");F(14,1,2,15,1,3,"coal_block");S(-1,1,9,"barrel");
//// hobbit-hole excellent
const ht=(x,z)=>round(13*Math.sqrt(max(0,1-(x/18)**2-((z+2)/13)**2)));
V(-18,0,-15,18,0,4,(x,y,z)=>{const h=ht(x,z);if(!h)return;F(x,0,z,x,h,z,"moss_block");S(x,h,z,"grass_block");if(rnd()<.15)S(x,h+1,z,FLOW);
 if(z==4&&abs(x)<14){F(x,0,4,x,h-2,4,(i,j)=>j<2?"bricks":"smooth_sandstone");F(x,h-1,4,x,h-1,5,"spruce_planks");S(x,h,5,rnd()<.4?lv("azalea"):"moss_block")}});
E(0,1,-2,12,7,5.5,A,1);F(-10,0,-6,10,0,3,"oak_planks");CZ(0,4,4,5,4.4,"bricks",3.3);CZ(0,4,4,4,3,x=>x%2?"green_wool":"green_concrete");S(0,4,4,"gold_block");
M(s=>{CZ(9*s,4,4,5,2,"stripped_spruce_wood",1.5);F(9*s-1,3,4,9*s+1,5,4,"yellow_stained_glass_pane");F(9*s,3,4,9*s,5,4,"spruce_fence");S(9*s,4,2,"glowstone");
 F(6*s,0,5,6*s,8,5,"spruce_log");S(6*s,6,6,"spruce_fence");S(6*s,5,6,HL);F(8*s,0,6,12*s,0,7,"moss_block");F(8*s,1,6,12*s,1,7,FLOW);
 F(2*s,0,13,14*s,0,13,"oak_fence");F(14*s,0,5,14*s,0,13,"oak_fence");lamp(2*s,0,13);E(15*s,1,6,2,2,2,lv("flowering_azalea"),0)});
F(-3,0,5,3,0,7,"stone_bricks");F(-2,0,8,2,0,8,st("stone_brick","n"));F(-1,0,9,1,0,12,P("cobblestone_slab","mossy_cobblestone_slab"));S(0,0,13,"oak_fence_gate");
F(5,0,10,7,0,10,st("oak","n"));S(-7,0,10,"pumpkin");S(-9,0,11,"pumpkin");S(-5,0,9,"barrel");F(8,10,-2,9,15,-1,"bricks");S(8,16,-2,"campfire");tree(-5,12,-5,7,"oak",5);
F(-3,1,-6,3,3,-6,"bookshelf");F(-2,1,-3,2,1,0,"red_carpet");
//// victorian-house excellent
const w="cyan_terracotta",q="smooth_quartz",g="glass_pane",p="light_blue_terracotta";
F(0,0,0,16,1,12,"bricks");W(0,2,0,16,12,12,p);[7,12].forEach(y=>{F(1,y,1,15,y,11,"oak_planks");W(0,y,0,16,y,12,q)});Q((a,b)=>F(8+8*a,2,6+6*b,8+8*a,12,6+6*b,"quartz_pillar"));
[3,9].forEach(y=>{[3,8,13].forEach(x=>[0,12].forEach(z=>{F(x-1,y-1,z,x+1,y+2,z,q);F(x,y,z,x,y+2,z,g);S(x,y-1,z?13:-1,"quartz_slab[type=top]")}));
 [3,8].forEach(z=>[0,16].forEach(x=>{F(x,y,z,x,y+2,z+1,g);F(x?17:-1,y-1,z,x?17:-1,y-1,z+1,"quartz_slab[type=top]")}))});
H(-1,-1,17,13,12,"quartz",1,1);H(-1,-1,17,13,13,"deepslate_tile",6);F(5,18,5,11,18,7,"deepslate_tiles");W(5,19,5,11,19,7,"iron_bars");
F(10,13,8,16,13,12,p);GZ(9,6,17,14,13,"deepslate_tile","pink_terracotta");S(13,14,13,"glass");S(13,18,14,"lightning_rod");
F(11,0,13,15,1,14,"bricks");F(12,0,15,14,1,15,"bricks");R(2,7,y=>{const n=y>2&&y<6?"glass":q;M(s=>F(13+2*s,y,13,13+2*s,y,14,n));F(12,y,15,14,y,15,n);M(s=>S(13+2*s,y,15,"diorite_wall"))});
F(12,2,12,14,5,12,A);F(11,7,13,15,7,15,"deepslate_tiles");F(11,7,16,15,7,16,"deepslate_tile_slab");F(11,8,13,15,8,14,"deepslate_tile_slab");
C(1,12,0,18,3.3,(x,y,z)=>y<2?"bricks":[7,12,18].includes(y)?q:(x==1||z==12)&&[3,4,5,9,10,14,15,16].includes(y)?"glass":y>12?"pink_terracotta":p);C(1,12,2,17,2,A);
K(1,12,19,10,4.3,"deepslate_tiles");S(1,30,12,"lightning_rod");
F(5,0,13,10,1,16,"spruce_planks");[5,10].forEach(x=>F(x,2,16,x,5,16,"birch_fence"));F(4,6,13,10,6,17,"deepslate_tile_slab");door(8,2,12,"dark_oak","south");S(8,2,13,A);
F(7,1,17,9,1,17,st("spruce","n"));F(7,0,17,9,0,17,"bricks");F(7,0,18,9,0,18,st("spruce","n"));S(6,5,15,HL);F(13,13,2,14,21,3,"bricks");S(13,22,2,"flower_pot");F(11,0,16,15,0,16,lv("azalea"));
F(1,2,1,5,4,1,"bookshelf");F(7,2,5,12,2,9,"red_carpet");
//// sitting-orange busy
const o=P("orange_wool","orange_concrete","orange_terracotta","pumpkin");E(0,6,0,5,6,5,o);R(2,11,y=>F(-6,y,-2,6,y,-2,"brown_wool"),3);E(1,6,-6,2,4,1,"white_wool");
E(3,17,-2,4,3.4,3.5,o);K(-2,-2,21,3,0,o);R(0,2,i=>{F(-2-i,21+i,-2,-2+i,21+i,-2,o);F(4+i,19+i,1,8-i,19+i,1,"pink_wool")});
S(0,18,-7,"emerald_block");S(4,17,-5,"emerald_block");S(1,15,-7,"pink_wool");[14,16].forEach(y=>F(1,y,-13,1,y,-8,"iron_bars"));
F(-5,0,-8,-4,6,-7,o);F(2,2,-5,3,8,-4,o);F(4,0,-9,6,0,-7,"quartz_block");R(0,8,i=>E(7+i*1.7,2+i*i*.2,5,1,1,1,i%2?o:"white_wool"));
C(0,0,12,12,5,"red_wool",4);E(-10,2,-3,2,2,2,"magenta_wool");R(0,9,i=>S(-12+rnd()*8,rnd()*3,-10+rnd()*8,"magenta_wool"));
//// poster-bed ordinary
F(-3,0,-3,11,0,14,"birch_planks");F(0,2,0,8,2,11,"dark_oak_planks");F(1,3,1,7,3,10,"white_wool");F(1,3,4,7,3,10,"red_wool");
F(1,4,1,3,4,2,"white_wool");F(5,4,1,7,4,2,"white_wool");F(1,3,0,7,6,0,"dark_oak_planks");F(0,10,0,8,10,11,"red_wool");W(0,10,0,8,10,11,"dark_oak_planks");
W(0,9,0,8,9,11,"red_wool");for(const x of[0,8]){F(x,3,1,x,9,2,"red_wool");F(x,3,9,x,9,10,"red_wool");for(const z of[0,11]){F(x,1,z,x,10,z,"dark_oak_log");S(x,11,z,"gold_block")}}
//// red-double ordinary
F(0,1,0,19,9,6,c_("red"));F(1,2,1,18,8,5,A);F(1,5,1,18,5,5,c_("gray"));
for(const y of[3,7]){R(2,17,x=>[0,6].forEach(z=>F(x,y,z,x+1,y+1,z,"glass")),3);F(0,y,1,0,y+1,5,"glass");F(19,y,2,19,y+1,4,"glass")}
for(const x of[3,14])for(const z of[0,6])F(x,0,z,x+2,2,z,c_("black"));
S(0,2,1,"glowstone");S(0,2,5,"glowstone");F(0,5,2,0,5,4,c_("yellow"));F(8,2,0,9,4,0,A);
//// storey-apartment hasty
F(-2,0,-4,12,0,10,"stone");F(0,1,0,10,16,8,c_("light_gray"));R(0,3,i=>{F(2,2+i*4,0,8,3+i*4,0,"glass");if(i)F(3,1+i*4,-2,7,1+i*4,-1,"stone_slab")});
//// planet-saturn partly-wrong
F(-13,0,-13,13,0,13,P("black_concrete","black_concrete","obsidian"));K(0,0,1,3,4,"polished_blackstone",1);
const c=["smooth_sandstone","orange_terracotta","white_terracotta","calcite","terracotta"];
E(0,15,0,11.4,11.4,11.4,(x,y,z)=>z>5&&hypot((x-3)/3.6,(y-12)/2)<1?"red_terracotta":c[floor((y+.6*sin(x*.6))/2)%5]);
[[10,10,7],[-10,9,4],[10,-10,10]].forEach(([x,z,y])=>{F(x,1,z,x,y,z,"end_rod");E(x,y+1,z,1.5,1.5,1.5,"end_stone")});
//// satellite-solar good
F(-3,4,-3,3,12,3,P("gold_block","gold_block","raw_gold_block"));[4,12].forEach(y=>F(-3,y,-3,3,y,3,"iron_block"));K(0,0,0,3,2.4,c_("gray"),1);
M(s=>{F(0,8,4*s,0,8,25*s,"iron_block");R(0,2,k=>R(-4,4,i=>R(0,6,j=>S(i,8+round(i*.5),(7+k*6+j)*s,abs(i)==4||j%6==0?c_("light_gray"):(i+j)%2?"lapis_block":c_("blue")))));
 F(3*s,7,-1,3*s,10,1,c_("white"));F(3*s,13,3,3*s,15,3,"lightning_rod")});
F(0,13,0,0,15,0,"iron_block");F(-6,15,-6,6,19,6,(x,y,z)=>{const d=hypot(x,z);return d<5.5&&abs(y-15-d*d/10)<.8?c_("white"):0});
F(0,16,0,0,20,0,"iron_bars");S(0,21,0,"redstone_block");CX(6,0,4,5,1,c_("black"));S(6,6,0,"light_blue_stained_glass");
//// ocean-liner ordinary
R(-28,28,x=>{const w=min(5,floor((29-abs(x))/2));F(x,0,-max(0,w-1),x,1,max(0,w-1),c_("red"));F(x,2,-w,x,5,w,c_("black"));F(x,6,-w,x,6,w,"oak_planks");
 if(x%3==0)M(s=>S(x,4,w*s,"glass"))});
F(-18,7,-4,18,9,4,c_("white"));F(-15,10,-3,16,11,3,c_("white"));R(-17,17,x=>M(s=>S(x,8,4*s,"light_blue_stained_glass")),2);F(16,11,-2,16,11,2,"glass");
[-12,-4,4,12].forEach(x=>{C(x,0,12,16,1.5,c_("orange"));C(x,0,17,17,1.5,c_("black"))});M(s=>F(23*s,7,0,23*s,17,0,"oak_fence"));
//// waterfall-falling excellent
F(-20,0,-16,20,1,18,"dirt");F(-20,2,-16,20,2,18,"grass_block");const top={};
V(-19,0,-16,19,0,17,(x,y,z)=>{const e=-4+x*x/55+(abs(x)>3?sin(x*1.3):0),m=23-x*x/42+(abs(x)>3?1+sin(x*.5+z*.4):0);
 let h=z<e?round(m):z<e+2&&abs(x)>4?round(m*.55+sin(x)*2):z<e+3.5&&abs(x)>6?round(m*.3):2;if(abs(x)>17)h=min(h,round(m*.6));top[[x,z]]=h;
 if(h>2){F(x,2,z,x,h,z,(i,j)=>(j+round(sin(x/4)))%6==0?"tuff":rnd()<.1?"mossy_cobblestone":P("stone","stone","andesite")());S(x,h,z,"grass_block")}
 const d=hypot(x/10.5,(z-4)/9)+.05*sin(x+z);
 if(h==2&&d<1){S(x,0,z,"clay");F(x,1,z,x,2,z,"water")}else if(h==2&&d<1.17)S(x,2,z,P("sand","gravel"));else if(rnd()<.13)S(x,h+1,z,rnd()<.3?lv("azalea"):FLOW())});
F(-2,23,-16,2,26,-3,A);F(-2,22,-16,2,22,-3,"water");F(-2,2,-3,2,22,-3,"water");F(-2,2,-4,2,21,-4,P("light_blue_concrete","blue_ice"));F(-3,2,-2,3,11,-2,"water");
R(0,14,i=>{const y=4+floor(rnd()*16),x=floor(rnd()*5)-2;F(x,y,-3,x,y+2,-3,"white_stained_glass")});E(0,2,-1,5,1.9,3,P("white_stained_glass","white_wool","water"),2);
[[-9,-10],[8,-11],[14,-6]].forEach(([x,z])=>pine(x,top[[x,z]]+1,z,8));tree(-15,3,12,5);tree(16,3,13,5,"birch",2.6);
[[-8,10],[9,8],[5,13]].forEach(([x,z])=>E(x,2,z,2,1.9,1.6,ROCK,2));[[-4,8],[3,9],[6,5]].forEach(([x,z])=>S(x,3,z,"lily_pad"));
//// catapult tiny
M(s=>{F(0,1,s,5,1,s,"oak_log[axis=x]");F(1,2,s,1,3,s,"oak_fence");[0,5].forEach(x=>F(x,0,2*s,x,1,2*s,"dark_oak_log[axis=z]"))});F(1,4,-1,1,4,1,"oak_slab");
S(1,1,0,"oak_planks");R(0,2,i=>{S(2+i,2+i,0,st("spruce","e"));S(3+i,2+i,0,st("spruce","w",1))});S(2,1,0,"spruce_planks");S(6,4,0,"spruce_slab[type=top]");S(6,5,0,"cobblestone");
//// fort-logs tiny
W(0,0,0,7,1,7,"spruce_log");W(0,2,0,7,2,7,"spruce_fence");Q((a,b)=>{const x=a>0?6:0,z=b>0?6:0;F(x,0,z,x+1,3,z+1,"oak_log");F(x,4,z,x+1,4,z+1,"oak_fence");F(x,5,z,x+1,5,z+1,"spruce_slab")});
F(3,0,7,4,1,7,A);F(3,0,7,4,0,7,"oak_fence_gate[facing=south]");F(3,2,7,4,2,7,"oak_log[axis=x]");
//// saint-basil excellent
const q="quartz_block",G="gold_block";F(-19,0,-19,19,0,19,"stone_bricks");F(-16,1,-16,16,7,16,"bricks");W(-16,7,-16,16,7,16,q);H(-17,-17,17,17,8,"dark_prismarine",2);F(-15,9,-15,15,9,15,"oxidized_copper");
M(s=>R(-12,12,i=>{F(i-1,2,16*s,i+1,5,16*s,q);F(i,2,16*s,i,4,16*s,"black_stained_glass");F(16*s,2,i-1,16*s,5,i+1,q);F(16*s,2,i,16*s,4,i,"black_stained_glass")},4));
const drum=(x,z,a,h,r)=>{C(x,z,a,h,r,(i,y,k)=>y==h||y==h-6?q:y>h-5&&y<h-1&&(i==x||k==z)?c_("black"):"bricks");C(x,z,h-7,h-7,r+.8,(i,y,k)=>(i+k)%2?q:"dark_prismarine");
 C(x,z,a,h-8,r+.8,(i,y,k)=>y%5==0&&(i+k)%2?q:"bricks")};
const on=(x,z,y,r,a,b,m)=>{const h=round(r*2.5);R(0,h,j=>{const t=j/h,u=t<.6?r*sin(.7+t*3):r*.6*((1-t)/.4)**1.5;
 C(x,z,y+j,y+j,u,(i,v,k)=>{const n=atan2(k-z,i-x);return(m==0?sin(n*4+j*.9):m==1?sin(n*6+.2):sin(j*1.6+abs(sin(n*3))*2))>0?a:b})});
 F(x,y+h,z,x,y+h+4,z,G);F(x-1,y+h+3,z,x+1,y+h+3,z,G)};
drum(0,0,9,32,4.4);K(0,0,33,15,4.8,(x,y,z)=>x==0||z==0?q:y%3?"red_terracotta":"dark_prismarine",1);on(0,0,49,2.4,G,G,0);
[[13,0,"red","white",2],[-13,0,"green","yellow",0],[0,13,"blue","white",1],[0,-13,"red","green",0],[11,11,"lime","yellow",0],[-11,11,"red","green",2],
 [11,-11,"orange","green",1],[-11,-11,"cyan","white",0]].forEach(([x,z,a,b,m],i)=>{const h=i<4?24+i%2*2:17;drum(x,z,9,h,i<4?2.8:2.2);on(x,z,h+1,i<4?4.6:3.7,c_(a),c_(b),m)});
F(-3,1,17,3,6,19,"bricks");F(-1,1,17,1,4,19,A);GZ(-4,16,4,20,6,"dark_prismarine",q);F(-1,1,16,1,4,16,"dark_oak_planks");door(0,1,16,"dark_oak","south");
//// army-tank good
F(-14,0,-10,21,0,10,P("sand","sand","coarse_dirt"));const g=(x,y,z)=>sin(x*.6+y)+cos(z*.7+x*.2)>.8?"green_terracotta":c_("green");
F(-10,2,-4,10,5,4,g);F(-10,5,-7,9,5,7,g);F(-9,6,-5,7,6,5,g);F(11,3,-4,11,4,4,g);
M(s=>{F(-9,1,5*s,9,4,7*s,c_("black"));F(-11,2,5*s,11,3,7*s,c_("black"));F(-10,4,5*s,10,4,7*s,c_("black"));R(-9,7,x=>F(x,2,7*s,x+2,3,7*s,"polished_andesite"),4);
 S(10,6,3*s,"lantern");F(-11,6,s,-11,6,3*s,"barrel")});
E(-1,7,0,6.3,3.6,4.5,g,7);F(4,7,-1,6,9,1,"green_terracotta");F(7,8,0,19,8,0,c_("green"));F(19,8,0,20,8,0,c_("gray"));
C(-2,1,11,11,1,"green_terracotta");S(-2,12,1,"iron_trapdoor");F(-1,12,1,1,12,1,"lightning_rod[facing=east]");F(-5,9,-2,-5,15,-2,"iron_bars");M(s=>S(-1,8,4*s,c_("white")));
//// outdoor-swimming hasty
F(0,0,0,15,1,9,"smooth_stone");F(2,1,2,13,1,7,"water");S(1,2,4,"stone");F(1,3,4,4,3,4,"oak_slab");
//// oil-rig huge
F(-48,0,-42,48,0,42,c_("blue"));F(-48,1,-42,48,2,42,"water");const y=c_("yellow"),g=c_("gray"),w=c_("white"),r=c_("red");
Q((a,b)=>C(20*a,16*b,1,22,3.5,(x,j)=>j<7?r:y));M(s=>M(t=>{L(-20*t,6,16*s,20*t,21,16*s,y,1);L(20*s,6,-16*t,20*s,21,16*t,y,1)}));
[22,28].forEach(h=>{F(-27,h,-22,27,h,22,g);W(-27,h+1,-22,27,h+1,22,"iron_bars")});R(-26,26,x=>M(s=>F(x,23,21*s,x,27,21*s,"iron_block")),13);F(-18,23,-14,18,27,14,c_("light_gray"));
Q((a,b)=>L(4+7*a,29,7*b,4+2*a,74,2*b,(x,j)=>floor(j/8)%2?r:w));
R(0,5,i=>{const h=29+i*7,a=round(7-i*7/9),b=round(7-(i+1)*7/9);W(4-b,h+7,-b,4+b,h+7,b,w);M(s=>{L(4-a,h,a*s,4+b,h+7,b*s,"iron_block");L(4+a*s,h,-a,4+b*s,h+7,b,"iron_block")})});
F(1,74,-3,7,76,3,r);F(4,1,0,4,73,0,c_("black"));F(-25,29,-18,-12,40,8,(x,j,z)=>j%4==3&&(x+z)%3?"light_blue_stained_glass":w);
C(-27,-8,42,42,11,c_("green"));C(-27,-8,42,42,9,y,8.2);F(-24,41,-14,-18,41,-2,g);M(s=>F(-27+3*s,42,-12,-27+3*s,42,-4,w));F(-30,42,-8,-24,42,-8,w);
[-14,-5,4].forEach(z=>{C(20,z,29,36,3,"iron_block");L(20,37,z,12,37,z,r);L(12,37,z,12,29,z,r)});
["blue","orange","red","cyan"].forEach((c,i)=>F(-23+i*8,29,14,-17+i*8,31,18,c_(c)));
C(20,17,29,38,1.5,y);F(18,38,15,22,41,19,y);L(20,41,17,34,56,33,y,1);F(34,30,33,34,55,33,"chain");F(32,27,31,36,29,35,c_("orange"));
L(26,29,-20,42,50,-33,"iron_block",1);E(42,54,-33,2,4,2,P("shroomlight","orange_wool","yellow_wool"));
//// angkor-wat hasty
F(-14,0,-14,14,0,14,"grass_block");F(-10,1,-10,10,3,10,"stone_bricks");Q((a,b)=>F(7*a-1,4,7*b-1,7*a+1,9,7*b+1,"stone_bricks"));F(-2,4,-2,2,11,2,"stone_bricks");F(-1,12,-1,1,14,1,"stone_bricks");
//// japanese-tea busy
F(-7,1,-6,7,1,6,"bamboo_planks");Q((a,b)=>F(6*a+1,0,5*b,6*a+1,8,5*b,c_("red")));W(-5,2,-4,5,6,4,(x,y,z)=>(x+z)%3?"white_wool":"dark_oak_log");
R(0,4,i=>H(-3-i*2+2,-2-i*2,3+i*2+2,2+i*2,9+round(i*i*.3),i%2?"dark_prismarine":"deepslate_tile",1,1));
Q((a,b)=>{S(12*a,16,11*b,"gold_block");S(9*a,7,8*b,"shroomlight")});F(2,3,4,3,5,4,A);F(-2,3,6,1,5,6,"white_stained_glass_pane");
R(0,2,i=>F(-6,2-i,9+i,-3,2-i,9+i,st("stone","s")));tree(-6,0,-2,6,"cherry");C(9,9,0,0,3,"water");R(0,7,i=>S(5+i,2+sin(i/2)*2,12,"crimson_planks"));
R(0,18,i=>S(-12+rnd()*24,rnd()*5,-10+rnd()*22,P("pink_wool","bamboo_block","stone_brick_wall")));
//// fighter-jet hasty
F(0,0,0,1,1,14,c_("gray"));F(-6,0,7,7,0,9,c_("gray"));F(0,2,13,0,4,14,c_("gray"));F(0,2,3,1,2,4,"glass");
//// row-terraced good
[["pink_terracotta","dark_oak"],["yellow_terracotta","warped"],["light_blue_concrete","crimson"]].forEach(([c,d],i)=>{const z=i*8;
 F(0,0,z,9,0,z+7,"stone_bricks");W(0,1,z,9,9,z+7,c);F(1,5,z+1,8,5,z+6,"oak_planks");F(-1,5,z,-1,5,z+7,"quartz_slab");F(-1,9,z,-1,9,z+7,st("quartz","e",1));
 [0,9].forEach(x=>{[1,5].forEach(k=>F(x,7,z+k,x,8,z+k+1,"glass_pane"));F(x,2,z+4,x,3,z+6,"glass_pane")});
 [1,5].forEach(k=>F(-1,6,z+k,-1,6,z+k+1,"quartz_slab[type=top]"));F(0,1,z+1,0,3,z+3,"quartz_block");door(0,1,z+2,d,"west");S(-1,0,z+2,st("stone_brick","e"));
 S(-1,4,z+1,HL);F(-1,0,z+4,-1,1,z+6,lv("flowering_azalea"));F(-4,0,z,-4,0,z+7,"iron_bars");S(-4,0,z+2,A);F(-4,0,z,-1,0,z,"iron_bars")});
GZ(-1,-1,10,24,10,"deepslate_tile","bricks");[1,9,17].forEach(z=>{F(4,14,z+4,5,17,z+5,"bricks");S(4,18,z+4,"flower_pot");S(5,18,z+5,"flower_pot")});
