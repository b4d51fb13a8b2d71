// The iOS host: it shows the game, and passes on what the system says. The other side is platform/mobile.

#import <Mobile/Mobile.h>
#import <Mobile/MobileEbitenViewController.h>
#import <UIKit/UIKit.h>
#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>
#import <fcntl.h>

@interface GameController : MobileEbitenViewController <MobileHost, UIDocumentPickerDelegate>
@property(nonatomic) MobileApp *app;
@end

@implementation GameController

- (void)viewDidLoad {
  [super viewDidLoad];
  NSURL *folder = [NSFileManager.defaultManager URLsForDirectory:NSApplicationSupportDirectory inDomains:NSUserDomainMask].firstObject;
  NSError *error = nil;
  self.app = MobileStart(folder.path, NSLocale.preferredLanguages.firstObject, self, &error);
  if (error) [NSException raise:NSGenericException format:@"%@", error];
}

- (void)viewSafeAreaInsetsDidChange {
  [super viewSafeAreaInsetsDidChange];
  UIEdgeInsets edge = self.view.safeAreaInsets;
  [self.app setInsets:edge.left top:edge.top right:edge.right bottom:edge.bottom];
}

- (BOOL)prefersStatusBarHidden { return YES; }

- (UIRectEdge)preferredScreenEdgesDeferringSystemGestures { return UIRectEdgeAll; }

- (NSString *)exportFile:(NSString *)name data:(NSData *)data error:(NSError **)error {
  NSURL *file = [NSFileManager.defaultManager.temporaryDirectory URLByAppendingPathComponent:name];
  if (![data writeToURL:file options:0 error:error]) return @"";
  dispatch_async(dispatch_get_main_queue(), ^{
    [self presentViewController:[[UIDocumentPickerViewController alloc] initForExportingURLs:@[ file ] asCopy:YES] animated:YES completion:nil];
  });
  return name;
}

- (void)pickFile {
  dispatch_async(dispatch_get_main_queue(), ^{
    UIDocumentPickerViewController *picker = [[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ] asCopy:YES];
    picker.delegate = self;
    [self presentViewController:picker animated:YES completion:nil];
  });
}

- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)files {
  [self.app openFile:files[0].lastPathComponent descriptor:open(files[0].fileSystemRepresentation, O_RDONLY)];
}

- (void)writeClipboard:(NSString *)text { UIPasteboard.generalPasteboard.string = text; }

- (NSString *)readClipboard { return UIPasteboard.generalPasteboard.string ?: @""; }

@end

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(nonatomic, strong) UIWindow *window;
@property(nonatomic) GameController *game;
@end

@implementation SceneDelegate

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
  // The engine starts once in a process, which may outlive a scene.
  static GameController *only;
  self.game = only = only ?: [GameController new];
  self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
  self.window.rootViewController = self.game;
  [self.window makeKeyAndVisible];
}

- (void)sceneWillResignActive:(UIScene *)scene {
  [self.game suspendGame];
  [self.game.app suspend];
}

- (void)sceneDidBecomeActive:(UIScene *)scene { [self.game resumeGame]; }

@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@end

@implementation AppDelegate
@end

int main(int argc, char *argv[]) {
  @autoreleasepool {
    return UIApplicationMain(argc, argv, nil, NSStringFromClass(AppDelegate.class));
  }
}
