<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ReplayWording</name>
    <message>
        <source>1 move</source>
        <translation>1 手</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 手</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Called off</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>After move %1: %2</source>
        <translation>第 %1 手后：%2</translation>
    </message>
    <message>
        <source>%1 set the number of fifth moves to %2.</source>
        <translation>%1 指定打点数为 %2。</translation>
    </message>
    <message>
        <source>%1 proposed %2.</source>
        <translation>%1 提出打点 %2。</translation>
    </message>
    <message>
        <source>%1 chose black.</source>
        <translation>%1 选择执黑。</translation>
    </message>
    <message>
        <source>%1 chose white.</source>
        <translation>%1 选择执白。</translation>
    </message>
    <message>
        <source>%1 chose to place two more stones.</source>
        <translation>%1 选择再下两子。</translation>
    </message>
    <message>
        <source>%1 chose to propose ten fifth moves.</source>
        <translation>%1 选择提出十个打点。</translation>
    </message>
    <message>
        <source>Variation: %1</source>
        <translation>变化：%1</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>It leaves the game after move %1.</source>
        <translation>从原局第 %1 手之后开始试下。</translation>
    </message>
    <message>
        <source>The record stops before the game&apos;s end.</source>
        <translation>棋谱没有记到终局。</translation>
    </message>
    <message>
        <source>This record has an illegal move.</source>
        <translation>这份棋谱中有不合规则的着法。</translation>
    </message>
    <message>
        <source>The server does not let you see that. A private one needs its access code.</source>
        <translation>服务器不允许查看。私人服务器需要访问码。</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>服务器拒绝了请求：%1</translation>
    </message>
</context>
<context>
    <name>RulesWording</name>
    <message>
        <source>Gomoku tournament</source>
        <translation>五子棋比赛</translation>
    </message>
    <message>
        <source>Renju tournament</source>
        <translation>连珠比赛</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准规则</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>越南五子棋</translation>
    </message>
    <message>
        <source>Standard: exactly five win</source>
        <translation>标准：恰好五连获胜</translation>
    </message>
    <message>
        <source>Renju: black has forbidden moves</source>
        <translation>连珠：黑方有禁手</translation>
    </message>
    <message>
        <source>Caro: five, not shut in, win</source>
        <translation>越南五子棋：两端被堵的五连不算</translation>
    </message>
    <message>
        <source>Freestyle: five or more win</source>
        <translation>无禁手：五连或长连获胜</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro 开局</translation>
    </message>
    <message>
        <source>Long pro</source>
        <translation>Long Pro 开局</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>三手交换</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>山口规则</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>Free opening</source>
        <translation>自由开局</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1 分 + %2 秒</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>每手限 %1 秒</translation>
    </message>
    <message>
        <source>Fouls lose</source>
        <translation>禁手判负</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>不可悔棋</translation>
    </message>
    <message>
        <source>Play black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Play white</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Place two more stones</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Propose ten fifth moves</source>
        <translation>提出十个第五手打点</translation>
    </message>
    <message>
        <source>six or more in a row</source>
        <translation>长连</translation>
    </message>
    <message>
        <source>two fours at once</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>two open threes at once</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Place the first stone on the centre.</source>
        <translation>请把第一子下在天元。</translation>
    </message>
    <message>
        <source>Place a white stone anywhere.</source>
        <translation>请在任意位置下一枚白子。</translation>
    </message>
    <message>
        <source>Place your second stone in the shaded area, away from the centre.</source>
        <translation>请把你的第二子下在远离中心的着色区域内。</translation>
    </message>
    <message>
        <source>Place a stone in the shaded area; your opponent may then swap colours.</source>
        <translation>请在着色区域内落子，之后对手可以交换颜色。</translation>
    </message>
    <message>
        <source>Place three stones (black, white, black) and keep it even: your opponent then picks a colour.</source>
        <translation>请摆三子（黑、白、黑）并保持均势，之后由对手选择颜色。</translation>
    </message>
    <message>
        <source>Place two more stones (white, black); your opponent then picks a colour.</source>
        <translation>请再摆两子（白、黑），之后由对手选择颜色。</translation>
    </message>
    <message>
        <source>Place stones two and three in the shaded area; your opponent then picks a colour.</source>
        <translation>请在着色区域内摆第二、三子，之后由对手选择颜色。</translation>
    </message>
    <message>
        <source>Choose your colour (White moves next), or place two more stones and let your opponent choose.</source>
        <translation>请选择你的颜色（下一手轮到白方），或再摆两子交给对手选择。</translation>
    </message>
    <message>
        <source>Choose your colour (Black moves next), or stay black and propose ten fifth moves, of which your opponent keeps one.</source>
        <translation>请选择你的颜色（下一手轮到黑方），或继续执黑并提出十个第五手打点，由对手保留其一。</translation>
    </message>
    <message>
        <source>Mark your fifth moves on the board, no two symmetric; your opponent keeps one.</source>
        <translation>请在棋盘上标出第五手打点，不能互相对称；对手将保留其一。</translation>
    </message>
    <message>
        <source>Pick the proposed stone that stays as Black&apos;s fifth move; then you play White&apos;s.</source>
        <translation>请选一个打点作为黑方的第五手，然后由你下白子。</translation>
    </message>
    <message>
        <source>%1 is choosing a colour.</source>
        <translation>%1 正在选择颜色。</translation>
    </message>
    <message>
        <source>%1 is setting the number of fifth moves.</source>
        <translation>%1 正在指定打点数。</translation>
    </message>
    <message>
        <source>%1 is proposing fifth moves.</source>
        <translation>%1 正在提出第五手打点。</translation>
    </message>
    <message>
        <source>%1 is picking one of the fifth moves.</source>
        <translation>%1 正在选择打点。</translation>
    </message>
    <message>
        <source>%1 is placing a stone of the opening.</source>
        <translation>%1 正在摆开局。</translation>
    </message>
    <message>
        <source>Choose your colour (%1 moves next).</source>
        <translation>请选择你的颜色（下一手轮到%1）。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Fifth moves that Black must propose: %1.</source>
        <translation>黑方须给出 %1 个第五手打点。</translation>
    </message>
    <message>
        <source>Say how many fifth moves Black must propose; more make it harder for Black. Your opponent may then swap colours.</source>
        <translation>请指定黑方第五手的打点数；打点越多，对黑方越不利。之后对方可以交换。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家一</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家二</translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment and try again.</source>
        <translation>操作太快了，请稍后再试。</translation>
    </message>
    <message>
        <source>The server cannot do that just now. Try again in a while.</source>
        <translation>服务器暂时无法处理，请稍后再试。</translation>
    </message>
    <message>
        <source>This server needs another version of the client.</source>
        <translation>此服务器需要其他版本的客户端。</translation>
    </message>
    <message>
        <source>There is no room with that code. It may have closed.</source>
        <translation>没有这个房间，它可能已经关闭。</translation>
    </message>
    <message>
        <source>That is not the room&apos;s password.</source>
        <translation>密码不正确。</translation>
    </message>
    <message>
        <source>No seat is open to you, but you can watch.</source>
        <translation>没有你可以坐的座位，但你可以观战。</translation>
    </message>
    <message>
        <source>You hold too many seats. Leave one of your rooms first.</source>
        <translation>你占用的座位太多了，请先离开一个房间。</translation>
    </message>
    <message>
        <source>Only the two players can do that.</source>
        <translation>只有对局双方可以这样做。</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>现在没有进行中的对局。</translation>
    </message>
    <message>
        <source>The game moved on just before that. Look again.</source>
        <translation>局面刚刚有了变化，请再看一下。</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>That is not possible now.</source>
        <translation>现在不能这样做。</translation>
    </message>
    <message>
        <source>That point is taken.</source>
        <translation>这里已经有棋子了。</translation>
    </message>
    <message>
        <source>This game allows no more undo.</source>
        <translation>本局不能再悔棋了。</translation>
    </message>
    <message>
        <source>You have no move to take back.</source>
        <translation>你没有可以悔的棋。</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>还有一个请求在等待答复。</translation>
    </message>
    <message>
        <source>Wait a little before you ask that again.</source>
        <translation>请稍等片刻再提出这个请求。</translation>
    </message>
    <message>
        <source>That offer is no longer open.</source>
        <translation>这个请求已经失效。</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>服务器拒绝了请求：%1</translation>
    </message>
    <message>
        <source>No computer with that name was found.</source>
        <translation>找不到这个主机名。</translation>
    </message>
    <message>
        <source>No server can be reached at that address and port.</source>
        <translation>无法连接到该地址和端口上的服务器。</translation>
    </message>
    <message>
        <source>The server does not answer.</source>
        <translation>服务器没有响应。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate cannot be trusted, or it has none.</source>
        <translation>服务器的证书不可信，或者没有证书。</translation>
    </message>
    <message>
        <source>What answers at that address is not a Gomoku server.</source>
        <translation>该地址上运行的不是五子棋服务器。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Waiting for an opponent</source>
        <translation>等待对手加入</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>result</comment>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>对局结束</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>Send a friend the invite, or the room&apos;s code.</source>
        <translation>把邀请链接或房间号发给朋友吧。</translation>
    </message>
    <message>
        <source>%1 is offline. The seat is kept.</source>
        <translation>%1 已离线，座位仍然保留。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>Five in a row, at move %1.</source>
        <translation>第 %1 手连成五子。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘已下满。</translation>
    </message>
    <message>
        <source>Both players agreed.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>You asked to take back the marked stones.</source>
        <translation>你已请求悔棋，收回标记的棋子。</translation>
    </message>
    <message>
        <source>%1 asks to take back the two marked stones.</source>
        <translation>%1 请求悔棋，收回标记的两枚棋子。</translation>
    </message>
    <message>
        <source>%1 asks to take back the marked stone.</source>
        <translation>%1 请求悔棋，收回标记的棋子。</translation>
    </message>
    <message>
        <source>You offered a draw.</source>
        <translation>你已提议和棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 提议和棋。</translation>
    </message>
    <message>
        <source>You asked to start this game again.</source>
        <translation>你已请求重下本局。</translation>
    </message>
    <message>
        <source>%1 asks to start this game again.</source>
        <translation>%1 请求重下本局。</translation>
    </message>
    <message>
        <source>You offered a new game.</source>
        <translation>你已提议再来一局。</translation>
    </message>
    <message>
        <source>%1 offers a new game.</source>
        <translation>%1 提议再来一局。</translation>
    </message>
    <message>
        <source>%1 offers: %2</source>
        <translation>%1 提议：%2</translation>
    </message>
    <message>
        <source>%1 declined.</source>
        <translation>%1 拒绝了请求。</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <translation>%1 撤回了请求。</translation>
    </message>
    <message>
        <source>%1 agreed to the undo.</source>
        <translation>%1 同意了悔棋。</translation>
    </message>
    <message>
        <source>A player left, and the seat is free.</source>
        <translation>一位棋手已离开，座位空出来了。</translation>
    </message>
    <message>
        <source>The server&apos;s host has banned you.</source>
        <translation>你已被服务器管理员封禁。</translation>
    </message>
    <message>
        <source>This server is private, and needs the right access code.</source>
        <translation>这是私人服务器，需要正确的访问码。</translation>
    </message>
    <message>
        <source>The server cannot store moves just now. Nothing is lost, and play will go on by itself.</source>
        <translation>服务器暂时无法保存棋步。对局不会丢失，恢复后将自动继续。</translation>
    </message>
    <message>
        <source>Reconnecting… %1</source>
        <translation>正在重新连接……%1</translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1正在重试……</translation>
    </message>
    <message>
        <source>To go on watching, leave and enter the room&apos;s password.</source>
        <translation>要继续观战，请先离开，再输入房间密码。</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>房间已关闭。</translation>
    </message>
    <message>
        <source>The room has closed: both players have left.</source>
        <translation>双方都已离开，房间已关闭。</translation>
    </message>
    <message>
        <source>The server&apos;s host has closed this room.</source>
        <translation>服务器管理员关闭了这个房间。</translation>
    </message>
    <message>
        <source>%1 Waiting for a new opponent.</source>
        <translation>%1正在等待新的对手。</translation>
    </message>
    <message>
        <source>%1 did not come back.</source>
        <translation>%1没有回来。</translation>
    </message>
    <message>
        <source>The game was called off, and counts for nobody.</source>
        <translation>本局已取消，不计胜负。</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>That code is wrong, used or expired. Ask the other device for a new one.</source>
        <translation>接续码有误、已用过或已过期。请在另一台设备上重新获取。</translation>
    </message>
    <message>
        <source>Chat is switched off on this server.</source>
        <translation>此服务器已关闭聊天。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>对局已暂停。</translation>
    </message>
    <message>
        <source>The opening does not allow that.</source>
        <translation>开局规则不允许这样做。</translation>
    </message>
    <message>
        <source>That point is forbidden to black.</source>
        <translation>该点是黑方禁手。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>%1 passed. A second pass draws the game.</source>
        <translation>%1停一手。再停一手即为和棋。</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>双方都停了一手。</translation>
    </message>
    <message>
        <source>Black played a forbidden move.</source>
        <translation>黑方下了禁手。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1超时。</translation>
    </message>
    <message>
        <source>You asked for a pause.</source>
        <translation>你请求暂停。</translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation>%1 请求暂停。</translation>
    </message>
    <message>
        <source>%1 resumed the game.</source>
        <translation>%1 恢复了对局。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>电脑正在思考…</translation>
    </message>
    <message>
        <source>This private server did not accept the access code.</source>
        <translation>这个私人服务器没有接受该访问码。</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <comment>a player</comment>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1 took longer than one turn may.</source>
        <translation>%1超过了每步限时。</translation>
    </message>
    <message>
        <source>Black played a forbidden move: %1.</source>
        <translation>黑方下了禁手：%1。</translation>
    </message>
    <message>
        <source>Colours swapped: %1 now plays black.</source>
        <translation>已交换：%1 现在执黑。</translation>
    </message>
    <message>
        <source>Colours swapped: you now play black.</source>
        <translation>已交换：你现在执黑。</translation>
    </message>
    <message>
        <source>Colours swapped: you now play white.</source>
        <translation>已交换：你现在执白。</translation>
    </message>
    <message>
        <source>%1 called the game off.</source>
        <translation>%1 取消了对局。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::AddressPicker</name>
    <message>
        <source>This computer&apos;s address</source>
        <translation>这台电脑的地址</translation>
    </message>
    <message>
        <source>The address that you use for the server works on this computer only. Which one will other devices use?</source>
        <translation>你使用的服务器地址只在本机有效。其他设备要用哪个地址？</translation>
    </message>
    <message>
        <source>The list holds this computer&apos;s addresses, for friends on the same network. For a friend elsewhere, type the address that your router or tunnel gives you.</source>
        <translation>列表中是这台电脑的地址，供同一网络中的朋友使用。朋友在别处时，请输入路由器或隧道提供的地址。</translation>
    </message>
    <message>
        <source>Change the address</source>
        <translation>更改地址</translation>
    </message>
    <message>
        <source>This server listens on this computer only, so other devices cannot reach it.</source>
        <translation>这个服务器只监听本机，其他设备无法连接。</translation>
    </message>
    <message>
        <source>Start it without --host to let them in. If a tunnel or a proxy leads to it, type that address.</source>
        <translation>启动时不加 --host，其他设备就能连接。如果有隧道或代理通向它，请输入那个地址。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::BoardPage</name>
    <message>
        <source>%1 is forbidden to black: %2.</source>
        <translation>%1 是黑方禁手：%2。</translation>
    </message>
    <message>
        <source>Only the shaded points are allowed now.</source>
        <translation>现在只能下在着色区域内。</translation>
    </message>
    <message>
        <source>That point is symmetric to one that you have marked.</source>
        <translation>该点与已标出的打点对称。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>你的消息</translation>
    </message>
    <message>
        <source>%1 (watching)</source>
        <translation>%1（观战）</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Chat is muted.</source>
        <translation>聊天已屏蔽。</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
    <message>
        <source>To the spectators</source>
        <translation>对观众说</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::ClaimBar</name>
    <message>
        <source>Call the ga&amp;me off</source>
        <translation>取消对局(&amp;M)</translation>
    </message>
    <message>
        <source>Clai&amp;m the win</source>
        <translation>判我获胜(&amp;M)</translation>
    </message>
    <message>
        <source>Your opponent is away, and the game does not count yet.</source>
        <translation>对手不在线，本局尚不计胜负。</translation>
    </message>
    <message>
        <source>Your opponent has %1 s to come back.</source>
        <translation>对手还有 %1 秒可以回来。</translation>
    </message>
    <message>
        <source>Your opponent has not come back. You may also wait on.</source>
        <translation>对手没有回来。你也可以继续等待。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::FilePanel</name>
    <message>
        <source>%1 games</source>
        <translation>共 %1 局</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Parts of it could not be read</source>
        <translation>部分内容无法读取</translation>
    </message>
    <message>
        <source>Games in the file</source>
        <translation>文件中的对局</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>It names no rule. Judge it as:</source>
        <translation>棋谱未注明规则，按此判定：</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::GameList</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>This server keeps no list of games.</source>
        <translation>这台服务器不提供对局列表。</translation>
    </message>
    <message>
        <source>Connect to a server to see its games.</source>
        <translation>连接服务器后即可查看对局。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>You have finished no game here yet.</source>
        <translation>你还没有在这里下完过对局。</translation>
    </message>
    <message>
        <source>No public game has been finished here yet.</source>
        <translation>这里还没有已结束的公开对局。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::GameRow</name>
    <message>
        <source>Private</source>
        <translation>不公开</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::GiveCodeDialog</name>
    <message>
        <source>Scan this with your phone, or enter the code there. That device then plays as you, so show it to nobody else.</source>
        <translation>用手机扫码，或在手机上输入接续码。那台设备将以你的身份下棋，请勿给他人看。</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>在其他设备上继续</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The code has expired. Open this again for a new one.</source>
        <translation>接续码已过期。重新打开即可获取新码。</translation>
    </message>
    <message>
        <source>Done: the other device now plays as you too.</source>
        <translation>已完成：另一台设备现在也以你的身份下棋。</translation>
    </message>
    <message>
        <source>It works once, within %1 minutes.</source>
        <translation>%1 分钟内有效，只能用一次。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::InviteDialog</name>
    <message>
        <source>Invite a friend</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>Link to play</source>
        <translation>对局链接</translation>
    </message>
    <message>
        <source>Link to watch</source>
        <translation>观战链接</translation>
    </message>
    <message>
        <source>A link opens in any browser, with nothing to install.</source>
        <translation>链接可在任何浏览器中打开，无需安装。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Link to the game</source>
        <translation>棋局链接</translation>
    </message>
    <message>
        <source>Share the game</source>
        <translation>分享棋局</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::LinkRow</name>
    <message>
        <source>Type an address, such as 192.168.1.20:8080</source>
        <translation>请输入地址，例如 192.168.1.20:8080</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::LiveList</name>
    <message>
        <source>Watching: %1</source>
        <translation>%1 人观战</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>观看 %1</translation>
    </message>
    <message>
        <source>Games under way</source>
        <translation>正在进行的对局</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Confirm a move with a second click</source>
        <translation>再点一次确认落子(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Copied %1. Send the password too.</source>
        <translation>已复制 %1，别忘了把密码也发给对方。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>Continue on &amp;another device…</source>
        <translation>在其他设备上继续(&amp;A)…</translation>
    </message>
    <message>
        <source>Continue &amp;from another device…</source>
        <translation>从其他设备接续(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开棋谱(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste moves or a game&apos;s link</source>
        <translation>粘贴着法或对局链接(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save the game…</source>
        <translation>保存棋谱(&amp;S)…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>棋谱 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Access code</source>
        <translation>访问码</translation>
    </message>
    <message>
        <source>Type the server&apos;s access code here, and press Enter</source>
        <translation>在此输入服务器的访问码，然后按回车键</translation>
    </message>
    <message>
        <source>Quit in the middle of this game? It will not be kept.</source>
        <translation>对局尚未结束，确定退出吗？本局不会保存。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>空棋盘</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到当前局面</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Moves on the board</source>
        <translation>棋盘上的手数</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::NewGameDialog</name>
    <message>
        <source>Allow undo, with consent</source>
        <translation>允许悔棋（需对方同意）</translation>
    </message>
    <message>
        <source>Show in the list of public rooms</source>
        <translation>显示在公开房间列表中</translation>
    </message>
    <message>
        <source>Create a room</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Play at one computer</source>
        <translation>同机对弈</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不设密码</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>My colour</source>
        <translation>我执</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>Forbidden moves</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>每方分钟数</translation>
    </message>
    <message>
        <source>Seconds added a turn</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source>Most seconds a turn</source>
        <translation>每手限时（秒）</translation>
    </message>
    <message>
        <source>Black, who opens</source>
        <translation>黑方，负责开局</translation>
    </message>
    <message>
        <source>Marked and refused</source>
        <translation>标出禁手点，不能落子</translation>
    </message>
    <message>
        <source>Unmarked, and they lose</source>
        <translation>不标出，落子即判负</translation>
    </message>
    <message>
        <source>Allow undo</source>
        <translation>允许悔棋</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>人机对弈</translation>
    </message>
    <message>
        <source>1: beginner</source>
        <translation>1 级：入门</translation>
    </message>
    <message>
        <source>2: easy</source>
        <translation>2 级：简单</translation>
    </message>
    <message>
        <source>3: medium</source>
        <translation>3 级：中等</translation>
    </message>
    <message>
        <source>4: hard</source>
        <translation>4 级：困难</translation>
    </message>
    <message>
        <source>5: strongest</source>
        <translation>5 级：最强</translation>
    </message>
    <message>
        <source>On the server, which keeps the game</source>
        <translation>在服务器上，对局会存档</translation>
    </message>
    <message>
        <source>Offline, on this computer</source>
        <translation>离线，在本机上</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>对局方式</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::OfferBar</name>
    <message>
        <source>&amp;Accept</source>
        <translation>同意(&amp;A)</translation>
    </message>
    <message>
        <source>De&amp;cline</source>
        <translation>拒绝(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>撤回(&amp;W)</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::PagedList</name>
    <message>
        <source>Newer</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>下一页</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::PasswordDialog</name>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Room %1 has a password.</source>
        <translation>房间 %1 需要密码。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>进入</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::PlayerCard</name>
    <message>
        <source>Score</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>本手 %1</translation>
    </message>
    <message>
        <source>waiting…</source>
        <translation>等待中…</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::PlayerField</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁在下棋？</translation>
    </message>
    <message>
        <source>This name can no longer be used. Choose “Not you?” and then “Change my name”: your seats and games are kept.</source>
        <translation>这个名字已不能使用。请点“不是你？”，再点“修改名字”；你的座位和棋局都会保留。</translation>
    </message>
    <message>
        <source>Playing as %1</source>
        <translation>当前棋手：%1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>What others will see</source>
        <translation>别人看到的名字</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>不是你？</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::QrView</name>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::QuickMatchRow</name>
    <message>
        <source>Game for a quick match</source>
        <translation>快速匹配的玩法</translation>
    </message>
    <message>
        <source>Stop loo&amp;king</source>
        <translation>取消匹配(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Quick match</source>
        <translation>快速匹配(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::ReplayPage</name>
    <message>
        <source>It is your turn in the room.</source>
        <translation>房间里轮到你了。</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>返回(&amp;K)</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>&amp;Return to the game</source>
        <translation>回到原局(&amp;R)</translation>
    </message>
    <message>
        <source>A variation: the stones ringed in blue are yours. Step back to try others.</source>
        <translation>正在试下：带蓝圈的是你摆的棋子。后退即可改试别的着法。</translation>
    </message>
    <message>
        <source>&amp;Try my own moves</source>
        <translation>试下(&amp;T)</translation>
    </message>
    <message>
        <source>Copy l&amp;ink</source>
        <translation>复制链接(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Copy moves</source>
        <translation>复制着法(&amp;C)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copied the moves.</source>
        <translation>已复制着法。</translation>
    </message>
    <message>
        <source>Bac&amp;k to the room</source>
        <translation>返回房间(&amp;K)</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>第 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>To place stones here, choose “Try my own moves”.</source>
        <translation>要在这里落子，请点“试下”。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::RoomList</name>
    <message>
        <source>No rooms here yet. Create one, and invite a friend.</source>
        <translation>还没有房间。创建一个，邀请朋友来下棋吧。</translation>
    </message>
    <message>
        <source>Connect to a server to see its rooms.</source>
        <translation>连接服务器后即可看到房间。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::RoomPage</name>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>求和(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>认输(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Free the other seat</source>
        <translation>请对方离座(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Take the free seat</source>
        <translation>入座(&amp;T)</translation>
    </message>
    <message>
        <source>L&amp;eave</source>
        <translation>离开(&amp;E)</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>同机对弈</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>房间 %1</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>%1 人观战</translation>
    </message>
    <message>
        <source>You no longer have a seat here, but you can watch.</source>
        <translation>你已离座，但可以继续观战。</translation>
    </message>
    <message>
        <source>Resign this game? Your opponent wins it.</source>
        <translation>确定认输吗？本局将判对方获胜。</translation>
    </message>
    <message>
        <source>Call this game off, and start again?</source>
        <translation>取消本局，重新开始吗？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Leave this game? It will not be kept.</source>
        <translation>确定离开吗？本局不会保存。</translation>
    </message>
    <message>
        <source>Leave while the game goes on? Your seat is kept, and the start page leads back to it.</source>
        <translation>对局尚未结束，确定离开吗？座位会为你保留，可以从首页返回。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>&amp;Invite</source>
        <translation>邀请(&amp;I)</translation>
    </message>
    <message>
        <source>Looking back at move %1 of %2</source>
        <translation>回看第 %1 手，共 %2 手</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>You have marked enough. Click a marked point to free it.</source>
        <translation>打点已够。点击已标出的点可取消。</translation>
    </message>
    <message>
        <source>Place no stone this turn? Two passes in a row draw the game.</source>
        <translation>这一手不落子吗？连续两次停着即为和棋。</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>复盘(&amp;Y)</translation>
    </message>
    <message>
        <source>Against the computer, offline</source>
        <translation>离线人机对弈</translation>
    </message>
    <message>
        <source>Call the game &amp;off</source>
        <translation>取消对局(&amp;O)</translation>
    </message>
    <message>
        <source>Go to “Live” to play</source>
        <translation>点“实时”后才能落子</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>正在等待服务器…</translation>
    </message>
    <message>
        <source>The offer has lapsed.</source>
        <translation>提议已失效。</translation>
    </message>
    <message>
        <source>This is an earlier position. “Live” leads back to the game.</source>
        <translation>这是之前的局面。点“实时”回到对局。</translation>
    </message>
    <message>
        <source>You were looking back, so no stone was placed. This is the game as it stands.</source>
        <translation>你刚才在回看，所以没有落子。现在显示的是当前局面。</translation>
    </message>
    <message>
        <source>Call this game off? It counts for nobody.</source>
        <translation>取消这局棋吗？本局不计胜负。</translation>
    </message>
    <message>
        <source>Call the game off</source>
        <translation>取消对局</translation>
    </message>
    <message>
        <source>Free the seat of %1, who may then only watch for 10 minutes?</source>
        <translation>请 %1 离座吗？此后 10 分钟内对方只能观战。</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>请对方离座</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::RoomRow</name>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Your seat is kept</source>
        <translation>已为你保留座位</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>%1 人观战</translation>
    </message>
    <message>
        <source>Your room</source>
        <translation>你的房间</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>%1 is waiting</source>
        <translation>%1 正在等待对手</translation>
    </message>
    <message>
        <source>%1 is away</source>
        <translation>%1 暂时离开</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到 %1</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::SaveDialog</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>SGF: the whole game</source>
        <translation>SGF：完整的对局</translation>
    </message>
    <message>
        <source>PSQ: for Piskvork and Gomocup programs</source>
        <translation>PSQ：用于 Piskvork 和 Gomocup 程序</translation>
    </message>
    <message>
        <source>Move list: the moves alone, as text</source>
        <translation>着法列表：只有着法的纯文本</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>This version of the client does not know the game&apos;s rules.</source>
        <translation>此版本的客户端不支持该对局的规则。</translation>
    </message>
    <message>
        <source>The server has not told the opening&apos;s choices, so only its stones are saved.</source>
        <translation>服务器尚未提供开局中的选择，因此只保存开局的棋子。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>It cannot be saved so: %1</source>
        <translation>无法这样保存：%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::SeekBar</name>
    <message>
        <source>Still looking for an opponent…</source>
        <translation>仍在寻找对手…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::StartPage</name>
    <message>
        <source>host:port, or an invite link</source>
        <translation>主机:端口，或邀请链接</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房间号</translation>
    </message>
    <message>
        <source>Enter a server such as 192.168.1.20:8080, or paste an invite link.</source>
        <translation>请输入服务器地址（例如 192.168.1.20:8080），或粘贴邀请链接。</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Five in a row wins.</source>
        <translation>五子连珠者胜。</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>加入(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观战(&amp;W)</translation>
    </message>
    <message>
        <source>Server or invite link</source>
        <translation>服务器或邀请链接</translation>
    </message>
    <message>
        <source>&amp;Create a room</source>
        <translation>创建房间(&amp;C)</translation>
    </message>
    <message>
        <source>No server needed</source>
        <translation>无需服务器</translation>
    </message>
    <message>
        <source>&amp;Two players at this computer</source>
        <translation>两人同机对弈(&amp;T)</translation>
    </message>
    <message>
        <source>Entering the room…</source>
        <translation>正在进入房间……</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接……</translation>
    </message>
    <message>
        <source>A room code has six letters and digits, such as K7PX2M.</source>
        <translation>房间号由六位字母和数字组成，例如 K7PX2M。</translation>
    </message>
    <message>
        <source>Access code</source>
        <translation>访问码</translation>
    </message>
    <message>
        <source>That needs a connection to the server.</source>
        <translation>需要先连接到服务器。</translation>
    </message>
    <message>
        <source>Looking for an opponent who wants the same game…</source>
        <translation>正在寻找选择相同玩法的对手…</translation>
    </message>
    <message>
        <source>&amp;Rooms</source>
        <translation>房间(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>我的对局(&amp;M)</translation>
    </message>
    <message>
        <source>R&amp;ecent games</source>
        <translation>最近对局(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play the computer</source>
        <translation>人机对弈(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开棋谱(&amp;O)…</translation>
    </message>
    <message>
        <source>Pa&amp;ste moves</source>
        <translation>粘贴着法(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::TakeCodeDialog</name>
    <message>
        <source>Code</source>
        <translation>接续码</translation>
    </message>
    <message>
        <source>Continue from another device</source>
        <translation>从其他设备接续</translation>
    </message>
    <message>
        <source>On your other device, choose “Continue on another device”, and enter its code here.</source>
        <translation>在另一台设备上选择“在其他设备上继续”，然后在此输入它显示的接续码。</translation>
    </message>
    <message>
        <source>This window then is that player. If it has played here under the same name, those seats are left behind.</source>
        <translation>此窗口将成为那位玩家。如果它曾在这里以同一名字下棋，原有座位将无法找回。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The code has eight letters and digits.</source>
        <translation>接续码由八位字母和数字组成。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::TurnBar</name>
    <message>
        <source>Propose (%1 of %2)</source>
        <translation>提交打点（%1/%2）</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>继续对局(&amp;S)</translation>
    </message>
    <message>
        <source>Either of you can resume.</source>
        <translation>任何一方都可以继续对局。</translation>
    </message>
    <message>
        <source>While the other player is offline, you can resume once the pause is 24 hours old.</source>
        <translation>对方离线时，暂停满 24 小时后才能继续。</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::Viewer</name>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some moves first, such as h8 i9 h9.</source>
        <translation>没有可粘贴的文本。请先复制着法，例如 h8 i9 h9。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::WaitPage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation>无法打开对局</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The server has no such game. It may have been deleted.</source>
        <translation>服务器上没有这局棋，可能已被删除。</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>返回(&amp;K)</translation>
    </message>
</context>
<context>
    <name>gomoku::desktop::WhoDialog</name>
    <message>
        <source>Played here before? Choose Someone else, and type your name exactly as then.</source>
        <translation>以前在这里下过棋？请选择“其他人”，再输入与当时完全相同的名字。</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>修改名字</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记此棋手</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在下棋？</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>其他人</translation>
    </message>
    <message>
        <source>%1 has played here before. Is that you? If not, choose another name.</source>
        <translation>%1 以前在这里下过棋。是你吗？如果不是，请换一个名字。</translation>
    </message>
    <message>
        <source>That is me</source>
        <translation>是我</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A new player has seats and games of their own.</source>
        <translation>新棋手有自己的座位和棋局。</translation>
    </message>
    <message>
        <source>%1 is another player here.</source>
        <translation>%1 是这里的另一位棋手。</translation>
    </message>
    <message>
        <source>%1 keeps all seats and games under the new name.</source>
        <translation>改名后，%1 的座位和棋局都会保留。</translation>
    </message>
    <message>
        <source>Forget %1? This computer then has no way back to that player&apos;s seats and private games.</source>
        <translation>忘记 %1 吗？此后这台电脑无法再回到该棋手的座位和私人棋局。</translation>
    </message>
    <message>
        <source>Enter a name of 1 to 32 characters.</source>
        <translation>请输入 1 到 32 个字符的名字。</translation>
    </message>
</context>
</TS>
