// Package shiritori plays the Japanese word-chain game.
package shiritori
