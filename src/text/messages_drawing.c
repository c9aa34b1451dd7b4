/* The words that go beside a drawn board. */
#include "text/catalogue.h"

const yut_message_entry yut_drawing_messages[] = {
    {"board.to-throw", "{0} to throw", "{0} 팀이 던질 차례"},
    {"board.to-move", "{0} to move", "{0} 팀이 말을 옮길 차례"},
    {"board.won", "{0} has won", "{0} 팀 승리"},
    {"board.bank", "{0} holds {1}", "{0} 모아 둔 것: {1}"},
    {"board.owed", "{0} has {1} more to throw", "{0} 더 던질 횟수: {1}"},
    {"board.memory", "Backdo from {0} goes to {1}", "{0}번 칸 말은 빽도면 {1}번 칸으로"},
    {"board.rules", "Rules: {0}", "규칙: {0}"},
    {"board.off", "{0}: {1} waiting, {2} finished", "{0} 팀: 대기 {1}, 완주 {2}"},
    {"board.dice-off", "on Start: {0}   on Goal: {1}", "시작 칸: {0}   도착 칸: {1}"},
    {"board.waiting", "waiting", "대기"},
    {"board.finished", "finished", "완주"},
    {0}};
